import { expect, it } from 'vitest';
import { folderAfter } from '../../../src/core/edits/change-set';
import { correcting } from '../../../src/core/edits/correction';
import { fixture } from '../../support/fixture';

it.each([
  ['her ⟦red⟧ hair', 'black', 'her black hair'],
  ['⟦Red⟧ hair', 'black', 'Black hair'],
  ['⟦RED⟧ HAIR', 'black', 'BLACK HAIR'],
  ['a ⟦red⟧ plait', 'auburn', 'an auburn plait'],
  ['An ⟦auburn⟧ plait', 'red', 'A red plait'],
  ['a *⟦red⟧* plait', 'auburn', 'an *auburn* plait'],
  ['a\n⟦cousin⟧', 'uncle', 'an\nuncle'],
  ['a ⟦19⟧-year-old', '18', 'an 18-year-old'],
  ['an ⟦eight⟧-year-old', 'one', 'a one-year-old'],
  ['Anna ⟦red⟧', 'auburn', 'Anna auburn'],
])('corrects %j with %j', (typed, word, expected) => {
  const { folder, marks } = fixture(`//- a.md\n${typed}`);
  const edits = correcting(folder, marks[0], word);
  expect(folderAfter(folder, { label: '', edits }).files.get('a.md').text).toBe(expected);
});
