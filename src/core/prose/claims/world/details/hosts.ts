import { nounPhraseAt, personNoun, sentenceOf, subjectOf } from '../../..';
import type { Reading, TokenRange } from '../../../reading';
import { isTangible } from '../noun-kinds';
import { qualityOf } from '../qualities';
import { isTagged, isWord, singular, skipping, wordAt } from '../tokens';
import { cue } from '../vocabulary';
import { thingWords } from './thing-words';

/** By its spelling, whatever the tagger made of it. */
function isSolidAt(reading: Reading, index: number): boolean {
  const word = wordAt(reading, index);
  const token = { word, lemma: singular(word) };
  return (
    isTangible(word) ||
    [thingWords.lasting, thingWords.shells, thingWords.buildings].some((nouns) => nouns.has(token))
  );
}

export function isNounAt(reading: Reading, index: number): boolean {
  const isTakenForAdjective =
    (isTagged(reading, index - 1, 'DET') ||
      isWord(reading, index - 1, "'s", 'his', 'her', 'my', 'their', 'our')) &&
    isTagged(reading, index + 1, 'PUNCT', 'AUX', 'ADP') &&
    wordAt(reading, index + 1) !== '-' &&
    (isTangible(wordAt(reading, index)) || thingWords.lasting.has(reading.tokens[index]));
  return (
    (isTagged(reading, index, 'NOUN', 'PROPN') && wordAt(reading, index).length > 1) ||
    isTakenForAdjective
  );
}

/** The noun that some words stand before. */
export function headAfter(reading: Reading, run: TokenRange): number | undefined {
  const { tokens } = reading;
  // In "red tin, dented lid" the tin is not the lid's.
  const isStuff = run.to > run.from + 1 && qualityOf(tokens[run.to - 1])?.material !== undefined;
  const isModifier = (at: number) =>
    (isTagged(reading, at, 'ADJ') && wordAt(reading, at) !== 'light') ||
    (isTagged(reading, at, 'NUM') && /^\d{4}$/.test(wordAt(reading, at))) ||
    [at - 1, at, at + 1].some((near) => wordAt(reading, near) === '-') ||
    (wordAt(reading, at) === ',' &&
      at === run.to &&
      run.from > sentenceOf(reading, at).from &&
      (isTagged(reading, at + 1, 'ADJ') || wordAt(reading, at + 2) === '-') &&
      !isStuff) ||
    // "Her black riding boots", "a brass carriage clock".
    (isTagged(reading, at, 'VERB') &&
      /(?:ing|ed)$/.test(wordAt(reading, at)) &&
      isTagged(reading, at + 1, 'NOUN') &&
      isTagged(reading, run.from - 1, 'DET', 'ADJ', 'PRON', 'PART'));
  const first = skipping(run.to, 1, isModifier);
  // "His white net waving in the air."
  if (
    first > run.to &&
    wordAt(reading, first).endsWith('ing') &&
    !isSolidAt(reading, first) &&
    isSolidAt(reading, first - 1)
  )
    return first - 1;
  if (wordAt(reading, first) === 'light') return first;
  if (tokens[first]?.sentence === tokens[run.from]?.sentence && isNounAt(reading, first)) {
    const goesOn = (at: number) =>
      wordAt(reading, at) === tokens[at]?.lemma &&
      (isTagged(reading, at + 1, 'NOUN') ||
        (isTagged(reading, at, 'PROPN') && isTagged(reading, at + 1, 'PROPN'))) &&
      !cue.times.has(tokens[at + 1]) &&
      // "A red scarf round her neck."
      wordAt(reading, at + 1) !== 'round' &&
      (!wordAt(reading, at + 1).endsWith('ing') || isSolidAt(reading, at + 1));
    const head = skipping(first, 1, goesOn);
    // "A yellow surveyor's notebook".
    const isSort =
      isWord(reading, head + 1, "'s") &&
      isNounAt(reading, head + 2) &&
      personNoun(wordAt(reading, head));
    return isSort ? head + 2 : head;
  }
  // The tagger takes a noun such as "whistle" for a verb or an adjective.
  const last = Math.max(run.to, first - 1);
  if (wordAt(reading, last - 1) === '-' && last - 1 > run.to && isNounAt(reading, last))
    return last;
  const isPlural =
    !isTagged(reading, last + 1, 'DET', 'PRON', 'ADP', 'ADV', 'NOUN', 'PROPN') &&
    isTangible(singular(wordAt(reading, last)));
  return isSolidAt(reading, last) || isPlural ? last : undefined;
}

/** In "the rag that blocked the pipe was red", it is the rag that was red. */
function beyondRelative(reading: Reading, head: number | undefined): number | undefined {
  const verb = (nounPhraseAt(reading, head ?? -1)?.from ?? 0) - 1;
  // Nor is it the inn, in "the ones that he left at the inn were red".
  if (isWord(reading, verb, 'at', 'in', 'on', 'from', 'with')) return undefined;
  const isObject =
    isTagged(reading, verb, 'VERB') &&
    isWord(reading, verb - 1, 'that', 'which') &&
    isNounAt(reading, verb - 2);
  return isObject ? verb - 2 : head;
}

/** What "was …", "was built of …" or ", a …" speaks of, where that ends at `index`. */
export function subjectBefore(reading: Reading, index: number): number | undefined {
  const { tokens } = reading;
  const isFiller = (at: number) =>
    thingWords.fillers.has(tokens[at]) || isTagged(reading, at, 'ADV');
  const link = skipping(index, -1, isFiller);
  const verb = isWord(reading, link, 'in', 'from', 'with') ? link - 1 : link;
  // In "ivy covered the brick wall", it is not the ivy that is brick.
  const isMaking = thingWords.making.has(tokens[verb]) && wordAt(reading, verb + 1) !== 'the';
  const before = isMaking ? skipping(verb - 1, -1, (at) => isTagged(reading, at, 'ADV')) : link;
  if (thingWords.being.has(tokens[before]) && isTagged(reading, before, 'AUX', 'VERB')) {
    // A note may run on from its entry's name: "is gold".
    if (before === 0) return undefined;
    if (wordAt(reading, before - 1) === 'which')
      return before - (wordAt(reading, before - 2) === ',' ? 3 : 2);
    return beyondRelative(reading, subjectOf(reading, before)?.head);
  }
  if (isMaking && isNounAt(reading, before)) return before;
  // "The church is new and built of stone."
  const copula =
    isMaking && isWord(reading, before, 'and')
      ? skipping(before - 1, -1, (at) => isTagged(reading, at, 'ADJ', 'ADV'))
      : -1;
  if (copula > 0 && isWord(reading, copula, 'be')) return subjectOf(reading, copula)?.head;
  const isApposed =
    isWord(reading, before, ',', '—', ':', '(') &&
    (isMaking || isWord(reading, index, 'a', 'an', 'the')) &&
    !isWord(reading, before + 1, 'all');
  return isApposed && isNounAt(reading, before - 1) ? before - 1 : undefined;
}

/** What a phrase that starts at `index` is said of: the noun before it, or the subject of its clause. */
export function hostOfPhrase(reading: Reading, index: number): number | undefined {
  const { from } = sentenceOf(reading, index);
  const before = skipping(index - 1, -1, (at) =>
    isWord(reading, at, ',', 'up', 'down', 'over', 'out', 'back'),
  );
  if (before < from) return undefined;
  if (isNounAt(reading, before)) return before;
  if (isWord(reading, before, 'be') && isWord(reading, before - 2, "'s")) return before - 1;
  const subject = subjectOf(reading, index);
  return !subject?.mention || /description|relation/.test(subject.mention.form)
    ? subject?.head
    : undefined;
}
