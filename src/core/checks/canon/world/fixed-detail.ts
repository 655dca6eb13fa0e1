import type { Project } from '../../../project/project';
import { doersOf, mentionsIn, sure, textOf, whoIs } from '../../../prose';
import { type Detail, detailsIn } from '../../../prose/claims/world/details';
import { gistOf, termIn } from '../../../prose/claims/world/terms';
import { around, skipping, wordAt } from '../../../prose/claims/world/tokens';
import type { Reading, TokenRange } from '../../../prose/reading';
import { groupedBy, sumOf } from '../../../text/grouping';
import { memoised } from '../../../text/memo';
import type { Rule } from '../../rule';
import { citing, findingTypeOf, type Note, notesOf, spanIn } from './support/notes';
import { rarityIn } from './support/rarity';
import { plainScenes, type Sighting, wordsOf } from './support/sightings';
import { verdictsOn } from './support/verdicts';

/** A detail that canon fixes, and the words that say what it is a detail of. */
interface Fixed {
  note: Note;
  detail: Detail;
  terms: readonly string[];
  person: string | undefined;
}

interface Told extends Sighting {
  detail: Detail;
}

const REACH = { canon: 6, prose: 8 };
/** What the words that two sentences share must weigh, for them to be about one thing. */
const ENOUGH = 7;
const PERSON_WEIGHT = 3.5;
const LEEWAY = { exact: 1.15, rough: 1.6 };
const BREAKS = new Set([';', ',', 'and', 'but', 'when', 'while', '(', ')', '—', 'who', 'which']);

/** The words around a detail, as far as the ends of its clause. */
function surroundings(reading: Reading, { words }: Detail, reach: number): TokenRange {
  const [first, last] = [
    around(reading, words.from, reach).from,
    around(reading, words.to - 1, reach).to,
  ];
  const isInside = (at: number) => at >= first && at < last && !BREAKS.has(wordAt(reading, at));
  return { from: skipping(words.from - 1, -1, isInside) + 1, to: skipping(words.to, 1, isInside) };
}

const fixedOf = memoised((project: Project): Fixed[] =>
  notesOf(project).flatMap((note) => {
    const { reading, home, entry, line } = note;
    if (
      home === 'timeline' ||
      ['age', 'born', 'period', 'climate', 'physical'].includes(line.topic)
    )
      return [];
    return detailsIn(reading).flatMap((detail) => {
      const own = gistOf(reading, detail.words).terms;
      const gist = gistOf(reading, surroundings(reading, detail, REACH.canon));
      const terms = gist.terms.filter((term) => !own.includes(term) && !/^\d/.test(term));
      const person = gist.people[0] ?? (home === 'character' ? entry?.name : undefined);
      const isPinned = terms.length + (person ? 1 : 0) > 1 && detail.mood !== 'negated';
      return isPinned ? { note, detail, terms, person } : [];
    });
  }),
);

function agrees(a: Detail, b: Detail): boolean {
  if (a.property !== 'length of time') return a.value === b.value;
  return (
    Math.max(a.value / b.value, b.value / a.value) <=
    (a.rough || b.rough ? LEEWAY.rough : LEEWAY.exact)
  );
}

function isAbout(project: Project, { reading, detail }: Told, { terms, person }: Fixed): boolean {
  const range = surroundings(reading, detail, REACH.prose);
  const shared = terms.filter((term) => termIn(reading, range, term) !== undefined);
  if (shared.length === 0) return false;
  const present = [
    ...mentionsIn(reading, range).map(whoIs),
    doersOf(reading, detail.words.from)[0],
  ].map((link) => sure(link)?.name);
  if (person !== undefined && !present.includes(person)) return false;
  const weight = sumOf(shared, rarityIn(project)) + (person ? PERSON_WEIGHT : 0);
  return (
    shared.length + (person ? 1 : 0) > 1 && 3 * shared.length >= terms.length && weight >= ENOUGH
  );
}

/** A stay that is still going on is longer in each later scene. */
function hasGrown(
  project: Project,
  { scene, detail }: Told,
  { detail: fixed, person }: Fixed,
): boolean {
  const start = project.scenes.find(({ date, flashback }) => date && !flashback)?.date;
  const passed =
    start && scene.date ? scene.date.last - start.first : scene.order > 0 ? fixed.value : 0;
  return (
    person !== undefined &&
    detail.property === 'length of time' &&
    detail.value > fixed.value &&
    detail.value <= LEEWAY.exact * (fixed.value + passed)
  );
}

const topicOf = ({ note: { reading }, detail }: Fixed) =>
  `The ${detail.property} in “${textOf(reading, surroundings(reading, detail, REACH.canon)).replace(/[.\s]+$/, '')}”`;

export const fixedDetail: Rule = {
  id: 'fixed-detail',
  checker: 'canon',
  description:
    'A date, an hour, a weekday or a length of time differs from the one that canon fixes.',
  readsProse: true,
  *check(project) {
    const told = plainScenes(project).flatMap((read) =>
      detailsIn(read.reading).map((detail): Told => ({ ...read, range: detail.range, detail })),
    );
    const byProperty = groupedBy(told, ({ detail }) => detail.property);
    const all = fixedOf(project);
    for (const fixed of all) {
      const { note, detail } = fixed;
      const about = (byProperty.get(detail.property) ?? []).filter((one) =>
        isAbout(project, one, fixed),
      );
      const isBorneOut = (one: Told) =>
        all.some(
          (other) =>
            other.detail.property === detail.property &&
            agrees(other.detail, one.detail) &&
            (other.note === note || isAbout(project, one, other)),
        );
      const wrong = about.filter(
        (one) =>
          (one.detail.mood === 'asserted' || one.detail.property === 'date') &&
          !one.scene.flashback &&
          !isBorneOut(one) &&
          !hasGrown(project, one, fixed),
      );
      const disagreements = wrong.map((sighting) => ({
        sighting,
        canon: citing(note, detail.range),
        topic: topicOf(fixed),
        found: wordsOf(sighting),
        expected: textOf(note.reading, detail.words),
        canonWords: spanIn(note, detail.range),
        swappable:
          detail.property !== 'weekday' ||
          wordsOf(sighting).endsWith('s') === textOf(note.reading, detail.words).endsWith('s'),
        type: findingTypeOf(note),
        severity: note.home === 'premise' ? ('CRITICAL' as const) : ('MAJOR' as const),
        characters: fixed.person ? [fixed.person] : [],
      }));
      yield* verdictsOn(project, disagreements, about.length - wrong.length);
    }
  },
  understands: (project) =>
    fixedOf(project).map((fixed) => ({ span: fixed.note.line.span, meaning: topicOf(fixed) })),
};
