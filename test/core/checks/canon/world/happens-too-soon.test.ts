import { happensTooSoon } from '../../../../../src/core/checks/canon/world/happens-too-soon';
import { testRule } from '../../../../support/rule-tester';
import { book, CAST } from './cases';

const embargo = (event, until, ...scenes) =>
  book(
    'canon/timeline.md',
    `# Timeline\n\n## Must Not Happen Until\n\n| Event | Cannot Happen Until | Prerequisite | Reason |\n|---|---|---|---|\n| ${event} | ${until} | | |`,
    ...scenes,
  );

testRule(happensTooSoon, {
  shared: CAST,
  valid: {
    'the scene that it waits for': embargo(
      'The beacon is lit',
      'ch02_s01',
      'Night fell.',
      'Odile lit the beacon.',
    ),
    'a denial': embargo('The beacon is lit', 'ch02_s01', 'Nobody lit the beacon.', 'Night fell.'),
    'a plan': embargo(
      'The beacon is lit',
      'ch02_s01',
      'Odile would light the beacon one day.',
      'Night fell.',
    ),
    'something else lit': embargo(
      'The beacon is lit',
      'ch02_s01',
      'Odile lit the stove.',
      'Night fell.',
    ),
    'somebody else doing it': embargo(
      'Odile enters the lighthouse',
      'ch02_s01',
      'Corwen entered the lighthouse.',
      'Night fell.',
    ),
    'a scene after the date': embargo(
      'Odile drives',
      '2024-05-01',
      '[pov: Odile Varn | date: 2024-05-02] Odile drove home.',
    ),
    'what happens again, and so happened before': embargo(
      'The clock goes again',
      'ch02_s01',
      'The clock struck eight.',
      'Night fell.',
    ),

    'the deed done to another': embargo(
      'Odile forgives Corwen',
      'ch02_s01',
      'Odile forgave the boy and nodded to Corwen.',
      'Night fell.',
    ),
    'talk of what is to come': embargo(
      'Corwen proposes',
      'ch02_s01',
      '“Corwen proposes on Friday,” said Odile.',
      'Night fell.',
    ),
  },
  invalid: {
    'a thing acted on': {
      source: embargo('The beacon is lit', 'ch02_s01', 'Odile ⟦lit⟧ the beacon.', 'Night fell.'),
      type: 'constraint_violation',
      checker: 'timeline',
      severity: 'CRITICAL',
    },
    'a synonym': embargo(
      'The harbour bell is rung',
      'ch02_s01',
      'The bell ⟦tolled⟧ all morning.',
      'Night fell.',
    ),
    'a person’s act': embargo(
      'Odile enters the lighthouse',
      'ch02_s01',
      'Odile ⟦stepped into the lighthouse⟧.',
      'Night fell.',
    ),
    'an act between two people': embargo(
      'Odile kisses Corwen',
      'ch02_s01',
      'Odile ⟦kissed⟧ Corwen on the quay.',
      'Night fell.',
    ),
    'an act of two people': embargo(
      'Odile and Corwen kiss',
      'ch02_s01',
      'Odile ⟦kissed⟧ Corwen on the quay.',
      'Night fell.',
    ),
    'a scene before the date': embargo(
      'Odile drives',
      '2024-05-01',
      '[pov: Odile Varn | date: 2024-04-02] Odile ⟦drove⟧ off.',
    ),
    'a scene before one that is not drafted': embargo(
      'Odile opens the chest',
      'ch09_s02',
      'Odile ⟦unlocked the chest⟧.',
    ),
    'a state, in canon’s words': embargo(
      'Odile and Corwen are friends',
      'ch02_s01',
      '⟦Odile and Corwen were good friends⟧ by now.',
      'Night fell.',
    ),

    'a speaker’s word that it is done': embargo(
      'Corwen proposes',
      'ch02_s01',
      '“⟦Corwen proposed⟧ last night,” said Odile.',
      'Night fell.',
    ),
  },
});
