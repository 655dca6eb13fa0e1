import { positionsOf } from '../../..';
import { ordinalFrom } from '../../../../text/numbers';
import type { Reading } from '../../../reading';
import { isWord, only, wordAt } from '../tokens';
import { isFragment } from './described';
import { type Detail, detail } from './detail';
import { headAfter, hostOfPhrase, isNounAt } from './hosts';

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
const FLOORS = new Set(['floor', 'basement', 'attic', 'upstairs', 'penthouse', 'garret', 'cellar']);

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
  // A house "with an attic" is not in it.
  const isAlone = isFragment(reading, only(at)) && !isWord(reading, at - 1, 'a', 'an');
  if (head === undefined && !isPlaced && !isAlone) return [];
  const subject = head ?? (isPlaced ? hostOfPhrase(reading, at - 2) : undefined);
  return [
    detail(reading, only(at), 'floor', floor, {
      subject,
      guessed: head === undefined && !isPlaced,
      predicated: head === undefined,
    }),
  ];
}

export function floorsIn(reading: Reading): Detail[] {
  return positionsOf(reading, FLOORS).flatMap((index) => floorAt(reading, index));
}
