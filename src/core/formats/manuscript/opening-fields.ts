import type { Field } from '../../project/scene';
import type { Range, SourceFile } from '../../text/source';
import { plainText } from '../markdown/mask';

const KEYS =
  'pov|point of view|viewpoint|date|time|when|timeline|location|setting|place|characters|goal|conflict|outcome|status|words|word count|target|summary|synopsis|tags|scene|chapter|act|part';
const FIELD = new RegExp(
  String.raw`(?:@(\w+):|(?:[->] )?[*_]{0,2}(${KEYS})[*_]{0,2}::?[*_]{0,2})[ \t]*(.*?)[ \t*_]*(?:\n|$)`,
  'diy',
);
const SKIPPED = /\s+|#{1,6} .*/y;
const RENAMED: Record<string, string> = { point_of_view: 'pov' };

/**
 * Lines such as `POV: Odile` or `@pov: Odile` above a scene's prose. They are notes, so the prose
 * starts after them.
 */
export function openingFields(
  file: SourceFile,
  { start, end }: Range,
): { fields: Map<string, Field>; bodyStart: number } {
  const fields = new Map<string, Field>();
  let [position, bodyStart] = [start, start];
  while (position < end) {
    FIELD.lastIndex = SKIPPED.lastIndex = position;
    const match = FIELD.exec(file.text);
    if (!match) {
      if (!SKIPPED.test(file.text)) break;
      position = SKIPPED.lastIndex;
      continue;
    }
    const [, reference, label = reference ?? '', typed = ''] = match;
    const [from = position, to = position] = match.indices?.[3] ?? [];
    const key = label.toLowerCase().replaceAll(' ', '_');
    const text = plainText(typed);
    fields.set(RENAMED[key] ?? key, {
      value: text,
      text,
      span: { file: file.path, start: from, end: to },
    });
    bodyStart = position = Math.min(end, FIELD.lastIndex);
  }
  return { fields, bodyStart };
}
