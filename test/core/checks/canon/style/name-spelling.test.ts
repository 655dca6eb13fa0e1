import { nameSpelling } from '../../../../../src/core/checks/canon/style/name-spelling';
import { testRule } from '../../../../support/rule-tester';
import { BOOK, scene, settings } from './book';

testRule(nameSpelling, {
  shared: BOOK,
  valid: {
    'a look-alike who is introduced': scene('Odile hired a girl called Odila. Odila could row.'),
    'a look-alike who acts beside her twin': scene('Odila laughed at Odile.'),
    'a look-alike who talks with her twin': scene('“Row,” said Odile.\n\n“Why?” said Odila.'),
    'a look-alike with a surname of her own': scene('Odile waited. Odila Fenn came late.'),
    'a family in the plural': scene('Odile knew that the Marchants were proud.'),
    'a pet name in speech': scene('“Hurry, Corwe,” she said.'),
    'a name that the writer has set apart':
      settings({ apart: ['Corwin'] }) + scene('Corwin slept.'),
    'a short name two edits away, where its twin is absent': scene('“Mind the step,” Garsk said.'),
  },
  invalid: {
    'one letter changed': {
      source: scene('⟦Corwin⟧ slept. Corwin snored.'),
      severity: 'MINOR',
      fixed: 'Corwen slept. Corwen snored.',
    },
    'two letters swapped': scene('At dusk ⟦Odlie⟧ came home.'),
    'a surname after its title, in speech': scene('“Ask Mrs. ⟦Marchent⟧,” he said.'),
    'a place': { source: scene('They went back to ⟦Kettreby⟧.'), type: 'world_fact' },
    'two edits in a short name, in its twin’s place': scene(
      'Garth took the oars.\n\n“Mind the step,” ⟦Garsk⟧ said. They laughed, and Garth blushed.',
    ),
  },
});
