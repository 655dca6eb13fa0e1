import { clamped } from '../../text/numbers';
import type { Constraint } from '../story';
import { fitted, widthOf } from './lettering';
import { type Pen, type Point, type Sketch } from './sketch';
import { type Bead, radiusOf } from './beads';

function towards(from: Point, to: Point, distance: number): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const share = distance / length;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function drawArc(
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
  const sway = Math.sign(reach || 1) * clamped(Math.abs(reach) * 0.35, 14, 60);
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

export function labelBreak(
  plot: Sketch,
  { prerequisite, after, text: hint }: Constraint,
  to: Bead,
): void {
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
