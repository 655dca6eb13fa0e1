import type { Calendar } from './calendar';
import { isOneDay, type StoryDate } from './story-date';

type LabelledDays = Pick<StoryDate, 'first' | 'last' | 'label'>;

function wholeUnit(calendar: Calendar, { first, last }: LabelledDays): string | undefined {
  const [from, to] = [calendar.partsOf(first), calendar.partsOf(last)];
  const next = calendar.partsOf(last + 1);
  if (calendar.spec.kind === 'counted' || from.day !== 1 || next.day !== 1 || from.year !== to.year)
    return undefined;
  if (from.month === to.month) return calendar.format(first, 'month');
  const isWholeYear = calendar.partsOf(first - 1).year < from.year && next.year > to.year;
  return (isWholeYear && calendar.format(first, 'year')) || undefined;
}

/** "9 June 2011", "May 2011", "spring 1968", "3 to 9 June 2011", "Days 3 to 9". */
export function describeDate(calendar: Calendar, date: LabelledDays): string {
  const { first, last, label } = date;
  if (isOneDay(date)) return calendar.format(first, 'long');
  const named = label ?? wholeUnit(calendar, date);
  if (named) return named;
  if (calendar.spec.kind === 'counted') return `Days ${first} to ${last}`;
  const [from = [], to = []] = [first, last].map((day) => calendar.format(day, 'long').split(' '));
  // What the two ends share is said once.
  let shared = 0;
  while (shared < from.length - 1 && from.at(-1 - shared) === to.at(-1 - shared)) shared++;
  const isInOneYear = calendar.partsOf(first).year === calendar.partsOf(last).year;
  return `${from.slice(0, from.length - (isInOneYear ? shared : 0)).join(' ')} to ${to.join(' ')}`;
}

/** `describeDate` after "set" or "happens": "on 9 June 2011", "in May 2011", "between …". */
export function describeWhen(calendar: Calendar, date: LabelledDays): string {
  const words = describeDate(calendar, date);
  if (isOneDay(date)) return `on ${words}`;
  return words.includes(' to ') ? `between ${words.replace(' to ', ' and ')}` : `in ${words}`;
}
