import { expect, it } from 'vitest';
import { thingDossiers } from '../../../src/core/coverage/dossiers';
import { projectOf, textAt } from '../../support/fixture';

it('gathers what canon and the scenes say of each place and object', () => {
  const project = projectOf(`
    //- canon/world.md
    # World

    ## Places

    - **Marram Hall**: a granite house, north of Quillhythe.
    //- ch01_s01
    Marram Hall was built of stone. Marram Hall was grey.
    //- ch02_s01
    The fog came in.
    //- ch03_s01
    Marram Hall was a brick house. Marram Hall lay north of Quillhythe.
  `);
  const [hall] = thingDossiers(project);
  const facts = hall.facts.map(({ label, canon, passages }) => [
    label,
    canon?.text,
    passages.map(({ span, verdict }) => `${textAt(project.folder, span)} ${verdict}`),
  ]);
  expect(hall).toMatchObject({
    name: 'Marram Hall',
    kind: 'place',
    sceneIds: ['ch01_s01', 'ch03_s01'],
  });
  expect(facts).toEqual([
    ['Colour', undefined, ['grey new']],
    ['Material', 'granite', ['stone agrees', 'brick disagrees']],
    ['Where', 'north of Quillhythe', ['north agrees']],
  ]);
});
