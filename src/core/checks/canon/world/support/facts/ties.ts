import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import { synonymsOf, termFor } from '../../../../../prose/claims/world/terms';
import { isTagged } from '../../../../../prose/claims/world/tokens';
import { isNamedNear } from './context';
import { areTransposed, sharedHosts } from './evidence';
import { pickingOf } from './picking';
import { BY_CHANCE, type Evidence, RETOLD } from './points';
import { type Host, isName } from './referents';
import type { Rivalry } from './rivals';
import { slotOf } from './slots';
import { type Fact, isFact, type Telling } from './tellings';
import type { Witness } from './witness';

/** A rivalry, with its evidence and one of the nouns that both sides are said of. */
interface Match extends Rivalry {
  witness: Witness;
  evidence: Evidence;
  ours: Host;
  theirs: Host;
}

/** The points for words in common that single out one of many houses, or one crowd. */
const ALIKE = 4;
/** The points for a person who stands near both tellings. */
const AT_HAND = 0.75;
/** From here up, the book has several things of one noun. */
const SEVERAL = 2;
const A_CROWD = 20;

const EVERYDAY = [thingWords.commonplace, thingWords.buildings, thingWords.clothes];
const isEveryday = (noun: string) =>
  [noun, ...synonymsOf(noun)].some((word) =>
    EVERYDAY.some((nouns) => nouns.has({ word, lemma: word })),
  );

const lemmaOf = ({ reading }: Telling, { at = -1 }: Host) => reading.tokens[at]?.lemma;

/** "The house" does not say whose, in a book of several. */
function speaksOfEntry({ witness, told, evidence }: Match, { thing }: Fact): boolean {
  const { entry = 0, people = 0 } = evidence;
  if (!thing || entry < 2) return false;
  const isOneOfMany = (noun: string) =>
    isEveryday(noun) && witness.crowdOf(termFor(noun)) >= SEVERAL;
  return isNamedNear(told, thing) || people >= AT_HAND || !thing.called.some(isOneOfMany);
}

/** An owner, a qualifier, a name or the setting says which one is meant. */
function isSingledOut(match: Match): boolean {
  const { other, evidence } = match;
  const { owner = 0, qualifier = 0, article = 0, setting = 0 } = evidence;
  if (Math.max(owner, qualifier) > 0) return true;
  // "The same" looks back to the prose, and not to canon.
  return isFact(other) ? setting > 0 || speaksOfEntry(match, other) : article > 0;
}

/** The passage has the other's own word, and not a synonym, a sort of it or a wider one. */
function isSameNoun({ told, other, ours, theirs }: Match): boolean {
  if (ours.wider || theirs.wider) return false;
  const [word, theirWord] = [lemmaOf(told, ours), lemmaOf(other, theirs)];
  const called = isFact(other) && other.own ? (other.thing?.called ?? []) : [];
  const words = [...called, ...(theirWord ? [theirWord] : [])];
  // Only the everyday nouns have synonyms that may be other things: a villa, a gown.
  return (
    word === undefined ||
    words.length === 0 ||
    words.includes(word) ||
    ![word, ...words].some(isEveryday)
  );
}

/** Any book has crowds, distances and prices. Of other things, a count of the whole is enough. */
function isSameCount(match: Match): boolean {
  const { told, other, ours, evidence } = match;
  const { words = 0, verb = 0 } = evidence;
  const { property, value } = told.detail;
  if (areTransposed(Number(value), Number(other.detail.value))) return true;
  // Wherever a scene is set, a few people are those who are there.
  const isParty = ours.key === 'people' && Number(value) < A_CROWD;
  if (!isParty && isSingledOut(match)) return true;
  if (property === 'sum') return verb > 0 || words > RETOLD;
  if (ours.key === 'die') return words > 1;
  if (property === 'measure' || /^(?:people|storey)$/.test(ours.key)) return words > ALIKE;
  return isSameNoun(match) || words > RETOLD;
}

/** "The tower" will do in a book that has no other, but "a house" and "her dress" will not. */
function isTheOnlyOne({ witness, told, ours }: Match): boolean {
  const noun = told.reading.tokens[ours.at ?? -1];
  if (!noun || !isEveryday(noun.lemma) || thingWords.uncounted.has(noun)) return true;
  const picking = pickingOf(told, ours);
  return (
    ours.certainty > 0.8 &&
    picking?.article === 'definite' &&
    !picking.ownerNamed &&
    !thingWords.clothes.has(noun) &&
    witness.crowdOf(ours.key) < SEVERAL
  );
}

function isSameThing(match: Match): boolean {
  const { other, evidence } = match;
  const { words = 0, people = 0, qualifier = 0, article = 0 } = evidence;
  if (isSingledOut(match)) return true;
  // The passage brings in one of its own, or tells it from the other by a word.
  if (qualifier < -3 || (!isFact(other) && article < 0)) return false;
  if (!isSameNoun(match)) return words > RETOLD;
  if (words > ALIKE) return true;
  // "A flask" may be any, and so may a part, or what canon has only in passing.
  const mayBeAny = article < 0 || (isFact(other) && !other.own);
  return (!mayBeAny || words > BY_CHANCE || people >= AT_HAND) && isTheOnlyOne(match);
}

/** "He" may have been misread, and nothing else in the two passages is alike. */
function restsOnPronoun({ told, other, evidence: { words = 0 } }: Match): boolean {
  const isOfPronoun = ({ reading, detail: { person, subject = -1 } }: Telling) =>
    person !== undefined && isTagged(reading, subject, 'PRON');
  return !isFact(other) && words < BY_CHANCE && [told, other].some(isOfPronoun);
}

/** Points that come of a shared noun alone add up by chance. Something must show that it is one thing. */
export function isTied(witness: Witness, rivalry: Rivalry, evidence: Evidence): boolean {
  const { bound, family } = slotOf(rivalry.told.detail);
  if (!bound || family === 'name' || rivalry.told.detail.property === 'injured side') return true;
  return sharedHosts(rivalry.told, rivalry.other).some(([ours, theirs]) => {
    const match = { ...rivalry, witness, evidence, ours, theirs };
    if (isName(ours)) return !restsOnPronoun(match);
    return family === 'count' ? isSameCount(match) : isSameThing(match);
  });
}
