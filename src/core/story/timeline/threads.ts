import { memoised } from '../../text/memo';
import { daysBetween } from '../../time/story-date';
import { hueOf, type PlacedScene, isPlaced, type Story, type StoryScene } from '../story';
import { roughly } from './axis-band';
import type { Frame } from './frame';
import { LabelRow } from './label-row';
import { widthOf } from './lettering';
import type { Ink, Pen, Sketch } from './sketch';
import type { Slot } from './slots';

/** Past this many, flashbacks are the book's way, and are not each named. */
const MOST_NAMED_FLASHBACKS = 3;
/** How far down the band the threads begin. */
export const STORY_LINE = 10;

/** For each scene, how many days it stands from the scene that it follows on its strand. */
const stepsOf = memoised((story: Story) => {
  const latest = new Map<string, PlacedScene>();
  const steps = new Map<StoryScene, number>();
  for (const scene of story.scenes.filter(isPlaced)) {
    const previous = latest.get(scene.strand);
    if (previous) steps.set(scene, daysBetween(previous.date, scene.date).most);
    if (!scene.flashback && !scene.outOfOrder) latest.set(scene.strand, scene);
  }
  return steps;
});

function threadPen(frame: Frame, scene: StoryScene, crowded: boolean): Pen {
  const dash = scene.flashback ? '4 3' : undefined;
  const stroke: Ink = scene.outOfOrder ? 'critical' : `pov-${hueOf(scene)}`;
  if (scene === frame.selected)
    return { stroke: scene.outOfOrder ? stroke : 'accent', width: 2.5, dash, layer: 4 };
  if (scene.outOfOrder) return { stroke, width: 2, layer: 3 };
  if (scene.flashback)
    return { stroke, width: crowded ? 1 : 1.8, dash, opacity: crowded ? 0.45 : 1, layer: 2 };
  return { stroke, width: 1, opacity: crowded ? 0.25 : 0.6, layer: 1 };
}

export function drawThreads(
  frame: Frame,
  plot: Sketch,
  slots: readonly Slot[],
  bottom: number,
): void {
  const crowded = slots.length > frame.width / 14;
  const middle = (STORY_LINE + bottom) / 2;
  const pitch = crowded ? 10 : 3;
  let [lastFrom, lastTo] = [-Infinity, -Infinity];
  for (const { scene, storyX, left, width } of slots) {
    if (storyX === undefined) continue;
    const x = left + width / 2;
    const plain = !scene.flashback && !scene.outOfOrder && scene !== frame.selected;
    // Threads within a few pixels of each other at both ends would only thicken into a smear.
    if (plain && Math.abs(storyX - lastFrom) < pitch && x - lastTo < pitch) continue;
    if (plain) [lastFrom, lastTo] = [storyX, x];
    const pen = threadPen(frame, scene, crowded);
    plot.curve(
      [
        { x: storyX, y: STORY_LINE },
        { x: storyX, y: middle },
        { x, y: middle },
        { x, y: bottom },
      ],
      pen,
    );
    if (!crowded || scene.outOfOrder || scene === frame.selected)
      plot.circle(storyX, STORY_LINE, crowded ? 2 : 3.2, { fill: pen.stroke, layer: 5 });
  }
}

export function nameSteps(frame: Frame, plot: Sketch, slots: readonly Slot[]): void {
  const steps = stepsOf(frame.ruler.almanac.story);
  const flashbacks = slots.filter(({ scene }) => scene.flashback);
  const named = [
    ...slots.filter(({ scene }) => scene.outOfOrder),
    ...flashbacks.filter(
      ({ scene }) => flashbacks.length <= MOST_NAMED_FLASHBACKS || scene === frame.selected,
    ),
  ];
  const row = new LabelRow(frame.width);
  for (const { storyX = -1 } of named) row.claim(storyX - frame.scroll - 2, 0);
  for (const { scene, storyX, left } of named) {
    if (storyX === undefined) continue;
    const step = steps.get(scene) ?? 0;
    const text = scene.outOfOrder ? 'Out of order' : 'Flashback';
    const note = step < 0 ? `by ${roughly(-step)}` : '';
    const width = Math.max(widthOf(text, 'heading'), widthOf(note, 'note'));
    // On the side that its thread bends away from, if there is room.
    const sides = left > storyX ? [-1, 1] : [1, -1];
    const side = sides.find((way) =>
      row.claim(storyX - frame.scroll + (way > 0 ? 10 : -10 - width), width),
    );
    if (!side) continue;
    const place = { x: storyX + 10 * side, anchor: side > 0 ? 'start' : 'end' } as const;
    const ink: Ink = scene.outOfOrder ? 'critical' : `pov-${hueOf(scene)}`;
    plot.write({ ...place, text, y: STORY_LINE + 19, font: 'heading', ink });
    if (note)
      plot.write({ ...place, text: note, y: STORY_LINE + 33, font: 'note', ink: 'secondary' });
  }
}
