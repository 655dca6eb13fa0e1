import { z, type ZodType } from 'zod';

/** One request to a model. Two with the same contents have the same answer. */
export interface Question<Answer = unknown> {
  name: string;
  instructions: string;
  text: string;
  answer: ZodType<Answer>;
  /** The most tokens that the answer may take. */
  room: number;
}

/** The answer that has been given to a question, if any. */
export type Answers = <Answer>(question: Question<Answer>) => Answer | undefined;

export function jsonSchemaOf({ answer }: Question): Record<string, unknown> {
  const schema = z.toJSONSchema(answer);
  delete schema.$schema;
  return schema;
}
