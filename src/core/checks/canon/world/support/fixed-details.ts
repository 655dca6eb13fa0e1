import type { Project } from '../../../../project/project';
import { doersOf, mentionsIn, sure, whoIs } from '../../../../prose';
import { type Detail, detailsIn } from '../../../../prose/claims/world/details';
import { placesAreApart } from '../../../../prose/claims/world/gazetteer';
import {
  carriesMeaning,
  gistOf,
  termAt,
  termFor,
  termIn,
} from '../../../../prose/claims/world/terms';
import {
  around,
  indexesIn,
  isTagged,
  skipping,
  wordAt,
} from '../../../../prose/claims/world/tokens';
import type { Reading, TokenRange } from '../../../../prose/reading';
import { sumOf } from '../../../../text/grouping';
import { memoised } from '../../../../text/memo';
import { isDiscursive, lengthAt, type Note, notesOf } from './notes';
import { rarityIn } from './rarity';
import { isSpokenOfIn, thingOfEntry } from './references';
import type { Sighting } from './sightings';
import type { Thing } from './things';

/** A detail that canon fixes, and what says what it is a detail of. */
export interface Fixed {
  note: Note;
  detail: Detail;
  /** Its clause. */
  clause: TokenRange;
  terms: readonly string[];
  /** The term of the telling word before it: the "sails" of "sails for Hull". */
  governor: string | undefined;
  person: string | undefined;
  thing: Thing | undefined;
}

export interface ToldDetail extends Sighting {
  detail: Detail;
}

const REACH = { canon: 7, prose: 10 };
/** What two clauses must share, by rarity, to be about one thing. */
const ENOUGH = 7;
const WEIGHT = { person: 3.5, thing: 5 };
const LEEWAY = { exact: 1.15, rough: 1.6 };
const BREAKS = new Set([';', 'but', 'while', '(', ')', '—', 'who', 'which']);
/** Other rules have these. */
const SPOKEN_FOR = new Set(['age', 'born', 'period', 'climate', 'physical', 'setting']);

export function surroundings(
  reading: Reading,
  { words }: Detail,
  reach: number,
  breaks: readonly string[],
): TokenRange {
  const [first, last] = [
    around(reading, words.from, reach).from,
    around(reading, words.to - 1, reach).to,
  ];
  const isInside = (at: number) =>
    at >= first &&
    at < last &&
    !BREAKS.has(wordAt(reading, at)) &&
    !breaks.includes(wordAt(reading, at));
  return { from: skipping(words.from - 1, -1, isInside) + 1, to: skipping(words.to, 1, isInside) };
}

export function governorOf(
  reading: Reading,
  { words }: Detail,
  clause: TokenRange,
): string | undefined {
  const isGovernor = (at: number) =>
    isTagged(reading, at, 'VERB') ||
    (carriesMeaning(reading, at) && !isTagged(reading, at, 'PROPN'));
  const at = skipping(words.from - 1, -1, (on) => on >= clause.from && !isGovernor(on));
  return at < clause.from ? undefined : termAt(reading, at);
}

function fixedBy(project: Project, note: Note, detail: Detail): Fixed[] {
  const { reading, home, entry } = note;
  const clause = surroundings(reading, detail, REACH.canon, [',', 'and']);
  const own = gistOf(reading, detail.words).terms;
  const gist = gistOf(reading, clause);
  const terms = gist.terms.filter((term) => !own.includes(term) && !/^\d/.test(term));
  const doer = sure(doersOf(reading, detail.words.from)[0]);
  const person =
    gist.people[0] ??
    (doer?.inCanon ? doer.name : undefined) ??
    (home === 'character' ? entry?.name : undefined);
  const thing = thingOfEntry(project, entry);
  const governor = governorOf(reading, detail, clause);
  const anchors = terms.length + Number(person !== undefined) + Number(thing !== undefined);
  // Where a place is, and where somebody was born, have rules of their own.
  const isElsewhere =
    detail.property === 'place' &&
    (!governor || home === 'place' || /^(?:bear|born|grow|rais|bring)$/.test(governor));
  const isPinned =
    anchors > 1 || (anchors === 1 && !person && detail.property !== 'length of time');
  return isPinned && !isElsewhere && detail.mood !== 'negated'
    ? [{ note, detail, clause, terms, governor, person, thing }]
    : [];
}

const LONGEST_PLAIN = 12;

/** A short sentence about a place, an object or the premise. */
function isPlain({ note, detail, thing, terms }: Fixed): boolean {
  const isOfSomething = thing !== undefined || (note.home === 'premise' && terms.length > 1);
  return (
    isOfSomething &&
    detail.property !== 'language' &&
    lengthAt(note, detail.range.start) <= LONGEST_PLAIN
  );
}

export const fixedDetailsOf = memoised((project: Project): readonly Fixed[] =>
  notesOf(project)
    .filter(({ home, line }) => home !== 'timeline' && !SPOKEN_FOR.has(line.topic))
    .flatMap((note) => detailsIn(note.reading).flatMap((detail) => fixedBy(project, note, detail)))
    .filter((fixed) => !isDiscursive(project) || isPlain(fixed)),
);

export function agrees(a: Detail, b: Detail): boolean {
  const [ours, theirs] = [a.value, b.value];
  if (a.property === 'place') {
    const [one, other] = [String(ours), String(theirs)];
    return one.includes(other) || other.includes(one) || placesAreApart(one, other) === false;
  }
  if (a.property !== 'length of time') return ours === theirs;
  const ratio = Number(ours) / Number(theirs);
  return Math.max(ratio, 1 / ratio) <= (a.rough || b.rough ? LEEWAY.rough : LEEWAY.exact);
}

/** Whether a passage gives a detail of the same thing as canon's line. */
export function isAbout(project: Project, { reading, detail }: ToldDetail, fixed: Fixed): boolean {
  const { terms, person, thing, governor } = fixed;
  if (detail.frame !== fixed.detail.frame) return false;
  if (detail.property === 'house number') return true;
  const range = surroundings(reading, detail, REACH.prose, []);
  const shared = terms.filter((term) => termIn(reading, range, term) !== undefined);
  // "She has been here three years" is how long she has lived here.
  const isStay =
    detail.property === 'length of time' &&
    terms.includes(termFor('live')) &&
    indexesIn(range).some((at) => wordAt(reading, at) === 'here');
  if (shared.length === 0 && !thing && !(isStay && person)) return false;
  const isSameFrame = governor !== undefined && governorOf(reading, detail, range) === governor;
  if (detail.property === 'place' && !isSameFrame) return false;
  const links = [...mentionsIn(reading, range).map(whoIs), doersOf(reading, detail.words.from)[0]];
  if (person !== undefined && !links.some((link) => sure(link)?.name === person)) return false;
  if (thing && !isSpokenOfIn(project, reading, range, thing)) return false;
  const anchors = shared.length + Number(person !== undefined) + Number(thing !== undefined);
  const weight =
    sumOf(shared, rarityIn(project)) + (person ? WEIGHT.person : 0) + (thing ? WEIGHT.thing : 0);
  const isOpenSet =
    /^(?:place|length of time|hour|month|date|age|transport|language|cause of death)$/.test(
      detail.property,
    );
  // One rare word will do where it is all that canon has: "Curfew is at nine".
  const isAllThereIs =
    shared.length === terms.length &&
    !person &&
    detail.property !== 'place' &&
    weight >= WEIGHT.thing;
  if ((!isOpenSet && thing) || isStay) return true;
  return isAllThereIs || (anchors > 1 && 3 * shared.length >= terms.length && weight >= ENOUGH);
}
