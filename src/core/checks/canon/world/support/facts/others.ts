import { nounPhraseAt, sentenceOf } from '../../../../../prose';
import { beforePhrase } from '../../../../../prose/claims/world/details/runs';
import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import { anyAgree } from '../../../../../prose/claims/world/qualities';
import { termAt } from '../../../../../prose/claims/world/terms';
import { isTagged, isWord, wordAt } from '../../../../../prose/claims/world/tokens';
import { hasTerm } from './context';
import { sharedHosts } from './evidence';
import { countsSomethingElse } from './other-counts';
import { slotOf } from './slots';
import type { Fact, Telling, Told } from './tellings';

const SIDEARMS = ['weapon/blade/dagger', 'weapon/gun/pistol'];

const isSidearm = ({ detail }: Telling) =>
  typeof detail.value !== 'number' && anyAgree(detail.value, SIDEARMS);

/** Whoever is said in passing to have a dagger may have a sword too. */
function isSecondWeapon(told: Told, fact: Fact): boolean {
  return told.detail.property === 'kind' && !fact.own && isSidearm(told) !== isSidearm(fact);
}

/** "A boat with a white sail" and "the green door of the snug" say whose the part is. */
function isPartOfAnother({ reading, detail }: Told, { thing, own }: Fact): boolean {
  const { subject, words } = detail;
  if (!thing || own || subject === undefined) return false;
  const lead = beforePhrase(reading, words.from);
  const whole = isWord(reading, subject + 1, 'of')
    ? nounPhraseAt(reading, subject + 2)?.head
    : isWord(reading, lead - 1, 'with') && isWord(reading, lead, 'a', 'an')
      ? lead - 2
      : undefined;
  if (whole === undefined || !isTagged(reading, whole, 'NOUN')) return false;
  const opener = nounPhraseAt(reading, whole)?.from ?? whole;
  // "The inn was a house with…", but not "beside the inn was a house with…".
  const isEquated =
    isWord(reading, opener - 1, ',', 'be') &&
    !isTagged(reading, sentenceOf(reading, opener).from, 'ADP');
  const isNew = isWord(reading, opener, 'a', 'an', 'another') && !isEquated;
  const isCalledSo =
    thing.nouns.has(termAt(reading, whole)) ||
    thing.names.some((name) => name.includes(wordAt(reading, whole)));
  return isNew || !(isCalledSo || isWord(reading, whole, 'house', 'building', 'place'));
}

/** What is chased, met or passed as "a terrier" is not the dog that canon has. */
function isStranger(told: Told, fact: Fact): boolean {
  const { reading, detail, hosts } = told;
  const shared = sharedHosts(told, fact);
  const lead = beforePhrase(reading, detail.words.from);
  return (
    shared.length > 0 &&
    shared.every(([ours]) => ours.wider) &&
    hosts.every(({ at }) => at === detail.subject) &&
    isWord(reading, lead, 'a', 'an') &&
    isTagged(reading, lead - 1, 'VERB', 'ADP') &&
    !thingWords.having.has(reading.tokens[lead - 1])
  );
}

/** "In the chapel a silver bell rang" brings in a bell of its own. */
function isNewcomer(
  { reading, detail: { words, subject = -1 } }: Told,
  { thing, own }: Fact,
): boolean {
  const isIndefinite = isWord(reading, beforePhrase(reading, words.from), 'a', 'an');
  return thing !== undefined && !own && isIndefinite && isTagged(reading, subject + 1, 'VERB');
}

/** "The trunk of the beech", "the door across the lane", "the elm in the churchyard". */
function isPlacedElsewhere(told: Told, fact: Fact): boolean {
  const { reading } = told;
  const [[{ at, certainty }] = [{}]] = sharedHosts(told, fact);
  if (at === undefined || certainty !== 1 || !isWord(reading, at + 2, 'the', 'a', 'an'))
    return false;
  const where = nounPhraseAt(reading, at + 2)?.head ?? -1;
  if (!isTagged(reading, where, 'NOUN') || hasTerm(fact, termAt(reading, where))) return false;
  if (isWord(reading, where, 'house', 'building', 'place')) return false;
  // What is carried may be put anywhere, but what stands at a place stays there.
  const isFixture = fact.thing?.kind === 'place' && !fact.own;
  return isFixture
    ? isWord(reading, at + 1, 'of', 'in', 'to', 'from', 'across', 'beyond', 'behind', 'above')
    : fact.own && isWord(reading, at + 1, 'of');
}

/** "He broke his right wrist" is news, unless it is the wrist that canon has. */
function isNewInjury({ reading, detail }: Told, fact: Fact): boolean {
  return (
    thingWords.injuries.has(reading.tokens[detail.words.from - 2]) &&
    isTagged(reading, detail.words.from - 2, 'VERB') &&
    isWord(reading, detail.words.from - 1, 'his', 'her', 'my') &&
    wordAt(reading, detail.subject ?? -1) !== wordAt(fact.reading, fact.detail.subject ?? -1)
  );
}

/** The passage's own words show that it is not of what canon's fact is. */
export function isOfSomethingElse(told: Told, fact: Fact): boolean {
  const { family } = slotOf(told.detail);
  if (family === 'count') return countsSomethingElse(told, fact);
  if (told.detail.property === 'injured side') return isNewInjury(told, fact);
  const { reading, detail } = told;
  // "Another ship sailed for Riga."
  if (isWord(reading, sentenceOf(reading, detail.words.from).from, 'another')) return true;
  if (isPlacedElsewhere(told, fact)) return true;
  return (
    family === 'quality' &&
    [isSecondWeapon, isPartOfAnother, isStranger, isNewcomer].some((test) => test(told, fact))
  );
}
