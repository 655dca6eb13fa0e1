import type { Role } from '../../project/project';
import { stemOf } from '../../text/paths';
import signs from './signs.json';

/** A file's or folder's name as lower-case words: `03_StoryBible` is "03 story bible". */
export function wordsOfName(name: string): string {
  return name
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .replace(/[^\p{L}\p{N}']+/gu, ' ')
    .trim()
    .toLowerCase();
}

const holding = (words: string) => new RegExp(`(?<![a-z])(?:${words})(?![a-z])`);
const being = (words: string) => new RegExp(`^(?:\\d+ )*(?:the )?(?:${words})(?: \\d+)*$`);
const tester = (pattern: RegExp) => (name: string) => pattern.test(wordsOfName(name));

export const soundsOld = tester(holding(signs.old));
export const soundsBuilt = tester(being(signs.built));
export const soundsAside = tester(holding(signs.aside));
export const soundsLikeManuscript = tester(holding(signs.manuscript));
export const soundsLikePlan = tester(holding(signs.plan));
export const isBookMatter = tester(being(`(?:[a-z]\\d* )?(?:${signs.matter})`));

const HOUSEKEEPING = being(signs.housekeeping);
export const isHousekeeping = (path: string) => HOUSEKEEPING.test(wordsOfName(stemOf(path)));

const ROLES = Object.entries(signs.roles).map(
  ([role, words]) => [role as Role, holding(words)] as const,
);

/** The kind of notes that a name promises. */
export function notesRoleOf(name: string): Role | undefined {
  const words = wordsOfName(name);
  return ROLES.find(([, pattern]) => pattern.test(words))?.[0];
}
