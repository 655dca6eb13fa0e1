import type { StoryScene } from '../../core/story/story';

export function InferredDate({ scene }: { scene: StoryScene }) {
  return scene.reasons ? <p>{scene.reasons.join(' ')}</p> : null;
}
