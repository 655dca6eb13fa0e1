import { useEffect } from 'react';
import { create } from 'zustand';
import { almanacOf } from '../../core/story/almanac';
import { select } from '../app';
import { useApp } from '../app/store';
import { MoveDialog } from './move-dialog';
import { useStory } from './use-story';

const useDating = create<{ sceneId?: string }>(() => ({}));

/** Asks for a scene's new date, over whichever view is showing. */
export const askForDate = (sceneId: string | undefined): void => useDating.setState({ sceneId });

export function DateSceneDialog() {
  const { sceneId } = useDating();
  const { data } = useStory();
  useEffect(() => () => askForDate(undefined), []);
  const almanac = sceneId === undefined ? undefined : data && almanacOf(data);
  const scene = almanac?.scene(sceneId);
  if (!almanac || !scene) return null;
  const follow = (day: number) => {
    // Among the problems, the selection goes on to the next one.
    if (useApp.getState().place.view !== 'problems') select({ scene: scene.id, day });
  };
  return (
    <MoveDialog
      key={scene.id}
      almanac={almanac}
      scene={scene}
      day={scene.date?.first}
      onMoved={follow}
      onClose={() => askForDate(undefined)}
    />
  );
}
