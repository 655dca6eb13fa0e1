import type { ZodType } from 'zod';
import type { Analysis } from '../../core/analysis';
import type { ChangeSet } from '../../core/edits/change-set';
import type { Novel } from '../novel';

/** Something the window can ask. Its arguments are validated, and its answer is plain data. */
export interface Query<Args, Answer> {
  args: ZodType<Args>;
  answer(novel: Novel, args: Args): Answer | Promise<Answer>;
}

/** Something the window can have written. It only describes the change; `Novel` makes it. */
export interface Command<Args> {
  args: ZodType<Args>;
  change(analysis: Analysis, args: Args): ChangeSet;
}

export function query<Args, Answer>(
  args: ZodType<Args>,
  answer: Query<Args, Answer>['answer'],
): Query<Args, Answer> {
  return { args, answer };
}

export function command<Args>(args: ZodType<Args>, change: Command<Args>['change']): Command<Args> {
  return { args, change };
}
