import { isOneDay } from '../../time/story-date';
import { gravestIn } from '../almanac';
import { type Constraint, hueOf, type StoryScene } from '../story';
import { isTethered, placedEvents, tetherPen } from './events-band';
import { type Band, band, drawBackdrop, type Frame, MARGIN_WIDTH } from './frame';
import type { Lane } from './lanes';
import { fitted, LabelRow, onTwoLines, widthOf } from './lettering';
import { type Ink, leftOf, type Pen, type Point, type Sketch } from './sketch';

export const LANE_HEIGHTS = { least: 36, most: 170 };
/** A line of labels above and below needs this much, and each further pair twice `ROW_HEIGHT`. */
const TWO_ROW_HEIGHT = 52;
const ROW_HEIGHT = 17;
const [DOT, PILE] = [5.5, 8];
const SMALLEST_DOT = 2;
const NEAR = 160;
const LABEL_WIDTHS = [176, 130, 90];

/** One scene, or several that are too close to draw apart. */
interface Bead extends Point {
  scenes: StoryScene[];
  /** The radius of a lone scene's dot. */
  dot: number;
  /** Where its lane's labels can go, the nearest first. */
  rows: { row: LabelRow; y: number }[];
}

const radiusOf = (bead: Bead) => (bead.scenes.length > 1 ? PILE : bead.dot);

/** In reading order scenes are evenly spaced, so their dots can shrink rather than pile up. */
function shrunkenDot({ ruler, scale }: Frame): number | undefined {
  const radius = Math.min(DOT, scale.pixelsADay / 2 - 0.5);
  return ruler.byReading && radius >= SMALLEST_DOT ? radius : undefined;
}

function beadsOf(frame: Frame, lane: Lane, y: number, rows: Bead['rows']): Bead[] {
  const beads: Bead[] = [];
  const dot = shrunkenDot(frame);
  for (const scene of lane.scenes) {
    const x = frame.xOf(scene) ?? 0;
    const last = beads.at(-1);
    if (last && !dot && x - last.x < radiusOf(last) + PILE + 1) {
      last.scenes.push(scene);
      last.x += (x - last.x) / last.scenes.length;
    } else beads.push({ x, y, scenes: [scene], dot: dot ?? DOT, rows });
  }
  return beads;
}

/** Solid if drafted, a ring if a flashback, square if only planned; dashed if its date is inferred. */
export function drawDot(
  plot: Sketch,
  { x, y, dot = DOT }: Point & { dot?: number },
  scene: Pick<StoryScene, 'planned' | 'flashback' | 'reasons'>,
  ink: Ink,
): void {
  const outline: Pen = { stroke: ink, fill: 'paper', width: 1.8, layer: 5 };
  if (scene.reasons) plot.circle(x, y, dot, { ...outline, width: 1.4, dash: '2.4 1.9' });
  if (scene.planned) {
    const half = dot * (scene.reasons ? 0.45 : 0.8);
    plot.box(x - half, x + half, y - half, 2 * half, 1, { ...outline, width: 1.4, layer: 6 });
  } else if (scene.flashback)
    plot.circle(x, y, dot * (scene.reasons ? 0.4 : 0.87), { ...outline, layer: 6 });
  else plot.circle(x, y, dot * (scene.reasons ? 0.5 : 1), { fill: ink, layer: 6 });
}

function drawBead(frame: Frame, plot: Sketch, bead: Bead): void {
  const { x, y, scenes } = bead;
  const [first] = scenes;
  if (!first) return;
  const ink: Ink = `pov-${scenes.every((scene) => hueOf(scene) === hueOf(first)) ? hueOf(first) : 0}`;
  const selected = scenes.find((scene) => scene === frame.selected);
  const { date } = selected ?? first;
  if (date && !isOneDay(date) && !frame.ruler.byReading && (selected ?? scenes.length === 1)) {
    const [from, to] = [frame.scale.x(date.first), frame.scale.x(date.last + 1)];
    plot.box(from, to, y - 3, 6, 3, { fill: ink, opacity: selected ? 0.45 : 0.2, layer: 1 });
  }
  for (const { through } of frame.ruler.byReading ? [] : scenes) {
    if (through !== undefined)
      plot.across(x, frame.scale.x(through + 1), y, { stroke: ink, width: 4, layer: 1 });
  }
  if (!plot.shows(x)) return;

  const radius = radiusOf(bead);
  if (selected) plot.circle(x, y, radius + 4, { stroke: 'accent', width: 2, layer: 7 });
  if (scenes.length === 1) drawDot(plot, bead, first, ink);
  else {
    plot.circle(x, y, radius, { fill: ink, layer: 6 });
    const text = scenes.length > 99 ? '··' : String(scenes.length);
    plot.write({ text, x, y: y + 3.5, font: 'count', ink: 'paper', anchor: 'middle', bare: true });
  }
  const severity = gravestIn(scenes);
  const isShrunken = bead.dot < DOT;
  if (severity && isShrunken) plot.severity(x, y - radius - 6, severity);
  else if (severity) plot.severity(x + radius + 2, y - radius + 0.5, severity);
  const reach = isShrunken ? bead.dot + 0.5 : 10;
  plot.spot({
    x: x - reach,
    y: y - 12,
    width: 2 * reach,
    height: 24,
    sceneIds: scenes.map(({ id }) => id),
  });
}

/** A label on a far line flies from a staff, which needs a gap in the lines that it crosses. */
function claimFlag(
  bead: Bead,
  { row, y }: Bead['rows'][number],
  width: number,
  anchor: 'start' | 'end',
) {
  const crossed = bead.rows.filter((other) => (other.y - bead.y) * (y - other.y) > 0);
  if (!crossed.every((other) => other.row.isFree(bead.x, 0))) return undefined;
  if (!row.claim(anchor === 'start' ? bead.x : bead.x - width - 4, width + 4)) return undefined;
  for (const other of crossed) other.row.claim(bead.x, 0);
  return { x: bead.x + (anchor === 'start' ? 4 : -4), anchor } as const;
}

function labelBead(frame: Frame, plot: Sketch, bead: Bead): void {
  const selected = bead.scenes.find((scene) => scene === frame.selected);
  const scene = selected ?? bead.scenes[0];
  const more = selected || bead.scenes.length === 1 ? '' : ` +${bead.scenes.length - 1}`;
  // A pile, or a dot among many, is named only in a lane with room to spare.
  const isCramped = more || (frame.isCrowded && frame.ruler.byReading && !selected);
  if (!scene || (isCramped && bead.rows.length <= 2)) return;
  const font = selected ? 'chosen' : 'title';
  const fliesFlags = bead.rows.length > 4 && !selected;
  const anchors = bead.rows.length > 2 ? (['start', 'end'] as const) : (['start'] as const);
  const tries = anchors.flatMap((anchor) =>
    bead.rows.map((line, rank) => ({ rank, line, anchor })),
  );
  for (const most of selected ? [260, ...LABEL_WIDTHS] : LABEL_WIDTHS) {
    const text = fitted(scene.title, font, most) + more;
    const width = widthOf(text, font);
    for (const { rank, line, anchor } of tries) {
      const isFlag = fliesFlags || rank > 1;
      const place = isFlag
        ? claimFlag(bead, line, width, anchor)
        : line.row.claimNear(bead.x, width);
      if (!place) continue;
      const side = Math.sign(line.y - bead.y);
      const y = line.y + (selected ? side * 2 : 0);
      const staffEnd = isFlag ? y - 4 + side * 6 : y - 4 - side * 6;
      plot.down(bead.x, bead.y, staffEnd, {
        stroke: `pov-${hueOf(scene)}`,
        opacity: 0.55,
        layer: 3,
      });
      plot.write({ ...place, text, y, font, ink: 'ink' });
      plot.spot({ x: leftOf(place, width), y: y - 12, width, height: 15, sceneIds: [scene.id] });
      return;
    }
  }
}

function towards(from: Point, to: Point, distance: number): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const share = distance / length;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function drawArc(
  plot: Sketch,
  { broken, step, text, after }: Constraint,
  from: Bead,
  to: Bead,
): void {
  const reach = to.x - from.x;
  const rise = Math.min(21, 12 + Math.abs(reach) / 10);
  // Within a lane it hops; between lanes it leaves and lands aslant, clear of the labels' centres.
  const [up, down] =
    from.y === to.y ? [rise, rise] : [(to.y - from.y) * 0.6, (from.y - to.y) * 0.6];
  const sway = Math.sign(reach || 1) * Math.max(14, Math.min(60, Math.abs(reach) * 0.35));
  const [leave, land] = [
    { x: from.x + sway, y: from.y + up },
    { x: to.x - sway, y: to.y + down },
  ];
  const [start, tip] = [
    towards(from, leave, radiusOf(from) + 2),
    towards(to, land, radiusOf(to) + 3),
  ];
  const base = towards(tip, land, broken ? 8 : 6);
  const [acrossX, acrossY] = [(base.y - tip.y) * 0.45, (tip.x - base.x) * 0.45];
  const ink = broken ? 'critical' : 'line';
  const pen: Pen = broken
    ? { width: 2, layer: 4 }
    : { width: 1, layer: 2, opacity: step ? 0.55 : 1 };
  plot.curve([start, leave, land, base], { ...pen, stroke: ink });
  plot.polyline(
    [
      [tip.x, tip.y],
      [base.x + acrossX, base.y + acrossY],
      [base.x - acrossX, base.y - acrossY],
    ],
    { ...pen, fill: ink },
  );
  const middle = (axis: 'x' | 'y') =>
    (start[axis] + 3 * leave[axis] + 3 * land[axis] + base[axis]) / 8;
  for (const { x, y } of [base, { x: middle('x'), y: middle('y') }]) {
    plot.spot({ x: x - 10, y: y - 8, width: 20, height: 16, sceneIds: [after], hint: text });
  }
}

function labelBreak(plot: Sketch, { prerequisite, after, text: hint }: Constraint, to: Bead): void {
  for (const text of [`Broken: needs “${fitted(prerequisite, 'figure', 170)}” first`, 'Broken']) {
    const width = widthOf(text, 'figure');
    for (const left of [to.x - 14 - width, to.x + 16]) {
      const free = to.rows.slice(0, 2).findLast(({ row }) => row.claim(left, width));
      if (!free) continue;
      plot.write({
        text,
        x: left + width / 2,
        y: free.y,
        anchor: 'middle',
        font: 'figure',
        ink: 'critical',
      });
      plot.spot({ x: left, y: free.y - 12, width, height: 15, sceneIds: [after], hint });
      return;
    }
  }
}

function nameLane(margin: Sketch, { name, hue }: Lane, y: number): void {
  const room = MARGIN_WIDTH - 8;
  const font = widthOf(name, 'lane') <= room && hue !== undefined ? 'lane' : 'chosen';
  const lines = onTwoLines(name, font, room);
  lines.forEach((text, index) => {
    const baseline = y + 5 + 14 * (index - (lines.length - 1) / 2);
    margin.write({ text, x: 0, y: baseline, font, ink: hue ? `pov-${hue}` : 'secondary' });
  });
  margin.spot({ x: 0, y: y - 14, width: room, height: 28, sceneIds: [], hint: name });
}

/** The scenes in their lanes, with canon's constraints as arcs between them. */
export function lanesBand(frame: Frame, lanes: readonly Lane[], laneHeight: number): Band {
  return band(frame, (plot, margin) => {
    const twoRows = laneHeight >= TWO_ROW_HEIGHT;
    const pairs = 1 + Math.floor((laneHeight - TWO_ROW_HEIGHT) / (2 * ROW_HEIGHT));
    const beads = lanes.flatMap((lane, index) => {
      const y = 4 + index * laneHeight + (twoRows ? laneHeight / 2 : laneHeight - 10);
      const baselines = Array.from({ length: pairs }, (_, pair) => [
        y - 14 - pair * ROW_HEIGHT,
        y + 22 + pair * ROW_HEIGHT,
      ]);
      const rows = (twoRows ? baselines.flat() : [y - 13]).map((baseline) => ({
        row: new LabelRow(frame.fullWidth),
        y: baseline,
      }));
      nameLane(margin, lane, y);
      const pen: Pen = { stroke: lane.hue ? `pov-${lane.hue}` : 'line', width: 1.5, opacity: 0.3 };
      for (const { left, right } of frame.scale.runs) plot.across(left, right, y, pen);
      return beadsOf(frame, lane, y, rows);
    });
    const beadOf = new Map<string | undefined, Bead>();
    for (const bead of beads.toReversed()) for (const { id } of bead.scenes) beadOf.set(id, bead);

    for (const { event, x } of placedEvents(frame)) {
      const bead = isTethered(frame, event) ? beadOf.get(event.sceneId) : undefined;
      const pen = tetherPen(event);
      if (bead && !event.missed) plot.down(x, 0, bead.y, pen);
      // A far scene is joined to its anchor only when selected, or the line would cross the chart.
      else if (bead && (Math.abs(bead.x - x) < NEAR || event.sceneId === frame.selected?.id)) {
        plot.curve(
          [{ x, y: 0 }, { x, y: bead.y * 0.7 }, { x: bead.x, y: bead.y * 0.3 }, bead],
          pen,
        );
      }
    }

    // Flags must be raised in order; other labels go first to lone scenes that have a problem.
    const weight = ({ scenes }: Bead) => {
      if (scenes.some((scene) => scene === frame.selected)) return 2;
      return Number(pairs < 3 && scenes.length === 1 && gravestIn(scenes) !== undefined);
    };
    const labelAll = (wanted: number) => {
      // From the right, so that a flag passes over those already flying.
      for (const bead of beads.toReversed())
        if (weight(bead) === wanted) labelBead(frame, plot, bead);
    };
    labelAll(2);
    for (const constraint of frame.ruler.almanac.story.constraints) {
      const [from, to] = [beadOf.get(constraint.before), beadOf.get(constraint.after)];
      const isWanted =
        !frame.isCrowded ||
        constraint.broken ||
        [constraint.before, constraint.after].includes(frame.selected?.id ?? '');
      if (from && to && from !== to && isWanted) drawArc(plot, constraint, from, to);
      if (from && to && constraint.broken) labelBreak(plot, constraint, to);
    }
    labelAll(1);
    labelAll(0);
    for (const bead of beads) drawBead(frame, plot, bead);

    const height = lanes.length * laneHeight + 12;
    drawBackdrop(frame, plot, 0, height);
    return height;
  });
}
