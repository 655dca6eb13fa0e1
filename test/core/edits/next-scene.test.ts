import { expect, test } from 'vitest';
import { startingNextScene } from '../../../src/core/edits/next-scene';
import { projectOf } from '../../support/fixture';

const DRAFTED = '//- ch01_s01\nOne.\n//- ch01_s02\nTwo.\n';

test.each([
  [DRAFTED, false, 'ch01_s03'],
  [DRAFTED, true, 'ch02_s01'],
  ['//- canon/characters.md\n# Cast\n', false, 'ch01_s01'],
])('the scene after %j, opening a chapter: %s', (book, opensChapter, id) => {
  const [{ file, text }] = startingNextScene(projectOf(book), opensChapter).creates;
  expect(file).toBe(`draft/scenes/${id}.md`);
  expect(text).toContain(`scene_id: ${id}`);
});

test('a book in another layout is not given a scene in ours', () => {
  const prose = 'The tide was out, and the boats lay on their sides. '.repeat(60);
  const project = projectOf(
    `//- chapters/chapter-1.md\n${prose}\n//- chapters/chapter-2.md\nThen ${prose}\n`,
  );
  expect(() => startingNextScene(project, false)).toThrow('Add it where you keep the others');
});
