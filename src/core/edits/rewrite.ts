import { diffLines } from 'diff';
import type { SourceFile } from '../text/source';
import { type Edit, replacing } from './change-set';

/** Past this many changed lines one large edit serves as well, and the search would be slow. */
const MOST_LINES_COMPARED = 2000;

function narrowed(edit: Edit): Edit {
  const { expected, text } = edit;
  const shortest = Math.min(expected.length, text.length);
  let head = 0;
  while (head < shortest && expected[head] === text[head]) head++;
  let tail = 0;
  while (tail < shortest - head && expected.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return {
    file: edit.file,
    start: edit.start + head,
    end: edit.end - tail,
    expected: expected.slice(head, expected.length - tail),
    text: text.slice(head, text.length - tail),
  };
}

/** The edits that turn a file into `text`, leaving alone whatever the two share. */
export function rewriting(file: SourceFile, text: string): Edit[] {
  const parts = diffLines(file.text, text, { maxEditLength: MOST_LINES_COMPARED });
  if (!parts) return [narrowed(replacing(file, { start: 0, end: file.text.length }, text))];
  const edits: Edit[] = [];
  let position = 0;
  for (const { added, removed, value } of parts) {
    const end = added ? position : position + value.length;
    const previous = edits.at(-1);
    if (added && previous?.end === position) previous.text += value;
    else if (added || removed) {
      edits.push(replacing(file, { start: position, end }, added ? value : ''));
    }
    position = end;
  }
  return edits.map(narrowed);
}
