import { SCENES_FOLDER } from '../formats/native';
import { canStartDrafts, startingDraft } from '../planning/starting/start-draft';
import { sceneWithId } from '../project/lookup';
import type { Project } from '../project/project';
import { sceneIdOf } from '../project/scene';
import { type ChangeSet, Refusal } from './change-set';

/** Starts the scene after the last that is drafted, from its beat sheet if it has one. */
export function startingNextScene(project: Project, opensChapter: boolean): ChangeSet {
  if (!canStartDrafts(project)) {
    throw new Refusal(
      'Only you know where a new scene goes in this folder. Add it where you keep the others, and it will appear here.',
    );
  }
  const last = project.scenes.findLast(({ chapter }) => chapter !== undefined);
  const isFirst = opensChapter || !last;
  const [chapter, number] = [(last?.chapter ?? 0) + Number(isFirst), isFirst ? 1 : last.number + 1];
  const id = sceneIdOf(chapter, number);
  if (sceneWithId(project, id)) return startingDraft(project, id);
  const text = `---\nscene_id: ${id}\nchapter: ${chapter}\nscene: ${number}\nstatus: drafted\n---\n\n`;
  return {
    label: `Start chapter ${chapter}, scene ${number}`,
    creates: [{ file: `${SCENES_FOLDER}/${id}.md`, text }],
  };
}
