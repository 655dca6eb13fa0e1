import type { Project } from '../../../../../project/project';
import { kinWord, personNoun } from '../../../../../prose';
import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import { carriesMeaning, termAt, termFor } from '../../../../../prose/claims/world/terms';
import {
  around,
  isCapitalised,
  isTagged,
  isWord,
  skipping,
  wordAt,
} from '../../../../../prose/claims/world/tokens';
import { cue } from '../../../../../prose/claims/world/vocabulary';
import { bestOf, sumOf } from '../../../../../text/grouping';
import { memoised } from '../../../../../text/memo';
import { folded } from '../../../../../text/wording';
import { peopleIn, type Thing } from '../things';
import { contextOf, termsOf, weightsIn } from './context';
import { crowdsIn } from './crowds';
import { type Host, NAME, type Picking, pickingAt } from './referents';
import { slotOf } from './slots';
import { type Fact, isFact, type Telling, type Told } from './tellings';

/** Points for and against two tellings being of one fact, by their source. */
export type Evidence = Record<string, number>;

export const totalOf = (evidence: Evidence) => sumOf(Object.values(evidence), (points) => points);

const RULED_OUT = -100;
const A_WEEK = 7;
const LEAST_CERTAINTY = 0.7;

interface Pair {
  project: Project;
  told: Told;
  other: Fact | Told;
  /** The noun or name that both are said of. */
  shared: [Host, Host] | undefined;
  /** How many more values the book gives for that noun. */
  variety: number;
}

export function sharedHost(told: Telling, other: Telling): [Host, Host] | undefined {
  const pairs = told.hosts.flatMap((ours) =>
    other.hosts
      .filter(
        ({ key, wider }) =>
          key === ours.key && !(wider && ours.wider && told.detail.property !== 'kind'),
      )
      .map((theirs): [Host, Host] => [ours, theirs]),
  );
  return bestOf(pairs, ([a, b]) => a.certainty * b.certainty + Number(a.key.startsWith(NAME)));
}

const isOfPerson = ({ reading }: Told, { at = -1 }: Host) =>
  isTagged(reading, at, 'PRON') ||
  (personNoun(reading.tokens[at]?.lemma ?? '') !== undefined && !kinWord(wordAt(reading, at)));

/** A name says all; a noun says as much as it is the only one of its kind in the book. */
function ofNoun({ project, told, other, shared, variety }: Pair): number {
  const { bound, family } = slotOf(told.detail);
  if (!shared) return bound ? RULED_OUT : 0;
  const [ours, theirs] = shared;
  const certainty = ours.certainty * theirs.certainty;
  // Two guesses at what is meant do not make a slip.
  if (!isFact(other) && certainty < LEAST_CERTAINTY) return bound ? RULED_OUT : 0;
  if (ours.key.startsWith(NAME)) return 10 * certainty ** 2;
  // What is only the subject of the clause may be in many places, at many times.
  if (!bound && isOfPerson(told, ours)) return 0;
  const token = told.reading.tokens[ours.at ?? -1];
  if (family === 'count' && told.detail.property !== 'count')
    return Math.max(0, 2.5 - 1.5 * Math.log(1 + 2 * variety));
  const isGeneral =
    thingWords.commonplace.has(token) ||
    thingWords.clothes.has(token) ||
    thingWords.body.has(token) ||
    cue.folk.has(token);
  const crowd = (family === 'count' ? 1 : crowdsIn(project)(ours.key)) + 2 * variety;
  const alone = (isGeneral ? 4 : 6) + (isFact(other) && other.own ? (isGeneral ? 2 : 1.5) : 0);
  return (
    Math.max(0, alone - 1.5 * Math.log(crowd)) * certainty -
    (ours.wider &&
    told.detail.property === 'kind' &&
    !isCapitalised(told.reading, told.detail.words.from)
      ? 2.5
      : 0)
  );
}

const pickingOf = memoised((host: Host) =>
  memoised((telling: Telling): Picking | undefined =>
    host.at === undefined ? undefined : pickingAt(telling, host.at),
  ),
);

/** Every term that a telling may be expected to repeat: for canon, all of its entry. */
function hasTerm(telling: Fact | Told, term: string): boolean {
  if (!isFact(telling)) return contextOf(telling.detail)(telling.reading).terms.has(term);
  const { thing, note } = telling;
  if (thing && (thing.qualifiers.has(term) || thing.nouns.has(term))) return true;
  return (thing?.notes ?? [note]).some(({ reading }) => termsOf(reading).has(term));
}

function pickingsOf(telling: Fact | Told): Picking[] {
  return telling.hosts.flatMap((host) =>
    host.certainty === 1 ? (pickingOf(host)(telling) ?? []) : [],
  );
}

function ownersOf(telling: Fact | Told, host: Host): string[] {
  const stated = [pickingOf(host)(telling), ...pickingsOf(telling)].flatMap(
    (picking) => picking?.owner ?? [],
  );
  if (!isFact(telling) || stated.length > 0) return stated;
  const { note, thing } = telling;
  return note.home === 'character' && note.entry ? [note.entry.name] : [...(thing?.owners ?? [])];
}

/** "The kitchen door" is not "the cellar door", and "a lamp" need not be the lamp. */
function ofPicking({ project, told, other, shared }: Pair): Evidence {
  if (!shared || shared[0].key.startsWith(NAME)) return {};
  const [ours, theirs] = [pickingOf(shared[0])(told), pickingOf(shared[1])(other)];
  if (!ours) return {};
  const thing = isFact(other) && other.own ? other.thing : undefined;
  const known = [
    ...(theirs?.qualifiers ?? []),
    ...(thing?.qualifiers ?? []),
    ...pickingsOf(other).flatMap(({ qualifiers }) => qualifiers),
  ];
  const isShared = ours.qualifiers.some((term) => known.includes(term));
  const isOurs = ours.qualifiers.some((term) => !hasTerm(other, term));
  const isTheirs = known.length > 0 && !known.some((term) => hasTerm(told, term));
  const owners = ownersOf(other, shared[1]);
  const [owner] = ownersOf(told, shared[0]);
  const isLent =
    isFact(other) &&
    (other.thing?.notes ?? [other.note]).some((note) => peopleIn(note).includes(owner ?? ''));
  const isWorn = thingWords.clothes.has(told.reading.tokens[shared[0].at ?? -1]);
  const isFraming = !slotOf(told.detail).bound;
  const isCounted = slotOf(told.detail).family === 'count';
  const isPlural = theirs?.plural ?? thing?.plural ?? false;
  const isCrowded = crowdsIn(project)(shared[0].key) > 2;
  const isSame = [told.detail.words.from, ...told.hosts.map(({ at }) => at ?? -1)].some((at) =>
    isWord(told.reading, at - 1, 'same'),
  );
  const isNew =
    ours.article === 'indefinite' &&
    !isCounted &&
    !isFraming &&
    pickingsOf(told).every(({ article }) => article !== 'definite');
  return {
    qualifier: isShared
      ? isOurs
        ? 2
        : 4
      : isOurs
        ? isTheirs
          ? -8
          : -3.5
        : isTheirs && isCrowded
          ? -1
          : 0,
    owner:
      owner === undefined || owners.length === 0
        ? 0
        : owners.includes(owner)
          ? isWorn
            ? isFact(other)
              ? 2
              : 0
            : 4
          : isLent
            ? 1
            : ours.ownerNamed
              ? RULED_OUT
              : -3,
    article:
      ours.article === 'another' || theirs?.article === 'another'
        ? -8
        : isNew
          ? told.detail.property === 'name'
            ? -8
            : isFact(other)
              ? ours.plural && isPlural
                ? 0
                : -1
              : -3
          : isSame
            ? 3
            : 0,
    clothes: isWorn && !isFact(other) && !isSame ? -1.5 : 0,
    number: !isCounted && ours.plural !== isPlural && shared[0].certainty === 1 ? -3 : 0,
  };
}

const MOST_CUES = 4;

/** The term of the verb that a detail follows, unless that says little. */
function governorOf({ reading, detail }: Telling): string | undefined {
  const { from } = around(reading, detail.words.from, 6);
  const at = skipping(
    detail.words.from - 1,
    -1,
    (on) => on >= from && !isTagged(reading, on, 'VERB'),
  );
  return at >= from && carriesMeaning(reading, at) ? termAt(reading, at) : undefined;
}

/** The telling words and the people that stand near both. */
function ofContext({ project, told, other, shared }: Pair): Evidence {
  const [ours, theirs] = [
    contextOf(told.detail)(told.reading),
    contextOf(other.detail)(other.reading),
  ];
  const weightOf = weightsIn(project);
  const thing = isFact(other) ? other.thing : undefined;
  const counted = new Set([
    shared?.[0].key,
    ...(shared ? (pickingOf(shared[0])(told)?.qualifiers ?? []) : []),
  ]);
  const points = [...ours.terms].flatMap(([term, close]) => {
    if (counted.has(term) || thing?.nouns.has(term) || thing?.qualifiers.has(term)) return [];
    const closeness = theirs.terms.get(term) ?? (thing && hasTerm(other, term) ? 0.4 : 0);
    return closeness && weightOf(term) * close * closeness;
  });
  const entry =
    isFact(other) && other.note.home === 'character' ? other.note.entry?.name : undefined;
  const people = new Map([
    ...theirs.people,
    ...[...(thing?.owners ?? []), ...(entry ? [entry] : [])].map((name) => [name, 1] as const),
  ]);
  const company = [...people].map(
    ([name, close]) =>
      close * (ours.people.get(name) ?? 0) * (name === told.reading.viewpoint?.name ? 1 : 2),
  );
  // "Sails at seven" is not "reached the ferry at six".
  const [verb, same] = [governorOf(told), governorOf(other)];
  const isLoose =
    slotOf(told.detail).weight <= 0 &&
    !slotOf(told.detail).bound &&
    !shared &&
    verb !== undefined &&
    same !== undefined;
  return {
    verb: !isLoose || verb === same ? 0 : ours.terms.has(same) ? -0.5 : -1.5,
    words: sumOf(points.sort((a, b) => b - a).slice(0, MOST_CUES), (one) => one),
    people:
      Math.max(0, ...company) +
      (entry && !shared?.[0].key.startsWith(NAME) ? 4 * (ours.people.get(entry) ?? 0) - 3 : 0),
  };
}

const termsOfPlace = memoised(
  ({ location = '' }: Told['scene']) =>
    new Set(
      folded(location)
        .split(/['’]s\b|[^\p{L}\d]+/u)
        .map(termFor),
    ),
);

/** The words of a name that are its own: not the "Hall" of "Marram Hall". */
const ownTermsOf = memoised(({ names, proper, qualifiers }: Thing): string[] => {
  const words = (proper ? names.flat() : []).filter(
    (word) => word.length > 2 && !thingWords.buildings.has({ word, lemma: word }),
  );
  return [...new Set([...words.map(termFor), ...qualifiers])];
});

/** The passage speaks of the entry that canon's detail stands in, or is set there. */
function ofEntry({ told, other, shared }: Pair): Evidence {
  const thing = isFact(other) ? other.thing : undefined;
  if (!thing || shared?.[0].key.startsWith(NAME)) return {};
  const { terms } = contextOf(told.detail)(told.reading);
  const near = (term: string) => (term === shared?.[0].key ? 0 : Math.sqrt(terms.get(term) ?? 0));
  const own = ownTermsOf(thing);
  const nouns = thing.called.map(termFor);
  const byName = own.length > 0 ? sumOf(own, near) / own.length : 0;
  const byNoun =
    Math.max(0, ...nouns.map(near)) * (own.length === 0 && !thing.owners.size ? 1.3 : 1);
  const place = termsOfPlace(told.scene);
  const isThere =
    thing.kind === 'place' && (own.length > 0 ? own : nouns).some((term) => place.has(term));
  // Other things of the kind are counted, away from the entry.
  const isUncalled =
    told.detail.property === 'count' &&
    isFact(other) &&
    !other.own &&
    !isThere &&
    byName + byNoun === 0;
  return {
    entry:
      Math.max(byName * (thing.proper ? 4.5 : 2), byNoun * 3, (byName + byNoun) * 2.75) -
      (isUncalled ? 1.5 : 0),
    setting: isThere && told.detail.property !== 'measure' ? 3 : 0,
  };
}

/** A stay that is still going on is longer in each later scene. */
function isStillGoing(project: Project, { scene, detail }: Told, days: number): boolean {
  const start = project.scenes.find(({ date, flashback }) => date && !flashback)?.date;
  const passed =
    start && scene.date ? scene.date.last - start.first : scene.order > 0 ? days / 2 : 0;
  return (
    days > A_WEEK && Number(detail.value) > days && Number(detail.value) - passed <= days * 1.15
  );
}

/** From here up a number is seldom a chance handful. */
const LARGE = 10;

/** A smaller number may be a part; a like one, or "all nine", is the whole. */
function ofAmount({ project, told, other }: Pair): number {
  const [ours, theirs] = [told.detail, other.detail];
  const [found, known] = [Number(ours.value), Number(theirs.value)];
  if (ours.property === 'length of time')
    return isStillGoing(project, told, known)
      ? RULED_OUT
      : -Math.max(0, Math.abs(Math.log(found / known)) - 2) * 2;
  if (slotOf(ours).family !== 'count') return 0;
  const [extent, usual] = [ours.count?.extent, theirs.count?.extent];
  if (extent === 'part' || usual === 'part' || usual === 'least') return RULED_OUT;
  if (found === 1 && ours.noun !== 'storey') return ours.count || !isFact(other) ? RULED_OUT : -2;
  if (known === 1 && ours.noun !== 'storey')
    return isFact(other) &&
      (extent === 'whole' || isWord(told.reading, ours.words.from - 1, 'have'))
      ? 0
      : -4;
  if (extent === 'least') return found > known ? 0 : RULED_OUT;
  // There cannot be more than all that there are.
  const isAll = usual === 'whole' || isWord(other.reading, theirs.words.from - 1, 'have');
  const ratio = Math.max(found / known, known / found);
  const size = Math.min(found, known) >= LARGE ? (ratio <= 3 ? 1.5 : 0) : found === 2 ? -2 : -0.5;
  const share =
    extent === 'whole'
      ? 1.5
      : found > known && isFact(other)
        ? isAll
          ? 2.5
          : 0.5
        : found < known && found < LARGE
          ? -2.5
          : 0;
  return size + share - (ratio > 4 ? Math.log(ratio / 2) : 0) - (ours.rough ? 1 : 0);
}

/** Why a passage's detail may be of the same thing as another telling, whatever the two values are. */
export function evidenceOf(
  project: Project,
  told: Told,
  other: Fact | Told,
  variety: number,
): Evidence {
  const pair = { project, told, other, shared: sharedHost(told, other), variety };
  const first = { slot: slotOf(told.detail).weight, noun: ofNoun(pair), amount: ofAmount(pair) };
  if (totalOf(first) < RULED_OUT / 2) return first;
  return { ...first, ...ofPicking(pair), ...ofContext(pair), ...ofEntry(pair) };
}
