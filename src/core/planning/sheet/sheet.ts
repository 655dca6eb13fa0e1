import { SHEETS_FOLDER } from '../../formats/native';
import type { Span } from '../../text/source';

export const sheetFile = (id: string) => `${SHEETS_FOLDER}/${id}.md`;

export const SECTIONS = {
  Purpose: ['Story Goal', 'Character Goal', 'Thematic Resonance'],
  Structure: ['Opening', 'Conflict', 'Turning Point', 'Outcome'],
  'Character Notes': ['POV', 'Appears In Scene', 'Character Development'],
  'Emotional Beat': ['Target Emotion', 'Pacing'],
  'Continuity Notes': ['Follows', 'Leads to', 'Timeline', 'Location'],
  'Drafting Notes': ['Estimated Length', 'Key Details to Include', 'Avoid'],
} as const;

export type FieldName = (typeof SECTIONS)[keyof typeof SECTIONS][number];

export const FIELDS: readonly FieldName[] = Object.values(SECTIONS).flat();

export function perField<Value>(valueOf: (field: FieldName) => Value): Record<FieldName, Value> {
  const entries = FIELDS.map((field) => [field, valueOf(field)] as const);
  return Object.fromEntries(entries) as Record<FieldName, Value>;
}

/** Fields that hold bullets. */
export const LIST_FIELDS: readonly string[] = [
  'Appears In Scene',
  'Character Development',
  'Key Details to Include',
  'Avoid',
] satisfies FieldName[];

/** Fields whose value is read at a glance, so that "(suggested)" follows it. */
const SHORT_FIELDS: readonly string[] = [
  'POV',
  'Target Emotion',
  'Pacing',
  'Location',
  'Estimated Length',
] satisfies FieldName[];

/** `plan` is what follows from the order of the scenes. */
export type Source = 'outline' | 'canon' | 'draft' | 'plan' | 'suggested' | 'open' | 'writer';

export interface Line {
  /** Without the mark of a suggestion or a question. */
  text: string;
  source: Source;
  /** The writer's words that it rests on. */
  basis?: Span;
}

export interface Sheet {
  frontmatter: Record<string, Line>;
  heading: string;
  /** One line a field, or a list field's bullets. */
  fields: Record<FieldName, readonly Line[]>;
  /** What else could be said, for the writer to pick from. */
  alternatives: Partial<Record<FieldName, readonly Line[]>>;
}

/** A line as the sheet has it, so that a guess never passes for the writer's plan. */
export function marked(field: string, { text, source }: Line): string {
  if (source === 'open') return `Open: ${text}`;
  if (source !== 'suggested') return text;
  return SHORT_FIELDS.includes(field) ? `${text} (suggested)` : `Suggested: ${text}`;
}

/** The reverse of `marked`. Without a mark, the line has the source given. */
export function unmarked(text: string, source: Source): Line {
  if (text.startsWith('Open: ')) return { text: text.slice('Open: '.length), source: 'open' };
  const bare = text.replace(/^Suggested: | \(suggested\)$/, '');
  return { text: bare, source: bare === text ? source : 'suggested' };
}

export const REQUIRED_KEYS = ['id', 'chapter', 'scene', 'status', 'pov'];
