import type { Span } from '../text/source';

/** One thing that a rule took from the writer's notes, and holds the manuscript to. */
export interface Understood {
  /** The canon line or table row, or any part of it. */
  span: Span;
  /** A short phrase in a writer's words: "Odile’s hair is black". */
  meaning: string;
}
