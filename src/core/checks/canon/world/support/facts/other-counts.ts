import { nounPhraseAt, personNoun, subjectOf } from '../../../../../prose';
import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import { termAt } from '../../../../../prose/claims/world/terms';
import {
  isCapitalised,
  isTagged,
  isWord,
  personAt,
  skipping,
  wordAt,
} from '../../../../../prose/claims/world/tokens';
import { cue } from '../../../../../prose/claims/world/vocabulary';
import { hasTerm, sharesAWord } from './context';
import { areTransposed } from './evidence';
import type { Fact, Telling, Told } from './tellings';

/** Beyond this many times more or less, a number is seldom a slip for another. */
const MOST_TIMES = 4;

const afterNoun = ({ detail: { subject = -1, words } }: Telling) => Math.max(subject + 1, words.to);
const isWhole = ({ detail }: Telling) => detail.count?.extent === 'whole';
const isHad = ({ reading, detail }: Telling) =>
  isWord(reading, detail.words.from - 1, 'have', 'be');
const isToll = ({ hosts }: Telling) => hosts.some(({ key }) => key === 'die');

/** "Two bedrooms at the Hall" and "twenty pounds from the box" are some of what is there. */
function isShare(told: Told, fact: Fact): boolean {
  const { reading, detail } = told;
  const { count, subject, property, value } = detail;
  if (!count || isWhole(told) || subject === undefined || value > fact.detail.value) return false;
  const after = afterNoun(told);
  if (property === 'sum') return isWord(reading, after, 'from', 'into', 'out');
  if (property !== 'count' || detail.noun === 'storey') return false;
  if (isToll(told)) return !sharesAWord(told, fact);
  // "Had ninety people wearing black", "had three rooms ready".
  if (isHad(told)) return isTagged(reading, after, 'VERB', 'ADJ');
  // Only "a town of ninety people" says of an entry how many there are.
  return fact.thing !== undefined && !isWord(reading, detail.words.from - 1, 'of', 'with');
}

/** Those who escaped are not those who died. */
function isDoingOtherwise(told: Told, fact: Fact): boolean {
  const isDoing = (one: Telling) => isTagged(one.reading, afterNoun(one), 'VERB');
  return (
    told.detail.property === 'count' &&
    !isWhole(told) &&
    isDoing(told) &&
    isDoing(fact) &&
    !(isToll(told) && isToll(fact)) &&
    !hasTerm(fact, termAt(told.reading, afterNoun(told)))
  );
}

/** The noun that is the subject of the verb before a number. */
const doerOf = ({ reading, detail }: Told) => subjectOf(reading, detail.words.from - 1)?.head ?? -1;

/** "Her friend had four sons", "the Dutchman had three masts". */
function isHadByAnother(told: Told, fact: Fact): boolean {
  const { reading, detail } = told;
  if (!isHad(told)) return false;
  const head = doerOf(told);
  const isCommon = isCapitalised(reading, head)
    ? isWord(reading, head - 1, 'the')
    : isTagged(reading, head, 'NOUN');
  const isPlace = [cue.settlements, thingWords.buildings].some((nouns) =>
    nouns.has(reading.tokens[head]),
  );
  if (!isCommon || isPlace || hasTerm(fact, termAt(reading, head))) return false;
  return isWord(reading, detail.words.from - 1, 'have') || isWord(reading, head - 1, "'s");
}

/** "Wrote ten pages" and "held up three fingers" are one occasion's. */
function isOfOneAct(told: Told, fact: Fact): boolean {
  const { reading, detail } = told;
  if (detail.property !== 'count' || detail.count?.extent !== 'unmarked' || isToll(told))
    return false;
  const verb = skipping(detail.words.from - 1, -1, (at) =>
    thingWords.particles.has(reading.tokens[at]),
  );
  return (
    isTagged(reading, verb, 'VERB') &&
    !isWord(reading, verb, 'be', 'have', 'own', 'keep', 'count', 'number', 'boast') &&
    ![verb, doerOf(told)].some(
      (at) => hasTerm(fact, termAt(reading, at)) && !personAt(reading, at),
    ) &&
    !areTransposed(Number(detail.value), Number(fact.detail.value))
  );
}

const FEW = 10;

/** "The two maids" and "her two brothers" are those at hand, where canon's entry has more. */
function areThoseAtHand(told: Told, fact: Fact): boolean {
  const { reading, detail } = told;
  const { property, value, words, subject = -1 } = detail;
  if (property !== 'count' || value > fact.detail.value || Number(value) >= FEW) return false;
  if (
    !fact.note.entry ||
    fact.own ||
    !isWhole(told) ||
    isHad(told) ||
    isWord(reading, words.from - 1, 'all')
  )
    return false;
  return (
    personNoun(reading.tokens[subject]?.lemma ?? '') !== undefined ||
    Number(fact.detail.value) > MOST_TIMES * Number(value)
  );
}

/** "Beside a house of three storeys" and "met a widow with four sons" bring in one of their own. */
function isOfNewcomer({ reading, detail: { property, words } }: Told): boolean {
  if (property === 'measure') return false;
  const lead = isWord(reading, words.from - 1, 'of', 'with')
    ? (nounPhraseAt(reading, words.from - 2)?.from ?? -1)
    : wordAt(reading, words.to) === '-'
      ? skipping(words.from - 1, -1, (at) => isTagged(reading, at, 'ADJ'))
      : -1;
  const isGroup = [cue.parties, cue.money].some((nouns) =>
    nouns.has(reading.tokens[words.from - 2]),
  );
  return (
    !isGroup &&
    isWord(reading, lead, 'a', 'an') &&
    isTagged(reading, lead - 1, 'ADP', 'VERB') &&
    !isWord(reading, lead - 1, 'be', 'have')
  );
}

/** "Ten feet from the boat" and "ten feet of water" are not its length, nor a walk a place's distance. */
function isOtherMeasure(told: Told, fact: Fact): boolean {
  const { reading, detail } = told;
  if (detail.property !== 'measure') return false;
  const after = afterNoun(told);
  const isFromSomething =
    wordAt(reading, after) === 'from' && isTagged(reading, after + 1, 'DET', 'PROPN', 'PRON');
  if (isFromSomething && subjectOf(reading, detail.words.from - 1)?.mention?.links.length)
    return true;
  return (
    (isFromSomething || wordAt(reading, after) === 'of') &&
    wordAt(reading, after) !== wordAt(fact.reading, afterNoun(fact))
  );
}

/** A slip is a like sum, or has a nought too many or too few. */
function isOtherSum(told: Told, fact: Fact): boolean {
  const { detail } = told;
  const [ours, theirs] = [Number(detail.value), Number(fact.detail.value)];
  const ratio = Math.max(ours / theirs, theirs / ours);
  return (
    detail.property === 'sum' && ratio > MOST_TIMES && !(ratio === 10 && sharesAWord(told, fact))
  );
}

const TESTS = [
  isShare,
  isDoingOtherwise,
  isHadByAnother,
  isOfOneAct,
  areThoseAtHand,
  isOfNewcomer,
  isOtherMeasure,
  isOtherSum,
];

/** The passage's own words show that it counts something other than canon does. */
export const countsSomethingElse = (told: Told, fact: Fact) =>
  TESTS.some((test) => test(told, fact));
