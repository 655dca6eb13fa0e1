import { clamped } from '../../text/numbers';
import { describeDays } from '../../time/duration';
import type { Process } from '../story';
import { roughly } from './axis-band';
import { type Band, band, drawBackdrop, type Frame, nameRow } from './frame';
import { LabelRow } from './label-row';
import { fitted, widthOf } from './lettering';
import { severityInk, type Sketch } from './sketch';

const ROW_HEIGHT = 46;
const FOLD_NOTE_HEIGHT = 18;

/** "3 days; needs 9 days". */
function verdictOn({ takes, least, most, severity }: Process): string {
  const given = describeDays(Math.max(0, takes));
  if (most !== undefined && takes > most) return `${given}; at most ${describeDays(most)}`;
  if (least === undefined) return given;
  return `${given}; needs ${takes < least && !severity ? 'about ' : ''}${describeDays(least)}`;
}

function drawProcesses(frame: Frame, plot: Sketch): number {
  const { ruler, scale } = frame;
  const rowEnds: number[] = [];
  const spans = ruler.almanac.story.processes.flatMap((process) => {
    const [from, to] = [process.from, process.to].map((id) =>
      ruler.momentOf(ruler.almanac.scene(id)),
    );
    return from === undefined || to === undefined ? [] : { process, from, to };
  });
  for (const { process, from, to } of spans.sort((a, b) => a.from - b.from)) {
    const { severity, least = 0, takes } = process;
    const [left, right] = [scale.x(from), Math.max(scale.x(to), scale.x(from) + 6)];
    const needed = severity && takes < least && !ruler.byReading ? scale.x(from + least) : right;
    const [name, verdict] = [fitted(process.name, 'title', 210), verdictOn(process)];
    const indent = severity ? 14 : 0;
    const width = Math.max(widthOf(name, 'title') + indent, widthOf(verdict, 'note'));
    const start = clamped(left, 0, frame.fullWidth - width);
    const free = rowEnds.findIndex((end) => end + 12 <= start);
    const row = free < 0 ? rowEnds.length : free;
    const end = (rowEnds[row] = Math.max(needed, right, start + width));

    const y = 8 + row * ROW_HEIGHT;
    const ink = severity ? severityInk(severity) : 'line';
    plot.box(left, right, y, 6, 3, { fill: ink, stroke: ink, layer: 3 });
    if (needed > right)
      plot.box(right - 4, needed, y, 6, 3, { stroke: ink, dash: '3 2', layer: 2 });
    // The words follow the view along a span that is wider than they are.
    const x = clamped(frame.scroll, start, end - width);
    if (severity) plot.severity(x + 5, y + 16, severity);
    plot.write({ text: name, x: x + indent, y: y + 20, font: 'title', ink: 'ink' });
    plot.write({ text: verdict, x, y: y + 34, font: 'note', ink: severity ? ink : 'quiet' });
    const hint = `${process.name}: ${verdict}`;
    plot.spot({ x: start, y: y - 3, width: end - start, height: 40, sceneIds: [process.to], hint });
  }
  return rowEnds.length === 0 ? 0 : rowEnds.length * ROW_HEIGHT + 4;
}

/** How long things take against how long canon says that they need. */
export function durationsBand(frame: Frame): Band {
  return band(frame, (plot, margin) => {
    const height = drawProcesses(frame, plot);
    if (height === 0) return 0;
    nameRow(margin, 'Durations', 16);
    drawBackdrop(frame, plot, 0, height);
    return height;
  });
}

/** How much time each fold hides. */
export function foldsBand(frame: Frame): Band {
  return band(frame, (plot) => {
    const row = new LabelRow(frame.fullWidth);
    for (const { left, right, days } of frame.scale.folds.toSorted((a, b) => b.days - a.days)) {
      const text = roughly(days);
      const place = row.claimNear((left + right) / 2, widthOf(text, 'canon'));
      if (place) plot.write({ ...place, text, y: 13, font: 'canon', ink: 'quiet' });
      const hint = `${describeDays(days)} with no scene`;
      plot.spot({
        x: left,
        y: 0,
        width: right - left,
        height: FOLD_NOTE_HEIGHT,
        sceneIds: [],
        hint,
      });
    }
    return frame.scale.folds.length > 0 ? FOLD_NOTE_HEIGHT : 0;
  });
}
