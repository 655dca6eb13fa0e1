import { describe, expect, it } from 'vitest';
import { fixedDetail } from '../../../../../src/core/checks/canon/world/fixed-detail';
import { fixedNumber } from '../../../../../src/core/checks/canon/world/fixed-number';
import { placeGeography } from '../../../../../src/core/checks/canon/world/place-geography';
import { thingDescription } from '../../../../../src/core/checks/canon/world/thing-description';
import { readProject } from '../../../../../src/core/project/read-project';
import { folderOf } from '../../../../support/fixture';
import { odile, world } from './cases';

const RULES = [thingDescription, fixedNumber, fixedDetail, placeGeography];

function meaningsOf(source) {
  const project = readProject(folderOf(source));
  return RULES.flatMap((rule) => Array.from(rule.understands(project), ({ meaning }) => meaning));
}

const object = (entry) => world(`## Objects\n\n- ${entry}`, 'Fog.');
const bible = (text) =>
  `//- notes/world.md\n# World\n\n${text}\n//- chapters/chapter-01.md\n# One\n\nFog.\n`;

describe('what is understood of a detail', () => {
  it.each([
    [
      'two metals',
      object('**The bells:** bronze and silver.'),
      ['The bells are bronze and silver'],
    ],
    [
      'a colour in two words',
      object('**The skiff:** greenish-blue.'),
      ['The skiff is greenish-blue'],
    ],
    [
      'a colour that is also a gem',
      object('**The brooch:** turquoise.'),
      ['The brooch is turquoise'],
    ],
    [
      'a part in a compound',
      object('**The knife:** bone-handled.'),
      ['The handle of the knife is bone'],
    ],
    ['a compound of the body', odile('Has gold-capped teeth.', 'Fog.'), []],
    ['a compound with no part', object('**The cart:** iron-reinforced.'), []],
    [
      'an irregular plural',
      object('**The wagon** is drawn by white oxen.'),
      ['The oxen of the wagon are white', 'Compared where a scene retells it: “oxen” (animal)'],
    ],
    [
      'a field',
      world('## Places\n\n### Marram Hall\n\n- **Roof:** slate', 'Fog.'),
      ['The roof of Marram Hall is slate'],
    ],
    [
      'details of no particular thing',
      odile('Sails for Leith on 4 May.', 'Fog.'),
      ['Compared where a scene retells it: “Leith” (place), “4 May” (date)'],
    ],
    ['an ordinal', world('## Rules\n\n- A fourth draught is fatal.', 'Fog.'), []],
    [
      'a length',
      world('## Places\n\n- **The Mole:** two miles long.', 'Fog.'),
      ['Compared where a scene retells it: “two miles” (measurement)'],
    ],
    [
      'a thing in a bible of any layout',
      bible('**Odile’s whistle:** pewter.'),
      ['Odile’s whistle is pewter'],
    ],
    ['a label that is no thing', bible('**Smells:** coffee, old stone'), []],
    ['a list of gear', bible('**Equipment:** work knife, rope, lamp'), []],
    [
      'a part, late in an essay',
      bible('**The Bookshop:** A quiet place. It is full of old leather bindings.'),
      [],
    ],
    ['an essay', bible('## Trade\n\nPrices rise in Rye. The loss is felt everywhere.'), []],
  ])('%s', (_, source, meanings) => {
    expect(meaningsOf(source)).toEqual(meanings);
  });
});
