import type { Story } from '../../core/story/story';
import { useApp } from '../app/store';
import type { Asked } from '../app/use-query';

/** The story, drawn from dates and structure alone for as long as the prose is still being read. */
export function useStory(): Asked<Story> {
  const story = useApp((state) => state.story);
  return { data: story?.fault ? undefined : story, error: story?.fault, isCurrent: Boolean(story) };
}
