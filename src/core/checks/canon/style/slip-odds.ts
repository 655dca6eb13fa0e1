import type { Project } from '../../../project/project';
import { quotationAt, rosterOf, type Person } from '../../../prose';
import { isCommonWord, isEnglishWord, isRealName } from '../../../prose/lexicon/dictionary';
import { GIVEN_NAMES } from '../../../prose/lexicon/lexicon';
import { parseName } from '../../../prose/who/names';
import { initialOf } from '../../../style/likeness';
import { sumOf } from '../../../text/grouping';
import { memoised } from '../../../text/memo';
import type { NameWord, Sighting } from './name-words';
import {
  actsAsPerson,
  actTogether,
  isIntroduced,
  isPlainTitle,
  isSpoken,
  paragraphsBetween,
  tagsSpeech,
} from './own-name';

/** A rare word, and the known one that it may be a slip for. */
export interface Pair {
  rare: NameWord;
  known: NameWord;
  slips: number;
}

const HOPELESS = -3;

/** The other words of its name: "Mrs." and "Odile", for the last of "Mrs. Odile Marsh". */
const partnersOf = ({ use, part }: Sighting) =>
  use.name?.parts.filter((other) => other !== part) ?? [];
const titlesOf = ({ use }: Sighting) => use.name?.titles ?? [];
const follows = ({ reading, use }: Sighting, word: string) =>
  reading.tokens[use.from - 1]?.word === word;

const habitsOf = memoised(({ sightings }: NameWord) => {
  const share = (test: (one: Sighting) => boolean) =>
    sightings.filter(test).length / Math.max(1, sightings.length);
  return {
    partners: new Set(sightings.flatMap(partnersOf)),
    titles: new Set(sightings.flatMap(titlesOf)),
    alone: sightings.length === 0 ? 1 : share((one) => partnersOf(one).length === 0),
    articled: share((one) => follows(one, 'the')),
    lowerCase: share(({ use }) => !use.name),
  };
});

const namesOf = memoised(({ sightings, text }: NameWord) => {
  const names = new Map(sightings.map(({ use }) => [use.name?.key, use.name]));
  names.delete(undefined);
  return names.size > 0 ? [...names.values()].flatMap((name) => name ?? []) : [parseName(text)];
});

export function bearersOf(project: Project, word: NameWord): Person[] {
  return [
    ...new Set(
      namesOf(word)
        .flatMap((name) => rosterOf(project).named(name))
        .map(({ person }) => person),
    ),
  ];
}

/** The words beside the rare one that make it somebody else's name, or the known one's. */
function companyOf(project: Project, { rare, known }: Pair): 'same' | 'other' | 'none' {
  const habits = habitsOf(known);
  const inCanonWith = (word: string) =>
    [`${word} ${known.text}`, `${known.text} ${word}`].some((text) =>
      rosterOf(project)
        .named(parseName(text))
        .some(({ person, confidence }) => person.inCanon && confidence > 0.9),
    );
  const partners = rare.sightings.flatMap(partnersOf);
  const isShared = (word: string) => habits.partners.has(word) || inCanonWith(word);
  if (partners.length > 0) return partners.every(isShared) ? 'same' : 'other';
  const titles = rare.sightings.flatMap(titlesOf);
  const suits = (title: string) =>
    habits.titles.has(title) ||
    rosterOf(project).named(parseName(`${title} ${known.text}`)).length > 0;
  return titles.every(suits) ? 'none' : 'other';
}

/** In speech, "Zill" for Zilla and "Georgy" for George are meant. */
function isPetName({ rare, known }: Pair): boolean {
  // "Kat" for Kate is a short form in narration too.
  if (known.part.startsWith(rare.part) && GIVEN_NAMES.has(rare.part) && rare.sound !== known.sound)
    return true;
  // "’Melia" for Amelia.
  if (rare.sightings.every(({ reading, from }) => reading.tokens[from - 1]?.word === "'"))
    return known.part.endsWith(rare.part);
  const stem = rare.part.replace(/(?:y|ie|s|e)$/, '').replace(/(.)\1$/, '$1');
  const isDoubled = rare.part === known.part + known.part.slice(-1);
  const isFormal = rare.sightings.some((one) => titlesOf(one).length + partnersOf(one).length > 0);
  return (
    rare.sightings.every(isSpoken) &&
    !isFormal &&
    rare.sound !== known.sound &&
    known.part.startsWith(stem) &&
    !isDoubled
  );
}

/** "Odi-" at a line's end, and "Odi—" cut short. */
const isBrokenOff = ({ reading: { tokens }, from, to }: Sighting) =>
  tokens[from - 1]?.word === '-' ||
  /^(?:-|…|\.\.\.|—["'])/.test(`${tokens[to]?.word}${tokens[to + 1]?.word}`);

/** "14 Corven" is a date or an address. */
const followsFigure = ({ reading: { tokens }, use }: Sighting) =>
  /^\d+(?:st|nd|rd|th)?$/.test(tokens[use.from - 1]?.word ?? '');

/** "I never said ‘Odila’". */
const isSpokenOfAsWord = ({ reading: { tokens }, from, to }: Sighting) =>
  /^["']$/.test(tokens[from - 1]?.word ?? '') && tokens[from - 1]?.word === tokens[to]?.word;

/** What somebody wrote is quoted as they spelt it. */
function isCopiedOut({ reading, from }: Sighting): boolean {
  const start = quotationAt(reading, from)?.from;
  const lead = start === undefined ? [] : reading.tokens.slice(Math.max(0, start - 12), start);
  return lead.some(({ lemma }) =>
    /^(?:write|spell|misspell|scrawl|chalk|print|address)$/.test(lemma),
  );
}

function isOwnName(project: Project, pair: Pair, nearby: readonly Sighting[]): boolean {
  const { rare, known } = pair;
  // In "Soren's Crossing" the name is a place's.
  const namesPlace = ({ reading: { tokens }, to }: Sighting) =>
    tokens[to]?.word === "'s" && tokens[to + 1]?.tag === 'PROPN';
  const sexes = (word: NameWord) => bearersOf(project, word).map(({ sex }) => sex);
  const [[own], theirs] = [sexes(rare), sexes(known)];
  return (
    isPetName(pair) ||
    (rare.sightings.some(followsFigure) && !known.sightings.some(followsFigure)) ||
    rare.sightings.every(isBrokenOff) ||
    rare.sightings.some(isSpokenOfAsWord) ||
    rare.sightings.every(isCopiedOut) ||
    (rare.sightings.every(namesPlace) && !known.sightings.some(namesPlace)) ||
    (own !== undefined && theirs.length > 0 && theirs.every((sex) => sex && sex !== own)) ||
    rare.sightings.some((one) => nearby.some((other) => actTogether(one, other)))
  );
}

/** The less that chance would make two names so alike, the more. */
function closeness({ rare, known, slips }: Pair): number {
  const length = Math.max(rare.part.length, known.part.length);
  if (rare.sound === known.sound) return Math.min(length, 7) - 1;
  const isMisstruck = [...rare.part].sort().join() === [...known.part].sort().join();
  const start = initialOf(rare.part) === initialOf(known.part) ? 0 : -2;
  return Math.min(length, 9) * 0.75 - (slips - 1) * 2.5 - 0.5 + start + (isMisstruck ? 1 : 0);
}

/** A real name or word is likely to be meant. */
function realness({ part, sightings }: NameWord): number {
  // A word that has a title, or a capital of its own and acts, is being used as a name.
  const isName = sightings.every(
    (one) => titlesOf(one).length > 0 || (!one.use.caseIsForced && actsAsPerson(one.use)),
  );
  if (isCommonWord(part) && isName) return 2;
  if (isCommonWord(part))
    return sightings.every(tagsSpeech)
      ? 2
      : sightings.some(({ use }) => use.caseIsForced)
        ? 4.5
        : 3.5;
  return GIVEN_NAMES.has(part) || isRealName(part) ? 2.5 : isEnglishWord(part) ? 1.5 : 0;
}

/**
 * The evidence that the rare word stands where the known one would, in points that add up.
 * Undefined if it is plainly a name of its own.
 */
export function oddsOfSlip(project: Project, pair: Pair): number | undefined {
  const { rare, known } = pair;
  // Most pairs are so unlike that nothing else could make up for it.
  if (closeness(pair) - realness(rare) < HOPELESS && habitsOf(rare).partners.size === 0)
    return undefined;
  const scenes = new Set(rare.sightings.map(({ scene }) => scene));
  const nearby = known.sightings.filter(({ scene }) => scenes.has(scene));
  const company = companyOf(project, pair);
  if (company === 'other') return undefined;

  const [own, usual] = [habitsOf(rare), habitsOf(known)];
  const bearers = bearersOf(project, known);
  const isViewpoint = rare.sightings.some(
    ({ reading: { viewpoint } }) => viewpoint && bearers.includes(viewpoint),
  );
  const close = rare.sightings.filter((one) =>
    nearby.some((other) => one.scene === other.scene && paragraphsBetween(one, other) <= 3),
  );
  const [isClose, isAlwaysClose] = [close.length > 0, close.length === rare.sightings.length];
  const acts = rare.sightings.some((one) => actsAsPerson(one.use));
  const ratio = (known.sightings.length + (known.canon ? 2 : 0)) / rare.sightings.length;
  const isSeldomMet = nearby.length === 0 && known.sightings.length < 3;
  const points: [boolean, number][] = [
    [company === 'same', 3],
    [own.titles.size > 0, 1.5],
    // Many are Mr, but few are Dr or Sergeant.
    [[...own.titles].some((title) => usual.titles.has(title) && !isPlainTitle(title)), 2],
    [company === 'none' && own.titles.size === 0 && usual.alone < 0.2, -2],
    [nearby.length > 0 || isViewpoint, 1.5],
    [isClose || (isViewpoint && acts), 1],
    [acts, bearers.length > 0 ? 1 : 0],
    [rare.sightings.every(isSpoken), pair.slips > 1 ? -2 : -0.5],
    [isSeldomMet && !known.canon, -1],
    // A speaker may have a little-known name wrong.
    [isSeldomMet && rare.sightings.every(isSpoken), -1],
    [rare.sound === known.sound && GIVEN_NAMES.has(rare.part), 1],
    [nearby.length === 0 && !isViewpoint && pair.slips > 1, -1],
    [isCommonWord(known.part) && !rare.sightings.some(({ use }) => !use.caseIsForced) && !acts, -3],
    [Math.abs(own.articled - usual.articled) > 0.8 && known.sightings.length > 0, -2],
    [own.lowerCase > 0.5, usual.lowerCase > 0.5 ? -2 : -6],
    [own.lowerCase <= 0.5 && usual.lowerCase > 0.5 && !rare.sightings[0]?.use.caseIsForced, -4],
    [scenes.size > 1 && !isAlwaysClose, -1],
    // Nobody speaks once, unannounced, beside a near namesake.
    [isAlwaysClose && rare.sightings.length === scenes.size && rare.sightings.some(tagsSpeech), 2],
  ];
  const familiarity = Math.min(2, Math.log2(ratio) / 2);
  const odds =
    closeness(pair) +
    familiarity -
    realness(rare) +
    sumOf(points, ([holds, worth]) => (holds ? worth : 0));
  if (odds <= 0 || isOwnName(project, pair, nearby)) return undefined;
  return company === 'none' && rare.sightings.some(({ use }) => isIntroduced(use))
    ? undefined
    : odds;
}
