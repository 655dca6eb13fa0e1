import { nounPhraseAt, positionsOf, sentenceOf, subjectOf } from '../../..';
import { ordinalFrom } from '../../../../text/numbers';
import type { Reading, TokenRange } from '../../../reading';
import { PROPERTIES, QUALITY_WORDS, qualityOf } from '../qualities';
import { termFor } from '../terms';
import { indexesIn, isCapitalised, isTagged, isWord, only, skipping, wordAt } from '../tokens';
import { vocabulary } from '../vocabulary';
import QUALITIES from '../words/qualities.json';
import { type Detail, detail } from './detail';
import { headAfter, hostOfPhrase, isNounAt, subjectBefore } from './hosts';
import { thingWords } from './thing-words';

const shades = vocabulary(QUALITIES.shades);
const onlyBeforeNouns = vocabulary(QUALITIES.onlyBeforeNouns);

type About = Pick<Detail, 'subject' | 'predicated' | 'guessed' | 'noun'>;

/** A word such as "Green" in a name says nothing of colour. */
function isInName(reading: Reading, index: number): boolean {
  if (!isCapitalised(reading, index)) return false;
  const opensName =
    isCapitalised(reading, index + 1) && !qualityOf(reading.tokens[index + 1])?.kind;
  const isOpening =
    sentenceOf(reading, index).from === index || isWord(reading, index - 1, '"', "'", ':');
  return opensName || !isOpening;
}

function isQualityAt(reading: Reading, index: number): boolean {
  const { colour, material, gem, shape, pattern } = qualityOf(reading.tokens[index]) ?? {};
  const isShaped =
    (shape ?? pattern) &&
    isTagged(reading, index - 1, 'DET', 'ADJ', 'PRON', 'PART', 'PUNCT') &&
    !isTagged(reading, index + 1, 'DET') &&
    !isWord(reading, index - 1, 'it', 'him', 'them', 'he', 'she', 'i');
  const isTree = isWord(reading, index + 1, 'tree', 'blossom', 'orchard', 'grove', 'wood');
  const isDeed =
    isTagged(reading, index, 'VERB') &&
    isTagged(reading, index - 1, 'PRON', 'PROPN', 'AUX', 'PART') &&
    onlyBeforeNouns.has(reading.tokens[index]);
  return (
    Boolean(colour ?? material ?? gem ?? isShaped) &&
    !isDeed &&
    !isTree &&
    !isInName(reading, index)
  );
}

/** "dark green", "black and white", "red brick", "blue-painted". */
function runFrom(reading: Reading, from: number): TokenRange {
  let to = from + 1;
  for (;;) {
    const joined = isWord(reading, to, '-', 'and', 'or', ',') ? to + 1 : to;
    const next = skipping(joined, 1, (at) => shades.has(reading.tokens[at]));
    const isFinish = wordAt(reading, to) === '-' && thingWords.finishes.has(reading.tokens[joined]);
    if (isFinish) to = joined + 1;
    else if (wordAt(reading, to) !== ',' && isQualityAt(reading, next)) to = next + 1;
    else return { from, to };
  }
}

/** The token before the determiner and adjectives that lead up to `index`. */
function beforePhrase(reading: Reading, index: number): number {
  const isInside = (at: number) =>
    isTagged(reading, at, 'ADJ', 'ADV') ||
    shades.has(reading.tokens[at]) ||
    isQualityAt(reading, at) ||
    [at - 1, at, at + 1].some((near) => wordAt(reading, near) === '-') ||
    (isTagged(reading, at, 'VERB') &&
      /ed$/.test(wordAt(reading, at)) &&
      !thingWords.making.has(reading.tokens[at]) &&
      isWord(reading, at - 1, 'be', 'of', 'a', 'the') &&
      !thingWords.turning.has(reading.tokens[at])) ||
    (isWord(reading, at, ',', 'and') && isTagged(reading, at - 1, 'ADJ'));
  return skipping(index - 1, -1, isInside);
}

/** What qualities are said of when no noun follows them. */
function subjectOfBare(reading: Reading, run: TokenRange): number | undefined {
  const before = beforePhrase(reading, run.from);
  if (wordAt(reading, before) === 'its') return before;
  if (wordAt(reading, before) === 'as') return undefined;
  if (wordAt(reading, before) === 'the' && isWord(reading, run.to, 'of', 'in'))
    return nounPhraseAt(reading, run.to + 1)?.head;
  if (wordAt(reading, before) === "'s" && qualityOf(reading.tokens[run.to - 1])?.material)
    return before - 1;
  // "painted the door red".
  const object = isNounAt(reading, before) ? nounPhraseAt(reading, before) : undefined;
  if (object && thingWords.changing.has(reading.tokens[object.from - 1])) return before;
  if (wordAt(reading, before) === 'of' && isNounAt(reading, before - 1)) return before - 1;
  const isSetOff =
    isWord(reading, before, ',', '—', '(', ':') && !isTagged(reading, run.to, 'VERB', 'AUX');
  if (isSetOff) return undefined;
  // "The barge was forty feet long and bright red."
  const isInside = (at: number) =>
    at >= sentenceOf(reading, run.from).from &&
    !isTagged(reading, at, 'AUX', 'VERB', 'ADP', 'SCONJ', 'PRON');
  const verb = skipping(before, -1, isInside);
  const isListed =
    isWord(reading, verb, 'be') &&
    indexesIn({ from: verb, to: run.from }).some((at) => isWord(reading, at, 'and', ','));
  return subjectBefore(reading, before) ?? (isListed ? subjectOf(reading, verb)?.head : undefined);
}

/** Qualities with no noun and no verb of their own: "small, of gold", "wrapped in red silk". */
function isFragment(reading: Reading, { from, to }: TokenRange): boolean {
  const isMaking = (at: number) => thingWords.making.has(reading.tokens[at]);
  const leadsUp = (at: number) =>
    isWord(reading, at, 'a', 'an', 'the', 'all', 'of', 'in', 'with') ||
    isTagged(reading, at, 'NUM') ||
    isMaking(at);
  const before = skipping(beforePhrase(reading, from), -1, leadsUp);
  if (indexesIn({ from: before + 1, to: from }).some(isMaking)) return true;
  if (wordAt(reading, from - 1) === 'as') return false;
  const isOpening =
    before < sentenceOf(reading, from).from ||
    (before === 0 && isWord(reading, 0, 'be')) ||
    isWord(reading, before, ',', ';', ':', '—', '(');
  // "The silver was worn thin" is of the thing in hand, but "Green was her colour" is not.
  const isStuff =
    wordAt(reading, from - 1) === 'the' &&
    qualityOf(reading.tokens[to - 1])?.material !== undefined;
  return (
    isOpening &&
    (isStuff ||
      (wordAt(reading, from - 1) !== 'the' && !isTagged(reading, to, 'VERB', 'AUX', 'ADJ')))
  );
}

function detailsOf(reading: Reading, words: readonly number[], about: About): Detail[] {
  return words.flatMap((at) => {
    const quality = qualityOf(reading.tokens[at]) ?? {};
    return PROPERTIES.flatMap((property) => {
      const value = quality[property];
      if (!value || (property === 'kind' && isQualityAt(reading, at))) return [];
      return detail(reading, only(at), property, value, about);
    });
  });
}

/** The walls of a house, the hull of a boat or a band of gold are what it is made of. */
function ofTheWhole(reading: Reading, part: number, before: number): About | undefined {
  if (!thingWords.shells.has(reading.tokens[part])) return undefined;
  if (isWord(reading, before, 'its', 'her')) return { subject: before };
  if (wordAt(reading, before) === "'s") return { subject: before - 1 };
  if (
    wordAt(reading, part + 1) === 'of' &&
    !qualityOf(reading.tokens[nounPhraseAt(reading, part + 2)?.head ?? part + 2])
  )
    return { subject: nounPhraseAt(reading, part + 2)?.head };
  const joint = isTagged(reading, before, 'DET') ? before - 1 : before;
  if (isWord(reading, joint, 'with', 'have')) return { subject: hostOfPhrase(reading, joint) };
  return { subject: undefined, guessed: true };
}

/** "The hull was red", "the walls of the mill were brick". */
function withItsWhole(reading: Reading, about: About): About[] {
  const part = about.subject ?? -1;
  const before = beforePhrase(reading, part);
  const isPiece = thingWords.bodies.has(reading.tokens[part]) || isWord(reading, before, 'a', 'an');
  const equated = isPiece ? subjectBefore(reading, before) : undefined;
  const whole = equated === undefined ? ofTheWhole(reading, part, before) : { subject: equated };
  return whole ? [about, { ...whole, predicated: about.predicated }] : [about];
}

function whatIsDescribed(reading: Reading, run: TokenRange): About[] {
  const { tokens } = reading;
  if (wordAt(reading, run.to) === '-') {
    // "Bone-handled" speaks of a handle, and "stone-cold" of nothing.
    const part = wordAt(reading, run.to + 1);
    if (!part.endsWith('ed')) return [];
    const subject = headAfter(reading, { from: run.from, to: run.to + 2 });
    const isShell = thingWords.shells.has({ word: part, lemma: part.slice(0, -2) });
    if (thingWords.body.has({ word: part, lemma: part })) return [];
    if (!isShell) return [{ subject: run.to + 1, noun: termFor(part) }];
    return [{ subject: subject ?? subjectOfBare(reading, run), guessed: subject === undefined }];
  }
  if (thingWords.featured.has(tokens[run.to])) return [];
  const head = isWord(reading, run.to, 'one', 'thing') ? run.to : headAfter(reading, run);
  if (
    thingWords.roofing.has(tokens[run.to - 1]) &&
    wordAt(reading, run.to) !== 'of' &&
    !isWord(reading, head ?? -1, 'floor', 'wall', 'stove')
  )
    return [{ subject: run.to - 1, noun: 'roof' }];
  if (head === undefined) {
    const subject = subjectOfBare(reading, run);
    if (subject !== undefined)
      return thingWords.containers.has(tokens[subject]) && wordAt(reading, subject + 1) === 'of'
        ? []
        : withItsWhole(reading, { subject, predicated: true });
    return isFragment(reading, run)
      ? [{ subject: undefined, guessed: true, predicated: true }]
      : [];
  }
  const before = beforePhrase(reading, run.from);
  const named = isWord(reading, before, 'a', 'an', 'the')
    ? subjectBefore(reading, before)
    : undefined;
  const whole = ofTheWhole(reading, head, before);
  const equated = named === undefined ? whole : { subject: named, predicated: true };
  // "A red book of tables" is what canon may call the tables.
  const content =
    isWord(reading, head, 'book', 'volume', 'copy', 'set', 'pair', 'box', 'tin') &&
    wordAt(reading, head + 1) === 'of'
      ? nounPhraseAt(reading, head + 2)?.head
      : undefined;
  return [
    { subject: head },
    ...(equated ? [equated] : []),
    ...(content === undefined ? [] : [{ subject: content }]),
  ];
}

function describedBy(reading: Reading, run: TokenRange): Detail[] {
  const words = indexesIn(run).filter((at) => isQualityAt(reading, at));
  const plain = words.filter((at) => !onlyBeforeNouns.has(reading.tokens[at]) || words.length > 1);
  const isBeforeNoun = wordAt(reading, run.to) === '-' || headAfter(reading, run) !== undefined;
  const isSaidOutright = (at: number) =>
    qualityOf(reading.tokens[at])?.material &&
    !isWord(reading, at, 'frame', 'boarded') &&
    isWord(reading, beforePhrase(reading, run.from), 'be', 'of');
  const meant = isBeforeNoun
    ? words
    : words.filter((at) => plain.includes(at) || isSaidOutright(at));
  if (meant.length === 0) return [];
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
  const before = skipping(index - 1, -1, (at) => isTagged(reading, at, 'PROPN')) + 1;
  const isCompared = isWord(reading, index + 1, 'than') && isWord(reading, index + 2, 'the');
  const named =
    isTagged(reading, index + 1, 'PROPN') && !isMake
      ? index + 1
      : isCompared
        ? index + 3
        : subjectBefore(reading, beforePhrase(reading, before));
  return [
    ...detailsOf(reading, [index], { subject: index }),
    ...(named === undefined
      ? []
      : detailsOf(reading, [index], { subject: named, predicated: true })),
  ];
}

/** The top floor may be any but the lowest. */
const LEVELS: Readonly<Record<string, string>> = {
  basement: 'basement',
  ground: 'ground',
  top: 'upper',
  attic: 'upper',
  upstairs: 'upper',
  penthouse: 'upper',
  garret: 'upper',
  cellar: 'basement',
};
const FLOORS = ['floor', 'basement', 'attic', 'upstairs', 'penthouse', 'garret', 'cellar'];
const WORDS = new Set([...QUALITY_WORDS, ...FLOORS]);

/** "her third-floor flat", "the office on the ground floor", "the flat was on the second floor". */
function floorAt(reading: Reading, index: number): Detail[] {
  const isFloor = wordAt(reading, index) === 'floor';
  const at = !isFloor ? index : wordAt(reading, index - 1) === '-' ? index - 2 : index - 1;
  const ordinal = ordinalFrom(wordAt(reading, at));
  const floor = LEVELS[wordAt(reading, at)] ?? (ordinal && `upper/${ordinal}`);
  if (!floor) return [];
  const isBeforeNoun = at < index - 1 || isNounAt(reading, index + 1);
  const head =
    isBeforeNoun && wordAt(reading, at) !== 'cellar' ? headAfter(reading, only(index)) : undefined;
  const isPlaced = isWord(reading, at - 2, 'on', 'in', 'to') && wordAt(reading, at) !== 'upstairs';
  if (head === undefined && !isPlaced && !isFragment(reading, only(at))) return [];
  const subject = head ?? hostOfPhrase(reading, isPlaced ? at - 2 : at);
  return [detail(reading, only(at), 'floor', floor, { subject, predicated: head === undefined })];
}

/** Every quality that a text gives to anything, in order of position. */
export function descriptionsIn(reading: Reading): Detail[] {
  let readTo = 0;
  return positionsOf(reading, WORDS).flatMap((index) => {
    if (FLOORS.includes(wordAt(reading, index))) return floorAt(reading, index);
    if (!isQualityAt(reading, index)) {
      return qualityOf(reading.tokens[index])?.kind ? kindAt(reading, index) : [];
    }
    if (index < readTo) return [];
    const run = runFrom(reading, index);
    readTo = run.to;
    return describedBy(reading, run);
  });
}
