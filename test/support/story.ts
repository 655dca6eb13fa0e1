import { analyse } from '../../src/core/analysis';
import { almanacOf } from '../../src/core/story/almanac';
import { storyOf } from '../../src/core/story/story-of';
import { FERRY_FILES } from './ferry';
import { folderOf } from './fixture';

export { dayOf } from './ferry';

export const FERRY = Object.entries(FERRY_FILES)
  .map(([path, text]) => `//- ${path}\n${text}`)
  .join('');

export const storyFrom = (source) => storyOf(analyse(folderOf(source)));

export const almanacFrom = (source) => almanacOf(storyFrom(source));
