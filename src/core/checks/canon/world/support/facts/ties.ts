import { beforePhrase } from '../../../../../prose/claims/world/details/runs';
import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import { synonymsOf, termFor } from '../../../../../prose/claims/world/terms';
import { isTagged, isWord } from '../../../../../prose/claims/world/tokens';
import { hasTerm, isNamedNear } from './context';
import { areTransposed, sharedHosts } from './evidence';
import { pickingOf, statedIn } from './picking';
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
function isTheOnlyOne({ witness, told, other, ours, evidence }: Match): boolean {
  const { owner = 0, people = 0 } = evidence;
  const noun = told.reading.tokens[ours.at ?? -1];
  if (!noun || !isEveryday(noun.lemma)) return true;
  if (thingWords.uncounted.has(noun)) return isFact(other) && other.own;
  const picking = pickingOf(told, ours);
  const isOwnerAway =
    owner < 0 ||
    (isFact(other) &&
      other.thing?.kind === 'object' &&
      other.thing.owners.size > 0 &&
      people === 0);
  return (
    picking?.article === 'definite' &&
    !picking.ownerNamed &&
    !isOwnerAway &&
    !thingWords.clothes.has(noun) &&
    witness.crowdOf(ours.key) < SEVERAL
  );
}

/** "The police car", "its trunk", "the letters that came today": the passage has one of its own in mind. */
function isToldApart(match: Match): boolean {
  const { told, other, ours, evidence } = match;
  const { owner = 0, qualifier = 0 } = evidence;
  const { reading, detail } = told;
  if (Math.max(owner, qualifier) > 0) return false;
  if (owner < 0 && pickingOf(told, ours)?.ownerNamed) return true;
  const isOwn = isFact(other) && other.own;
  const { at = -2 } = ours;
  const isNarrowed =
    (isWord(reading, at + 1, 'that') && !isSingledOut(match)) ||
    (at >= detail.words.to && isWord(reading, beforePhrase(reading, detail.words.from), 'its'));
  return (
    (isOwn && isNarrowed) ||
    (!detail.count &&
      [pickingOf(told, ours), ...statedIn(told)].some((one) =>
        one?.qualifiers.some((term) => !hasTerm(other, term)),
      ))
  );
}

/** "It" more likely means another thing, or "a table" has just been brought into a room with one. */
function isUnlikely({ told, other, ours, evidence: { article = 0 } }: Match): boolean {
  const [likeliest] = told.hosts;
  const isSecondGuess =
    likeliest !== undefined && likeliest.certainty < 1 && likeliest.at !== ours.at;
  const isFurniture = isFact(other) && !other.own && isEveryday(lemmaOf(told, ours) ?? '');
  return isSecondGuess || (article < 0 && isFurniture);
}

function isSameThing(match: Match): boolean {
  const { other, evidence } = match;
  const { words = 0, people = 0, article = 0 } = evidence;
  if (isUnlikely(match) && words <= RETOLD) return false;
  if (isSingledOut(match)) return true;
  if (!isFact(other) && article < 0) return false;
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
    if (isToldApart(match) && (evidence.words ?? 0) <= RETOLD) return false;
    return family === 'count' ? isSameCount(match) : isSameThing(match);
  });
}
