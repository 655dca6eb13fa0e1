import type { Reading, TokenRange } from '../../../reading';
import type { Claim } from '../../claim';
import type { Count } from '../figures';
import { lazyClaim } from '../lazy-claim';

/**
 * One of a set of alternatives: a colour, a number, a name, an hour. The property names the set in a
 * writer's words. The subject is the noun that it is said of, if the grammar gives one.
 */
export interface Detail extends Claim<number | undefined, string, number | readonly string[]> {
  words: TokenRange;
  /** The term of what it is said of, where that is not the subject's: "thatch" is of a roof. */
  noun?: string;
  /** The name of the person that it is said of. */
  person?: string;
  /** The subject is only the nearest noun. */
  guessed?: boolean;
  /** Said outright ("the hull was red"), not in passing ("the red hull"). */
  predicated?: boolean;
  /** "About forty". */
  rough?: boolean;
  /** A word that it hangs on, which another telling must share: the "from" of "from Hull". */
  frame?: string;
  count?: Count;
}

export function detail(
  reading: Reading,
  words: TokenRange,
  property: string,
  value: number | string | readonly string[],
  more: Partial<Omit<Detail, 'mood' | 'speech' | 'range' | 'words' | 'property' | 'value'>> = {},
): Detail {
  const said = { property, value: typeof value === 'string' ? [value] : value, words };
  const isInPassing = more.subject !== undefined && !more.predicated;
  return lazyClaim(reading, words, { subject: undefined, ...said, ...more }, isInPassing);
}
