import type { SourceFile } from '../text/source';
import { casedLike } from '../text/wording';
import { type Calendar, hasOurMonths } from '../time/calendar';
import type { DateReader } from '../time/date-reader';
import { weekdayLike } from '../time/date-words';
import type { DatePart, WrittenDate } from '../time/written-date';
import { type Edit, editedFrom, replacing } from './change-set';

const FIGURES = /^\d+$/;
const DAY = /^\d+((?:st|nd|rd|th|d)(?![a-z]))?/i;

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
  if (hasOurMonths(calendar)) return weekdayLike(typed, weekday);
  return nameLike(typed, calendar.weekdayNames, weekday);
}

/** One edit for each part that differs. */
function partByPart(
  file: SourceFile,
  written: WrittenDate,
  calendar: Calendar,
  to: number,
): Edit[] {
  const parts = calendar.partsOf(to);
  const typed = ({ start, end }: DatePart) => file.text.slice(start, end);
  const [month, day] = [typed(written.month), typed(written.day)];
  const width = isPadded(month, day, written.text) ? 2 : 1;
  const figures = (value: number) => String(value).padStart(width, '0');
  const edits: Edit[] = [];
  const change = (part: DatePart, value: number | undefined, text: string, end = part.end) => {
    if (part.value !== value) edits.push(replacing(file, { start: part.start, end }, text));
  };

  const [whole = day, ending = ''] =
    DAY.exec(file.text.slice(written.day.start, written.day.end + 3)) ?? [];
  const ordinal = ending && casedLike(ending, ordinalEnding(parts.day));
  change(written.day, parts.day, figures(parts.day) + ordinal, written.day.start + whole.length);

  if (FIGURES.test(month)) change(written.month, parts.month, figures(parts.month));
  else {
    const { end } = written.month;
    const name = nameLike(month, calendar.monthNames, parts.month - 1);
    // "Apr. 30" becomes "May 1": a whole name takes no full stop.
    const isStopped = /^\. ?\d/.test(file.text.slice(end, end + 3));
    const isWhole = name.length === calendar.monthNames[parts.month - 1]?.length;
    change(written.month, parts.month, name, isStopped && isWhole ? end + 1 : end);
  }

  const { year, weekday } = written;
  if (year) {
    const zeros = typed(year).startsWith('0') ? typed(year).length : 1;
    const text = FIGURES.test(typed(year)) ? String(parts.year) : calendar.format(to, 'year');
    change(year, parts.year, text.padStart(zeros, '0'));
  }
  const name = weekday && weekdayFor(calendar, typed(weekday), to);
  if (weekday && name) change(weekday, calendar.weekdayOf(to), name);
  return edits.sort((a, b) => a.start - b.start);
}

/**
 * The edits that make a written date say another day, in the writer's own form. Where that form
 * cannot say it, as with a festival that is in no month, the date is written out afresh.
 */
export function redating(
  file: SourceFile,
  written: WrittenDate,
  dates: DateReader,
  to: number,
): Edit[] {
  const { calendar } = dates;
  const { start, end } = written;
  const edits = partByPart(file, written, calendar, to);
  const result = dates.find(editedFrom(start, written.text, edits));
  const { year, month } = calendar.partsOf(to);
  const reading = result && dates.resolve(result, year);
  const keepsWeekday = !result?.weekday || result.weekday.value === calendar.weekdayOf(to);
  // A festival of one day goes by its name alone.
  const isFestival =
    calendar.daysInMonth(year, month) === 1 || written.day.start === written.month.start;
  if (!isFestival && keepsWeekday && reading?.date?.first === to) return edits;
  const time = written.time ? `, ${file.text.slice(written.time.start, written.time.end)}` : '';
  const style = written.weekday ? 'full' : written.swappable ? 'iso' : 'long';
  return [replacing(file, { start, end }, calendar.format(to, style) + time)];
}
