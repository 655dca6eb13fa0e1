import { sentenceOf } from '../../..';
import type { Reading, TokenRange } from '../../../reading';
import { qualityOf } from '../qualities';
import { isCapitalised, isTagged, isWord, personAt, skipping, wordAt } from '../tokens';
import { vocabulary } from '../vocabulary';
import QUALITIES from '../words/qualities.json';
import { thingWords } from './thing-words';

const shades = vocabulary(QUALITIES.shades);
/** They have commoner meanings: "rose", "cream", "deal". */
export const onlyBeforeNouns = vocabulary(QUALITIES.onlyBeforeNouns);

/** A word such as "Green" in a name says nothing of colour. */
function isInName(reading: Reading, index: number): boolean {
  if (!isCapitalised(reading, index)) return false;
  const opensName =
    isCapitalised(reading, index + 1) && !qualityOf(reading.tokens[index + 1])?.kind;
  const isOpening =
    sentenceOf(reading, index).from === index || isWord(reading, index - 1, '"', "'", ':');
  return opensName || !isOpening || personAt(reading, index) !== undefined;
}

export function isQualityAt(reading: Reading, index: number): boolean {
  const { colour, material, gem, shape, pattern } = qualityOf(reading.tokens[index]) ?? {};
  const isPredicate =
    isWord(reading, index - 1, 'is', 'was') && isWord(reading, index + 1, ',', '.', 'and');
  const isShaped =
    (shape ?? pattern) &&
    (index === 0 ||
      isPredicate ||
      isTagged(reading, index - 1, 'DET', 'ADJ', 'PRON', 'PART', 'PUNCT')) &&
    !isTagged(reading, index + 1, 'DET') &&
    !isWord(reading, index - 1, 'it', 'him', 'them', 'he', 'she', 'i');
  const isTree = thingWords.growing.has(reading.tokens[index + 1]);
  const isDeed =
    /^(?:hid|hidden|hiding|leading)$/.test(wordAt(reading, index)) ||
    (isTagged(reading, index, 'VERB') &&
      isTagged(reading, index - 1, 'PRON', 'PROPN', 'AUX', 'PART', 'ADV') &&
      (onlyBeforeNouns.has(reading.tokens[index]) || wordAt(reading, index) === 'papered'));
  return (
    Boolean(colour ?? material ?? gem ?? isShaped) &&
    (!isDeed || (isPredicate && shape !== undefined)) &&
    !isTree &&
    !isInName(reading, index)
  );
}

/** "dark green", "black and white", "red brick", "blue-painted". */
export function runFrom(reading: Reading, from: number): TokenRange {
  let to = from + 1;
  for (;;) {
    const isPair = isWord(reading, to, '-') && isWord(reading, to + 1, 'and');
    const joined = isPair ? to + 3 : isWord(reading, to, '-', 'and', 'or', ',') ? to + 1 : to;
    const next = skipping(joined, 1, (at) => shades.has(reading.tokens[at]));
    const isFinish = wordAt(reading, to) === '-' && thingWords.finishes.has(reading.tokens[joined]);
    if (isFinish) to = joined + 1;
    else if (wordAt(reading, to) !== ',' && isQualityAt(reading, next)) to = next + 1;
    else return { from, to };
  }
}

/** The token before the determiner and adjectives that lead up to `index`. */
export function beforePhrase(reading: Reading, index: number): number {
  const isInside = (at: number) =>
    isTagged(reading, at, 'ADJ', 'ADV') ||
    shades.has(reading.tokens[at]) ||
    isQualityAt(reading, at) ||
    [at - 1, at, at + 1].some((near) => wordAt(reading, near) === '-') ||
    (isTagged(reading, at, 'VERB') &&
      /(?:ed|ing)$/.test(wordAt(reading, at)) &&
      !thingWords.making.has(reading.tokens[at]) &&
      isWord(reading, at - 1, 'be', 'of', 'a', 'the') &&
      !thingWords.turning.has(reading.tokens[at])) ||
    (isWord(reading, at, ',', 'and') && isTagged(reading, at - 1, 'ADJ'));
  return skipping(index - 1, -1, isInside);
}

/** "Her spaniel", "Odile's Volvo", "drives a red Volvo". */
export function isPossessed(reading: Reading, index: number): boolean {
  const start = skipping(index - 1, -1, (at) => isTagged(reading, at, 'PROPN', 'NUM')) + 1;
  const lead = beforePhrase(reading, start);
  return (
    isWord(reading, lead, "'s", "'", 'his', 'her', 'my', 'your', 'our', 'their') ||
    thingWords.having.has(reading.tokens[isTagged(reading, lead, 'DET') ? lead - 1 : lead])
  );
}
