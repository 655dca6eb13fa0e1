import { z } from 'zod';
import type { LineEdit } from '../planning/choices';
import type { WrittenSheet } from '../planning/run/sheet-files';
import { FIELDS, type FieldName, LIST_FIELDS, marked } from '../planning/sheet/sheet';
import { linesShown } from '../planning/views/lines';
import type { Project } from '../project/project';
import prompts from './prompts.json';
import type { Question } from './question';
import { numbered } from './requests';
import { bearingOn } from './retrieval';

const LONGEST_NOTE = 40;

/** Speech, the first person and several sentences are the marks of prose. */
function isPlanningNote(text: string): boolean {
  const words = text.split(' ').length;
  const isProse = /["“”«»]|(^|\s)['‘]|\b(I|[Mm]y|said)\b|[.!?] .*[.!?] /.test(text);
  return (
    words <= LONGEST_NOTE && /\p{L}{2}/u.test(text) && !isProse && !/[\p{C}]|[*#`<>]/u.test(text)
  );
}

/** A date is for the writer or the calendar to give, not for a guess. */
const isAskable = (field: FieldName) => field !== 'Timeline';

export interface Suggesting {
  question: Question<Record<string, string>>;
  /** Each is marked as a suggestion until the writer accepts it. */
  editsFrom(answer: Record<string, string>): LineEdit[];
}

/** The request for a sheet's open questions, or for one of them. Undefined if there are none. */
export function suggesting(
  project: Project,
  sheet: WrittenSheet,
  only?: string,
): Suggesting | undefined {
  const lines = linesShown(sheet.blocks, new Set(sheet.marks));
  const open = FIELDS.filter((field) => isAskable(field) && (only ?? field) === field).flatMap(
    (field) =>
      lines[field]
        .filter(({ source }) => source === 'open')
        .slice(0, 1)
        .map((line) => ({ field, line })),
  );
  if (open.length === 0) return undefined;
  const known = FIELDS.flatMap((field) =>
    lines[field].flatMap(({ source, typed }) => (source === 'open' ? [] : `${field}: ${typed}`)),
  ).join('\n');
  const people = new Map(sheet.scene.present.map((name) => [name, 1]));
  const asked = open.map(({ field, line }) => `${field}: ${line.text}`).join('\n');
  return {
    question: {
      name: 'suggestions',
      instructions: prompts.suggesting.join('\n'),
      text: `NOTES\n${numbered(bearingOn(project, known, people, []))}\n\nBEAT SHEET: ${sheet.generated.heading}\n${known}\n\nOPEN QUESTIONS\n${asked}`,
      answer: z.object(Object.fromEntries(open.map(({ field }) => [field, z.string().max(220)]))),
      room: 100 + 70 * open.length,
    },
    editsFrom: (answer) =>
      open.flatMap(({ field, line }) => {
        const text = answer[field]?.trim() ?? '';
        const was = LIST_FIELDS.includes(field) ? { was: line.typed } : {};
        return isPlanningNote(text)
          ? { field, ...was, text: marked(field, { text, source: 'suggested' }) }
          : [];
      }),
  };
}
