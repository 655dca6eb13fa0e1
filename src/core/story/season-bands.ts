import type { Project } from '../project/project';
import { seasonsOf } from '../project/seasons';
import { capitalised } from '../text/wording';
import { SEASONS } from '../time/season';
import type { Days } from '../time/story-date';
import { yearAt } from './months';
import type { SeasonBand } from './story';

/** Seasons are looked up this many days apart, and day by day only where one changes. */
const STRIDE = 10;
/** A month's grid shows a few days of the years on each side. */
const OVERHANG = 14;

function yearsAround({ calendar }: Project, days: readonly number[]): Days[] {
  const runs: Days[] = [];
  for (const day of days.toSorted((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run && day <= run.last - OVERHANG) continue;
    const { first, last } = yearAt(calendar, day);
    if (run && first - OVERHANG <= run.last + 1) run.last = last + OVERHANG;
    else runs.push({ first: first - OVERHANG, last: last + OVERHANG });
  }
  return runs;
}

/** The seasons of every year that holds one of the days. */
export function seasonBands(project: Project, days: readonly number[]): SeasonBand[] {
  const nameOn = (day: number) => seasonsOf(project, day)?.name.toLowerCase();
  const bands: SeasonBand[] = [];
  const unearthly: string[] = [];
  const borrowed = (name: string) => {
    if (!unearthly.includes(name)) unearthly.push(name);
    return SEASONS[unearthly.indexOf(name) % SEASONS.length] ?? 'spring';
  };
  for (const run of yearsAround(project, days)) {
    for (let first = run.first; first <= run.last;) {
      const name = nameOn(first);
      let last = first;
      for (const step of [STRIDE, 1]) {
        while (last + step <= run.last && nameOn(last + step) === name) last += step;
      }
      const found = seasonsOf(project, first);
      if (found)
        bands.push({
          first,
          last,
          name: capitalised(found.name),
          colour: found.season ?? borrowed(found.name),
        });
      first = last + 1;
    }
  }
  return bands;
}
