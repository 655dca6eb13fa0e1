import { doersOf, nounPhraseAt, personNoun, sentenceOf, subjectOf } from '../..';
import { isParticiple, isVerb } from '../../grammar/phrases';
import { BODY_PARTS } from '../../lexicon/lexicon';
import { weakened } from '../../participants';
import { type Reading, SURE } from '../../reading';
import { ownersOfPhrase, possessorBefore, runStart } from './described';
import type { Candidates } from './person-claim';
import { besideStranger, introduced } from './newcomers';
import { unmasked } from './masks';
import { reflectedAt, SEEING, sitterAt, TIED, watcherBefore } from './sitters';
import { ANIMALS, HEAD, MEANINGS, modifiersOf, type Slot, SLOTS } from './slots';
import { around, holds, type Term, wordAt, wordSet } from './vocabulary';
import words from './words/looks.json';

const WEARING = wordSet(words.wearing);
const LIKENESSES = wordSet(`${words.pictures} doll statue mask puppet figurehead`);
const AMOUNTS = wordSet(`${words.masses} pair lock strand wisp curl`);
const NOTICING = wordSet(words.noticing);
/** One looks into, longs for or wakes to another's features, but looks through or from under one's own. */
const TOWARDS = wordSet('in into for to at on upon by against toward towards about');
const REACH = 10;

/** Where a phrase starts, with its "a pair of" or "a mass of". */
function withAmount(reading: Reading, start: number): number {
  const isAmount = wordAt(reading, start - 1) === 'of' && AMOUNTS.has(wordAt(reading, start - 2));
  const article = isAmount ? runStart(reading, start - 2) - 1 : -1;
  return /^an?$/.test(wordAt(reading, article)) ? article : start;
}

/** "She bought a doll with yellow hair", "she envied blonde hair": it is not the subject's. */
function isOnlyLookedAt(reading: Reading, start: number, noun: number): boolean {
  // The second of a pair goes with the first.
  const and = [start, withAmount(reading, start) - 1].find((at) => wordAt(reading, at) === 'and');
  if (and && SLOTS.at(reading, and - 1))
    return isOnlyLookedAt(reading, modifiersOf(reading, and - 1).from, and - 1);
  const lead = reading.tokens[withAmount(reading, start) - 1];
  // "She was aware of a black beard."
  const of = start - (lead?.tag === 'DET' ? 2 : 1);
  if (wordAt(reading, of) === 'of' && NOTICING.has(wordAt(reading, of - 1))) return true;
  if (lead?.tag === 'VERB') return !WEARING.has(lead.lemma);
  if (lead && TOWARDS.has(lead.word) && !/wig|glasses|spectacles/.test(wordAt(reading, noun)))
    return !BODY_PARTS.has(wordAt(reading, subjectOf(reading, start)?.head ?? -1));
  const host = lead?.word === 'with' ? nounPhraseAt(reading, start - 2) : undefined;
  const governor = host && reading.tokens[host.from - 1];
  return (
    !!host &&
    !host.mention &&
    governor?.tag === 'VERB' &&
    reading.tokens[host.head]?.tag === 'NOUN' &&
    !possessorBefore(reading, host.from + 1)
  );
}

/** "She turned a pair of blue eyes on him", "shook out a mass of red hair", "looked at him out of…". */
function userOf(reading: Reading, start: number, slot: Term<Slot>): Candidates {
  const lead = withAmount(reading, start) - 1;
  const verb = lead - Number(/^(out|back|up|down)$/.test(wordAt(reading, lead)));
  const isHandled = lead < start - 1 && WEARING.has(reading.tokens[verb]?.lemma ?? '');
  const way = /^(with|from|through)$/.test(wordAt(reading, lead))
    ? lead
    : wordAt(reading, lead) === 'of' && wordAt(reading, lead - 1) === 'out' && lead - 1;
  const isLookedWith =
    way && slot.value === 'eyes' && /^(him|her|me|them|us)$/.test(wordAt(reading, way - 1));
  return isHandled || isLookedWith ? weakened(doersOf(reading, verb), 0.95) : [];
}

/** Hair with no owner of its own is that of the head that it falls over: "a lock fell over her eye". */
export function wearersOf(reading: Reading, slot: Term<Slot>): Candidates {
  const { from } = modifiersOf(reading, slot.from);
  const { to } = around(reading, slot.to, REACH);
  if (!possessorBefore(reading, from) && MEANINGS[slot.value].features.includes('hair')) {
    for (let index = slot.to + 2; index < to && wordAt(reading, index) !== 'and'; index++) {
      const owner = HEAD.has(wordAt(reading, index)) ? possessorBefore(reading, index) : undefined;
      if (owner) return owner.links;
    }
  }
  // "She had her mother's hair" is her own.
  const owner = possessorBefore(reading, from);
  // Eyes that somebody is reflected in are not their own.
  if (holds(reading, { from: from - 5, to: from }, wordSet('reflected mirrored'))) return [];
  const isInherited =
    owner &&
    wordAt(reading, from - 1) === "'s" &&
    holds(reading, { from: owner.from - 1, to: owner.from }, wordSet('have inherit get'));
  if (isInherited) return doersOf(reading, owner.from - 1);
  if (owner) {
    const isWorn = /^(have|wear)$/.test(reading.tokens[owner.from - 1]?.lemma ?? '');
    const links = ownersOfPhrase(reading, from, slot.to - 1);
    if (isWorn && !isVerb(reading.tokens[slot.to])) return introduced(reading, links, from);
    const opensPortrait = owner.form === 'pronoun' && reading.tokens[slot.to]?.lemma === 'be';
    return opensPortrait ? besideStranger(reading, links, owner.from) : links;
  }
  const user = userOf(reading, from, slot);
  if (user.length > 0) return introduced(reading, user, from);
  const article = wordAt(reading, from - 1);
  // Peel and smoke come in curls too.
  const doer = subjectOf(reading, from);
  const isOfThings = /^(curls|ringlets|braids?|plaits?|locks|mane|waves)$/.test(
    wordAt(reading, slot.from),
  );
  if (isOfThings && doer && !doer.mention && doer.to <= from && !holds(reading, doer, BODY_PARTS))
    return [];
  // "Those blue eyes" are somebody's who is already in view.
  const isPointedAt = /^(those|these|that|the)$/.test(article) && wordAt(reading, slot.to) !== 'of';
  if (!isPointedAt && isOnlyLookedAt(reading, from, slot.from)) return [];
  const owners = unmasked(reading, ownersOfPhrase(reading, from, slot.to - 1));
  // "The girl with the braids" picks somebody out, so the braids are not the onlooker's.
  const isPickedOut = article === 'the' && wordAt(reading, from - 2) === 'with';
  if (isPickedOut) return owners.filter(({ confidence }) => confidence > SURE + 0.1);
  // In "he saw a face looking down with grey eyes" they are the face's.
  const lead = reading.tokens.slice(around(reading, from, 12).from, from);
  const face = lead.findIndex(
    ({ word }, at) => word === 'face' && lead[at + 1]?.word.endsWith('ing'),
  );
  if (face >= 0 && article === 'with') return [];
  const [first] = owners;
  // "A sophomore with pink bangs" is somebody, though the reader has no word for them.
  if (isOfAThing(reading, from) && first && first.confidence < SURE + 0.1) return [];
  const isOnlooker =
    first?.person.name === reading.viewpoint?.name ||
    first?.person === watcherBefore(reading, from);
  if (isPointedAt && followsLikeness(reading, from) && isVerb(reading.tokens[slot.to])) return [];
  // "He glimpsed somebody, with silver hair".
  const isSeen =
    isOnlooker && holds(reading, { from: around(reading, from, 30).from, to: from - 2 }, SEEING);
  const reflected = isOnlooker ? reflectedAt(reading, from) : [];
  if (reflected.length > 0) return reflected;
  // "Brown eyes, very steady" is what the onlooker sees.
  const isCaption = from === sentenceOf(reading, from).from || wordAt(reading, from - 1) === ',';
  const isAnothers =
    isOnlooker && (isPointedAt || isSeen || (isCaption && isVerbless(reading, from)));
  if (first && first.confidence >= TIED && !isAnothers) return introduced(reading, owners, from);
  const sitters =
    isOfAThing(reading, from) || followsLikeness(reading, from) ? [] : sitterAt(reading, from);
  if (isAnothers && sitters[0]?.person === first?.person) return [];
  return (sitters[0]?.confidence ?? 0) > (first?.confidence ?? 0) || isAnothers
    ? weakened(sitters, article === 'its' ? 0.6 : 1)
    : owners;
}

function isVerbless(reading: Reading, index: number): boolean {
  const { from, to } = sentenceOf(reading, index);
  return !reading.tokens.slice(from, to).some((token) => isVerb(token) && !isParticiple(token));
}

/** Dolls, portraits and beasts have eyes too. */
function followsLikeness(reading: Reading, start: number): boolean {
  const range = { from: start - 2 * REACH, to: start };
  return holds(reading, range, LIKENESSES) || holds(reading, range, ANIMALS);
}

/** "A doll with", "their", "the dog had": the owner is given, and is no one person. */
function isOfAThing(reading: Reading, start: number): boolean {
  const lead = start - (reading.tokens[start - 1]?.tag === 'DET' ? 2 : 1);
  if (/^('s|'|their|our|whose)$/.test(wordAt(reading, start - 1))) return true;
  const subject = subjectOf(reading, start);
  const isLikened = /^(way|like|as)$/.test(wordAt(reading, (subject?.from ?? 0) - 1));
  if (subject && !subject.mention && subject.to <= start && !isLikened) {
    const { word = '', lemma = '' } = reading.tokens[subject.head] ?? {};
    const isBeing =
      (subject.head === subject.from + 1 &&
        reading.tokens[subject.to]?.lemma === 'be' &&
        !BODY_PARTS.has(word)) ||
      /^(they|we|it|one|both|all|some)$/.test(word) ||
      !!personNoun(lemma);
    if (isBeing || ANIMALS.has(lemma) || reading.tokens[lead]?.lemma === 'have') return true;
  }
  const host =
    wordAt(reading, lead) === 'with' && wordAt(reading, lead - 1) !== ','
      ? nounPhraseAt(reading, lead - 1)
      : undefined;
  return !!host && !host.mention;
}
