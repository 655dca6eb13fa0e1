import { isOneDay } from '../../time/story-date';
import { gravestIn } from '../almanac';
import { hueOf, type StoryScene } from '../story';
import type { Frame } from './frame';
import { LabelRow } from './label-row';
import type { Lane } from './lanes';
import { fitted, widthOf } from './lettering';
import { type Ink, leftOf, type Pen, type Point, type Sketch } from './sketch';

const [DOT, PILE] = [5.5, 8];
const SMALLEST_DOT = 2;
const LABEL_WIDTHS = [176, 130, 90];

/** One scene, or several that are too close to draw apart. */
export interface Bead extends Point {
  scenes: StoryScene[];
  /** The radius of a lone scene's dot. */
  dot: number;
  /** Where its lane's labels can go, the nearest first. */
  rows: { row: LabelRow; y: number }[];
}

export const radiusOf = (bead: Bead) => (bead.scenes.length > 1 ? PILE : bead.dot);

/** In reading order scenes are evenly spaced, so their dots can shrink rather than pile up. */
function shrunkenDot({ ruler, scale }: Frame): number | undefined {
  const radius = Math.min(DOT, scale.pixelsADay / 2 - 0.5);
  return ruler.byReading && radius >= SMALLEST_DOT ? radius : undefined;
}

export function beadsOf(frame: Frame, lane: Lane, y: number, rows: Bead['rows']): Bead[] {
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

export function drawBead(frame: Frame, plot: Sketch, bead: Bead): void {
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

export function labelBead(frame: Frame, plot: Sketch, bead: Bead): void {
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
