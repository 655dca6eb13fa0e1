import { groupedBy } from '../text/grouping';
import { clamped } from '../text/numbers';
import type { Days } from '../time/story-date';
import { gravestIn, middleOf } from './almanac';
import { hueOf } from './story';
import { drawSeasons } from './timeline/axis-band';
import { drawBackdrop, type Frame } from './timeline/frame';
import { LabelRow } from './timeline/label-row';
import { widthOf } from './timeline/lettering';
import { type Drawing, Sketch } from './timeline/sketch';
import { periodNamer, periodsOver } from './timeline/ticks';

export const STRIP_HEIGHT = 66;
const BASELINE = 44;
/** Above this line, the seasons are named wherever no bar reaches. */
const SKY = 15;
const BAR = { pitch: 4, tallest: 28, aScene: 6 };

function drawBars({ ruler, scale }: Frame, sketch: Sketch, sky: LabelRow): void {
  const bars = groupedBy(ruler.almanac.placed, ({ date }) =>
    Math.floor(scale.x(middleOf(date) + 0.5) / BAR.pitch),
  );
  const most = Math.max(...[...bars.values()].map((scenes) => scenes.length));
  const unit = Math.min(BAR.aScene, BAR.tallest / most);
  const half = clamped(scale.pixelsADay / 2 - 3, 1.5, 4);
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
    if (y - (severity ? 12 : 0) < SKY) sky.claim(x - 4, 8);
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
  const nameOf = periodNamer();
  for (const run of scale.runs) {
    sketch.across(run.left, run.right, BASELINE, { stroke: 'hairline', width: 2 });
    const periods = periodsOver(ruler.almanac.calendar, run.busy, scale.pixelsADay);
    periods.forEach((period, index) => {
      const left = index > 0 ? scale.x(period.from) : run.left;
      const right = index < periods.length - 1 ? scale.x(period.to) : run.right;
      if (index > 0) sketch.down(left, BASELINE + 3, BASELINE + 8, { stroke: 'line' });
      // A run's only label may spread under the folds beside it.
      const text = nameOf(
        period,
        periods.length > 1 ? right - left - 4 : Math.max(right - left + 8, 48),
      );
      const place = text && row.claimNear((left + right) / 2, widthOf(text, 'heading'));
      if (!place) return;
      const isShown = period.from <= shown.last && shown.first < period.to;
      const [font, ink] = isShown
        ? (['heading', 'accent'] as const)
        : (['note', 'secondary'] as const);
      sketch.write({ ...place, font, ink, text, y: BASELINE + 16, bare: true });
    });
  }
}

function nameSeasons({ ruler, scale }: Frame, sketch: Sketch, sky: LabelRow): void {
  for (const run of scale.runs) {
    for (const { first, last, name } of ruler.almanac.story.seasons) {
      if (last < run.from || first >= run.to) continue;
      const [left, right] = [
        scale.x(Math.max(first, run.from)),
        scale.x(Math.min(last + 1, run.to)),
      ];
      const width = widthOf(name, 'canon');
      if (right - left > width + 12 && sky.claim(left + 2, width)) {
        sketch.write({
          text: name,
          x: left + 2,
          y: SKY - 2,
          font: 'canon',
          ink: 'quiet',
          bare: true,
        });
      }
    }
  }
}

/** The whole story in one line: a bar of scenes for each day, a dot for each event, and the days now shown. */
export function stripOf(frame: Frame, shown: Days): Drawing {
  const { scale, width } = frame;
  const sketch = new Sketch(0, width);
  const within = (moment: number) => clamped(scale.x(moment), 0, width);
  const [left, right] = [within(shown.first), within(shown.last + 1)];
  const grow = Math.max(0, 6 - (right - left)) / 2;
  if (right - left < width)
    sketch.box(left - grow, right + grow, 0, STRIP_HEIGHT, 5, { fill: 'selection', layer: -1 });
  drawPeriods(frame, sketch, shown);
  drawSeasons(frame, sketch, BASELINE);
  drawBackdrop(frame, sketch, BASELINE - 18, BASELINE + 3);
  for (const { date } of frame.ruler.almanac.story.events) {
    sketch.circle(scale.x(middleOf(date) + 0.5), BASELINE, 1.5, { fill: 'secondary', layer: 3 });
  }
  const sky = new LabelRow(width);
  drawBars(frame, sketch, sky);
  nameSeasons(frame, sketch, sky);
  return sketch.done();
}
