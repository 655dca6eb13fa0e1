import { calendarOf, hasOurMonths } from '../../time/calendar';
import type { DateReader } from '../../time/date-reader';
import { seasonsNamedIn } from '../../time/season';
import type { Canon, CanonLine, SeasonMarker } from '../canon';
import type { DescribedCalendar } from '../dating/described-calendar';

/** A leap year, so that every day of any year has its like in it. */
export const SPECIMEN_YEAR = 2000;

/** The first or last day of "21 March" or of "March". */
export function yearlyBound(
  dates: DateReader,
  text: string,
  end: 'first' | 'last',
  year: number,
): number | undefined {
  const { calendar } = dates;
  const stated = dates.read(text, year).date?.[end];
  if (stated !== undefined) return stated;
  const month =
    calendar.monthNames.findIndex((name) =>
      text.includes(hasOurMonths(calendar) ? name.slice(0, 3) : name),
    ) + 1;
  if (!month) return undefined;
  return calendar.dayOf({
    year,
    month,
    day: end === 'first' ? 1 : calendar.daysInMonth(year, month),
  });
}

const BOUND = String.raw`(?:mid-|early |late )?(?:\d{1,2} )?[A-Z][a-z]+(?: \d{1,2}\b)?`;
const SEASON_SPAN = new RegExp(
  String.raw`\b([Ss]pring|[Ss]ummer|[Aa]utumn|[Ff]all|[Ww]inter)(?: is| runs| lasts)?:?(?: from)? \(?(${BOUND})(?: to | until | through |\s?[–-]\s?)(${BOUND})`,
  'g',
);

/** Seasons told in a sentence: "Summer is December to February, autumn March to May". */
export function seasonsToldIn(dates: DateReader, { label, text, span }: CanonLine): SeasonMarker[] {
  return [...`${label}: ${text}`.matchAll(SEASON_SPAN)].flatMap(
    ([, name = '', from = '', to = '']) => {
      const first = yearlyBound(dates, from, 'first', SPECIMEN_YEAR);
      const last = yearlyBound(dates, to, 'last', SPECIMEN_YEAR);
      if (first === undefined || last === undefined) return [];
      return [
        { name, season: seasonsNamedIn(name)[0], first, last, yearly: true, weather: '', span },
      ];
    },
  );
}

/** Adds the seasons of an invented calendar to canon's markers. */
export function withCalendarSeasons(canon: Canon, described: DescribedCalendar | undefined): Canon {
  if (!described) return canon;
  const calendar = calendarOf(described.spec);
  const dayAt = ([month, day]: readonly [number, number]) =>
    calendar.dayOf({
      year: SPECIMEN_YEAR,
      month,
      day: Math.min(day, calendar.daysInMonth(SPECIMEN_YEAR, month)),
    });
  const markers = described.seasons.flatMap(
    ({
      value: {
        names: [name = ''],
        from,
        to,
      },
      span,
    }) => {
      const [first, last] = [dayAt(from), dayAt(to)];
      if (first === undefined || last === undefined) return [];
      return [
        { name, season: seasonsNamedIn(name)[0], first, last, yearly: true, weather: '', span },
      ];
    },
  );
  return {
    ...canon,
    timeline: { ...canon.timeline, seasons: [...canon.timeline.seasons, ...markers] },
  };
}
