import { z } from 'zod';
import { messageOf } from '../core/text/wording';
import type { Outcome } from '../ipc/contract';

export async function outcomeOf(work: () => unknown): Promise<Outcome> {
  try {
    return { value: await work() };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/** Looks up a name that came from the page, which may be anything. */
export function requestNamed<Entry>(table: Record<string, Entry>, name: unknown): Entry {
  const entry = typeof name === 'string' && Object.hasOwn(table, name) ? table[name] : undefined;
  if (!entry) throw new Error(`Throughline has no request called “${String(name)}”.`);
  return entry;
}

export function validated<Args>(schema: z.ZodType<Args>, args: unknown): Args {
  const result = schema.safeParse(args);
  if (!result.success) throw new Error(`The request was refused. ${z.prettifyError(result.error)}`);
  return result.data;
}
