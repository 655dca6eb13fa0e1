import { topicOf } from '../../project/canon/topic';
import type { Range, SourceFile } from '../../text/source';
import { labelAt } from './note-text';

const BARE_HEADING = /^\p{Lu}[\p{L}'’.-]*(?: [\p{L}'’."“”()-]+){0,4}(?<![.])\s*$/u;
const CAPITALS = String.raw`\p{Lu}[\p{Lu}'’.-]+(?: \p{Lu}[\p{Lu}'’.-]+){1,3}`;
const BARE_NAME = new RegExp(
  String.raw`^(?:${CAPITALS}|\p{Lu}\p{Ll}+\.?(?: \p{Lu}[\p{L}'’-]+){1,2})(?<!\.)\s*$`,
  'u',
);
/** As in the cast list of a play: "ADA QUILL, a pilot". */
export const OPENS_IN_CAPITALS = new RegExp(`^${CAPITALS}(?:,| [(—–-])`, 'u');

/** In plain text, a bare name over fields, a definition or a description is a heading. */
export function isHeadingOver(
  file: SourceFile,
  first: string,
  second: Range & { text: string },
): boolean {
  if (!BARE_HEADING.test(first)) return false;
  const describes = /^[\p{Lu}\d].*\p{Ll} \p{Ll}/u.test(second.text) && BARE_NAME.test(first);
  return describes || second.text.startsWith(': ') || !!topicOf(labelAt(file, second)?.value ?? '');
}
