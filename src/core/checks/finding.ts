import type { ChangeSet, Edit } from '../edits/change-set';
import type { Span } from '../text/source';

export const SEVERITIES = ['CRITICAL', 'MAJOR', 'MINOR'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const TIMELINE_TYPES = [
  'timeline_reversal',
  'constraint_violation',
  'anchor_violation',
  'day_mismatch',
  'seasonal_error',
  'unrealistic_span',
  'elapsed_mismatch',
] as const;
export const CANON_TYPES = [
  'character_fact',
  'world_fact',
  'character_knowledge',
  'story_fact',
] as const;
export type FindingType = (typeof TIMELINE_TYPES)[number] | (typeof CANON_TYPES)[number];

export type Checker = 'timeline' | 'canon';

export interface Fix extends ChangeSet {
  /** `text` corrects the scene, `canon` the notes; `mark` says that the scene is meant that way. */
  kind: 'text' | 'canon' | 'mark';
  /** The button's words: "Change to “black”". */
  label: string;
  edits: readonly Edit[];
}

/** The canon line or the other passage that a scene is at odds with. */
export interface Related {
  span: Span;
  /** What it is, to head it in the margin: "Canon", "Chapter 2, scene 1". */
  label: string;
}

/** What a rule reports. */
export interface Problem {
  type: FindingType;
  severity: Severity;
  sceneId: string;
  /** One plain sentence in a writer's words. */
  description: string;
  evidence: { expected: string; found: string; source: string };
  suggestion: string;
  /** The few words to underline. */
  span: Span;
  /** The weightiest first. */
  related: readonly Related[];
  /** The likeliest first. */
  fixes?: readonly Fix[];
  /** Tells this problem from others in the same sentence. Never a position or a scene id. */
  subject?: string;
  /** The canon names of the people it is about. */
  characters?: readonly string[];
  /** `rule` unless given. A finding that rests on inference is never CRITICAL. */
  basis?: 'rule' | 'inference' | 'model';
}

export interface Finding extends Required<Problem> {
  /** Follows from the rule and the passage, so it outlives edits elsewhere and renumbering. */
  id: string;
  rule: string;
  checker: Checker;
}

export function worstOf(findings: readonly { severity: Severity }[]): Severity | undefined {
  return SEVERITIES.find((severity) => findings.some((finding) => finding.severity === severity));
}
