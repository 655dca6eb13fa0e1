import { sceneWithId } from '../project/lookup';
import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { Refusal } from './change-set';

/** The scene that a change is for. It may have gone since the writer chose it. */
export function requireScene(project: Project, id: string): Scene {
  const scene = sceneWithId(project, id);
  if (!scene) throw new Refusal(`The scene ${id} is no longer in the novel.`);
  return scene;
}
