import { bestOf } from '../../text/grouping';
import type { StoryEvent } from '../story';
import { type Band, band, drawBackdrop, type Frame, nameRow } from './frame';
import { fitted, widthOf } from './lettering';
import type { Pen, Point, Sketch } from './sketch';

const GLYPHS: Record<StoryEvent['kind'], string> = {
  anchor: 'm0-2.5v8.5m-5-4.5a5 4.5 0 0 0 10 0m-5-4a1.6 1.6 0 1 1 .01 0',
  event: 'm-3.5 6v-11h8l-2 2.7l2 2.8h-8',
  entry: 'm-4-5h8v10h-8zm2 3h4m-4 3h4',
  death: 'm0-5v11m-3.5-7.5h7',
  birthday: 'm0-5v10m-4.3-7.5l8.6 5m0-5l-8.6 5',
};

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

/** The events that canon fixes, on at most `lineCount` lines. */
export function eventsBand(frame: Frame, lineCount = 3): Band {
  return band(frame, (plot, margin) => {
    const lines = linesOf(frame, Math.min(lineCount, frame.ruler.almanac.story.events.length));
    if (!lines[0]?.length) return 0;
    const height = 8 + lines.length * LINE_HEIGHT;
    lines.forEach((line, index) => drawLine(frame, plot, line, 12 + index * LINE_HEIGHT, height));
    nameRow(margin, 'Anchors', Math.min(24, height / 2 + 4));
    drawBackdrop(frame, plot, 0, height);
    return height;
  });
}
