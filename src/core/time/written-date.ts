import type { Range } from '../text/source';

/** One part of a date, and where it is typed, so that a fix can change just that part. */
export interface DatePart extends Range {
  value: number;
}

/** A date as typed, before the book settles its year or which figure is the month. */
export interface WrittenDate extends Range {
  text: string;
  year?: DatePart;
  month: DatePart;
  day: DatePart;
  /** Its value is an index into the calendar's weekdays. */
  weekday?: DatePart;
  /** Its value is minutes after midnight. */
  time?: DatePart;
  /** Figures only, as in 03/04/2024: `day` and `month` may be the other way round. */
  swappable: boolean;
}
