import { z } from 'zod';
import { type ChangeSet, combined } from '../edits/change-set';
import type { Project } from '../project/project';
import { type Scene, sceneNameInline } from '../project/scene';
import { referenceTo, sceneReference, sceneReferredTo } from '../project/scene-reference';
import { settingsSection } from '../project/settings';
import { memoised } from '../text/memo';
import { folded } from '../text/wording';

export const pins = settingsSection(
  'pins',
  z.array(z.looseObject({ event: z.string(), scene: sceneReference })),
  [],
);

/** Events in the same words are one event, wherever canon names them. */
export function eventKey(text: string): string {
  return folded(text).replace(/[.\s]+$/, '');
}

/** The scene that the writer chose for each event, by the event's key. */
export const pinnedScenes = memoised(
  ({ settings, storyScenes }: Project) =>
    new Map(
      pins
        .read(settings)
        .map(({ event, scene }) => [eventKey(event), sceneReferredTo(storyScenes, scene)]),
    ),
);

/** Without a scene, the pin is taken out. */
export function pinning(project: Project, event: string, scene: Scene | undefined): ChangeSet {
  const others = pins
    .read(project.settings)
    .filter((pin) => eventKey(pin.event) !== eventKey(event));
  if (!scene) return combined(`Unpin “${event}”`, pins.write(project, others));
  const label = `Pin “${event}” to ${sceneNameInline(scene)}`;
  return combined(label, pins.write(project, [...others, { event, scene: referenceTo(scene) }]));
}
