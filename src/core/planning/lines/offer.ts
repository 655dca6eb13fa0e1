import type { CanonLine } from '../../project/canon';
import type { Span } from '../../text/source';
import { capitalised } from '../../text/wording';
import { stopped, unstopped } from '../events/sentences';
import type { Line, Source } from '../sheet/sheet';

/** A line that a field could have. The best fit wins the field. */
export interface Offer extends Line {
  fit: number;
  /** Names the canon line that it spends, which only a few sheets may do. */
  uses?: string;
  /** How many scenes must lie between two that spend it, if fewer than usual. */
  rests?: number;
  /** In a list, it is taken only if nothing else is. */
  isLastResort?: boolean;
}

/** Whatever the writer has stated outranks any suggestion, and any suggestion a question. */
export const STATED = 100;

export function stated(source: Source, text: string, basis?: Span, fit = STATED): Offer {
  return { source, text, basis, fit };
}

export const fromOutline = (line: CanonLine | undefined): Offer[] =>
  line ? [stated('outline', line.text, line.span)] : [];

export function suggestion(text: string, fit: number, rests?: { text: string; span: Span }): Offer {
  const sentence = stopped(capitalised(text));
  return { source: 'suggested', text: sentence, fit, basis: rests?.span, uses: rests?.text };
}

export const question = (text: string, fit = 0): Offer => ({
  source: 'open',
  text,
  fit,
  isLastResort: true,
});

/** The writer's words inside ours, so that their grammar need not fit. */
export const quoted = (text: string) => `“${unstopped(text).replace(/^["“](.*)["”]$/, '$1')}”`;

export type Slots = Readonly<Record<string, string | undefined>>;

/** A template with its {slots} filled; undefined if one of them is empty. */
export function filled(template: string | undefined, slots: Slots): string | undefined {
  const parts = template?.split(/[{}]/).map((part, index) => (index % 2 ? slots[part] : part));
  return parts?.every((part, index) => index % 2 === 0 || part) ? parts.join('') : undefined;
}

/** A fact is worth a reminder sooner than a suggestion is worth repeating. */
const RESTS_FOR = 9;

export const reminder = (
  text: string,
  fit: number,
  note: Pick<CanonLine, 'text' | 'span'>,
): Offer => ({
  ...stated('canon', stopped(text), note.span, fit),
  uses: note.text,
  rests: RESTS_FOR,
});
