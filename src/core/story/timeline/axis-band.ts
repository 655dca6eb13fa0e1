import { counted } from '../../text/wording';
import { describeDays } from '../../time/duration';
import { bestOf, groupedBy } from '../../text/grouping';
import { type Days, holds, monthAt } from '../months';
import type { StoryEvent, StoryScene } from '../story';
import { type Band, band, drawBackdrop, type Frame, nameRow } from './frame';
import { fitted, LabelRow, widthOf } from './lettering';
import { type Pen, type Point, type Sketch } from './sketch';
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
    : isOneMonth && shortened(monthName(calendar, first));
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

/** The events that have a place on the chart, from left to right. */
export function placedEvents({ ruler, scale }: Frame) {
  return ruler.almanac.story.events
    .flatMap((event) => {
      const moment = ruler.momentOfEvent(event);
      return moment === undefined ? [] : { event, x: scale.x(moment) };
    })
    .sort((a, b) => a.x - b.x);
}

const GLYPH_ROOM = 14;
const LINE_HEIGHT = 17;
const LABEL = { least: 44, most: 230, gap: 9 };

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

/** Events too close to draw apart, under the glyph and the name of the weightiest. */
interface Pile {
  x: number;
  lead: StoryEvent;
  events: StoryEvent[];
}

const labelWidthOf = ({ lead }: Pile) => Math.min(LABEL.most, widthOf(lead.text, 'canon'));
const weightOf = ({ kind, missed }: StoryEvent) => Number(kind === 'anchor') + Number(missed ?? 0);

/** Each event goes on the first line that is clear by then, or else on the one longest unused. */
function linesOf(frame: Frame, count: number): Pile[][] {
  const lines: Pile[][] = Array.from({ length: count }, () => []);
  const lastOf = (line: Pile[]) => line.at(-1)?.x ?? -Infinity;
  for (const { event, x } of placedEvents(frame)) {
    const isClear = (line: Pile[]) =>
      line.slice(-1).every((pile) => pile.x + labelWidthOf(pile) + 2 * LABEL.gap <= x);
    const line = lines.find(isClear) ?? bestOf(lines, (each) => -lastOf(each)) ?? [];
    const last = line.at(-1);
    if (!last || x - last.x >= GLYPH_ROOM) line.push({ x, lead: event, events: [event] });
    else {
      last.events.push(event);
      if (weightOf(event) > weightOf(last.lead)) last.lead = event;
    }
  }
  return lines;
}

function hintFor({ text, when, missed }: StoryEvent): string {
  return `${text}, ${when}${missed ? ', but its scene is dated otherwise' : ''}`;
}

/** A name stands to the right of its glyph or, where there is more room, to the left. */
function drawLine(
  frame: Frame,
  plot: Sketch,
  line: readonly Pile[],
  y: number,
  bottom: number,
): void {
  let taken = 0;
  line.forEach((pile, index) => {
    const { x, lead, events } = pile;
    const after = (line[index + 1]?.x ?? frame.fullWidth + LABEL.gap) - x - 2 * LABEL.gap;
    const before = x - taken - 2 * LABEL.gap;
    const isAfter = after >= Math.min(before, labelWidthOf(pile));
    const room = Math.min(LABEL.most, isAfter ? after : before);
    const text = room >= LABEL.least ? fitted(lead.text, 'canon', room) : '';
    const reach = text ? LABEL.gap + widthOf(text, 'canon') : GLYPH_ROOM / 2;
    const [left, right] = isAfter
      ? [x - GLYPH_ROOM / 2, x + reach]
      : [x - reach, x + GLYPH_ROOM / 2];
    taken = right;
    if (!plot.shows(left, right)) return;

    drawEventGlyph(plot, { x, y }, lead);
    const place = isAfter ? { x: x + LABEL.gap } : ({ x: x - LABEL.gap, anchor: 'end' } as const);
    if (text) plot.write({ ...place, text, y: y + 4, font: 'canon', ink: 'secondary' });
    const sceneIds = events.flatMap(({ sceneId }) => sceneId ?? []);
    if (lead.sceneId && y + 9 < bottom) plot.down(x, y + 9, bottom, tetherPen(lead));
    const hint = events.map(hintFor).join('\n');
    plot.spot({ x: left, y: y - 8, width: right - left, height: LINE_HEIGHT, sceneIds, hint });
  });
}

/** For the dotted line from an event down to its scene. */
export function tetherPen({ missed }: StoryEvent): Pen {
  return { stroke: missed ? 'critical' : 'line', dash: '1 4', width: 1.2 };
}

/** The dates, the seasons, and the events that canon fixes, on as many lines as are given. */
export function axisBand(frame: Frame, lineCount = 3): Band {
  return band(frame, (plot, margin) => {
    drawScale(frame, plot);
    const hasChapters = frame.ruler.scenes[0]?.chapter !== undefined;
    if (frame.ruler.byReading)
      nameRow(margin, hasChapters ? 'Chapter' : 'Scene', hasChapters ? PERIOD_Y : TICK_Y);
    if (drawSeasons(frame, plot, SEASON_Y)) nameRow(margin, 'Season', SEASON_Y + 3);
    const top = SEASON_Y + 5;
    const lines = linesOf(frame, Math.min(lineCount, frame.ruler.almanac.story.events.length));
    if (!lines[0]?.length) return top;
    const bottom = top + 8 + lines.length * LINE_HEIGHT;
    lines.forEach((line, index) =>
      drawLine(frame, plot, line, top + 12 + index * LINE_HEIGHT, bottom),
    );
    nameRow(margin, 'Anchors', (top + bottom) / 2 + 4);
    drawBackdrop(frame, plot, top, bottom);
    return bottom;
  });
}
