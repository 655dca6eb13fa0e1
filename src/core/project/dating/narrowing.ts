import type { Span } from '../../text/source';
import type { Calendar } from '../../time/calendar';
import type { Days } from '../../time/story-date';
import type { Clue } from './clues';

/** One end of the days that a scene can be on, and the chain of reasons for it. */
export interface Bound {
  day: number;
  reasons: readonly string[];
  span?: Span | undefined;
}

export interface Window {
  first: Bound;
  last: Bound;
}

export const OPEN: Window = {
  first: { day: -Infinity, reasons: [] },
  last: { day: Infinity, reasons: [] },
};

/** A chain keeps its root and its latest links. */
const LONGEST_CHAIN = 6;
/** A leap day can be this many years away. */
const YEARS_SEARCHED = 8;

export function extended({ reasons }: Bound, day: number, reason: string, span?: Span): Bound {
  const chain = [...reasons.filter((each) => each !== reason), reason];
  return { day, reasons: chain.length > LONGEST_CHAIN ? chain.toSpliced(1, 1) : chain, span };
}

/** The window inside new bounds. Bounds that would leave no day at all are set aside. */
export function narrowedTo(window: Window, { first, last }: Partial<Window>): Window {
  const narrowed = {
    first: first && first.day > window.first.day ? first : window.first,
    last: last && last.day < window.last.day ? last : window.last,
  };
  return narrowed.first.day <= narrowed.last.day ? narrowed : window;
}

/** The nearest stretch that fits a clue, from a day onwards or, with a step of -1, backwards. */
function nearest(calendar: Calendar, clue: Clue, day: number, step: 1 | -1): Days | undefined {
  if ('days' in clue) return clue.days;
  if (!Number.isFinite(day)) return undefined;
  if ('weekday' in clue) {
    const days = Array.from(
      { length: 2 * calendar.weekdayNames.length },
      (_, offset) => day + step * offset,
    );
    const found = days.find((each) => calendar.weekdayOf(each) === clue.weekday);
    return found === undefined ? undefined : { first: found, last: found };
  }
  const { year } = calendar.partsOf(day);
  for (let offset = -1; offset <= YEARS_SEARCHED; offset++) {
    const days = clue.inYear(year + step * offset);
    if (days && (step > 0 ? days.last >= day : days.first <= day)) return days;
  }
  return undefined;
}

/** The window drawn in to the days that fit a clue. */
export function fitted(calendar: Calendar, window: Window, clue: Clue): Window {
  const [from, to] = [
    nearest(calendar, clue, window.first.day, 1),
    nearest(calendar, clue, window.last.day, -1),
  ];
  const moved = (bound: Bound, day: number) =>
    extended('days' in clue ? OPEN.first : bound, day, clue.reason, clue.span);
  return narrowedTo(window, {
    ...(from && { first: moved(window.first, from.first) }),
    ...(to && { last: moved(window.last, to.last) }),
  });
}

/** Where nothing closes a window, "June" is the first June after its start, or the last before its end. */
export function closed(calendar: Calendar, window: Window, clue: Clue): Window {
  const { first, last } = window;
  if (!('inYear' in clue) || Number.isFinite(first.day) === Number.isFinite(last.day))
    return window;
  const isOpenEnded = last.day === Infinity;
  const days = nearest(calendar, clue, isOpenEnded ? first.day : last.day, isOpenEnded ? 1 : -1);
  if (!days) return window;
  const bound = (day: number) =>
    extended({ day, reasons: [clue.reason] }, day, 'The nearest such time is taken.', clue.span);
  return narrowedTo(
    window,
    isOpenEnded ? { last: bound(days.last) } : { first: bound(days.first) },
  );
}
