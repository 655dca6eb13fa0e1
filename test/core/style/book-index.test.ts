import { expect, it } from 'vitest';
import { readProject } from '../../../src/core/project/read-project';
import { usesByName } from '../../../src/core/style/spellings';
import { folderOf } from '../../support/fixture';

const folder = folderOf(`
  //- ch01_s01
  They saw Odile in Ketterby.
  //- ch02_s01
  They saw Odile in Saltmoor.
  //- ch03_s01
  They saw Odile again.
`);

function saved(path, from, to) {
  const file = folder.files.get(path);
  return {
    ...folder,
    files: new Map(folder.files).set(path, { ...file, text: file.text.replace(from, to) }),
  };
}

it('follows a save in reading order, and keeps the lists that it did not touch', () => {
  const before = usesByName(readProject(folder));
  const after = usesByName(readProject(saved('draft/scenes/ch02_s01.md', 'Saltmoor', 'Fenwick')));
  expect(after.get('odile').map(({ scene }) => scene.id)).toEqual([
    'ch01_s01',
    'ch02_s01',
    'ch03_s01',
  ]);
  expect([...after.keys()].sort()).toEqual(['fenwick', 'ketterby', 'odile']);
  expect(after.get('ketterby')).toBe(before.get('ketterby'));
  expect(before.has('saltmoor')).toBe(true);
});
