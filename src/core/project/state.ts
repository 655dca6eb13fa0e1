import type { Sourced, Span } from '../text/source';
import type { DatedEvent } from './canon';

export const STATE_FILES = {
  story: 'state/story_state.json',
  characters: 'state/character_state.json',
  timeline: 'state/timeline_state.json',
  style: 'state/style_state.json',
} as const;

export interface IndexedScene {
  id: string;
  status: string | undefined;
  pov: string | undefined;
  date: Sourced<string> | undefined;
  span: Span;
}

export interface CharacterState {
  /** As the state file has it; `characterNamed` finds the person. */
  name: string;
  role: string | undefined;
  arcStage: string | undefined;
  /** Speech patterns, vocabulary and mannerisms. */
  voice: readonly string[];
  want: string | undefined;
  need: string | undefined;
  lie: string | undefined;
  truth: string | undefined;
  span: Span;
}

export interface KnownFact {
  character: string;
  fact: string;
  learnedScene: string | undefined;
  source: string | undefined;
  span: Span;
}

/** The four state files. Their anchors, constraints and relationships are merged into canon. */
export interface State {
  title: string | undefined;
  format: string | undefined;
  sceneIndex: readonly IndexedScene[];
  characters: readonly CharacterState[];
  knowledge: readonly KnownFact[];
  events: readonly DatedEvent[];
  style: { pov: string | undefined };
}
