import { groupedBy, sumOf } from '../../text/grouping';
import { memoised } from '../../text/memo';
import { clamped } from '../../text/numbers';
import { counted, listed } from '../../text/wording';
import type { Calendar } from '../../time/calendar';
import { isBefore } from '../../time/story-date';
import type { Project } from '../project';
import { type DatedScene, isDated, type Scene } from '../scene';
import { storyTimeSettings } from './story-time-settings';

export type StrandBasis = 'viewpoint' | 'era';

export interface StrandOffer {
  by: StrandBasis;
  /** The strand that each scene would be on. */
  strands: ReadonlyMap<Scene, string>;
  /** How many steps back the strands would explain. */
  explained: number;
}

/** Once is a slip and twice may be; three times is how the book is built. */
const FEWEST_STEPS = 3;
/** Eras lie this many times further apart than the scenes within one usually do. */
const ERA_GAP = { times: 20, days: 300 };

function stepsBack(scenes: readonly DatedScene[]): number {
  return scenes.filter(
    ({ date, meanwhile }, index) => !meanwhile && isBefore(date, scenes[index - 1]?.date ?? date),
  ).length;
}

function eraStarts(scenes: readonly DatedScene[]): number[] {
  const days = [...new Set(scenes.map(({ date }) => date.first))].sort((a, b) => a - b);
  const gaps = days.slice(1).map((day, index) => day - (days[index] ?? day));
  const usual = gaps.toSorted((a, b) => a - b)[Math.floor((gaps.length - 1) / 2)] ?? 1;
  const widest = gaps.reduce((most, gap) => Math.max(most, gap), 0);
  const least = clamped(usual * ERA_GAP.times, ERA_GAP.days, widest);
  return days.filter((_, index) => index === 0 || (gaps[index - 1] ?? 0) >= least);
}

/** The strand of each scene that has none, by its viewpoint or by the era that it is dated in. */
export function strandsBy(
  by: StrandBasis,
  scenes: readonly Scene[],
  calendar: Calendar,
): Map<Scene, string> {
  const free = scenes.filter(({ strand, flashback }) => !strand && !flashback);
  if (by === 'viewpoint') {
    return new Map(free.flatMap((scene) => (scene.pov ? [[scene, scene.pov] as const] : [])));
  }
  const starts = eraStarts(free.filter(isDated));
  let name = '';
  return new Map(
    free.flatMap((scene) => {
      // An undated scene stays in the era of the one before it.
      const start = starts.findLast((day) => day <= (scene.date?.first ?? NaN));
      if (start !== undefined)
        name = calendar.format(start, 'year') || calendar.format(start, 'long');
      return name ? [[scene, name] as const] : [];
    }),
  );
}

/** Its date is the writer's, and it is told in its turn. A date inferred from order proves nothing of order. */
export function isOrdered(scene: Scene): scene is DatedScene {
  const isWritten =
    scene.date && (scene.date.source !== 'inferred' || scene.dateline !== undefined);
  return Boolean(isWritten) && !scene.flashback && scene.telling !== 'dream';
}

export function describeOffer({ by, strands, explained }: StrandOffer): string {
  const names = listed([...new Set(strands.values())], 5);
  return `The story steps back ${counted(explained, 'time')} as it changes ${by}, so it seems to run on parallel strands: ${names}.`;
}

/** Where a book steps back regularly, the strands that would explain it, unless the writer has chosen. */
export const strandOfferOf = memoised(
  ({ storyScenes: scenes, calendar, settings }: Project): StrandOffer | undefined => {
    if (storyTimeSettings.read(settings).strands) return undefined;
    const free = scenes.filter(isOrdered).filter(({ strand }) => !strand);
    const steps = stepsBack(free);
    if (steps < FEWEST_STEPS) return undefined;
    const offers = (['viewpoint', 'era'] as const).map((by) => {
      const strands = strandsBy(by, scenes, calendar);
      const groups = [...groupedBy(free, (scene) => strands.get(scene) ?? '').values()];
      const left = sumOf(groups, stepsBack);
      const isRegular = groups.filter((group) => group.length >= FEWEST_STEPS).length >= 2;
      return { by, strands, explained: isRegular ? steps - left : 0 };
    });
    const [best] = offers.sort((a, b) => b.explained - a.explained);
    return best && best.explained >= Math.max(FEWEST_STEPS, steps * 0.7) ? best : undefined;
  },
);
