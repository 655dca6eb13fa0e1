import { gregorian } from './gregorian';
import DATA from './holidays.json';

/** A day of the Gregorian year: a fixed one, or one that moves with the Western Easter. */
export interface Holiday {
  name: string;
  phrases: readonly string[];
  month?: number;
  day?: number;
  afterEaster?: number;
}

export const HOLIDAYS: readonly Holiday[] = DATA;

const SUNDAY = 6;

/** The Sunday after the Paschal full moon, which is found from the year's place in the lunar cycle. */
function easterOf(year: number): number {
  const golden = year % 19;
  const century = Math.floor(year / 100);
  const correction = century - Math.floor(century / 4) - Math.floor((8 * century + 13) / 25);
  const moon = (19 * golden + 15 + correction) % 30;
  const isDrawnBack = moon === 29 || (moon === 28 && golden > 10);
  const fullMoon = (gregorian.dayOf({ year, month: 3, day: 21 }) ?? 0) + moon - Number(isDrawnBack);
  return fullMoon + (SUNDAY - (gregorian.weekdayOf(fullMoon) ?? 0) || 7);
}

export function fallsOn({ month = 1, day = 1, afterEaster }: Holiday, year: number): number {
  if (afterEaster !== undefined) return easterOf(year) + afterEaster;
  return gregorian.dayOf({ year, month, day }) ?? 0;
}
