import { create } from 'zustand';
import type { StoryScene } from '../../core/story/story';

export const SCENE_DRAG_TYPE = 'application/x-throughline-scene';

export interface Move {
  sceneId: string;
  /** The day that it would go to. */
  day: number | undefined;
  /** Held by the pointer; carried by the keys or a click; or put down and awaiting the writer's word. */
  stage: 'dragged' | 'carried' | 'proposed';
}

interface Moving {
  /** The scene that the pointer last picked up. Its chip may have left the page with its month. */
  dragged?: string;
  move?: Move;
}

export const useMoving = create<Moving>(() => ({}));

export const setMove = (move: Move | undefined): void => useMoving.setState({ move });

/** Whether a scene is already on that day, so that putting it down there is no move. */
export function isHome({ date }: StoryScene, day: number): boolean {
  return date?.first === day && date.last === day;
}
