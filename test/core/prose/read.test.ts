import { expect, it } from 'vitest';
import { ownerOf, positionsOf, readingOf, readingOfLine } from '../../../src/core/prose';
import { projectOf } from '../../support/fixture';
import { CAST, sureName } from './read-text';

const book = (second, canon = CAST) =>
  projectOf(`${canon}\n//- ch01_s01\nOdile rowed. She sang.\n//- ch01_s02\n${second}`);
const readingsOf = (project) => project.scenes.map((scene) => readingOf(project, scene));

it('reads again only the scene that changed', () => {
  const before = readingsOf(book('Corwen slept.'));
  const after = readingsOf(book('Corwen woke. “Tea,” said Tobrek.'));
  expect(after[0]).toBe(before[0]);
  expect(after[1]).not.toBe(before[1]);
});

it('reads a scene again when canon changes somebody in it', () => {
  readingsOf(book('Corwen slept.'));
  const [first] = readingsOf(book('Corwen slept.', CAST.replace('Odile Marsh', 'Odile Fenn')));
  expect(first.mentions[0].links[0].person.name).toBe('Odile Fenn');
});

it('leaves prose in another language unread', () => {
  const [, second] = readingsOf(book('강물이 불어나서 나룻배가 뜨지 못했다. '.repeat(20)));
  expect(second.tokens).toEqual([]);
});

it('gives a line of canon to its entry’s person, at the offsets of its file', () => {
  const project = book(
    'Corwen slept.',
    `${CAST}\n**Physical:** Tall, with *white* hair. Her eyes are green.`,
  );
  const hester = project.canon.characters.at(-1);
  const line = hester.lines.at(-1);
  const reading = readingOfLine(project, line, hester);
  const nouns = positionsOf(reading, ['hair', 'eyes']);
  expect(nouns.map((at) => sureName(ownerOf(reading, at)))).toEqual([
    'Hester Marsh',
    'Hester Marsh',
  ]);
  const { text } = project.folder.files.get(line.span.file);
  expect(text.startsWith('hair', line.span.start + reading.tokens[nouns[0]].start)).toBe(true);
});
