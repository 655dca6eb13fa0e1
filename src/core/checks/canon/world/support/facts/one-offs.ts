import { stancesAt } from '../../../../../prose';
import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import { around, isWord, wordAt } from '../../../../../prose/claims/world/tokens';
import type { Vocabulary } from '../../../../../prose/claims/world/vocabulary';
import { slotOf } from './slots';
import type { Telling } from './tellings';

function isNear({ reading, detail }: Telling, words: Vocabulary, reach: number): boolean {
  return words.firstIn(reading, around(reading, detail.words.from, reach)) !== undefined;
}

/** "Yellow with age", "a black shape", "red and sweating", "wrapped in paper", "had been green". */
function isPassingLook(telling: Telling): boolean {
  const { reading, detail } = telling;
  const { from, to } = detail.words;
  if (thingWords.wrapping.firstIn(reading, { from: from - 4, to: from })) return true;
  if (detail.property !== 'colour') return false;
  if (thingWords.passing.has(reading.tokens[to])) return true;
  if (!detail.predicated) return false;
  // "White to the lips", "grey about the muzzle".
  if (isWord(reading, to, 'to', 'about', 'at', 'round', 'around') && isWord(reading, to + 1, 'the'))
    return true;
  const isOfSomebody = wordAt(reading, to) === 'and' && wordAt(reading, to + 1).endsWith('ing');
  const isOver =
    wordAt(reading, from - 1) === 'been' && stancesAt(reading, from).includes('earlier');
  const isLit =
    isNear(telling, thingWords.tinting, 10) || thingWords.turning.has(reading.tokens[from - 1]);
  return (
    isOver ||
    isLit ||
    (detail.guessed === true && (isOfSomebody || isWord(reading, from - 1, 'in')))
  );
}

/** The detail is of one occasion or one part, and says nothing of how the thing always is. */
export function isOneOff(telling: Telling): boolean {
  const { property } = telling.detail;
  if (slotOf(telling.detail).family === 'quality') return isPassingLook(telling);
  const { reading, detail } = telling;
  // "At six, long before dinner" is not the hour of dinner.
  if (
    property === 'hour' &&
    [0, 1, 2].some((on) => isWord(reading, detail.words.to + on, 'before', 'after'))
  )
    return true;
  if (property === 'measure') return isNear(telling, thingWords.underway, 3);
  return (
    /^(?:hour|sum|length of time)$/.test(property) && isNear(telling, thingWords.exceptions, 6)
  );
}
