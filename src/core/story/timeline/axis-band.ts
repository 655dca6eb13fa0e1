import { counted } from '../../text/wording';
import { DAYS_IN, describeDays } from '../../time/duration';
import { groupedBy } from '../../text/grouping';
import type { Days } from '../../time/story-date';
import { holds, monthAt } from '../months';
import type { StoryScene } from '../story';
import { type Band, band, type Frame, nameRow } from './frame';
import { LabelRow } from './label-row';
import { widthOf } from './lettering';
import type { Sketch } from './sketch';
import { abbreviated, monthName, periodNamer, type Ticks, ticksOver } from './ticks';
import type { Run } from './time-scale';

const [PERIOD_Y, TICK_Y, SEASON_Y] = [13, 31, 40];

/** "12 days", "7 weeks", "5 months", "12 years". */
export function roughly(days: number): string {
  if (days < 21 || days >= 730) return describeDays(days);
  return days < 75
    ? counted(Math.round(days / 7), 'week')
    : counted(Math.round(days / DAYS_IN.month), 'month');
}

/** The chapters that some scenes in reading order fall into. */
export function chaptersOf(scenes: readonly StoryScene[]) {
  return [...groupedBy(scenes, (scene) => scene.chapter)].flatMap(([number, members]) =>
    number === undefined ? [] : { number, title: members[0]?.chapterTitle, scenes: members },
  );
}

function readingTicks({ ruler, scale }: Frame): Ticks {
  const periods = chaptersOf(ruler.scenes).map(({ number, title, scenes }) => ({
    from: scenes[0]?.order ?? 0,
    to: (scenes.at(-1)?.order ?? 0) + 1,
    names: [...(title ? [`${number} ${title}`] : []), String(number)],
  }));
  const step = Math.ceil(34 / scale.pixelsADay);
  const ticks = ruler.scenes
    .filter(({ order }) => (periods.length > 0 ? step === 1 : order % step === 0))
    .map(({ order, figure }) => ({ moment: order + 0.5, text: figure }));
  return { periods, ticks };
}

/** A run this narrow has room for one date, not a scale. */
const NARROW_RUN = 64;

function ticksOf(frame: Frame, run: Run, days: Days): Ticks {
  const { ruler, scale } = frame;
  const { calendar, scenesOn, eventsOn, scenesSometimeIn, eventsSometimeIn } = ruler.almanac;
  if (ruler.byReading) return readingTicks(frame);
  if (run.right - run.left >= NARROW_RUN) return ticksOver(calendar, days, scale.pixelsADay);
  const { first, last } = run.busy;
  const year = calendar.format(first, 'year');
  const isExact = first === last && scenesOn(first).length + eventsOn(first).length > 0;
  // The middle of "May 1932" is no date of the writer's, so it is not given as one.
  const vague = [...scenesSometimeIn(run.busy), ...eventsSometimeIn(run.busy)].map(
    ({ date }) => date,
  );
  const month = monthAt(calendar, first);
  const isOneMonth =
    calendar.spec.kind !== 'counted' &&
    [run.busy, ...vague].every((days) => holds(month, days.first) && holds(month, days.last));
  const text = isExact
    ? calendar.format(first, 'short')
    : isOneMonth && abbreviated(monthName(calendar, first));
  return {
    periods: [{ ...run, names: [], dated: { year, names: [year] } }],
    ticks: text ? [{ moment: (run.from + run.to) / 2, text }] : [],
  };
}

function drawScale(frame: Frame, plot: Sketch): void {
  const { scale, scroll, width, ruler } = frame;
  const [upper, lower] = [new LabelRow(frame.fullWidth), new LabelRow(frame.fullWidth)];
  const nameOf = periodNamer();
  scale.runs.forEach((run, index) => {
    const [left, right] = [Math.max(run.left, scroll), Math.min(run.right, scroll + width)];
    if (left >= right) return;
    const days = {
      first: Math.floor(scale.momentAt(left)),
      last: Math.floor(scale.momentAt(right)),
    };
    const { periods, ticks } = ticksOf(frame, run, days);
    const xOf = (moment: number) => run.left + (moment - run.from) * scale.pixelsADay;
    const nextRun = Math.min(scale.runs[index + 1]?.left ?? Infinity, scroll + width + 4);
    const isNarrow = run.right - run.left < NARROW_RUN;

    for (const period of periods) {
      // A name stays at the edge of the view for as long as any of its period is in sight.
      const [x, end] = [Math.max(xOf(period.from), left), xOf(period.to)];
      if (x >= right || end <= x) continue;
      if (x > left) plot.down(x, SEASON_Y - 6, SEASON_Y, { stroke: 'line' });
      const room = (end >= right - 1 ? nextRun : end) - x - 4;
      const text =
        nameOf(period, isNarrow ? Infinity : room) ??
        (ruler.byReading ? period.names.at(-1) : undefined);
      const size = widthOf(text ?? '', 'heading');
      const start = isNarrow ? Math.min(x, frame.fullWidth - size) : x;
      if (text && upper.claim(start, size - 4)) {
        plot.write({ text, x: start, y: PERIOD_Y, font: 'heading', ink: 'ink', bare: true });
      }
    }
    for (const { moment, text } of ticks) {
      const [x, size] = [xOf(moment), widthOf(text, 'note')];
      const isWhole = x - size / 2 >= left && x + size / 2 <= right;
      const start = isNarrow
        ? Math.min(Math.max(0, x - size / 2), frame.fullWidth - size)
        : x - size / 2;
      if ((isWhole || isNarrow) && lower.claim(start, size)) {
        plot.write({
          text,
          x: start + size / 2,
          y: TICK_Y,
          font: 'note',
          ink: 'quiet',
          bare: true,
          anchor: 'middle',
        });
      }
    }
    plot.across(run.left, run.right, SEASON_Y, { stroke: 'hairline', width: 2 });
  });
}

/** Narrower than this, a season is only a speckle. */
const NARROWEST_SEASON = 0.05;

export function drawSeasons({ scale, ruler }: Frame, plot: Sketch, y: number): boolean {
  const { seasons } = ruler.almanac.story;
  if (ruler.byReading || seasons.length === 0 || scale.pixelsADay < NARROWEST_SEASON) return false;
  for (const run of scale.runs.filter(({ left, right }) => plot.shows(left, right))) {
    for (const { first, last, colour, name } of seasons) {
      const [from, to] = [Math.max(first, run.from), Math.min(last + 1, run.to)];
      if (from >= to) continue;
      const [x, end] = [scale.x(from), scale.x(to)];
      plot.across(x, end - 1, y, { stroke: colour, width: 3, layer: 1 });
      plot.spot({ x, y: y - 6, width: end - x, height: 12, sceneIds: [], hint: name });
    }
  }
  return true;
}

/** The dates and the seasons or, in reading order, the chapters. */
export function axisBand(frame: Frame): Band {
  return band(frame, (plot, margin) => {
    const { byReading, scenes } = frame.ruler;
    const hasChapters = scenes[0]?.chapter !== undefined;
    drawScale(frame, plot);
    if (byReading)
      nameRow(margin, hasChapters ? 'Chapter' : 'Scene', hasChapters ? PERIOD_Y : TICK_Y);
    if (drawSeasons(frame, plot, SEASON_Y)) nameRow(margin, 'Season', SEASON_Y + 2);
    return SEASON_Y + 5;
  });
}
