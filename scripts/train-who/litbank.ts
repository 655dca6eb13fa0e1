import { readFileSync } from 'node:fs';
import type { Character } from '../../src/core/project/canon';
import { PRONOUNS } from '../../src/core/prose/lexicon/lexicon';
import { quotationAt, tokenIndexAt } from '../../src/core/prose/lookup';
import { readPassage } from '../../src/core/prose/passage/passage';
import type { Person } from '../../src/core/prose/reading';
import { nameRunsIn } from '../../src/core/prose/who/names';
import { drawUpRoster } from '../../src/core/prose/who/roster';
import { commonest, type Excerpt } from './excerpt';

interface Work {
  work: string;
  text: string;
  quotes: { start: number; end: number; speaker: string }[];
  mentions: { start: number; end: number; entity: string; form: string }[];
}

/** The cast that a writer would have listed: the names and sex of those who recur. */
function castOf({ text, mentions }: Work): Character[] {
  const span = { file: '', start: 0, end: 0 };
  const wordsOf = (entity: string, form: string) =>
    mentions
      .filter((mention) => mention.entity === entity && mention.form === form)
      .map(({ start, end }) => text.slice(start, end));
  return [...new Set(mentions.map(({ entity }) => entity))].flatMap((entity) => {
    const names = wordsOf(entity, 'name').filter((name) =>
      /^(?:\p{Lu}[\p{Ll}.]+ ?){1,4}$/u.test(name),
    );
    const sexes = wordsOf(entity, 'pronoun').flatMap(
      (word) => PRONOUNS.get(word.toLowerCase())?.sex ?? [],
    );
    const [name, ...aliases] = [...new Set(names)].sort((a, b) => b.length - a.length);
    const sex = commonest(sexes);
    if (!name || !sex || names.length + sexes.length < 4) return [];
    const lines = [{ text: sex, span, label: 'Sex', topic: 'sex' as const, headings: [] }];
    return [{ name, aliases, span, extent: span, lines, rank: 'supporting' as const }];
  });
}

function excerptOf(work: Work, book: number, withNotes: boolean): Excerpt {
  const passage = readPassage(work.text.replaceAll('_', ' '));
  const entityAt: (string | undefined)[] = [];
  for (const { start, end, entity } of work.mentions.toSorted(
    (a, b) => b.end - b.start - (a.end - a.start),
  )) {
    for (let at = tokenIndexAt(passage, start); at < tokenIndexAt(passage, end); at++)
      entityAt[at] = entity;
  }
  const roster = drawUpRoster({
    characters: withNotes ? castOf(work) : [],
    relationships: [],
    otherNames: [],
    personNames: [],
    scenes: [passage],
    passageOf: readPassage,
  });
  const uses = new Map<Person, string[]>();
  for (const { name, to } of nameRunsIn(passage)) {
    const [link, namesake] = roster.named(name);
    const entity = entityAt[to - 1];
    if (link && !namesake && entity)
      uses.set(link.person, [...(uses.get(link.person) ?? []), entity]);
  }
  const entityOf = new Map(
    [...uses].map(([person, entities]) => [person, commonest(entities) ?? '']),
  );
  const narratedAs = (test: (word: string) => boolean) =>
    passage.tokens.flatMap(({ word }, at) =>
      test(word) && !quotationAt(passage, at) ? (entityAt[at] ?? []) : [],
    );
  const narrator = commonest(narratedAs((word) => word === 'i'));
  const firstPerson = narratedAs((word) => word === 'i').length > 2;
  const central = firstPerson ? narrator : commonest(narratedAs((word) => PRONOUNS.has(word)));
  const viewpoint = [...entityOf].find(([, entity]) => entity === central)?.[0];
  return {
    book,
    source: withNotes ? 'LitBank, with a cast list' : 'LitBank, from the text alone',
    passage,
    roster,
    // The viewpoint is taken from the annotations, so half of the books go without it.
    frame: withNotes && book % 2 === 0 ? { viewpoint } : {},
    entityAt,
    speakers: new Map(
      work.quotes.map(({ start, speaker }) => [tokenIndexAt(passage, start) + 1, speaker]),
    ),
    addressees: new Map(
      passage.quotations.flatMap(({ from, to }) => {
        const hearers = passage.tokens
          .slice(from, to)
          .flatMap(({ word }, at) => (/^your?$/.test(word) ? (entityAt[from + at] ?? []) : []));
        return hearers.length > 0 ? [[from + 1, commonest(hearers)!]] : [];
      }),
    ),
    entityOf,
    narrator,
    named: new Set(work.mentions.filter(({ form }) => form === 'name').map(({ entity }) => entity)),
  };
}

/** The same work with every other short speech tag blanked out, which makes more untagged speech. */
function withFewerTags(work: Work, parity: number): Work {
  let { text } = work;
  work.quotes.forEach(({ end }, index) => {
    const tag = /^ (?:[\w.]+ ){1,4}\w+[.,;]/.exec(text.slice(end, end + 60))?.[0];
    if (!tag || index % 2 !== parity || !/[,?!].$/.test(text.slice(end - 2, end))) return;
    text = text.slice(0, end) + ' '.repeat(tag.length) + text.slice(end + tag.length);
  });
  return { ...work, text };
}

/** Each work as bare text, with a cast list made from its annotations, and with fewer tags. */
export function loadLitBank(path: string): Excerpt[] {
  return readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Work)
    .flatMap((work, book) => [
      excerptOf(work, book, false),
      excerptOf(work, book, true),
      ...[0, 1].map((parity) => ({
        ...excerptOf(withFewerTags(work, parity), book, true),
        source: undefined,
      })),
    ]);
}
