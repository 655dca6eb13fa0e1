import { applyEdits, type JSONPath, modify } from 'jsonc-parser';
import { parseJson } from '../formats/json';
import type { Folder } from '../text/source';
import { type ChangeSet, Refusal } from './change-set';
import { rewriting } from './rewrite';

/** A value to put at a path. Undefined removes the key; an index of -1 appends to an array. */
export type JsonUpdate = readonly [path: JSONPath, value: unknown];

/** Stands in for an object, which the parser's own formatter would lay out in quadratic time. */
const HOLE = '\u0000value';

function updated(json: string, [at, value]: JsonUpdate, indent: string): string {
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length, eol: '\n' };
  const isObject = typeof value === 'object' && value !== null;
  const text = applyEdits(
    json,
    modify(json, [...at], isObject ? HOLE : value, { formattingOptions }),
  );
  if (!isObject) return text;
  const hole = JSON.stringify(HOLE);
  const start = text.lastIndexOf(hole);
  const margin = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', start) + 1, start))?.[0] ?? '';
  const laidOut = JSON.stringify(value, null, indent).replaceAll('\n', `\n${margin}`);
  return text.slice(0, start) + laidOut + text.slice(start + hole.length);
}

/**
 * Updates a JSON file in place, keeping its layout and every other key. A missing file is made
 * from `blank`. A corrupt one is refused, since the writer may yet mend it.
 */
export function updatingJson(
  folder: Folder,
  path: string,
  blank: object,
  updates: readonly JsonUpdate[],
): Omit<ChangeSet, 'label'> {
  const file = folder.files.get(path);
  if (file ? !parseJson(file).root : folder.unread.has(path)) {
    throw new Refusal(`${path} cannot be read, so it was left as it is. Mend it and try again.`);
  }
  const original = file?.text ?? `${JSON.stringify(blank, null, 2)}\n`;
  const indent = /^[ \t]+/m.exec(original)?.[0] ?? '  ';
  const text = updates.reduce((json, update) => updated(json, update, indent), original);
  return file ? { edits: rewriting(file, text) } : { creates: [{ file: path, text }] };
}
