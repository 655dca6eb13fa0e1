import { counted } from '../../text/wording';
import { describeDays } from '../../time/duration';
import { groupedBy } from '../../text/groups';
import type { StoryEvent, StoryScene } from '../story';
import { type Band, band, drawBackdrop, type Frame, nameRow } from './frame';
import { fitted, LabelRow, widthOf } from './lettering';
import { leftOf, type Sketch } from './sketch';
import { type Period, type Ticks, ticksOver } from './ticks';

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

function drawScale(frame: Frame, plot: Sketch): void {
  const { scale, scroll, width, ruler } = frame;
  const [upper, lower] = [new LabelRow(frame.fullWidth), new LabelRow(frame.fullWidth)];
  scale.runs.forEach((run, index) => {
    const [left, right] = [Math.max(run.left, scroll), Math.min(run.right, scroll + width)];
    if (left >= right) return;
    const days = {
      first: Math.floor(scale.momentAt(left)),
      last: Math.floor(scale.momentAt(right)),
    };
    const { periods, ticks } = ruler.byReading
      ? readingTicks(frame)
      : ticksOver(ruler.almanac.calendar, days, scale.pixelsADay);
    const xOf = (moment: number) => run.left + (moment - run.from) * scale.pixelsADay;
    const nextRun = Math.min(scale.runs[index + 1]?.left ?? Infinity, scroll + width);

    const name = ({ from, to, names }: Period) => {
      // A name stays at the edge of the view for as long as any of its period is in sight.
      const x = Math.max(xOf(from), left);
      if (x >= right || xOf(to) <= x) return;
      if (x > left) plot.down(x, SEASON_Y - 6, SEASON_Y, { stroke: 'line' });
      const room = (xOf(to) >= right ? nextRun : xOf(to)) - x - 4;
      const text = names.find((each) => widthOf(each, 'heading') <= room);
      const label = text ?? (ruler.byReading ? names.at(-1) : undefined);
      if (label && upper.claim(x, widthOf(label, 'heading') - 4)) {
        plot.write({ text: label, x, y: PERIOD_Y, font: 'heading', ink: 'ink' });
      }
    };
    periods.forEach(name);
    for (const { moment, text } of ticks) {
      const [x, half] = [xOf(moment), widthOf(text, 'note') / 2];
      if (x - half >= left && x + half <= right && lower.claim(x - half, 2 * half)) {
        plot.write({ text, x, y: TICK_Y, font: 'note', ink: 'quiet', anchor: 'middle' });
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
const LABEL_WIDTHS = [190, 120, 72];

function drawEvents(frame: Frame, plot: Sketch, top: number): void {
  const piles: { x: number; events: StoryEvent[] }[] = [];
  for (const { event, x } of placedEvents(frame)) {
    const last = piles.at(-1);
    if (last && x - last.x < GLYPH_ROOM) last.events.push(event);
    else piles.push({ x, events: [event] });
  }
  const row = new LabelRow(frame.fullWidth);
  piles.forEach(({ x, events }, index) => {
    const event = events.find(({ kind }) => kind === 'anchor') ?? events[0];
    if (!event) return;
    plot.glyph(x, top + 13, GLYPHS[event.kind], { stroke: 'secondary', width: 1.2, layer: 2 });
    // A label leaves its neighbour a share of the room between them.
    const room = ((piles[index + 1]?.x ?? Infinity) - (piles[index - 1]?.x ?? -Infinity)) * 0.75;
    let [left, width] = [x - GLYPH_ROOM / 2, GLYPH_ROOM];
    for (const most of LABEL_WIDTHS.filter((each, rank) => each <= room || rank === 2)) {
      const text = fitted(event.text, 'canon', most);
      const place = row.claimNear(x, widthOf(text, 'canon'));
      if (!place) continue;
      plot.write({ ...place, text, y: top + 35, font: 'canon', ink: 'secondary' });
      width = widthOf(text, 'canon');
      left = leftOf(place, width);
      break;
    }
    if (!plot.shows(left, left + width)) return;
    const hint = events.map(({ text, when }) => `${text}, ${when}`);
    const spot = {
      sceneIds: events.flatMap(({ sceneId }) => sceneId ?? []),
      hint: hint.join('\n'),
    };
    plot.spot({ ...spot, x: left, y: top + 22, width, height: 18 });
    plot.spot({ ...spot, x: x - GLYPH_ROOM / 2, y: top + 4, width: GLYPH_ROOM, height: 18 });
  });
}

/** The dates, the seasons, and the events that canon fixes. */
export function axisBand(frame: Frame): Band {
  return band(frame, (plot, margin) => {
    drawScale(frame, plot);
    if (drawSeasons(frame, plot, SEASON_Y)) nameRow(margin, 'Season', SEASON_Y + 3);
    const top = SEASON_Y + 5;
    if (placedEvents(frame).length === 0) return top;
    drawEvents(frame, plot, top);
    nameRow(margin, 'Anchors', top + 28);
    drawBackdrop(frame, plot, top, top + 42);
    return top + 42;
  });
}
