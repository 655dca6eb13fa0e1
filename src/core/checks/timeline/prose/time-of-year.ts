import type { SeasonMarker } from '../../../project/canon';
import { zoneOfPlace } from '../../../project/canon/hemisphere';
import { dateFieldOf } from '../../../project/dating/statements';
import { daysGoneBy, momentAt, plainlyTold } from '../../../project/dating/scene-clock';
import type { Project } from '../../../project/project';
import type { Scene } from '../../../project/scene';
import { hemisphereIn } from '../../../project/seasons';
import { fromBook, perScene, readingOf } from '../../../prose';
import { type Sign, signsIn } from '../../../prose/claims/time/season-signs';
import { memoised } from '../../../text/memo';
import type { Span } from '../../../text/source';
import { hasOurMonths } from '../../../time/calendar';
import { describeWhen } from '../../../time/describe-date';
import { type Hemisphere, type Season, SEASONS, seasonsNamedIn } from '../../../time/season';
import { shareADay } from '../../../time/story-date';
import { type Arc, arcOfDays, arcOfSeason, arcOfWindow, meet, WHOLE_YEAR } from './year-wheel';

/** Where in the year a passage falls, and how that is known. */
export interface TimeOfYear {
  /** It lies in one of these. */
  arcs: readonly Arc[];
  /** Its place in the book's own year, if it has a date. */
  dated?: Arc;
  /** Canon's Seasonal Markers for it. */
  markers: readonly SeasonMarker[];
  /** Completes "the scene is set …": "on 4 May 1921", "in summer". */
  words(): string;
  source: string;
  span: Span;
}

const LONGEST_SEASON_DRIFT = 30;
const CLEAR_MAJORITY = 3;

/** Whether all of some arcs lie outside a sign's time of year, by a margin in years. */
export function isUnseasonal(
  { window }: Sign,
  arcs: readonly Arc[],
  hemisphere: Hemisphere,
  margin = 0,
): boolean {
  if (!window) return false;
  const { start, length } = arcOfWindow(window.from, window.to, hemisphere);
  return !arcs.some((arc) => meet(arc, { start: start - margin, length: length + 2 * margin }));
}

const hasMisfitIn = (side: Hemisphere) =>
  perScene((project, scene): boolean => {
    if (!scene.date) return false;
    const now = [arcOfDays(project.calendar, scene.date)];
    const isOut = (sign: Sign) => isUnseasonal(sign, now, side);
    return signsIn(readingOf(project, scene), isOut).length > 0;
  });

/** Whether a scene's weather would be out of season in each hemisphere. */
const HAS_MISFIT = { north: hasMisfitIn('north'), south: hasMisfitIn('south') };

/** Where canon is silent the book is its own witness: heat in January and frost in July. */
const witnessedHemisphere = memoised((project: Project): Hemisphere => {
  const misfits = (side: Hemisphere) =>
    plainlyTold(project).filter((scene) => HAS_MISFIT[side](project, scene)).length;
  const north = misfits('north') / CLEAR_MAJORITY;
  return north >= 1 && north >= misfits('south') + 1 ? 'south' : 'north';
});

/** Undefined in the tropics and in a world with seasons of its own. */
const hemisphereOfBook = fromBook((project: Project): Hemisphere | undefined => {
  const { world, timeline } = project.canon;
  // Without our months a season is only a name, and either hemisphere will do to place it.
  if (!hasOurMonths(project.calendar))
    return world.hemisphere?.value === 'none' ? undefined : 'north';
  if (!world.hemisphere && timeline.seasons.length === 0) return witnessedHemisphere(project);
  const stated = hemisphereIn(project);
  return stated === 'none' ? undefined : stated;
});

const zoneOf = memoised(({ location }: Scene) => (location ? zoneOfPlace(location) : undefined));

export function hemisphereAt(project: Project, scene: Scene): Hemisphere | undefined {
  const zone = zoneOf(scene);
  return zone === 'none' ? undefined : (zone ?? hemisphereOfBook(project));
}

/** At a token of a scene, which may have run on past its date; or else on that date itself. */
export function timeOfYearAt(
  project: Project,
  scene: Scene,
  index?: number,
): TimeOfYear | undefined {
  const { calendar } = project;
  const hemisphere = hemisphereAt(project, scene) ?? 'north';
  const arcsOf = (seasons: readonly Season[]) =>
    seasons.map((season) => arcOfSeason(season, hemisphere, 'strict'));
  const field =
    scene.fields.get('season') ??
    (scene.date?.precision === 'day' ? undefined : dateFieldOf(scene.fields));
  const stated = seasonsNamedIn(field?.text ?? '');
  const moment = index === undefined ? scene.date : momentAt(project, scene, index);
  const isSurer =
    stated.length === 0 || (scene.date?.precision === 'day' && scene.date.source !== 'inferred');

  if (scene.date && moment && isSurer && calendar.spec.kind !== 'counted') {
    const now = arcOfDays(calendar, moment);
    const markers = project.canon.timeline.seasons.filter((marker) =>
      marker.yearly ? meet(now, arcOfDays(calendar, marker)) : shareADay(marker, moment),
    );
    const seasons = markers.flatMap(({ season }) => season ?? []);
    const isOurs = hasOurMonths(calendar);
    const isNamed = seasons.length > 0 && seasons.length === markers.length;
    const { date } = scene;
    return {
      arcs: isOurs ? [now] : isNamed ? arcsOf(seasons) : [WHOLE_YEAR],
      dated: now,
      markers,
      words: () => describeWhen(calendar, date),
      source: 'The scene’s date',
      span: scene.date.span,
    };
  }
  if (!field || stated.length === 0) return undefined;
  if (index !== undefined && daysGoneBy(project, scene, index) > LONGEST_SEASON_DRIFT)
    return undefined;
  return {
    arcs: arcsOf(stated),
    markers: [],
    words: () => `in ${field.text}`,
    source: 'The scene’s season',
    span: field.span,
  };
}

/** The seasons that the passage is in, the likeliest first. */
export function seasonsAt({ arcs, markers }: TimeOfYear, hemisphere: Hemisphere): Season[] {
  const ordinary = SEASONS.filter((season) =>
    arcs.some((arc) =>
      meet(
        { start: arc.start + arc.length / 2, length: 0 },
        arcOfSeason(season, hemisphere, 'strict'),
      ),
    ),
  );
  return [...new Set([...markers.flatMap(({ season }) => season ?? []), ...ordinary])];
}
