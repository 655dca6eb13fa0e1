import type { Excerpt } from '../../text/excerpt';
import type { Span } from '../../text/source';
import type { Presence } from '../presence';
import type { PersonState } from '../state';

/** Some of the writer's words, and where they are. */
export interface Quote {
  text: string;
  span: Span;
}

export interface Passage {
  sceneId: string;
  span: Span;
  excerpt: Excerpt;
  /** `new` is what canon is silent on; `unsure` may be about somebody else. */
  verdict: 'agrees' | 'disagrees' | 'new' | 'unsure';
}

/** One matter, such as hair: what canon says of it, beside what the prose says. */
export interface FactRow {
  label: string;
  /** `when` is set for what holds over part of the story: "from chapter 5, scene 1". */
  canon: readonly (Quote & { when?: string })[];
  /** Disagreements first, then in reading order. */
  passages: readonly Passage[];
  /** What the prose gives and canon lacks, as the line that would be added. */
  addition?: { label: string; text: string };
}

export interface CastEntry {
  name: string;
  /** `gone` died before the story; a `stranger` recurs in the prose and is not in canon. */
  group: 'viewpoint' | 'supporting' | 'gone' | 'stranger';
  /** A few words: "Ferryman · 54". */
  caption: string;
  /** Their presence through the book, in at most a few dozen steps. */
  strip: readonly (Presence | null)[];
}

/** "`from` is the `kind` of `to`". */
export interface Bond {
  from: string;
  to: string;
  kind: string;
  isKin: boolean;
  /** Canon does not say it, but it follows from what canon says. */
  isDerived: boolean;
}

export interface ArcStep extends Quote {
  /** "At the start", "Turning point". */
  label: string;
  sceneId?: string;
}

/** All that is known of a person, through the whole book. */
export interface Dossier {
  name: string;
  aliases: readonly string[];
  /** Undefined for somebody who is not in canon. */
  entry: Span | undefined;
  role: string | undefined;
  sex: 'female' | 'male' | undefined;
  /** By scene id. */
  presence: Readonly<Record<string, Presence>>;
  facts: readonly FactRow[];
  /** Passages that may be about them. */
  unsure: readonly (Passage & { label: string })[];
  /** Where a stranger is first named. */
  firstNamed: Passage | undefined;
  bonds: readonly Bond[];
  /** Want, need, lie and the like, under their labels. */
  inward: readonly { label: string; text: string; span: Span }[];
  voice: readonly Quote[];
  arc: readonly ArcStep[];
}

export interface Knowledge extends Quote {
  status: 'known' | 'learned here' | 'not yet';
  /** When it is learned: a scene, or else words such as "chapter 4". */
  sceneId: string | undefined;
  when: string;
}

/** A person as of one scene. */
export interface Snapshot extends Omit<PersonState, 'death'> {
  /** "in chapter 3, scene 1", if they ever die. */
  dies: string | undefined;
  /** The people of their relationships who are dead by now. */
  deadAround: readonly string[];
  arcStage: string | undefined;
  knowledge: readonly Knowledge[];
}

/** A place or an object of canon. */
export interface ThingDossier {
  name: string;
  entry: Span;
  /** The opening of its entry. */
  description: string | undefined;
  facts: readonly FactRow[];
  /** The scenes that name it. */
  sceneIds: readonly string[];
}
