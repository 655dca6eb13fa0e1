import type { CanonLine } from '../../../../project/canon';
import type { Project } from '../../../../project/project';
import { placeInId, sceneIdsIn } from '../../../../project/scene-ids';
import { doersOf, fromNotes, personNamed, sentenceOf, sure, tokenIndexAt } from '../../../../prose';
import { indexesIn, isTagged, wordAt } from '../../../../prose/claims/world/tokens';
import { NUMBER_PATTERN, numberFrom } from '../../../../text/numbers';
import { type Span, within } from '../../../../text/source';
import { type Citation, citing, isDiscursive, type Note, notesOf } from './notes';
import { hasOwnNumbering } from './numbering';

/** A place in the notes that puts somebody or something in a chapter or a scene. */
export interface Pointer {
  /** Whose entry it is in, or whom the outline speaks of. */
  name: string;
  home: 'character' | 'thing' | 'outline';
  line: CanonLine;
  /** Its span is the id, or the chapter's number. */
  citation: Citation;
  chapter: number;
  /** The scene id, if it names one. */
  id: string | undefined;
  isFirstAppearance: boolean;
}

const CHAPTERS = new RegExp(
  String.raw`\b(?:chapters?|chs?\.?) ?((?:${NUMBER_PATTERN})\b(?:(?:, ?|,? and | & )(?:${NUMBER_PATTERN})\b)*)(?! ?[-–] ?\d)`,
  'dgi',
);
const BARE_NUMBERS = /^\W*(\d+(?:(?:, ?|,? and )\d+)*)\W*$/dg;
const NUMBER = new RegExp(NUMBER_PATTERN, 'gi');
const FIRST =
  /\bfirst (?:appear|seen|met|shown|visited|on stage|scene|enters)|\bintroduc|\bdebut|\benters (?:in|at|the story)\b/i;
const LISTS_CHAPTERS = /^(?:(?:key )?appear\w*(?: in)?|chapters?|scenes?|seen in|present in)$/i;
const OTHER_BOOK = /\b(?:book|volume) (?:\d|one|two|three|[IVX]+\b)/i;
/** These speak of a chapter as a limit, or of the person as away from it. */
const NOT_A_VISIT =
  /\b(?:until|till|by|before|after|from|since|to|through|not|never|absent|off-?\s?(?:stage|page))\b[^.;]*$/i;
const NAME = String.raw`(\p{Lu}[\p{L}.]+(?: \p{Lu}\p{L}+)*)`;
const INTRODUCTION = new RegExp(
  String.raw`(?:^|[.;] )(?:(?:[Ii]ntroduc(?:es?|ing|tion of)|[Ff]irst appearance of|[Ww]e (?:first )?meet):? ${NAME}(?![\p{L}'’]| to\b)|${NAME}(?: (?:is (?:first )?introduced(?! to)|first appears|appears for the first time)|['’]s first appearance))`,
  'gu',
);

/** "Dies in chapter 9" puts the person in that chapter; "Chapter 9 reveals it" does not. */
function isDoneBy({ reading }: Note, offset: number, name: string): boolean {
  const at = tokenIndexAt(reading, offset);
  const { from } = sentenceOf(reading, at);
  const verb = indexesIn({ from, to: at }).findLast(
    (index) =>
      isTagged(reading, index, 'VERB') ||
      (index === from && /(?<!^chapter|^ch)(?:s|ed)$/.test(wordAt(reading, index))),
  );
  return verb !== undefined && sure(doersOf(reading, verb)[0])?.name === name;
}

function placesNamedIn(text: string, isLabelled: boolean) {
  const ids = sceneIdsIn(text).map((id) => {
    const start = text.indexOf(id);
    return { id, chapter: placeInId(id)?.chapter, lead: start, start, end: start + id.length };
  });
  const lists = [...text.matchAll(CHAPTERS), ...(isLabelled ? text.matchAll(BARE_NUMBERS) : [])];
  const chapters = lists.flatMap((list) => {
    const lead = list.indices?.[1]?.[0] ?? 0;
    const numbers = [...(list[1] ?? '').matchAll(NUMBER)];
    // In "chapter 3, two days later" only the first is a chapter.
    return numbers.slice(0, /^(?:chapter|ch)\b/i.test(list[0]) ? 1 : undefined).map((number) => {
      const start = lead + number.index;
      return {
        id: undefined,
        chapter: numberFrom(number[0]),
        lead,
        start,
        end: start + number[0].length,
      };
    });
  });
  return [...ids, ...chapters].sort((a, b) => a.start - b.start);
}

function pointersIn(project: Project, note: Note, name: string): Pointer[] {
  const { line, reading } = note;
  const isFirst = FIRST.test(line.label);
  // A loose bible lists people under names that the prose never uses.
  const isList = LISTS_CHAPTERS.test(line.label) && !isDiscursive(project);
  const home = note.home === 'character' ? 'character' : 'thing';
  return placesNamedIn(reading.text, isFirst || isList).flatMap((place, index) => {
    const { id, chapter } = place;
    const lead = reading.text.slice(0, place.lead);
    const isFirstAppearance =
      (isFirst && index === 0) ||
      (place.lead === place.start && FIRST.test(lead.split(/[.;,] (?!\d)/).at(-1) ?? ''));
    const isVisit = !NOT_A_VISIT.test(lead) && (isList || isDoneBy(note, place.lead, name));
    if (chapter === undefined || !(isFirstAppearance || isVisit)) return [];
    const span: Span = within(line.span, place);
    return {
      name,
      home,
      line,
      citation: { ...citing(note), span },
      chapter,
      id,
      isFirstAppearance,
    };
  });
}

function outlinedIntroductions(project: Project): Pointer[] {
  return (project.outline?.chapters ?? []).flatMap((chapter) =>
    [chapter, ...chapter.scenes]
      .flatMap(({ events, fields }) => [...events, ...fields])
      .flatMap((line) => {
        const text = /^introduc/i.test(line.label) ? `Introduces ${line.text}` : line.text;
        return [...text.matchAll(INTRODUCTION)].flatMap((match) => {
          const name = personNamed(project, match[1] ?? match[2])?.name;
          const citation = {
            span: line.span,
            quote: line.text,
            source: `${line.span.file} > Chapter ${chapter.number}`,
          };
          return name
            ? {
                name,
                home: 'outline' as const,
                line,
                citation,
                chapter: chapter.number,
                id: undefined,
                isFirstAppearance: true,
              }
            : [];
        });
      }),
  );
}

export const pointersOf = fromNotes((project: Project): Pointer[] => {
  if (!hasOwnNumbering(project)) return [];
  const inEntries = notesOf(project).flatMap((note) =>
    note.entry && !OTHER_BOOK.test(note.line.text)
      ? pointersIn(project, note, note.entry.name)
      : [],
  );
  return [...inEntries, ...outlinedIntroductions(project)];
});
