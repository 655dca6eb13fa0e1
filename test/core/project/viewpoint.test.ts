import { expect, it } from 'vitest';
import { projectOf } from '../../support/fixture';

it.each([
  ['Ida Thorn (3rd-limited past)', 'Ida Thorn'],
  ['Ida Thorn, first person, present tense', 'Ida Thorn'],
  ['Ida – close third', 'Ida'],
  ['Bram Oake (the younger)', 'Bram Oake (the younger)'],
  ['omniscient', 'omniscient'],
])('reads “pov: %s” as %s', (typed, name) => {
  expect(projectOf(`//- ch01_s01 | pov: ${typed}\nRain.`).scenes[0].pov).toBe(name);
});
