import { scaleLinear } from 'd3-scale';
import type { Days } from '../../time/story-date';

/** From one moment to a later one, in days with their fractions. */
export interface Stretch {
  from: number;
  to: number;
}

/** A stretch that is drawn to scale, between two folds. */
export interface Run extends Stretch {
  /** Its first and last busy days. */
  busy: Days;
  left: number;
  right: number;
}

export interface Fold {
  left: number;
  right: number;
  /** From the last busy day before it to the first after. */
  days: number;
}

export interface TimeScale {
  runs: readonly Run[];
  folds: readonly Fold[];
  pixelsADay: number;
  x(moment: number): number;
  momentAt(x: number): number;
}

const FOLD_WIDTH = 30;
/** Folds never take more of the width than this share. */
const FOLDS_SHARE = 0.3;
const MOST_FOLDS = 14;
const SHORTEST_FOLDED_GAP = 7;
/** A gap is long when it is this many times the book's usual step. */
const LONG_GAP_RATIO = 4;
/** The blank at each end of a run, as a share of all the time that is drawn. */
const MARGIN_SHARE = 0.025;

/** The story's busy days in clusters, parted by its longest gaps. */
export function clustersOf(
  busyDays: readonly number[],
  fold: boolean,
  shortest = SHORTEST_FOLDED_GAP,
): Days[] {
  const [first = 0] = busyDays;
  const gaps = busyDays.slice(1).map((day, index) => ({ after: busyDays[index] ?? day, day }));
  const lengthOf = (gap: (typeof gaps)[number]) => gap.day - gap.after;
  const byLength = gaps.toSorted((a, b) => lengthOf(b) - lengthOf(a));
  const usual = byLength[Math.ceil(byLength.length / 2)];
  const long = Math.max(shortest, LONG_GAP_RATIO * (usual ? lengthOf(usual) : 0));

  const folded = new Set<number>();
  let drawn = (busyDays.at(-1) ?? first) - first;
  for (const gap of fold ? byLength.slice(0, MOST_FOLDS) : []) {
    // A gap no wider than its fold and margins is better left as it is.
    if (lengthOf(gap) < long || lengthOf(gap) < drawn * MARGIN_SHARE * 3) break;
    folded.add(gap.day);
    drawn -= lengthOf(gap);
  }

  const clusters = [{ first, last: first }];
  for (const day of busyDays) {
    if (folded.has(day)) clusters.push({ first: day, last: day });
    const cluster = clusters.at(-1);
    if (cluster) cluster.last = day;
  }
  return clusters;
}

/** Lays the clusters across a width, all at one scale, with a fold between each and the next. */
export function timeScale(clusters: readonly Days[], width: number): TimeScale {
  const gaps = clusters.slice(1).map(({ first }, index) => first - (clusters[index]?.last ?? 0));
  const busy = clusters.reduce((sum, { first, last }) => sum + last - first + 1, 0);
  const margin = Math.min(busy * MARGIN_SHARE, ...gaps.map((gap) => (gap - 1) / 3));
  const foldWidth = Math.min(FOLD_WIDTH, (width * FOLDS_SHARE) / Math.max(1, gaps.length));
  const pixelsADay = (width - foldWidth * gaps.length) / (busy + 2 * margin * clusters.length);

  let left = 0;
  const runs = clusters.map(({ first, last }) => {
    const [from, to] = [first - margin, last + 1 + margin];
    const run = { from, to, busy: { first, last }, left, right: left + (to - from) * pixelsADay };
    left = run.right + foldWidth;
    return run;
  });
  const scale = scaleLinear(
    runs.flatMap(({ from, to }) => [from, to]),
    runs.flatMap((run) => [run.left, run.right]),
  );
  const folds = gaps.map((days, index) => {
    const start = runs[index]?.right ?? 0;
    return { left: start, right: start + foldWidth, days };
  });
  return { runs, folds, pixelsADay, x: scale, momentAt: (x) => scale.invert(x) };
}
