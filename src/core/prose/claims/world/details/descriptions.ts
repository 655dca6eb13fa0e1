import { personNoun, positionsOf } from '../../..';
import type { Reading, Token, TokenRange } from '../../../reading';
import { PROPERTIES, type Property, QUALITY_WORDS, qualityOf, widerNouns } from '../qualities';
import { indexesIn, isCapitalised, isTagged, isWord, personAt, skipping, wordAt } from '../tokens';
import { type About, whatIsDescribed } from './described';
import { type Detail, detail } from './detail';
import { headAfter, subjectBefore } from './hosts';
import { beforePhrase, isQualityAt, onlyBeforeNouns, runFrom } from './runs';
import { thingWords } from './thing-words';

function isMereColour(token: Token | undefined): boolean {
  const quality = qualityOf(token);
  return quality?.colour !== undefined && !quality.material;
}

function detailsOf(reading: Reading, words: readonly number[], about: About): Detail[] {
  const valueAt = (at: number, property: Property) =>
    words.includes(at) ? qualityOf(reading.tokens[at])?.[property] : undefined;
  const beside = (at: number, step: number) =>
    at + step * (wordAt(reading, at + step) === '-' ? 2 : 1);
  return words.flatMap((at) => {
    return PROPERTIES.flatMap((property) => {
      const value = valueAt(at, property);
      if (!value) return [];
      // "Navy blue" is one colour.
      const isSame = (other: number) => valueAt(other, property)?.join() === value.join();
      if (isSame(beside(at, -1))) return [];
      const to = (isSame(beside(at, 1)) ? beside(at, 1) : at) + 1;
      // Slates are not slate-coloured, and neither a cement colour nor iron-grey is a material.
      const isStone = valueAt(at, 'gem') !== undefined && isWord(reading, at + 1, 'in', 'on');
      const isOtherSense =
        property === 'colour'
          ? wordAt(reading, at).endsWith('s') || isStone
          : isWord(reading, at + 1, 'colour', 'color') ||
            (wordAt(reading, at + 1) === '-' && isMereColour(reading.tokens[at + 2])) ||
            isWord(reading, at + 2, 'coloured', 'colored');
      if (isOtherSense || (property === 'kind' && isQualityAt(reading, at))) return [];
      return detail(reading, { from: at, to }, property, value, about);
    });
  });
}

function describedBy(reading: Reading, run: TokenRange): Detail[] {
  const words = indexesIn(run).filter((at) => isQualityAt(reading, at));
  const plain = words.filter((at) => !onlyBeforeNouns.has(reading.tokens[at]) || words.length > 1);
  const isBeforeNoun = wordAt(reading, run.to) === '-' || headAfter(reading, run) !== undefined;
  const isSaidOutright = (at: number) =>
    (qualityOf(reading.tokens[at])?.material ?? qualityOf(reading.tokens[at])?.shape) &&
    !isWord(reading, at, 'frame', 'boarded') &&
    isWord(reading, beforePhrase(reading, run.from), 'be', 'of');
  // "Bones" and "papers" are things, but a house may be "of logs".
  const isStuff = (at: number) =>
    !/[^s]s$/.test(wordAt(reading, at)) || thingWords.builders.has(reading.tokens[at]);
  const meant = words.filter(
    (at) => isStuff(at) && (isBeforeNoun || plain.includes(at) || isSaidOutright(at)),
  );
  // "The lead singer".
  const isChief =
    wordAt(reading, run.to - 1) === 'lead' && personNoun(reading.tokens[run.to]?.lemma ?? '');
  if (meant.length === 0 || isChief) return [];
  // "The red wax" is the seal's.
  const stuff = run.to - 1;
  const colours = qualityOf(reading.tokens[stuff])?.material
    ? meant.filter((at) => at < stuff)
    : [];
  return [
    ...whatIsDescribed(reading, run).flatMap((about) => detailsOf(reading, meant, about)),
    ...detailsOf(reading, colours, { subject: stuff }),
  ];
}

/** "the spaniel", "the brig Osprey", "the Osprey, a brig". */
function kindAt(reading: Reading, index: number): Detail[] {
  const isMake = isCapitalised(reading, index);
  const isHead = !isTagged(reading, index + 1, 'NOUN') && wordAt(reading, index + 1) !== '-';
  const isPartOf = !isHead && thingWords.holders.has(reading.tokens[index + 1]);
  const isVerb = isTagged(reading, index, 'VERB') && !isTagged(reading, index - 1, 'DET', 'ADJ');
  // A Plymouth is a car, but Plymouth is a town.
  const isBare =
    isMake &&
    isTagged(reading, index - 1, 'ADP', 'VERB', 'PROPN', 'CCONJ', 'SCONJ') &&
    !qualityOf(reading.tokens[index - 1]);
  if ((!isHead && !isMake && !isPartOf) || isVerb || isBare) return [];
  // A lab is a dog only where it has a colour, and somebody may be called Morris or Pike.
  if (wordAt(reading, index) === 'lab' && !isMereColour(reading.tokens[index - 1])) return [];
  if (isMake && personAt(reading, index)) return [];
  const before = skipping(index - 1, -1, (at) => isTagged(reading, at, 'PROPN')) + 1;
  const isCompared = isWord(reading, index + 1, 'than') && isWord(reading, index + 2, 'the');
  // "A wolf, a dog or a bat".
  const isListed =
    isWord(reading, index + 1, 'or') ||
    (isWord(reading, index + 1, ',', 'and') &&
      isWord(reading, index + 2, 'a', 'an') &&
      isWord(reading, beforePhrase(reading, before) - 1, ','));
  const named =
    isTagged(reading, index + 1, 'PROPN') && !isMake
      ? index + 1
      : isCompared
        ? index + 3
        : isListed
          ? undefined
          : subjectBefore(reading, beforePhrase(reading, before));
  // "Her dog, a spaniel" says what it is, but "his pipe, the violin" is a list.
  const isOtherThing =
    named !== undefined &&
    isWord(reading, named + 1, ',') &&
    isTagged(reading, named, 'NOUN') &&
    !isCapitalised(reading, named) &&
    !widerNouns(reading.tokens[index]?.lemma ?? '').includes(reading.tokens[named]?.lemma ?? '') &&
    !isMake &&
    !qualityOf(reading.tokens[named])?.kind;
  return [
    ...detailsOf(reading, [index], { subject: index }),
    ...(named === undefined || isOtherThing
      ? []
      : detailsOf(reading, [index], { subject: named, predicated: true })),
  ];
}

/** Every quality that a text gives to anything, in order of position. */
export function descriptionsIn(reading: Reading): Detail[] {
  let readTo = 0;
  return positionsOf(reading, QUALITY_WORDS).flatMap((index) => {
    if (!isQualityAt(reading, index)) {
      return qualityOf(reading.tokens[index])?.kind ? kindAt(reading, index) : [];
    }
    if (index < readTo) return [];
    const run = runFrom(reading, index);
    readTo = run.to;
    return describedBy(reading, run);
  });
}
