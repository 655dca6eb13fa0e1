import { z } from 'zod';
import { idKey, wordsInBook } from '../../project/lookup';
import type { Project } from '../../project/project';
import { STATE_FILES } from '../../project/state';
import type { Notify } from '../../text/source';
import { REQUIRED_KEYS } from '../sheet/sheet';
import type { StagedScene } from '../staging/stage';
import {
  anObject,
  type Change,
  contentsOf,
  type Entry,
  saving,
  stateIdOf,
  updatesTo,
} from './state-updates';

export const storyState = z.looseObject({
  project: anObject.optional(),
  progress: anObject.optional(),
  scene_index: z.array(anObject).optional(),
});

export const idOfEntry = ({ id, scene_id }: Entry) =>
  String([id, scene_id].find((key) => typeof key === 'string'));

function sceneIndex(old: readonly Entry[], scenes: readonly StagedScene[]): Entry[] {
  const unclaimed = new Map(old.map((entry) => [idKey(idOfEntry(entry)), entry]));
  const entries = scenes.map((scene): Entry => {
    const { draft, chapter, number, pov } = scene;
    const key = idKey(draft?.id ?? scene.formerId ?? scene.id);
    const entry = unclaimed.get(key) ?? {};
    unclaimed.delete(key);
    const id = { ['scene_id' in entry && !('id' in entry) ? 'scene_id' : 'id']: stateIdOf(scene) };
    const isBegun = typeof entry.status === 'string' && entry.status !== 'planned';
    const status = isBegun ? entry.status : scene.status;
    if (!draft) return { ...entry, ...id, chapter, scene: number, status, pov: pov.name };
    // A guess at a draft's viewpoint must not pass for the writer's word.
    const told = entry.pov ?? (pov.source === 'suggested' ? undefined : pov.name);
    return {
      ...entry,
      ...id,
      chapter: entry.chapter ?? chapter,
      scene: entry.scene ?? number,
      status,
      pov: told,
    };
  });
  const holdsMore = (entry: Entry) =>
    entry.status !== 'planned' || Object.keys(entry).some((key) => !REQUIRED_KEYS.includes(key));
  return [...entries, ...[...unclaimed.values()].filter(holdsMore)];
}

/** `changedAt` is the time to record, and is recorded only if something changes. */
export function storyStateChange(
  project: Project,
  scenes: readonly StagedScene[],
  { changedAt, isChanged }: { changedAt: string; isChanged: boolean },
  notify: Notify,
): Change {
  const words = wordsInBook(project);
  const blank: z.infer<typeof storyState> = {
    schema_version: '1.2',
    project: {
      title: project.title,
      version: '1.0',
      format: project.format,
      created_at: changedAt,
    },
    progress: {
      outline: 'complete',
      beat_plan: 'complete',
      draft: words > 0 ? 'in_progress' : 'not_started',
      total_word_count: words,
    },
    current: { chapter: scenes[0]?.chapter, scene: 1 },
    open_threads: [],
    resolved_threads: [],
  };
  const old = contentsOf(project, STATE_FILES.story, storyState, blank, notify);
  if (!old) return {};
  const state = {
    ...old,
    progress: { ...old.progress, beat_plan: 'complete' },
    scene_index: sceneIndex(old.scene_index ?? [], scenes),
  };
  if (!isChanged && updatesTo(old, state).length === 0) return {};
  const stamped = { ...state, project: { ...old.project, last_modified: changedAt } };
  return saving(project, STATE_FILES.story, old, stamped);
}
