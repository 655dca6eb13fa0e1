import type { Project } from '../project/project';
import { type DatedScene, isDated, type Scene } from '../project/scene';
import { isOneDay } from '../time/story-date';

/** Scenes that could go along with a move. Those that are `left` have no exact day to shift. */
export interface Followers {
  shifted: DatedScene[];
  left: DatedScene[];
}

/** Of the dated scenes on a scene's strand, those that `follows` picks. An inferred date needs no moving. */
function followersOf(
  { storyScenes }: Project,
  scene: Scene,
  follows: (other: DatedScene, from: number) => boolean,
): Followers {
  const from = scene.date && isOneDay(scene.date) ? scene.date.first : undefined;
  const others = storyScenes
    .filter(isDated)
    .filter(({ strand, date }) => strand === scene.strand && date.source !== 'inferred')
    .filter((other) => other !== scene && from !== undefined && follows(other, from));
  return {
    shifted: others.filter(({ date }) => isOneDay(date)),
    left: others.filter(({ date }) => !isOneDay(date)),
  };
}

/** The scenes after one, both in the book and in time. */
export function laterScenes(project: Project, scene: Scene): Followers {
  return followersOf(
    project,
    scene,
    ({ order, date }, from) => order > scene.order && date.last >= from,
  );
}

/** The rest of a scene's chapter. A flashback in it keeps its own time. */
export function chapterMates(project: Project, scene: Scene): Followers {
  return followersOf(
    project,
    scene,
    ({ chapter, flashback }) =>
      chapter !== undefined && chapter === scene.chapter && flashback === scene.flashback,
  );
}
