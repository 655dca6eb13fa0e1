import { counted } from '../../text/wording';
import { describeDays } from '../../time/duration';
import { groupedBy } from '../../text/grouping';
import { type Days, holds, monthAt } from '../months';
import type { StoryEvent, StoryScene } from '../story';
import { type Band, band, drawBackdrop, type Frame, nameRow } from './frame';
import { fitted, LabelRow, widthOf } from './lettering';
import { leftOf, type Point, type Sketch } from './sketch';
import { monthName, periodNamer, shortened, type Ticks, ticksOver } from './ticks';
import type { Run } from './time-scale';

const [PERIOD_Y, TICK_Y, SEASON_Y] = [13, 31, 40];
const GLYPHS: Record<StoryEvent['kind'], string> = {
  anchor: 'm0-2.5v8.5m-5-4.5a5 4.5 0 0 0 10 0m-5-4a1.6 1.6 0 1 1 .01 0',
  event: 'm-3.5 6v-11h8l-2 2.7l2 2.8h-8',
  death: 'm0-5v11m-3.5-7.5h7',
  birthday: 'm0-5v10m-4.3-7.5l8.6 5m0-5l-8.6 5',
};

/** "12 days", "7 weeks", "5 months", "12 years". */
export function roughly(days: number): string {
  if (days < 21 || days >= 730) return describeDays(days);
  return days < 75
    ? counted(Math.round(days / 7), 'week')
    : counted(Math.round(days / 30.44), 'month');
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
    names: [...(title ? [`${number} ${title}`] : []), `Chapter ${number}`, String(number)],
  }));
  const step = Math.ceil(40 / scale.pixelsADay);
  const ticks = ruler.scenes
    .filter(({ order }) => order % step === 0)
    .map(({ order, figure }) => ({ moment: order + 0.5, text: figure }));
  return { periods, ticks };
}

/** A run this narrow has room for one date, not a scale. */
const NARROW_RUN = 64;

function ticksOf(frame: Frame, run: Run, days: Days): Ticks {
  const { ruler, scale } = frame;
  const { calendar } = ruler.almanac;
  if (ruler.byReading) return readingTicks(frame);
  if (run.right - run.left >= NARROW_RUN) return ticksOver(calendar, days, scale.pixelsADay);
  const { first, last } = run.busy;
  const year = calendar.format(first, 'year');
  const text =
    first === last ? calendar.format(first, 'short') : shortened(monthName(calendar, first));
  const isOneMonth = first === last || (year !== '' && holds(monthAt(calendar, first), last));
  return {
    periods: [{ ...run, names: [year], dated: { year, names: [year] } }],
    ticks: isOneMonth ? [{ moment: (run.from + run.to) / 2, text }] : [],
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
        nameOf(period, room) ?? (ruler.byReading || isNarrow ? period.names.at(-1) : undefined);
      const size = widthOf(text ?? '', 'heading');
      const start = isNarrow ? Math.min(x, frame.fullWidth - size) : x;
      if (text && upper.claim(start, size - 4)) {
        plot.write({ text, x: start, y: PERIOD_Y, font: 'heading', ink: 'ink' });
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
    for (const { first, last, season, name } of seasons) {
      const [from, to] = [Math.max(first, run.from), Math.min(last + 1, run.to)];
      if (from >= to) continue;
      const [x, end] = [scale.x(from), scale.x(to)];
      plot.across(x, end - 1, y, { stroke: season ?? 'line', width: 3, layer: 1 });
      plot.spot({ x, y: y - 6, width: end - x, height: 12, sceneIds: [], hint: name });
    }
  }
  return true;
}

/** The events that have a place on the chart, from left to right. */
export function placedEvents({ ruler, scale }: Frame) {
  return ruler.almanac.story.events
    .flatMap((event) => {
      const moment = ruler.momentOfEvent(event);
      return moment === undefined ? [] : { event, x: scale.x(moment) };
    })
    .sort((a, b) => a.x - b.x);
}

const GLYPH_ROOM = 12;
const LABEL_WIDTHS = [190, 130, 84];
const LABEL_HEIGHT = 15;

export function drawEventGlyph(
  plot: Sketch,
  { x, y }: Point,
  { kind, missed }: Pick<StoryEvent, 'kind' | 'missed'>,
): void {
  plot.glyph(x, y, GLYPHS[kind], {
    stroke: missed ? 'critical' : 'secondary',
    width: missed ? 1.7 : 1.2,
    layer: 2,
  });
}

function drawEvents(frame: Frame, plot: Sketch, top: number, lines: number): void {
  const piles: { x: number; events: StoryEvent[] }[] = [];
  for (const { event, x } of placedEvents(frame)) {
    const last = piles.at(-1);
    if (last && x - last.x < GLYPH_ROOM) last.events.push(event);
    else piles.push({ x, events: [event] });
  }
  const rows = Array.from({ length: lines }, () => new LabelRow(frame.fullWidth));
  const label = (x: number, words: string, room: number) => {
    for (const most of LABEL_WIDTHS.filter(
      (each) => each <= room || each === LABEL_WIDTHS.at(-1),
    )) {
      const text = fitted(words, 'canon', most);
      const width = widthOf(text, 'canon');
      for (const [line, row] of rows.entries()) {
        const place = row.claimNear(x, width);
        if (!place) continue;
        const y = top + 35 + line * LABEL_HEIGHT;
        plot.write({ ...place, text, y, font: 'canon', ink: 'secondary' });
        return [{ x: leftOf(place, width), y: y - 12, width, height: LABEL_HEIGHT }];
      }
    }
    return [];
  };
  piles.forEach(({ x, events }, index) => {
    const event =
      events.find(({ missed }) => missed) ??
      events.find(({ kind }) => kind === 'anchor') ??
      events[0];
    if (!event) return;
    drawEventGlyph(plot, { x, y: top + 13 }, event);
    // A label leaves its neighbours a share of the room between them.
    const room =
      ((piles[index + lines]?.x ?? Infinity) - (piles[index - lines]?.x ?? -Infinity)) * 0.6;
    const glyph = { x: x - GLYPH_ROOM / 2, y: top + 4, width: GLYPH_ROOM, height: 18 };
    const hint = events
      .map(
        ({ text, when, missed }) =>
          `${text}, ${when}${missed ? ', but its scene is dated otherwise' : ''}`,
      )
      .join('\n');
    const sceneIds = events.flatMap(({ sceneId }) => sceneId ?? []);
    for (const box of [...label(x, event.text, room), glyph]) plot.spot({ ...box, sceneIds, hint });
  });
}

/** The dates, the seasons, and the events that canon fixes, named on one line or two. */
export function axisBand(frame: Frame, lines: 1 | 2 = 2): Band {
  return band(frame, (plot, margin) => {
    drawScale(frame, plot);
    if (drawSeasons(frame, plot, SEASON_Y)) nameRow(margin, 'Season', SEASON_Y + 3);
    const top = SEASON_Y + 5;
    if (placedEvents(frame).length === 0) return top;
    const bottom = top + 27 + lines * LABEL_HEIGHT;
    drawEvents(frame, plot, top, lines);
    nameRow(margin, 'Anchors', top + 28);
    drawBackdrop(frame, plot, top, bottom);
    return bottom;
  });
}
