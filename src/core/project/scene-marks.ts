import { z } from 'zod';
import type { Notify } from '../text/source';
import type { Scene } from './scene';
import { sceneReference, sceneReferredTo } from './scene-reference';
import { type Settings, settingsSection } from './settings';

const SCENE_MARKS = ['flashback', 'meanwhile', 'dream', 'unreliable'] as const;
export type SceneMark = (typeof SCENE_MARKS)[number];

/** The marks of scenes that have no frontmatter of their own to hold them. */
export const storedMarks = settingsSection(
  'marks',
  z.array(z.looseObject({ scene: sceneReference, mark: z.enum(SCENE_MARKS) })),
  [],
);

export function withStoredMarks(
  scenes: readonly Scene[],
  settings: Settings,
  notify: Notify,
): Scene[] {
  const marked = [...scenes];
  for (const { scene: reference, mark } of storedMarks.read(settings, notify)) {
    const scene = sceneReferredTo(marked, reference);
    if (!scene) continue;
    marked[scene.order] =
      mark === 'flashback' || mark === 'meanwhile'
        ? { ...scene, [mark]: true }
        : { ...scene, telling: mark };
  }
  return marked;
}
