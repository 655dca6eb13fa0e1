import { memoised } from '../text/memo';
import type { Span } from '../text/source';
import { hasOurMonths } from '../time/calendar';
import { type Hemisphere, ordinarySeasons, type Season } from '../time/season';
import type { SeasonMarker } from './canon';
import { SPECIMEN_YEAR } from './canon/yearly-seasons';
import type { Project } from './project';

export interface SeasonOfDay {
  /** Canon's own word, or else one of our four. */
  name: string;
  /** Undefined for a season that is not one of our four. */
  season: Season | undefined;
  /** Every season that a writer might fairly call the day, which is two near a boundary. */
  acceptable: readonly Season[];
  /** What canon's marker says of the weather; empty if nothing. */
  weather: string;
  /** The marker, or the line that gives the hemisphere. */
  span: Span | undefined;
}

/** People start spring three weeks apart, so a marker's boundary is as soft as that. */
const MARKER_GRACE = 20;
/** The sun's own dates wander, and so does the feel of a season. */
const ORDINARY_GRACE = 4;

function markerOn({ calendar, canon }: Project, day: number): SeasonMarker | undefined {
  const { seasons } = canon.timeline;
  const dated = seasons.find(({ yearly, first, last }) => !yearly && first <= day && day <= last);
  if (dated || seasons.every(({ yearly }) => !yearly)) return dated;
  const like = calendar.dayOf({ ...calendar.partsOf(day), year: SPECIMEN_YEAR }) ?? NaN;
  return seasons.find(
    ({ yearly, first, last }) =>
      yearly && (first <= last ? first <= like && like <= last : first <= like || like <= last),
  );
}

/** As the world says; failing that, as canon's markers imply; failing that, north. */
export const hemisphereIn = memoised(({ calendar, canon }: Project): Hemisphere | 'none' => {
  if (!hasOurMonths(calendar)) return 'none';
  const { seasons } = canon.timeline;
  const fits = (hemisphere: Hemisphere) =>
    seasons.filter(({ season, first, last }) => {
      const middle = first + Math.floor((last - first + (last < first ? 366 : 0)) / 2);
      return season && ordinarySeasons(calendar, middle, hemisphere).includes(season);
    }).length;
  const [north, south] = [fits('north'), fits('south')];
  const implied =
    Math.max(north, south) * 2 < seasons.length ? 'none' : south > north ? 'south' : 'north';
  return canon.world.hemisphere?.value ?? implied;
});

/** Undefined where the world has no such seasons as ours and canon marks none. */
export function seasonsOf(project: Project, day: number): SeasonOfDay | undefined {
  const hemisphere = hemisphereIn(project);
  const ordinary = (near: number) =>
    hemisphere === 'none' ? [] : ordinarySeasons(project.calendar, near, hemisphere);
  const marker = markerOn(project, day);
  const grace = marker ? MARKER_GRACE : ORDINARY_GRACE;
  const near = [day, day - grace, day + grace].flatMap((other) => {
    const marked = markerOn(project, other);
    return marked ? (marked.season ?? []) : ordinary(other).slice(0, marker ? 1 : 2);
  });
  const acceptable = [...new Set(near)];
  if (marker)
    return {
      name: marker.name,
      season: marker.season,
      acceptable,
      weather: marker.weather,
      span: marker.span,
    };
  const [season] = ordinary(day);
  return (
    season && {
      name: season,
      season,
      acceptable,
      weather: '',
      span: project.canon.world.hemisphere?.span,
    }
  );
}
