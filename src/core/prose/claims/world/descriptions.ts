import { claimAt, nounPhraseAt, positionsOf, sentenceOf, subjectOf } from '../..';
import { memoised } from '../../../text/memo';
import { ordinalFrom } from '../../../text/numbers';
import type { Reading, TokenRange } from '../../reading';
import type { Claim } from '../claim';
import { lazyClaim } from './lazy-claim';
import { isTangible } from './noun-kinds';
import { groupOf, PROPERTIES, type Property, QUALITY_WORDS, qualityOf } from './qualities';
import {
  indexesIn,
  isCapitalised,
  isTagged,
  isWord,
  only,
  paragraphAround,
  skipping,
  wordAt,
} from './tokens';
import { cue, vocabulary } from './vocabulary';
import QUALITIES from './words/qualities.json';

/**
 * A colour, a material or another quality. Its subject is the index of the noun or the "it" that it is said
 * of; undefined in a fragment of notes, where the entry is meant.
 */
export interface Description extends Claim<number | undefined, Property, string[]> {
  /** The word that gives the value. */
  at: number;
  /** Said outright ("the hull was red"), not in passing ("the red hull"). */
  predicated: boolean;
}

/** The top floor may be any but the lowest. */
const LEVELS: Readonly<Record<string, string[]>> = {
  basement: ['basement'],
  ground: ['ground'],
  top: ['upper'],
  attic: ['upper'],
};
const FLOORS = ['floor', 'basement', 'attic'];
const shades = vocabulary(QUALITIES.shades);
const onlyBeforeNouns = vocabulary(QUALITIES.onlyBeforeNouns);
const finishes = vocabulary('painted built coloured colored bound covered clad walled washed');
const fillers = vocabulary('a an the all as of entirely');

/** A word such as "Green" in a name says nothing of colour. */
function isInName(reading: Reading, index: number): boolean {
  if (!isCapitalised(reading, index)) return false;
  const opensName =
    isCapitalised(reading, index + 1) && !qualityOf(reading.tokens[index + 1])?.kind;
  return opensName || sentenceOf(reading, index).from < index;
}

function isQualityAt(reading: Reading, index: number): boolean {
  const { colour, material, gem, shape, pattern } = qualityOf(reading.tokens[index]) ?? {};
  const isShaped =
    (shape ?? pattern) &&
    isTagged(reading, index - 1, 'DET', 'ADJ', 'PRON', 'PART', 'PUNCT') &&
    !isTagged(reading, index + 1, 'DET') &&
    !isWord(reading, index - 1, 'it', 'him', 'them', 'he', 'she', 'i');
  return Boolean(colour ?? material ?? gem ?? isShaped) && !isInName(reading, index);
}

/** "dark green", "black and white", "red brick", "blue-painted". */
function runFrom(reading: Reading, from: number): TokenRange {
  let to = from + 1;
  for (;;) {
    const joined = isWord(reading, to, '-', 'and', 'or', ',') ? to + 1 : to;
    const next = skipping(joined, 1, (at) => shades.has(reading.tokens[at]));
    const isFinish = wordAt(reading, to) === '-' && finishes.has(reading.tokens[joined]);
    if (isFinish) to = joined + 1;
    else if (wordAt(reading, to) !== ',' && isQualityAt(reading, next)) to = next + 1;
    else return { from, to };
  }
}

function isNounAt(reading: Reading, index: number): boolean {
  return isTagged(reading, index, 'NOUN', 'PROPN') && wordAt(reading, index).length > 1;
}

/** The noun that a run of qualities stands before. */
function headAfter(reading: Reading, run: TokenRange): number | undefined {
  // In "red tin, dented lid" the tin is not the lid's.
  const isStuff =
    run.to > run.from + 1 && qualityOf(reading.tokens[run.to - 1])?.material !== undefined;
  const isModifier = (at: number) =>
    isTagged(reading, at, 'ADJ') ||
    wordAt(reading, at) === '-' ||
    wordAt(reading, at + 1) === '-' ||
    wordAt(reading, at - 1) === '-' ||
    (wordAt(reading, at) === ',' && at === run.to && isTagged(reading, at + 1, 'ADJ') && !isStuff);
  const first = skipping(run.to, 1, isModifier);
  if (isNounAt(reading, first)) {
    const isSingular = (at: number) => wordAt(reading, at) === reading.tokens[at]?.lemma;
    const goesOn = (at: number) =>
      isSingular(at) &&
      (isTagged(reading, at + 1, 'NOUN') ||
        (isTagged(reading, at, 'PROPN') && isTagged(reading, at + 1, 'PROPN'))) &&
      !cue.times.has(reading.tokens[at + 1]);
    return skipping(first, 1, goesOn);
  }
  // The tagger takes a noun such as "whistle" for a verb or an adjective.
  const last = Math.max(run.to, first - 1);
  const word = wordAt(reading, last);
  return isTangible(word) || cue.lasting.has({ word, lemma: word }) ? last : undefined;
}

/** The token before the determiner and adjectives that lead up to `index`. */
function beforePhrase(reading: Reading, index: number): number {
  const isInside = (at: number) =>
    isTagged(reading, at, 'ADJ', 'ADV') ||
    shades.has(reading.tokens[at]) ||
    isQualityAt(reading, at) ||
    wordAt(reading, at) === '-' ||
    wordAt(reading, at + 1) === '-' ||
    (wordAt(reading, at) === ',' && isTagged(reading, at - 1, 'ADJ'));
  return skipping(index - 1, -1, isInside);
}

/** In "the rag that blocked the pipe was red", it is the rag that was red. */
function beyondRelative(reading: Reading, head: number | undefined): number | undefined {
  const verb = (nounPhraseAt(reading, head ?? -1)?.from ?? 0) - 1;
  const isObject =
    isTagged(reading, verb, 'VERB') &&
    isWord(reading, verb - 1, 'that', 'which') &&
    isNounAt(reading, verb - 2);
  return isObject ? verb - 2 : head;
}

/** What "was …", "was built of …" or ", a …" speaks of, where that ends at `index`. */
function subjectBefore(reading: Reading, index: number): number | undefined {
  const { tokens } = reading;
  const link = skipping(index, -1, (at) => fillers.has(tokens[at]) || isTagged(reading, at, 'ADV'));
  const verb = isWord(reading, link, 'in', 'from', 'with', 'out') ? link - 1 : link;
  const isMaking = cue.making.has(tokens[verb]);
  const before = isMaking ? skipping(verb - 1, -1, (at) => isTagged(reading, at, 'ADV')) : link;
  if (isWord(reading, before, 'be', "'s") && isTagged(reading, before, 'AUX', 'VERB')) {
    return beyondRelative(reading, subjectOf(reading, before)?.head);
  }
  if (isMaking && isNounAt(reading, before)) return before;
  const isApposed =
    isWord(reading, before, ',', '—', ':') && (isMaking || isWord(reading, index, 'a', 'an'));
  return isApposed && isNounAt(reading, before - 1) ? before - 1 : undefined;
}

/** What qualities are said of when no noun follows them. */
function subjectOfBare(reading: Reading, run: TokenRange): number | undefined {
  const before = beforePhrase(reading, run.from);
  if (wordAt(reading, before) === 'its') return before;
  const isStuff = wordAt(reading, before) === 'the' && wordAt(reading, run.to) === 'of';
  if (isStuff && qualityOf(reading.tokens[run.to - 1])?.material)
    return nounPhraseAt(reading, run.to + 1)?.head;
  // "painted the door red".
  const object = isNounAt(reading, before) ? nounPhraseAt(reading, before) : undefined;
  if (object && isWord(reading, object.from - 1, 'paint', 'repaint', 'dye', 'spray', 'respray'))
    return before;
  const holder = reading.tokens[before - 1];
  if (wordAt(reading, before) === 'of' && isNounAt(reading, before - 1)) {
    return cue.containers.has(holder) ? undefined : before - 1;
  }
  // "Stood back from the road, all red brick and ivy", "a band of silver".
  if (isWord(reading, before, 'all') && isWord(reading, before - 1, ','))
    return subjectOf(reading, before)?.head;
  const isSetOff = wordAt(reading, before) === ',' && isWord(reading, run.to, ',', 'and', '.');
  if (isSetOff && isNounAt(reading, before - 1) && !isQualityAt(reading, before - 1)) {
    const isColour = qualityOf(reading.tokens[run.from])?.colour !== undefined;
    if (isColour) return before - 1;
  }
  return subjectBefore(reading, before);
}

const PRONOUN_REACH = 30;

/** The noun that "it" looks back to: the nearest that no preposition governs. */
function antecedentOf(reading: Reading, index: number | undefined): number | undefined {
  if (index === undefined || !isWord(reading, index, 'it', 'its')) return index;
  const from = Math.max(paragraphAround(reading, index).from, index - PRONOUN_REACH);
  for (let at = index - 1; at >= from; at--) {
    const phrase = isNounAt(reading, at) ? nounPhraseAt(reading, at) : undefined;
    if (!phrase || phrase.mention) continue;
    const isGoverned =
      isTagged(reading, phrase.from - 1, 'ADP') &&
      !cue.particles.has(reading.tokens[phrase.from - 1]);
    if (!isGoverned) return phrase.head;
    at = phrase.from;
  }
  return index;
}

function claimsOf(
  reading: Reading,
  words: readonly number[],
  saidOf: number | undefined,
  predicated: boolean,
): Description[] {
  const subject = antecedentOf(reading, saidOf);
  return words.flatMap((at) => {
    const quality = qualityOf(reading.tokens[at]) ?? {};
    return PROPERTIES.flatMap((property) => {
      const value = quality[property];
      if (!value || (property === 'kind' && isQualityAt(reading, at))) return [];
      return lazyClaim(
        reading,
        only(at),
        { subject, property, value, at, predicated },
        !predicated,
      );
    });
  });
}

/** Notes list qualities with no noun and no verb: "small, of gold", "wrapped in red silk". */
function isFragment(reading: Reading, { from }: TokenRange): boolean {
  const leadsUp = (at: number) =>
    isWord(reading, at, 'a', 'an', 'of', 'in', 'with') || cue.making.has(reading.tokens[at]);
  const before = skipping(beforePhrase(reading, from), -1, leadsUp);
  const isMade = indexesIn({ from: before + 1, to: from }).some((at) =>
    cue.making.has(reading.tokens[at]),
  );
  return (
    isMade || before < sentenceOf(reading, from).from + 1 || isWord(reading, before, ',', ';', ':')
  );
}

/** The walls of a house, or the hull of a boat, are what it is made of. */
function wholeOf(reading: Reading, part: number, before: number): number | undefined {
  if (!cue.shells.has(reading.tokens[part])) return undefined;
  if (wordAt(reading, before) === 'its') return before;
  if (wordAt(reading, before) === "'s") return before - 1;
  return wordAt(reading, part + 1) === 'of' ? nounPhraseAt(reading, part + 2)?.head : undefined;
}

function describedBy(reading: Reading, run: TokenRange): Description[] {
  const words = indexesIn(run).filter((at) => isQualityAt(reading, at));
  // "Silver-handled" and "stone-cold" speak of something else.
  if (wordAt(reading, run.to) === '-' || cue.featured.has(reading.tokens[run.to])) return [];
  const head = headAfter(reading, run);
  if (head === undefined) {
    const sure = words.filter(
      (at) => !onlyBeforeNouns.has(reading.tokens[at]) || (at === run.from && run.to > at + 1),
    );
    const subject = subjectOfBare(reading, run);
    if (subject === undefined && !isFragment(reading, run)) return [];
    return claimsOf(reading, sure, subject, subject !== undefined);
  }
  const before = beforePhrase(reading, run.from);
  const isEquated = isWord(reading, before, 'a', 'an', 'the');
  const named =
    wholeOf(reading, head, before) ?? (isEquated ? subjectBefore(reading, before) : undefined);
  return [
    ...claimsOf(reading, words, head, false),
    ...(named === undefined ? [] : claimsOf(reading, words, named, true)),
  ];
}

/** "the spaniel", "the brig Osprey", "the Osprey, a brig". */
function kindAt(reading: Reading, index: number): Description[] {
  const isHead = !isTagged(reading, index + 1, 'NOUN') && wordAt(reading, index + 1) !== '-';
  const isMake =
    isCapitalised(reading, index) &&
    groupOf(qualityOf(reading.tokens[index])?.kind?.[0] ?? '') === 'car';
  if ((!isHead && !isMake) || isTagged(reading, index, 'VERB')) return [];
  const before = skipping(index - 1, -1, (at) => isTagged(reading, at, 'PROPN')) + 1;
  const named = isTagged(reading, index + 1, 'PROPN')
    ? index + 1
    : subjectBefore(reading, beforePhrase(reading, before));
  return [
    ...claimsOf(reading, [index], index, false),
    ...(named === undefined ? [] : claimsOf(reading, [index], named, true)),
  ];
}

/** "her third-floor flat", "the office on the ground floor", "the flat was on the second floor". */
function floorAt(reading: Reading, index: number): Description[] {
  const isFloor = wordAt(reading, index) === 'floor';
  const at = !isFloor ? index : wordAt(reading, index - 1) === '-' ? index - 2 : index - 1;
  const ordinal = ordinalFrom(wordAt(reading, at));
  const floors =
    LEVELS[wordAt(reading, at)] ?? (ordinal === undefined ? undefined : [`upper/${ordinal}`]);
  if (!floors) return [];
  const head =
    at < index - 1 || isNounAt(reading, index + 1) ? headAfter(reading, only(index)) : undefined;
  if (head === undefined && !isWord(reading, at - 2, 'on', 'in')) return [];
  const host = skipping(at - 3, -1, (on) => isWord(reading, on, ',', 'up', 'down'));
  const subject = head ?? (isNounAt(reading, host) ? host : subjectBefore(reading, at - 3));
  if (subject === undefined && !isFragment(reading, only(at - 2))) return [];
  const claim = claimAt(reading, only(at), {
    subject,
    property: 'floor' as const,
    value: floors,
  });
  return [{ ...claim, at, predicated: head === undefined }];
}

/** Every quality that a text gives to anything, in order of position. */
export const descriptionsIn = memoised((reading: Reading): readonly Description[] => {
  let readTo = 0;
  return positionsOf(reading, [...QUALITY_WORDS, ...FLOORS]).flatMap((index) => {
    if (FLOORS.includes(wordAt(reading, index))) return floorAt(reading, index);
    if (!isQualityAt(reading, index)) {
      return qualityOf(reading.tokens[index])?.kind ? kindAt(reading, index) : [];
    }
    if (index < readTo) return [];
    const run = runFrom(reading, index);
    readTo = run.to;
    return describedBy(reading, run);
  });
});
