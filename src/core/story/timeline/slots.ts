import { sumOf } from '../../text/grouping';
import { isPlaced, type StoryScene } from '../story';
import type { Frame } from './frame';

/** A scene leaves the row over this distance as it leaves the view, so that the row never jumps. */
const FADE = 60;

export interface Slot {
  scene: StoryScene;
  /** Where it is in story time; undefined if it has no date. */
  storyX: number | undefined;
  left: number;
  width: number;
}

/** The scenes in sight, side by side in reading order. An undated one goes with its neighbour. */
export function slotsOf(frame: Frame): Slot[] {
  const { scenes } = frame.ruler.almanac.story;
  const { scroll, width } = frame;
  let neighbour = frame.xOf(scenes.find(isPlaced)) ?? 0;
  const weighed = scenes.flatMap((scene) => {
    const storyX = frame.xOf(scene);
    const x = storyX ?? neighbour;
    if (!scene.flashback) neighbour = x;
    const weight = 1 - Math.max(0, scroll - x, x - scroll - width) / FADE;
    return weight > 0 ? { scene, storyX, weight } : [];
  });
  const unit = width / sumOf(weighed, ({ weight }) => weight);
  let left = scroll;
  return weighed.map(({ scene, storyX, weight }) => {
    left += weight * unit;
    return { scene, storyX, left: left - weight * unit, width: weight * unit };
  });
}
