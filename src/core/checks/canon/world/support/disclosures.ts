import type { Project } from '../../../../project/project';
import {
  mentionsIn,
  quotationAt,
  rangeOf,
  stancesAt,
  subjectOf,
  sure,
  whoIs,
} from '../../../../prose';
import { type Gist, gistOf, positionsOfTerm, termIn } from '../../../../prose/claims/world/terms';
import {
  around,
  indexesIn,
  isTagged,
  isWord,
  paragraphAround,
  personAt,
  skipping,
  wordAt,
} from '../../../../prose/claims/world/tokens';
import { cue } from '../../../../prose/claims/world/vocabulary';
import type { Mention, Reading, TokenRange } from '../../../../prose/reading';
import { memoised } from '../../../../text/memo';
import { comesBefore } from './moments';
import { rarityIn } from './rarity';
import type { Secret } from './secrets';
import { plainScenes, type ReadScene, type Sighting } from './sightings';

/** One statement of a secret, as something to look for. */
interface Tell extends Gist {
  denied: boolean;
  /** The fact is itself about a pretence. */
  pretends: boolean;
  /** How many tokens the notes take to say it. */
  length: number;
}

/** The share of a fact's weight that a passage must have: less if it says "she knew". */
const ENOUGH = { outright: 0.6, inPassing: 0.7 };
const PERSON_WEIGHT = 3;
/** The person in a fact only bears out its words, so a likely link will do. */
const LIKELY = 0.3;
const BEYOND_DOUBT = 0.9;
const NAME_REACH = 120;
/** Words that meet this often before the secret is out are the book's ordinary talk. */
const MOST_IN_PASSING = 2;

export function tellsOf({ reading, fact, learner }: Secret): Tell[] {
  const opensStatement = (at: number) =>
    wordAt(reading, at) === 'and' &&
    (isWord(reading, at + 1, 'that', 'he', 'she', 'they', 'it') ||
      isTagged(reading, at + 1, 'AUX'));
  const starts = [fact.from, ...indexesIn(fact).filter(opensStatement)];
  return starts.flatMap((from, index) => {
    const range = { from, to: starts[index + 1] ?? fact.to };
    const { terms, people } = gistOf(reading, range);
    const others = people.filter((name) => name !== learner);
    const denied = indexesIn(range).some((at) => isWord(reading, at, 'not', 'never', 'no'));
    const isQuestion = /^wh|^how$/.test(wordAt(reading, from));
    const isEnough =
      terms.length + others.length > Number(isQuestion) &&
      terms.length > 0 &&
      (index === 0 || terms.length + others.length > 1);
    return isEnough
      ? {
          terms,
          people: others,
          denied,
          pretends: stancesAt(reading, range.to - 1).includes('pretence'),
          length: range.to - from,
        }
      : [];
  });
}

/** Where a window speaks of a person: by name, or by a pronoun that may well be theirs. */
function placeOfPerson(
  reading: Reading,
  window: TokenRange,
  name: string,
  near: number,
): number | undefined {
  const lead = mentionsIn(reading, {
    from: paragraphAround(reading, near, NAME_REACH).from,
    to: near,
  });
  const named = lead
    .map((mention) => (mention.form === 'name' ? whoIs(mention)?.person : undefined))
    .find((person) => person?.name === name);
  const mayBeThem = ({ links, form, head }: Mention) =>
    links.some(({ person, confidence }) => person.name === name && confidence >= LIKELY) ||
    (form === 'pronoun' &&
      named !== undefined &&
      named.sex !== (isWord(reading, head, 'she', 'her') ? 'male' : 'female') &&
      (links[0]?.confidence ?? 0) < BEYOND_DOUBT);
  return mentionsIn(reading, window)
    .filter(mayBeThem)
    .map(({ head }) => head)
    .sort((a, b) => Math.abs(a - near) - Math.abs(b - near))[0];
}

const isOmniscient = memoised(
  ({ state, canon }: Project) =>
    /omniscient/i.test(state.style.pov ?? '') ||
    [...canon.premise, ...canon.constraints].some(({ text }) => /\bomniscient/i.test(text)),
);

const isFirstPerson = memoised((reading: Reading) =>
  reading.mentions.some(({ form, head }) => form === 'first-person' && !quotationAt(reading, head)),
);

/** How the words at `index` are the person's own: known `outright`, said or thought `inPassing`. */
function voiceOf(
  project: Project,
  reading: Reading,
  index: number,
  name: string,
  isWhole: boolean,
): keyof typeof ENOUGH | undefined {
  const quotation = quotationAt(reading, index);
  const verbs = indexesIn(around(reading, index, 25)).filter(
    (at) => cue.knowing.has(reading.tokens[at]) && quotationAt(reading, at) === quotation,
  );
  const knowers = verbs.map((verb) => {
    const subject = subjectOf(reading, isTagged(reading, verb, 'ADJ') ? verb - 1 : verb);
    const isSo = stancesAt(reading, verb).every((stance) =>
      ['plain', 'earlier', 'habit', 'memory'].includes(stance),
    );
    return { isSo, name: subject && personAt(reading, subject.head)?.name, verb };
  });
  const nearest = knowers.findLast(({ verb }) => verb < index);
  if (nearest && !nearest.isSo) return undefined;
  if (knowers.some((knower) => knower.isSo && knower.name === name)) return 'outright';
  if (quotation) return sure(quotation.speaker)?.name === name ? 'inPassing' : undefined;
  if (reading.viewpoint?.name !== name) return undefined;
  if (isFirstPerson(reading)) return knowers.length > 0 ? 'outright' : 'inPassing';
  const isInView = mentionsIn(reading, paragraphAround(reading, index)).some(
    (mention) => whoIs(mention)?.person.name === name,
  );
  return (isInView || isWhole) && knowers.length === 0 && !isOmniscient(project)
    ? 'inPassing'
    : undefined;
}

function isStated(
  reading: Reading,
  places: readonly number[],
  { denied, pretends }: Tell,
): boolean {
  const last = Math.max(...places);
  const first = Math.min(...places);
  const { from: start } = around(reading, first, 20);
  const turn = skipping(first, -1, (at) => at > start && !cue.turning.has(reading.tokens[at]));
  const lead = { from: turn, to: last };
  if (cue.doubting.firstIn(reading, lead)) return false;
  const stances = places.flatMap((at) => stancesAt(reading, at));
  const isUnreal = stances.some(
    (stance) =>
      ['simile', 'question', 'wish', 'condition', 'dream'].includes(stance) ||
      (stance === 'pretence' && !pretends),
  );
  return !isUnreal && stances.includes('negation') === denied;
}

/** Two words make a fact only if the one is said of the other: "Tom is dead", "Tom's death". */
function isSaidOf(reading: Reading, places: readonly number[]): boolean {
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const isLinked = (at: number) =>
    isTagged(reading, at, 'AUX', 'ADV', 'PART', 'DET', 'ADJ') || isWord(reading, at, 'of', 'that');
  const isCompound =
    isWord(reading, last + 1, '-') ||
    isWord(reading, last - 1, '-') ||
    isTagged(reading, last + 1, 'NOUN');
  return last > first && !isCompound && indexesIn({ from: first + 1, to: last }).every(isLinked);
}

interface Disclosure extends Sighting {
  voice: keyof typeof ENOUGH;
}

function disclosureAt(
  project: Project,
  read: ReadScene,
  index: number,
  secret: Secret,
  tell: Tell,
): Disclosure | undefined {
  const { reading } = read;
  const rarity = rarityIn(project);
  const window = around(reading, index, tell.length + 7);
  const words = tell.terms.map((term) => ({
    weight: rarity(term),
    at: termIn(reading, window, term),
  }));
  const found = words.filter(({ at }) => at !== undefined).length;
  if (secret.form === 'that' && 2 * found < words.length) return undefined;
  const parts = [
    ...words,
    ...tell.people.map((name) => ({
      weight: PERSON_WEIGHT,
      at: placeOfPerson(reading, window, name, index),
      name,
    })),
  ];
  const places = parts.flatMap(({ at }) => at ?? []);
  const weightOf = (some: typeof parts) => some.reduce((sum, { weight }) => sum + weight, 0);
  const share = weightOf(parts.filter(({ at }) => at !== undefined)) / weightOf(parts);
  const isTopic = secret.form === 'about';
  if (share < (isTopic ? 0.3 : ENOUGH.outright)) return undefined;
  const voice = voiceOf(project, reading, index, secret.learner, share === 1 && parts.length > 2);
  if (!voice) return undefined;
  const first = Math.min(...places);
  const knowsOfIt = indexesIn({ from: first - 6, to: first }).some(
    (at) =>
      isWord(reading, at, 'know') &&
      (isWord(reading, at + 1, 'about', 'of', 'all') ||
        wordAt(reading, at + 1) === wordAt(secret.reading, secret.fact.from)),
  );
  const isWhole =
    share === 1 && places.length > 1 && !/^wh|^how$/.test(wordAt(secret.reading, secret.fact.from));
  const lacksSomebody = parts.some((part) => 'name' in part && part.at === undefined);
  const isEnough = isTopic
    ? (knowsOfIt && voice === 'outright' && !lacksSomebody) || isWhole
    : places.length >= Math.min(parts.length, 3) &&
      share >= ENOUGH[voice] &&
      (!lacksSomebody || voice === 'outright' || tell.terms.length > 2) &&
      (parts.length > 2 || isSaidOf(reading, places));
  if (!isEnough || !isStated(reading, places, tell)) return undefined;
  return { ...read, voice, range: rangeOf(reading, { from: first, to: Math.max(...places) + 1 }) };
}

/** The passages in which a person shows that they know a secret before they learn it. */
export function disclosuresOf(project: Project, secret: Secret): Sighting[] {
  const earlier = plainScenes(project).filter(({ scene }) => comesBefore(scene, secret.learned));
  const rarity = rarityIn(project);
  const found = tellsOf(secret).flatMap((tell) => {
    // A passage with enough of the fact has one of its two rarest words.
    const keys = tell.terms
      .toSorted((a, b) => rarity(b) - rarity(a))
      .slice(0, secret.form === 'about' ? 3 : 2);
    return earlier.flatMap((read) => {
      for (const index of keys.flatMap((term) => positionsOfTerm(read.reading, term))) {
        const disclosure = disclosureAt(project, read, index, secret, tell);
        if (disclosure) return disclosure;
      }
      return [];
    });
  });
  const outright = found.filter(({ voice }) => voice === 'outright');
  return found.length - outright.length > MOST_IN_PASSING ? outright : found;
}
