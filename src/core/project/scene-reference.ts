import { z } from 'zod';
import { folded } from '../text/wording';
import { idKey } from './lookup';
import type { Scene } from './scene';

/** How `throughline.json` names a scene: its opening words find it again after renumbering. */
export const sceneReference = z.object({ id: z.string(), opening: z.string().optional() });
export type SceneReference = z.infer<typeof sceneReference>;

const OPENING_WORDS = 14;

function openingOf({ prose }: Scene): string {
  return folded(prose.trimStart().slice(0, 400)).split(' ').slice(0, OPENING_WORDS).join(' ');
}

export function referenceTo(scene: Scene): SceneReference {
  return { id: scene.id, opening: openingOf(scene) };
}

export function sceneReferredTo(
  scenes: readonly Scene[],
  { id, opening }: SceneReference,
): Scene | undefined {
  const withId = scenes.find((scene) => idKey(scene.id) === idKey(id));
  if (!opening || (withId && openingOf(withId) === opening)) return withId;
  const [moved, rival] = scenes.filter((scene) => openingOf(scene) === opening);
  return moved && !rival ? moved : withId;
}
