import { SEVERITIES } from '../../checks/finding';
import { gravestIn } from '../almanac';
import { hueOf, type StoryScene } from '../story';
import { chaptersOf } from './axis-band';
import { type Band, band, type Frame, nameRow } from './frame';
import { LabelRow } from './label-row';
import { fitted, onTwoLines, widthOf } from './lettering';
import type { Ink, Pen, Sketch } from './sketch';
import { type Slot, slotsOf } from './slots';
import { drawThreads, nameSteps, STORY_LINE } from './threads';
import { roundStep } from './ticks';

const CHIP = { height: 20, most: 50, withFigure: 26 };
/** Scenes narrower than this in the row are drawn several to a chip. */
const NARROWEST_CHIP = 3;
const NARROWEST_TITLE = 54;
/** A band this tall has room for the scenes' titles. */
const TITLED_HEIGHT = 170;

const gravityOf = ({ problems }: StoryScene) =>
  SEVERITIES.indexOf(problems[0]?.severity ?? 'MINOR');

/** The slots, with the narrowest merged under the selected scene or else the most troubled. */
function chipsOf({ selected }: Frame, slots: readonly Slot[]): Slot[] {
  const weightOf = ({ scene }: Slot) =>
    scene === selected ? Infinity : scene.problems.length && 3 - gravityOf(scene);
  const chips: Slot[] = [];
  for (const slot of slots) {
    const last = chips.at(-1);
    if (!last || last.width >= NARROWEST_CHIP || slot.width >= NARROWEST_CHIP) chips.push(slot);
    else {
      const lead = weightOf(slot) > weightOf(last) ? slot : last;
      chips[chips.length - 1] = { ...lead, left: last.left, width: last.width + slot.width };
    }
  }
  return chips;
}

function drawChip(
  frame: Frame,
  plot: Sketch,
  { scene, storyX, left, width }: Slot,
  top: number,
  marks: LabelRow,
) {
  const ink: Ink = `pov-${hueOf(scene)}`;
  const middle = left + width / 2;
  const size = Math.min(CHIP.most, width > 8 ? width - 3 : width * 0.8);
  const chip = (pen: Pen, grow = 0) =>
    plot.box(
      middle - size / 2 - grow,
      middle + size / 2 + grow,
      top - grow,
      CHIP.height + 2 * grow,
      width > 8 ? 4 : 0,
      pen,
    );
  const withFigure = size >= Math.max(CHIP.withFigure, widthOf(scene.figure, 'figure'));
  const unsettled = scene.flashback || scene.planned || storyX === undefined;
  if (unsettled && size >= 8) chip({ stroke: ink, dash: '3 2', layer: 5 });
  if (storyX !== undefined || size < 8)
    chip({ fill: ink, opacity: withFigure ? 0.18 : unsettled ? 0.3 : 0.7, layer: 5 });
  if (scene === frame.selected) chip({ stroke: 'accent', width: 2, layer: 7 }, 1.5);

  if (storyX === undefined && width >= widthOf('undated', 'note') + 4) {
    plot.write({
      text: 'undated',
      x: middle,
      y: top - 13,
      font: 'note',
      ink: 'quiet',
      anchor: 'middle',
    });
  }

  const severity = gravestIn([scene]);
  const markInside = severity && size >= widthOf(scene.figure, 'figure') + 18;
  if (markInside) plot.severity(middle + size / 2 - 9, top + CHIP.height / 2, severity);
  else if (severity && marks.claim(Math.max(0, middle - frame.scroll - 3), 3))
    plot.severity(Math.min(middle, frame.scroll + frame.width - 5), top - 6, severity);
  if (withFigure) {
    const x = middle - (markInside ? 6 : 0);
    plot.write({
      text: scene.figure,
      x,
      y: top + 14,
      font: 'figure',
      ink: 'ink',
      anchor: 'middle',
      bare: true,
    });
  }
}

function drawChapters(frame: Frame, plot: Sketch, slots: readonly Slot[], y: number): void {
  const slotOf = new Map(slots.map((slot) => [slot.scene, slot]));
  const row = new LabelRow(frame.width);
  for (const { number, title, scenes } of chaptersOf(slots.map(({ scene }) => scene))) {
    const [first, last] = [scenes[0], scenes.at(-1)].map((scene) => scene && slotOf.get(scene));
    if (!first || !last) continue;
    const [left, right] = [first.left, last.left + last.width];
    const inset = Math.min(4, (right - left) / 5);
    plot.across(left + inset, right - inset, y, { stroke: 'line', opacity: 0.6 });
    const roomy = title && right - left >= Math.min(96, widthOf(title, 'chosen') + 34);
    const text = roomy
      ? fitted(`${number}\u2002${title}`, 'chosen', right - left - 10)
      : String(number);
    const font = roomy ? 'chosen' : 'note';
    const [x, width] = [(left + right) / 2, widthOf(text, font)];
    if (row.claim(x - frame.scroll - width / 2, width)) {
      plot.write({
        text,
        x,
        y: y + 15,
        font,
        ink: roomy ? 'ink' : 'secondary',
        bare: true,
        anchor: 'middle',
      });
    }
  }
}

/** For a book with no chapters, whose chips are too narrow to hold their figures. */
function numberScenes(frame: Frame, plot: Sketch, slots: readonly Slot[], y: number): void {
  const step = roundStep((slots.length * 60) / frame.width);
  for (const { scene, left, width } of slots.filter(
    ({ scene }) => (scene.order + 1) % step === 0,
  )) {
    const x = left + width / 2;
    if (Math.abs(x - frame.scroll - frame.width / 2) > frame.width / 2 - 14) continue;
    plot.write({
      text: scene.figure,
      x,
      y: y + 15,
      font: 'note',
      ink: 'secondary',
      anchor: 'middle',
      bare: true,
    });
  }
}

/** Threads from story order to reading order. One that crosses others is a flashback or a slip. */
export function orderBand(frame: Frame, height: number): Band {
  return band(frame, (plot, margin) => {
    if (frame.ruler.byReading) return 0;
    const slots = slotsOf(frame);
    const titled = height >= TITLED_HEIGHT && slots.length <= frame.width / NARROWEST_TITLE;
    const chaptered = frame.ruler.scenes.some(({ chapter }) => chapter !== undefined);
    const isNumbered = !chaptered && slots.length > frame.width / (CHIP.withFigure + 3);
    const chaptersY = height - 22;
    const chipsY = chaptersY - CHIP.height - (titled ? 38 : 6);

    nameRow(margin, 'Story order', STORY_LINE + 4);
    nameRow(margin, 'Reading order', chipsY + 14);
    if (chaptered || isNumbered) nameRow(margin, chaptered ? 'Chapter' : 'Scene', chaptersY + 15);
    plot.across(0, frame.fullWidth, STORY_LINE, { stroke: 'hairline' });
    drawThreads(frame, plot, slots, chipsY);
    nameSteps(frame, plot, slots);
    const marks = new LabelRow(Infinity);
    // Where marks would overlap, the gravest is the one drawn.
    for (const slot of chipsOf(frame, slots).sort(
      (a, b) => gravityOf(a.scene) - gravityOf(b.scene),
    )) {
      const { scene, left, width } = slot;
      drawChip(frame, plot, slot, chipsY, marks);
      plot.spot({
        x: left,
        y: chipsY - 10,
        width,
        height: chaptersY - chipsY + 10,
        sceneIds: [scene.id],
      });
      if (!titled || width < NARROWEST_TITLE) continue;
      onTwoLines(scene.title, 'title', Math.min(width - 4, 180)).forEach((text, line) => {
        const y = chipsY + CHIP.height + 15 + 14 * line;
        plot.write({
          text,
          x: left + width / 2,
          y,
          font: 'title',
          bare: true,
          ink: 'secondary',
          anchor: 'middle',
        });
      });
    }
    (isNumbered ? numberScenes : drawChapters)(frame, plot, slots, chaptersY);
    return height;
  });
}
