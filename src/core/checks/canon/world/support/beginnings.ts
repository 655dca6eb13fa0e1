import { relativesOf } from '../../../../cast/family';
import type { Project } from '../../../../project/project';
import { sceneName } from '../../../../project/scene';
import {
  fromNotes,
  mentionsIn,
  personNamed,
  type Reading,
  type TokenRange,
} from '../../../../prose';
import { numeralsIn } from '../../../../prose/claims/world/figures';
import type { Happening } from '../../../../prose/claims/world/happenings';
import { isWorkerNoun, WEDLOCK } from '../../../../prose/claims/world/tenures';
import { gistOf } from '../../../../prose/claims/world/terms';
import { around, indexesIn, isWord, skipping } from '../../../../prose/claims/world/tokens';
import { vocabulary } from '../../../../prose/claims/world/vocabulary';
import WORDS from '../../../../prose/claims/world/words/tenures.json';
import { yearNumeralsIn } from '../../../../prose/claims/world/years';
import { groupedBy } from '../../../../text/grouping';
import { memoised } from '../../../../text/memo';
import { type Citation, citing, notesOf } from './notes';
import { quoted, spanOfSighting } from './sightings';
import { datedFactsOf, yearSightingsOf } from './years';

/** When somebody married or took up some work. */
export interface Beginning {
  person: string;
  of: 'marriage' | 'service';
  /** A year, their age then, or how long before the story it was. */
  by: 'year' | 'age' | 'ago';
  value: number;
  /** The terms of the post. */
  terms: readonly string[];
  /** They had done no work before, or none of this kind. */
  isFirst: boolean;
  /** They only came to a place, so it dates nothing but their years there. */
  isArrival: boolean;
  source: Citation;
  /** Heads the source in the margin. */
  label: string;
}

const STARTING = vocabulary(WORDS.starting);
const FIRST_POST = vocabulary(WORDS.firstPost);
const SETTLING = vocabulary('come arrive');

const namesWorker = (reading: Reading, from: number) =>
  reading.tokens.slice(from, from + 3).some(({ word }) => isWorkerNoun(word));

function whatBegins(reading: Reading, range: TokenRange) {
  const verb = STARTING.firstIn(reading, range);
  const wedding = WEDLOCK.firstIn(reading, range);
  const isWedding = wedding && !isWord(reading, wedding.from, 'wife', 'husband', 'anniversary');
  if (!isWedding && !verb) return undefined;
  const sentence = around(reading, range.from);
  return {
    of: isWedding ? ('marriage' as const) : ('service' as const),
    terms: gistOf(reading, range).terms,
    // Whoever comes "as a footman" has come to work.
    isArrival:
      !isWedding &&
      SETTLING.has(reading.tokens[verb?.from ?? -1]) &&
      !indexesIn(sentence).some((at) => isWord(reading, at, 'as') && namesWorker(reading, at + 1)),
    isFirst: FIRST_POST.firstIn(reading, sentence) !== undefined,
  };
}

/** The part of a note that a figure belongs to. */
function partAround(reading: Reading, { from, to }: TokenRange): TokenRange {
  const sentence = around(reading, from);
  const goesOn = (at: number) =>
    at >= sentence.from &&
    at < sentence.to &&
    !isWord(reading, at, ';', 'and', 'but', 'then', 'born') &&
    !yearNumeralsIn(reading).some((year) => year.from === at);
  return {
    from: skipping(from - 1, -1, goesOn) + 1,
    to: skipping(to, 1, (at) => goesOn(at) && !isWord(reading, at, ',')),
  };
}

function figuresIn(reading: Reading) {
  const others = numeralsIn(reading).flatMap((numeral) => {
    const { from, to, value } = numeral;
    const isAge =
      isWord(reading, from - 1, 'at', 'aged', 'age') || isWord(reading, from - 2, 'age');
    const isAgo = isWord(reading, to, 'year') && isWord(reading, to + 1, 'ago');
    return value < 100 && (isAge || isAgo)
      ? { ...numeral, by: isAgo ? ('ago' as const) : ('age' as const) }
      : [];
  });
  return [
    ...yearNumeralsIn(reading)
      .filter(({ value }) => value >= 100)
      .map((year) => ({ ...year, by: 'year' as const })),
    ...others,
  ];
}

const begunBy = memoised((reading: Reading) =>
  memoised(({ at }: Happening) =>
    (STARTING.at(reading, at) ?? WEDLOCK.has(reading.tokens[at]))
      ? whatBegins(reading, around(reading, at, 8))
      : undefined,
  ),
);

const noted = fromNotes((project: Project): Beginning[] => {
  const inEntries = notesOf(project).flatMap((note) => {
    const { reading, entry, home } = note;
    if (home !== 'character' || !entry) return [];
    return figuresIn(reading).flatMap((figure) => {
      const part = partAround(reading, figure);
      const begun = whatBegins(reading, part);
      const [lead] = mentionsIn(reading, { from: part.from, to: part.from + 2 });
      const isAnothers =
        lead &&
        !(begun?.of === 'marriage' && isWord(reading, lead.from, 'they')) &&
        lead.form !== 'description' &&
        lead.links[0]?.person.name !== entry.name &&
        lead.from === part.from;
      const isEnd = isWord(reading, figure.from - 1, 'until', 'till', 'to', 'by', 'before');
      return begun && !isAnothers && !isEnd
        ? {
            ...begun,
            person: entry.name,
            by: figure.by,
            value: figure.value,
            source: citing(note),
            label: 'Canon',
          }
        : [];
    });
  });
  const elsewhere = datedFactsOf(project).flatMap(({ happening, reading, year, canon }) => {
    const begun = begunBy(reading)(happening);
    return begun
      ? happening.parties.map((person) => ({
          ...begun,
          person,
          by: 'year' as const,
          value: year,
          source: canon,
          label: 'Canon',
        }))
      : [];
  });
  const tabled = project.canon.relationships.flatMap(({ from, to, notes, span }) => {
    const value = Number(
      /\b(?:married|wed(?:ding)?)\b[^.;\d]{0,20}(?:\d\d? \w+ )?(\d{4})\b/i.exec(notes)?.[1],
    );
    const source = { span, quote: notes, source: span.file };
    return (value ? [from, to] : []).map((name): Beginning => ({
      person: personNamed(project, name)?.name ?? name,
      of: 'marriage',
      by: 'year',
      value,
      terms: [],
      isFirst: false,
      isArrival: false,
      source,
      label: 'Canon',
    }));
  });
  return [...inEntries, ...elsewhere, ...tabled];
});

/** A wedding is the beginning of two marriages, where each of the two has no other spouse. */
function withSpouse(project: Project, beginning: Beginning): Beginning[] {
  const spousesOf = (name: string) =>
    [...relativesOf(project, name)].flatMap(([other, { relations }]) =>
      relations.some(({ path }) => path === 'S') ? other : [],
    );
  const [spouse, another] = beginning.of === 'marriage' ? spousesOf(beginning.person) : [];
  const isShared =
    spouse !== undefined &&
    !another &&
    beginning.by !== 'age' &&
    spousesOf(spouse).length === 1 &&
    !/\b(?:first|second|third|again|former|previous)/i.test(beginning.source.quote);
  return isShared ? [beginning, { ...beginning, person: spouse }] : [beginning];
}

/** Everybody's beginnings by name: canon's, and then those that the prose gives a year. */
export const beginningsOf = memoised((project: Project) => {
  const told = yearSightingsOf(project).flatMap((sighting) => {
    const { reading, claim, scene } = sighting;
    const { parties } = claim.subject;
    const begun = claim.value > 100 && begunBy(reading)(claim.subject);
    if (!begun) return [];
    const source = {
      span: spanOfSighting(sighting),
      quote: quoted(sighting),
      source: `${scene.span.file} > ${sceneName(scene)}`,
    };
    return parties.map((person): Beginning => ({
      ...begun,
      person,
      by: 'year',
      value: claim.value,
      source,
      label: sceneName(scene),
    }));
  });
  return groupedBy(
    [...noted(project), ...told].flatMap((one) => withSpouse(project, one)),
    ({ person }) => person,
  );
});
