import type { Sex } from '../lexicon/lexicon';
import type { Link, Mention, TokenRange } from '../reading';
import type { ARTICLES, ROLES, STAGES } from './feature-names';

export type Role = (typeof ROLES)[number];
export type Stage = (typeof STAGES)[number];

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
  article?: (typeof ARTICLES)[number];
  reflexive?: boolean;
  /** It is the subject of a clause that hangs on another: "when Odile came". */
  subordinate?: boolean;
  /** It owns the subject of its sentence, and so is the one who acts: "Odile's jaw set". */
  ownsSubject?: boolean;
  /** The time of life that its words imply. */
  stage?: Stage | undefined;
  /** The noun that narrows its head: the "security" of "the security man". */
  trade?: string | undefined;
  /** Its words say that its person is dead. */
  lifeless?: boolean;
  /** It is a name that is being told: "His name is Corwen". */
  told?: boolean;
  /** The title before its name, in lower case. */
  title?: string | undefined;
  /** Who its name can mean. */
  bearers?: readonly Link[];
  /** The noun that its title gives: "doctor" for "Dr. Marsh". */
  rank?: string | undefined;
  owner?: Spot | undefined;
  /** Another spot that the grammar makes the same person: "her brother, Tom", "he was a cook". */
  sameAs?: Spot | undefined;
}

export function sexesAgree(a: Sex, b: Sex): boolean {
  return a === undefined || b === undefined || a === b;
}
