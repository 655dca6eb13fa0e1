import { almanacOf } from '../../core/story/almanac';
import { MoveDialog } from './move-dialog';
import { useStory } from './use-story';

/** Changes a scene's date from any view. */
export function DateSceneDialog({ sceneId, onClose }: { sceneId: string; onClose: () => void }) {
  const { data } = useStory();
  const almanac = data && almanacOf(data);
  const scene = almanac?.scene(sceneId);
  if (!almanac || !scene) return null;
  return <MoveDialog almanac={almanac} scene={scene} day={scene.date?.first} onClose={onClose} />;
}
