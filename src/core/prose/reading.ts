import type { Range } from '../text/source';

/** Universal part-of-speech tags. */
export type Tag =
  | 'ADJ'
  | 'ADP'
  | 'ADV'
  | 'AUX'
  | 'CCONJ'
  | 'DET'
  | 'INTJ'
  | 'NOUN'
  | 'NUM'
  | 'PART'
  | 'PRON'
  | 'PROPN'
  | 'PUNCT'
  | 'SCONJ'
  | 'SYM'
  | 'VERB'
  | 'X';

/** Its range is counted from the start of the text that was read. Hyphens and `'s` stand alone. */
export interface Token extends Range {
  text: string;
  /** In lower case, with straight apostrophes. */
  word: string;
  lemma: string;
  tag: Tag;
  /** An index into `Reading.sentences`. */
  sentence: number;
}

/** Token indexes; `to` is exclusive. */
export interface TokenRange {
  from: number;
  to: number;
}

export interface Sentence extends TokenRange {
  paragraph: number;
}

/** Somebody in the book, in canon or not. */
export interface Person {
  /** Canon's name for them, or else the name or description that the prose uses. */
  name: string;
  inCanon: boolean;
  /** False for "the porter", who is somebody only within one scene. */
  named: boolean;
  sex: 'female' | 'male' | undefined;
}

/** Who is meant, and how likely that is. Below `SURE` it must not raise a finding. */
export interface Link {
  person: Person;
  confidence: number;
}

export const SURE = 0.75;

export interface Mention extends TokenRange {
  /** The index of its main word: the last of a name, the "mother" of "her old mother". */
  head: number;
  /** `relation` is "her mother"; `description` is "the doctor". */
  form: 'name' | 'pronoun' | 'first-person' | 'second-person' | 'relation' | 'description';
  /** "her", "my", "Odile's". */
  possessive: boolean;
  /** The likeliest first; empty if nobody fits. */
  links: readonly Link[];
  /** The "her" of "her mother", or the "Odile" of "a friend of Odile". */
  owner?: Mention;
}

/** A noun phrase, of a person or a thing. */
export interface Phrase extends TokenRange {
  head: number;
  /** Set where the phrase is a person. */
  mention?: Mention;
}

export interface Quotation extends TokenRange {
  speaker: Link | undefined;
  addressee: Link | undefined;
}

/** How the text stands to what it says. Only what is `asserted` is held against canon. */
export type Mood = 'asserted' | 'negated' | 'imagined' | 'remembered';

/** The reason for a mood. `earlier` is the past perfect; it and `habit` are still asserted. */
export type Stance =
  | 'plain'
  | 'negation'
  | 'simile'
  | 'question'
  | 'wish'
  | 'condition'
  | 'future'
  | 'dream'
  | 'pretence'
  | 'hearsay'
  | 'memory'
  | 'earlier'
  | 'habit';

/** What can be told of a text without knowing who is in the book. */
export interface Passage {
  text: string;
  tokens: readonly Token[];
  sentences: readonly Sentence[];
  /** In order of position, with their marks. Speech that runs over paragraphs is one quotation. */
  quotations: readonly TokenRange[];
}

/** A text, read once. */
export interface Reading extends Passage {
  /** The passage that it was made from, which keys what depends on the text alone. */
  passage: Passage;
  /** In order of their heads. One may lie inside another, as "her" does in "her mother". */
  mentions: readonly Mention[];
  quotations: readonly Quotation[];
  /** The "I" of the narration, or the viewpoint. */
  viewpoint: Person | undefined;
  /** Who a sentence without a subject is about: the person of a canon entry, or a diarist. */
  implied: Link | undefined;
}
