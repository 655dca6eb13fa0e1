import type { SourceFile } from '../text/source';
import { casedLike } from '../text/wording';
import type { Calendar } from '../time/calendar';
import { weekdayLike } from '../time/date-words';
import type { DatePart, WrittenDate } from '../time/written-date';
import { type Edit, replacing } from './change-set';

const FIGURES = /^\d+$/;
const ORDINAL_ENDING = /^(?:st|nd|rd|th|d)(?![a-z])/i;

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

const ordinalEnding = (day: number) => ENDINGS[ORDINALS.select(day)] ?? 'th';

/** Whether the writer would put 03 for 3. In figures, two that are both 10 or more are taken to. */
function isPadded(month: string, day: string, text: string): boolean {
  if (!FIGURES.test(month) || /[월月]/.test(text)) return /^0/.test(day) || /^0/.test(month);
  return month.length > 1 && day.length > 1;
}

/** Another name from the same list, abbreviated if the typed one is. */
function nameLike(typed: string, names: readonly string[], index: number): string {
  const name = names[index] ?? typed;
  const isWhole = names.some((each) => each.toLowerCase() === typed.toLowerCase());
  const form = isWhole ? name : name.slice(0, 3);
  return typed === typed.toLowerCase() ? form.toLowerCase() : casedLike(typed, form);
}

/** The weekday of `day` in the form of the one typed; undefined if the day has none. */
export function weekdayFor(calendar: Calendar, typed: string, day: number): string | undefined {
  const weekday = calendar.weekdayOf(day);
  if (weekday === undefined) return undefined;
  if (calendar.spec.kind === 'gregorian') return weekdayLike(typed, weekday);
  return nameLike(typed, calendar.weekdayNames, weekday);
}

/** The edits that make a written date say another day, in the writer's own form. */
export function redating(
  file: SourceFile,
  written: WrittenDate,
  calendar: Calendar,
  to: number,
): Edit[] {
  const parts = calendar.partsOf(to);
  const typed = ({ start, end }: DatePart) => file.text.slice(start, end);
  const [month, day] = [typed(written.month), typed(written.day)];
  const figures = (value: number) =>
    String(value).padStart(isPadded(month, day, written.text) ? 2 : 1, '0');
  const edits: Edit[] = [];
  const change = (part: DatePart, value: number | undefined, text: string, more = 0) => {
    if (part.value !== value)
      edits.push(replacing(file, { start: part.start, end: part.end + more }, text));
  };

  const [ending = ''] =
    ORDINAL_ENDING.exec(file.text.slice(written.day.end, written.day.end + 3)) ?? [];
  change(
    written.day,
    parts.day,
    figures(parts.day) + (ending && casedLike(ending, ordinalEnding(parts.day))),
    ending.length,
  );

  if (FIGURES.test(month)) change(written.month, parts.month, figures(parts.month));
  else {
    const name = nameLike(month, calendar.monthNames, parts.month - 1);
    // "Apr. 30" becomes "May 1": a whole name takes no full stop.
    const isStopped = /^\. ?\d/.test(file.text.slice(written.month.end, written.month.end + 3));
    const isWhole = name.length === calendar.monthNames[parts.month - 1]?.length;
    change(written.month, parts.month, name, isStopped && isWhole ? 1 : 0);
  }

  const { year, weekday } = written;
  if (year) {
    const width = typed(year).startsWith('0') ? typed(year).length : 1;
    change(year, parts.year, String(parts.year).padStart(width, '0'));
  }
  const name = weekday && weekdayFor(calendar, typed(weekday), to);
  if (weekday && name) change(weekday, calendar.weekdayOf(to), name);
  return edits;
}
