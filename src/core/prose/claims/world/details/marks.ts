import { positionsOf, textOf } from '../../..';
import type { Reading } from '../../../reading';
import { qualityOf } from '../qualities';
import {
  around,
  isCapitalised,
  isTagged,
  isWord,
  only,
  personAt,
  skipping,
  wordAt,
} from '../tokens';
import { type Detail, detail } from './detail';
import { thingWords } from './thing-words';

const SIDES = new Set(['left', 'right']);
const REACH = 5;

/** "His broken left ankle", "her right arm was in a sling". */
function injuryAt(reading: Reading, at: number): Detail[] {
  const subject = skipping(at + 1, 1, (on) =>
    isWord(reading, on, 'upper', 'lower', 'index', 'big', 'little'),
  );
  const limb = (['arms', 'legs'] as const).find((name) =>
    thingWords[name].has(reading.tokens[subject]),
  );
  if (!limb || isTagged(reading, at - 1, 'ADV')) return [];
  const { from, to } = around(reading, at, REACH + 1);
  const isJoint = (on: number) =>
    isWord(reading, on, 'with', 'and', 'but', 'while', 'because', ';') ||
    (wordAt(reading, on) === ',' && !isWord(reading, on + 1, 'the', 'which'));
  const near = {
    from: skipping(at - 1, -1, (on) => on >= from && !isJoint(on)) + 1,
    to: skipping(subject + 1, 1, (on) => on < to && !isJoint(on)),
  };
  // What one does "with" a hand is done with the sound one, as often as not.
  const isUsed =
    isWord(reading, at - 2, 'with') &&
    !thingWords.injuries.firstIn(reading, { from: subject, to: near.to });
  if (isUsed || isWord(reading, at - 1, 'good') || !thingWords.injuries.firstIn(reading, near))
    return [];
  return [detail(reading, only(at), 'injured side', wordAt(reading, at), { subject, noun: limb })];
}

export function injuredSidesIn(reading: Reading): Detail[] {
  return positionsOf(reading, SIDES).flatMap((at) => injuryAt(reading, at));
}

const MARKING = new Set(['initial', 'initials', 'monogram', 'engraved', 'monogrammed', 'stamped']);

/** "The initial B", "engraved R.T.". */
export function initialsIn(reading: Reading): Detail[] {
  return positionsOf(reading, MARKING).flatMap((at) => {
    const from = skipping(at + 1, 1, (on) => isWord(reading, on, '"', "'", ',', ':', 'be', 'with'));
    const isLetters = (on: number) =>
      isCapitalised(reading, on) && /^(?:\p{Lu}\.?){1,3}$/u.test(reading.tokens[on]?.text ?? '');
    const words = { from, to: skipping(from, 1, isLetters) };
    const letters = textOf(reading, words).replace(/\P{L}/gu, '');
    return letters && letters !== 'I' ? detail(reading, words, 'initial', letters) : [];
  });
}

/** "Her Waterbury watch", "the watch was a Waterbury": a make that no list has. */
export function makesIn(reading: Reading): Detail[] {
  const isMake = (at: number) =>
    isTagged(reading, at, 'PROPN') &&
    !qualityOf(reading.tokens[at]) &&
    !personAt(reading, at)?.inCanon;
  return thingWords.branded.allIn(reading).flatMap(({ from: subject, to }) => {
    const isLed =
      isTagged(reading, subject - 2, 'DET', 'PRON', 'PART', 'ADJ') ||
      qualityOf(reading.tokens[subject - 2]);
    const after = skipping(
      to + 1,
      1,
      (at) => isWord(reading, at, 'a', 'an') || isTagged(reading, at, 'ADJ'),
    );
    const isEquated =
      isWord(reading, to, 'be', ',') &&
      isWord(reading, to + 1, 'a', 'an') &&
      isTagged(reading, after + 1, 'PUNCT');
    const at =
      isLed && isMake(subject - 1) ? subject - 1 : isEquated && isMake(after) ? after : undefined;
    return at === undefined
      ? []
      : detail(reading, only(at), 'make', wordAt(reading, at), { subject });
  });
}
