import { expect, it } from 'vitest';
import { doersOf, objectOf, ownerOf, subjectOf, textOf } from '../../../src/core/prose';
import { readText, sureName } from './read-text';

it.each([
  ['Odile had never ⟦rowed⟧.', 'Odile'],
  ['Odile took the rope and ⟦pulled⟧.', 'Odile'],
  ['Odile, who had not slept, ⟦yawned⟧.', 'Odile'],
  ['The man in the grey coat ⟦waved⟧.', 'The man'],
  ['She thanked Corwen, who ⟦bowed⟧.', 'Corwen'],
  ['⟦Turning⟧ from the door, Odile sighed.', 'Odile'],
  ['“Go,” ⟦said⟧ Odile.', 'Odile'],
  ['She told Corwen to ⟦wait⟧.', 'Corwen'],
  ['He lay there ⟦whimpering⟧.', 'He'],
  ['The old ferry was ⟦green⟧.', 'The old ferry'],
])('finds the subject in “%s”', (prose, subject) => {
  const { reading, marked } = readText(prose);
  expect(textOf(reading, subjectOf(reading, marked[0]))).toBe(subject);
});

it('finds an object past a particle, and none after a speech', () => {
  const { reading, marked } = readText(
    'She ⟦picked⟧ up her brother’s coat. “Here,” ⟦said⟧ Corwen.',
  );
  expect(textOf(reading, objectOf(reading, marked[0]))).toBe('her brother’s coat');
  expect(objectOf(reading, marked[1])).toBeUndefined();
});

it('gives a diarist the subject that she drops', () => {
  const { reading, marked } = readText('I rose early. ⟦Rowed⟧ to the weir.', { pov: 'Odile' });
  expect(sureName(doersOf(reading, marked[0])[0])).toBe('Odile Marsh');
});

it.each([
  ['Odile pushed back her long red ⟦hair⟧.', 'Odile Marsh'],
  ['Odile tugged Corwen’s ⟦beard⟧.', 'Corwen Tull'],
  ['Odile met the grey ⟦eyes⟧ of Corwen.', 'Corwen Tull'],
  ['Odile turned to Corwen, whose ⟦eyes⟧ were shut.', 'Corwen Tull'],
  ['Corwen had red hair and green ⟦eyes⟧.', 'Corwen Tull'],
  ['Corwen was a big, heavily bearded man with fair ⟦hair⟧.', 'Corwen Tull'],
  ['Corwen watched Odile with pale ⟦eyes⟧.', 'Corwen Tull'],
  ['Odile shook her mop of red ⟦hair⟧.', 'Odile Marsh'],
  ['Odile had her mother’s red ⟦hair⟧.', 'Odile Marsh'],
  ['Odile saw a woman with red ⟦hair⟧.', 'a woman'],
  ['Odile bought a doll with yellow ⟦hair⟧.', undefined],
  ['Odile envied blonde ⟦hair⟧.', undefined],
])('finds the owner in “%s”', (prose, owner) => {
  const { reading, marked } = readText(prose);
  expect(sureName(ownerOf(reading, marked[0]))).toBe(owner);
});
