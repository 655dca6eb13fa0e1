/** Families of feature names, built once: joining strings for each candidate would be slow. */

import { interned } from '../../text/interned';
import { clamped } from '../../text/numbers';

export const ROLES = ['subject', 'object', 'oblique', 'possessor', 'vocative', 'other'] as const;
export const ARTICLES = ['indefinite', 'definite', 'possessed', 'bare', 'generic'] as const;
export const STAGES = ['infant', 'child', 'young', 'old'] as const;
export const FORMS = [
  'name',
  'pronoun',
  'first-person',
  'second-person',
  'relation',
  'description',
] as const;

export function numbered(stem: string, count: number): string[] {
  return Array.from({ length: count }, (_, number) => interned(`${stem}-${number}`));
}

export function namedBy<Key extends string>(
  stem: string,
  keys: readonly Key[],
): Record<Key, string> {
  return Object.fromEntries(keys.map((key) => [key, interned(`${stem}-${key}`)])) as Record<
    Key,
    string
  >;
}

/** The last name of a numbered family stands for all higher numbers. */
export function capped(names: readonly string[], number: number): string | undefined {
  return names[clamped(number, 0, names.length - 1)];
}
