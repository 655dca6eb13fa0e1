import { groupedBy } from '../text/groups';
import { gravestIn, middleOf } from './almanac';
import type { Days } from './months';
import { hueOf } from './story';
import { drawSeasons } from './timeline/axis-band';
import { drawBackdrop, type Frame } from './timeline/frame';
import { LabelRow, widthOf } from './timeline/lettering';
import { type Drawing, Sketch } from './timeline/sketch';
import { periodsOver } from './timeline/ticks';

export const STRIP_HEIGHT = 66;
const BASELINE = 44;
const BAR = { pitch: 4, tallest: 28, aScene: 6 };

function drawBars({ ruler, scale }: Frame, sketch: Sketch): void {
  const bars = groupedBy(ruler.almanac.placed, ({ date }) =>
    Math.floor(scale.x(middleOf(date) + 0.5) / BAR.pitch),
  );
  const most = Math.max(...[...bars.values()].map((scenes) => scenes.length));
  const unit = Math.min(BAR.aScene, BAR.tallest / most);
  const half = Math.max(1.5, Math.min(4, scale.pixelsADay / 2 - 3));
  const marks = [];
  for (const [slot, scenes] of bars) {
    const x = (slot + 0.5) * BAR.pitch;
    const share = Math.max(3, unit * scenes.length) / scenes.length;
    let y = BASELINE - 3;
    for (const [hue, members] of groupedBy(scenes, hueOf)) {
      y -= share * members.length;
      sketch.box(x - half, x + half, y, share * members.length, 0, {
        fill: `pov-${hue}`,
        layer: 2,
      });
    }
    const severity = gravestIn(scenes);
    if (severity) marks.push({ x, y: y - 7, severity });
  }
  const row = new LabelRow(Infinity);
  // The severities sort by name as they do by weight, so the gravest claim their room first.
  for (const { x, y, severity } of marks.sort((a, b) => a.severity.localeCompare(b.severity))) {
    if (row.claim(x, 4)) sketch.severity(x, y, severity);
  }
}

function drawPeriods({ ruler, scale, width }: Frame, sketch: Sketch, shown: Days): void {
  const row = new LabelRow(width);
  const periods = scale.runs.flatMap((run) => {
    const days = { first: Math.floor(run.from), last: Math.floor(run.to) };
    sketch.across(run.left, run.right, BASELINE, { stroke: 'hairline', width: 2 });
    return periodsOver(ruler.almanac.calendar, days, scale.pixelsADay).map(
      ({ from, to, names }) => ({
        names,
        whole: from > run.from,
        left: scale.x(Math.max(from, run.from)),
        right: scale.x(Math.min(to, run.to)),
        current: from <= shown.last && shown.first < to,
      }),
    );
  });
  for (const { names, whole, left, right, current } of periods) {
    if (whole) sketch.down(left, BASELINE + 3, BASELINE + 8, { stroke: 'line' });
    const room = right - left + (whole ? -6 : 20);
    const text = names.find((name) => widthOf(name, 'heading') <= room);
    const place = text && row.claimNear((left + right) / 2, widthOf(text, 'heading'));
    if (!place) continue;
    const look = current
      ? ({ font: 'heading', ink: 'accent' } as const)
      : ({ font: 'note', ink: 'secondary' } as const);
    sketch.write({ ...place, ...look, text, y: BASELINE + 16, bare: true });
  }
}

/** The whole story in one line: a bar of scenes for each day, and the days now shown. */
export function stripOf(frame: Frame, shown: Days): Drawing {
  const { scale, width } = frame;
  const sketch = new Sketch(0, width);
  const within = (moment: number) => Math.min(width, Math.max(0, scale.x(moment)));
  const [left, right] = [within(shown.first), within(shown.last + 1)];
  const grow = Math.max(0, 6 - (right - left)) / 2;
  sketch.box(left - grow, right + grow, 0, STRIP_HEIGHT, 5, { fill: 'selection', layer: -1 });
  drawPeriods(frame, sketch, shown);
  drawSeasons(frame, sketch, BASELINE);
  drawBackdrop(frame, sketch, BASELINE - 18, BASELINE + 3);
  drawBars(frame, sketch);
  return sketch.done();
}
