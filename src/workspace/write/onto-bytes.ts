import { type Edit, edited } from '../../core/edits/change-set';
import { lastAtOrBefore } from '../../core/text/location';

const graphemes = new Intl.Segmenter('en');

/** Where an offset in a line's composed form falls in the line as it was saved. */
function offsetInLine(line: string, composedOffset: number): number {
  if (line.normalize('NFC') === line) return composedOffset;
  let composed = 0;
  for (const { segment, index } of graphemes.segment(line)) {
    if (composed >= composedOffset) return index;
    composed += segment.normalize('NFC').length;
  }
  return line.length;
}

/**
 * Makes edits, counted in the normalised text, to a file's own UTF-8 bytes. Its byte-order mark,
 * line ends and decomposed accents stay as they were outside the edited ranges.
 */
export function editedBytes(bytes: Buffer, edits: readonly Edit[]): Buffer {
  const saved = bytes.toString('utf8');
  const mark = saved.startsWith('\uFEFF') ? 1 : 0;
  const lines = Array.from(saved.slice(mark).matchAll(/([^\r\n]*)(\r\n?|\n|$)/g), (match) => ({
    start: mark + match.index,
    text: match[1] ?? '',
    lineEnd: match[2] ?? '',
  }));
  let position = 0;
  const starts = lines.map(
    ({ text }) => (position += text.normalize('NFC').length + 1) - text.normalize('NFC').length - 1,
  );
  const placeOf = (offset: number) => {
    const index = lastAtOrBefore(starts, offset);
    const { start = 0, text = '', lineEnd = '' } = lines[index] ?? {};
    return { offset: start + offsetInLine(text, offset - (starts[index] ?? 0)), lineEnd };
  };
  const mapped = edits.map(({ start, end, text }) => {
    const from = placeOf(start);
    const lineEnd = [from.lineEnd, lines[0]?.lineEnd].find(Boolean) ?? '\n';
    return { start: from.offset, end: placeOf(end).offset, text: text.replaceAll('\n', lineEnd) };
  });
  return Buffer.from(edited(saved, mapped), 'utf8');
}
