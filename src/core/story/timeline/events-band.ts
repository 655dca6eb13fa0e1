import type { StoryEvent } from '../story';
import { type Band, band, drawBackdrop, type Frame, nameRow } from './frame';
import { LabelRow } from './label-row';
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
const LABEL_GAP = 9;
/** A name cut shorter than the last of these says nothing, and is left to the pointer. */
const LABEL_WIDTHS = [260, 150];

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

/** An event with its name, or several that are too close to draw apart under the weightiest's glyph. */
interface Pile {
  x: number;
  line: number;
  lead: StoryEvent;
  events: StoryEvent[];
  label?: { text: string; isAfter: boolean };
}

type Placed = ReturnType<typeof placedEvents>[number];

const weightOf = ({ kind, missed }: StoryEvent) => Number(kind === 'anchor') + Number(missed ?? 0);

/** From the left of a pile's glyph or name to the right. */
function extentOf({ x, label }: Pick<Pile, 'x' | 'label'>): [left: number, width: number] {
  const reach = label ? LABEL_GAP + widthOf(label.text, 'canon') : GLYPH_ROOM / 2;
  return [x - (label?.isAfter === false ? reach : GLYPH_ROOM / 2), reach + GLYPH_ROOM / 2];
}

/** The best first: whole before cut, and to the right of the glyph before to the left. */
const labelsFor = (event: StoryEvent) =>
  LABEL_WIDTHS.flatMap((most) =>
    [true, false].map((isAfter) => ({ text: fitted(event.text, 'canon', most), isAfter })),
  );

/** On the first line with room for enough of its name. */
function named({ event, x }: Placed, rows: readonly LabelRow[]): Pile | undefined {
  for (const label of labelsFor(event)) {
    const line = rows.findIndex((row) => row.claim(...extentOf({ x, label })));
    if (line >= 0) return { x, line, lead: event, events: [event], label };
  }
  return undefined;
}

function piled(events: readonly Placed[], line: number): Pile[] {
  const piles: Pile[] = [];
  for (const { event, x } of events) {
    const last = piles.at(-1);
    if (!last || x - last.x >= GLYPH_ROOM) piles.push({ x, line, lead: event, events: [event] });
    else {
      last.events.push(event);
      if (weightOf(event) > weightOf(last.lead)) last.lead = event;
    }
  }
  return piles;
}

/** Names those of a line's lone glyphs that have room between their neighbours. */
function namedBetween(piles: readonly Pile[], fullWidth: number): Pile[] {
  let taken = 0;
  return piles.map((pile, index) => {
    const end = (piles[index + 1]?.x ?? fullWidth + GLYPH_ROOM) - GLYPH_ROOM;
    const label = (pile.events.length === 1 ? labelsFor(pile.lead) : []).find((label) => {
      const [left, width] = extentOf({ ...pile, label });
      return taken <= left && left + width <= end;
    });
    const [left, width] = extentOf({ ...pile, label });
    taken = left + width + LABEL_GAP;
    return { ...pile, label };
  });
}

/** The weightiest are named first. If any cannot be, the last line is left for them to share. */
function pilesOf(frame: Frame, lineCount: number): Pile[] {
  const events = placedEvents(frame);
  const byWeight = events.toSorted((a, b) => weightOf(b.event) - weightOf(a.event));
  const namedOn = (length: number) => {
    const rows = Array.from({ length }, () => new LabelRow(frame.fullWidth));
    return byWeight.flatMap((placed) => named(placed, rows) ?? []);
  };
  const all = namedOn(lineCount);
  const piles = all.length === events.length ? all : namedOn(lineCount - 1);
  const isNamed = new Set(piles.map(({ lead }) => lead));
  const bare = events.filter(({ event }) => !isNamed.has(event));
  const lastLine = namedBetween(piled(bare, lineCount - 1), frame.fullWidth);
  return [...piles, ...lastLine].sort((a, b) => a.x - b.x);
}

function hintFor({ text, when, missed }: StoryEvent): string {
  return `${text}, ${when}${missed ? ', but its scene is dated otherwise' : ''}`;
}

function drawPile(frame: Frame, plot: Sketch, pile: Pile, bottom: number): void {
  const { x, lead, events, label } = pile;
  const y = 12 + pile.line * LINE_HEIGHT;
  const [left, width] = extentOf(pile);
  if (!plot.shows(left, left + width)) return;

  drawEventGlyph(plot, { x, y }, lead);
  if (label) {
    const place = label.isAfter
      ? { x: x + LABEL_GAP }
      : ({ x: x - LABEL_GAP, anchor: 'end' } as const);
    const ink = lead.missed ? 'critical' : 'secondary';
    plot.write({ ...place, text: label.text, y: y + 4, font: 'canon', ink });
  }
  if (isTethered(frame, lead) && y + 9 < bottom) plot.down(x, y + 9, bottom, tetherPen(lead));
  const sceneIds = events.flatMap(({ sceneId }) => sceneId ?? []);
  const hint = events.map(hintFor).join('\n');
  plot.spot({ x: left, y: y - 8, width, height: LINE_HEIGHT, sceneIds, hint });
}

/** Whether a dotted line joins an event to its scene. */
export function isTethered(
  { isCrowded, selected }: Frame,
  { sceneId, missed }: StoryEvent,
): boolean {
  return sceneId !== undefined && (!isCrowded || missed === true || sceneId === selected?.id);
}

export function tetherPen({ missed }: StoryEvent): Pen {
  return { stroke: missed ? 'critical' : 'line', dash: '1 4', width: 1.2 };
}

/** The events that canon fixes, on at most `mostLines` lines. */
export function eventsBand(frame: Frame, mostLines = 3): Band {
  return band(frame, (plot, margin) => {
    const lineCount = Math.min(mostLines, frame.ruler.almanac.story.events.length);
    const piles = pilesOf(frame, lineCount);
    if (piles.length === 0) return 0;
    const height = 8 + lineCount * LINE_HEIGHT;
    for (const pile of piles) drawPile(frame, plot, pile, height);
    nameRow(margin, 'Anchors', Math.min(24, height / 2 + 4));
    drawBackdrop(frame, plot, 0, height);
    return height;
  });
}
