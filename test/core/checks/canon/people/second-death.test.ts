import { secondDeath } from '../../../../../src/core/checks/canon/people/second-death';
import { testRule } from '../../../../support/rule-tester';
import { CAST, scene } from './cast';

const again = (prose, fields) =>
  scene('Odile shouted to Jessop. Jessop was killed at the gate.') +
  scene(prose, 'ch04_s01', fields);

testRule(secondDeath, {
  shared: CAST,
  valid: {
    'a death looked back on': again('Jessop had died at the gate.'),
    'a death that dates something': again('The roof had leaked since Jessop died.'),
    'a death with its time': again('Jessop died two weeks ago.'),
    'an illness that is no death': again('The fever took Jessop by surprise.'),
    'a death in speech': again('“Jessop died at the gate,” said Odile.'),
    'a flashback to the death': again('Jessop died at the gate.', 'flashback: true'),
  },
  invalid: {
    'a walk-on who dies twice': {
      source: again('The fever spread, and Jessop ⟦died⟧ on the Sunday.'),
      related: [{ label: 'Chapter 1, scene 1' }],
    },
    'a second death by illness': again('The ⟦fever⟧ took Jessop that winter.'),
    'a second death in a list':
      scene('“Good day,” said Jessop.', 'ch00_s01') +
      again('Among those who ⟦died⟧ at the bridge was Jessop.'),
    'a second killing': again('A falling spar ⟦killed⟧ Jessop.'),
  },
});
