import { useBook, useQuery } from '../app';

/** The story, drawn from dates and structure alone for as long as the prose is still being read. */
export const useStory = () => useQuery('story', { prose: !useBook().isPartial });
