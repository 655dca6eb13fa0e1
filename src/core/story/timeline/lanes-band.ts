import { gravestIn } from '../almanac';
import { drawArc, labelBreak } from './arcs';
import { type Bead, beadsOf, drawBead, labelBead } from './beads';
import { isTethered, placedEvents, tetherPen } from './events-band';
import { type Band, band, drawBackdrop, type Frame, MARGIN_WIDTH } from './frame';
import { LabelRow } from './label-row';
import type { Lane } from './lanes';
import { onTwoLines, widthOf } from './lettering';
import { type Pen, type Sketch } from './sketch';

export const LANE_HEIGHTS = { least: 36, most: 170 };
/** A line of labels above and below needs this much, and each further pair twice `ROW_HEIGHT`. */
const TWO_ROW_HEIGHT = 52;
const ROW_HEIGHT = 17;
const NEAR = 160;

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
