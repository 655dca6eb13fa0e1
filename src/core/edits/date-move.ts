import type { Project } from '../project/project';
import { readProject } from '../project/read-project';
import { type Scene, sceneNameInline } from '../project/scene';
import { counted } from '../text/wording';
import { type ChangeSet, folderAfter, Refusal } from './change-set';
import { chapterMates, laterScenes } from './followers';
import { editsFor, type Step } from './redate-scene';
import { requireScene } from './require-scene';

export interface DateMove {
  sceneId: string;
  day: number;
  /** The scenes that `laterScenes` gives move by as many days. */
  shiftLater: boolean;
  /** So do those that `chapterMates` gives. */
  shiftChapter?: boolean;
}

function labelOf(project: Project, scene: Scene, day: number, followers: readonly Scene[]): string {
  const kind = followers.every(({ order }) => order > scene.order) ? 'later scene' : 'other scene';
  const others = followers.length > 0 ? `, with ${counted(followers.length, kind)}` : '';
  return `Move ${sceneNameInline(scene)} to ${project.calendar.format(day, 'long')}${others}`;
}

/** Gives a scene a new date. The result is read back, so the scene is sure to land on that day. */
export function movingScene(project: Project, move: DateMove): ChangeSet {
  const { sceneId, day, shiftLater, shiftChapter } = move;
  const scene = requireScene(project, sceneId);
  const days = day - (scene.date?.first ?? day);
  const wanted = new Set([
    ...(shiftChapter ? chapterMates(project, scene).shifted : []),
    ...(shiftLater ? laterScenes(project, scene).shifted : []),
  ]);
  const followers = days === 0 ? [] : [...wanted];
  const steps: Step[] = [
    { scene, day, follows: false },
    ...followers.map((each) => ({ scene: each, day: each.date.first + days, follows: true })),
  ];
  const label = labelOf(project, scene, day, followers);

  // The writer's own form can fail to carry a date: "3 May" has no year, 03/04 may be read either way.
  const plainly = new Set<Step>();
  for (;;) {
    const change = {
      label,
      edits: steps.flatMap((step) => editsFor(project, step, plainly.has(step))),
    };
    const after = readProject(folderAfter(project.folder, change), { prose: false });
    const astray = steps.filter((step) => {
      const date = after.storyScenes[step.scene.order]?.date;
      return date?.first !== step.day || date.last !== step.day;
    });
    const [first] = astray;
    if (!first) return change;
    if (astray.every((step) => plainly.has(step))) {
      const date = project.calendar.format(first.day, 'long');
      throw new Refusal(
        `${first.scene.span.file} was not changed: ${date} cannot be written there as its date. Set the date in the editor.`,
      );
    }
    for (const step of astray) plainly.add(step);
  }
}
