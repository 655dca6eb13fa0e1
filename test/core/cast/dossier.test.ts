import { expect, it } from 'vitest';
import { addingFact } from '../../../src/core/cast/additions';
import { castListOf } from '../../../src/core/cast/dossier/cast-list';
import { dossierOf, snapshotOf } from '../../../src/core/cast/dossier/person';
import { stateOf } from '../../../src/core/cast/state';
import { folderAfter } from '../../../src/core/edits/change-set';
import { readProject } from '../../../src/core/project/read-project';
import { projectOf } from '../../support/fixture';
import { CAST, entry, scene } from '../checks/canon/people/cast';

it('groups the cast, with the names that only the prose has', () => {
  const project = projectOf(
    CAST + scene('Odile paid Jessop. Jessop bowed, and Jessop left. Odile saw Tilly.'),
  );
  expect(castListOf(project).map(({ name, group }) => `${name}: ${group}`)).toEqual([
    'Odile Marsh: viewpoint',
    'Corwen Marsh: supporting',
    'Hester Pike: supporting',
    'Bram Toller: supporting',
    'Edwin Marsh: gone',
    'Jessop: stranger',
  ]);
});

it('sets each fact beside its passages, those at odds first', () => {
  const project = projectOf(CAST + scene('Odile’s hair was black. Odile’s hair was red.'));
  const hair = dossierOf(project, 'Odile Marsh').facts.find(({ label }) => label === 'Hair');
  expect(hair).toMatchObject({
    canon: [{ text: 'black' }],
    passages: [
      { verdict: 'disagrees', excerpt: { marked: 'red' } },
      { verdict: 'agrees', excerpt: { marked: 'black' } },
    ],
  });
});

it('draws the kin that follow from canon as well as those that it states', () => {
  const { bonds } = dossierOf(projectOf(CAST + scene('It rained.')), 'Corwen Marsh');
  expect(bonds).toContainEqual({
    from: 'Hester Pike',
    to: 'Corwen Marsh',
    kind: 'aunt',
    isKin: true,
    isDerived: true,
  });
});

it.each([
  'Martha’s hair was auburn.',
  'Martha’s hair was long.',
  'Martha tossed her plait.',
  'Martha’s eyes were dark blue.',
  'Martha was tall.',
  'Martha was plump.',
  'Martha was left-handed.',
  'Martha was forty years old.',
  'Martha touched the scar on her chin.',
  'Martha was Bram’s cousin.',
  'Martha died at dawn.',
])('offers a line for %j that canon then reads as the same fact', (prose) => {
  const project = projectOf(CAST + scene(`Odile met Martha. ${prose}`));
  const row = dossierOf(project, 'Martha').facts.find(({ addition }) => addition);
  const after = readProject(
    folderAfter(project.folder, addingFact(project, 'Martha', row.addition)),
  );
  expect(dossierOf(after, 'Martha').facts.find(({ label }) => label === row.label)).toMatchObject({
    addition: undefined,
    passages: [{ verdict: 'agrees' }],
  });
});

it('lists a discovery once, however many notes tell of it', () => {
  const facts = [
    'The cable was cut on purpose',
    'Somebody cut the cable on purpose',
    'Bram owes money',
  ];
  const timeline = { 'Odile Marsh': facts.map((fact) => ({ fact, learned_scene: 'ch01_s01' })) };
  const state = `//- state/character_state.json\n${JSON.stringify({ knowledge_timeline: timeline })}\n`;
  const project = projectOf(CAST + state + scene('It rained.'));
  const { knowledge } = snapshotOf(project, 'Odile Marsh', project.scenes[0]);
  expect(knowledge.map(({ text }) => text)).toEqual([facts[0], facts[2]]);
});

it('ends a dye that canon says grows out', () => {
  const hair =
    'Black hair. She dyes it red in chapter 1; it grows back brown, and is brown from then on.';
  const project = projectOf(
    entry(hair) + scene('Odile wept.') + scene('Odile sat.', 'ch05_s01', 'date: 1922-03-10'),
  );
  const colourIn = (one) => stateOf(project, project.canon.characters[0], one).looks[0].text;
  expect(project.scenes.map(colourIn)).toEqual(['black', 'brown']);
});
