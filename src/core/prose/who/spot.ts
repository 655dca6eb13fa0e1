import type { Sex } from '../lexicon/lexicon';
import type { Link, Mention, TokenRange } from '../reading';

export type Role = 'subject' | 'object' | 'oblique' | 'possessor' | 'vocative' | 'other';

/** Words that mean a person, before it is known whom. */
export interface Spot extends TokenRange {
  head: number;
  /** Its head, in lower case. */
  word: string;
  form: Mention['form'];
  role: Role;
  sex: Sex;
  sentence: number;
  paragraph: number;
  /** The index of the quotation that it is in; -1 in narration. */
  quotation: number;
  /** For a noun: "a man" brings somebody in, "the man" points back, "like a child" is nobody. */
  article?: 'indefinite' | 'definite' | 'possessed' | 'bare' | 'generic';
  reflexive?: boolean;
  /** Who its name can mean. */
  bearers?: readonly Link[];
  owner?: Spot | undefined;
  /** Another spot that the grammar makes the same person: "her brother, Tom", "he was a cook". */
  sameAs?: Spot | undefined;
}

export function sexesAgree(a: Sex, b: Sex): boolean {
  return a === undefined || b === undefined || a === b;
}
