import { NUMBER_PATTERN, numberFrom } from '../../text/numbers';
import type { Sourced, Span } from '../../text/source';
import { folded } from '../../text/wording';
import { indexOfName, namesPattern } from '../../time/invented-dates';

/** Why a calendar cannot be. The message completes "The calendar cannot be used: …". */
export class CalendarFault extends Error {
  constructor(
    message: string,
    readonly span: Span,
  ) {
    super(message);
  }
}

export type Item = Sourced<string>;
const NUMBER = new RegExp(String.raw`(?<![\w-])-?(?:${NUMBER_PATTERN})\b`, 'i');

/** "Thawing (30 days)" and "Thawing: 30 days" are a name and a remark. */
export function nameAndRemark({ value }: Item): { name: string; remark: string } {
  const at = value.search(/\s*[(:,]|\s+[—–-]\s|\s+\d/);
  return at < 0
    ? { name: value, remark: '' }
    : { name: value.slice(0, at), remark: value.slice(at) };
}

export function numberIn(text: string): number | undefined {
  const [typed] = NUMBER.exec(text) ?? [];
  return typed === undefined ? undefined : (numberFrom(typed) ?? Number(typed));
}

export function namedIn(names: readonly string[], text: string): number[] {
  return Array.from(text.matchAll(new RegExp(namesPattern(names), 'giu')), ([typed]) =>
    indexOfName(names, typed),
  );
}

export function requireDistinct(items: readonly Item[], what: string): void {
  const seen = new Set<string>();
  for (const item of items) {
    const { name } = nameAndRemark(item);
    if (!/\p{L}/u.test(name))
      throw new CalendarFault(`“${item.value}” gives one of the ${what} no name.`, item.span);
    if (seen.has(folded(name)))
      throw new CalendarFault(`two ${what} are called ${name}. Rename one.`, item.span);
    seen.add(folded(name));
  }
}
