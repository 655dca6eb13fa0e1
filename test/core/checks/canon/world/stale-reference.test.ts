import { expect } from 'vitest';
import { staleReference } from '../../../../../src/core/checks/canon/world/stale-reference';
import { testRule } from '../../../../support/rule-tester';
import { book, CAST, odile, world } from './cases';

const [ALONE, BOTH] = [
  '[pov: Corwen Thale] Corwen rowed.',
  '[pov: Corwen Thale] “Wait,” said Odile.',
];

const WEIR = '## Locations\n\n### Gallow Weir\n\nFirst seen in chapter 2.';
const outline = (event, ...scenes) =>
  book('beats/outline.md', `# Outline\n\n## Chapter 1\n\n- ${event}`, ...scenes);

testRule(staleReference, {
  valid: {
    'the right first appearance': odile('**First appearance:** Chapter 2', ALONE, BOTH, ALONE),
    'being spoken of earlier': odile(
      'First appears in chapter 2.',
      '[pov: Corwen Thale] Corwen missed Odile.',
      BOTH,
      ALONE,
    ),
    'what she had done, before she appears': odile(
      'First appears in chapter 2.',
      '[pov: Corwen Thale] Odile had painted the hull. Odile lived upriver.',
      BOTH,
      ALONE,
    ),
    'a chapter that is not drafted yet': odile('Dies in chapter 9.', BOTH, ALONE),
    'a chapter in which she is only described': odile(
      '**Role:** Pilot. She resigns in chapter 2.',
      BOTH,
      '[pov: Corwen Thale] The pilot resigned.',
      ALONE,
    ),
    'a place that is spoken of before it is seen':
      CAST + world(WEIR, 'Odile dreaded Gallow Weir.', 'Odile reached Gallow Weir.', ALONE),
    'an introduction of one person to another':
      CAST + outline('Corwen introduces Odile to the crew.', ALONE, BOTH, ALONE),
    'a chapter that is only a limit': odile('Is away until chapter 2.', BOTH, ALONE, BOTH),
    'a chapter of another book': odile(
      'First appears in Book 1, chapter 3.',
      BOTH,
      ALONE,
      ALONE,
      ALONE,
    ),
  },
  invalid: {
    'an earlier first appearance': {
      source: odile(
        '**First appearance:** Chapter 2',
        '[pov: Corwen Thale] “Wait,” said ⟦Odile⟧.',
        BOTH,
        ALONE,
      ),
      severity: 'MINOR',
      fixes: [{ kind: 'canon' }],
      fixed: '**First appearance:** Chapter 1',
    },
    'a later first appearance': odile(
      'Introduced in chapter 1.',
      ALONE,
      '[pov: Corwen Thale] “Wait,” said ⟦Odile⟧.',
    ),
    'a chapter that she is not in': odile(
      'She resigns in chapter 2.',
      ALONE,
      ALONE,
      '[pov: Corwen Thale] ⟦Odile⟧ resigned.',
    ),
    'a whole entry, once': {
      source: odile(
        'Introduced in chapter 1. She resigns in chapter 2.',
        ALONE,
        ALONE,
        '[pov: Corwen Thale] “Wait,” said ⟦Odile⟧.',
      ),
      description: expect.stringContaining('1 other reference in the entry is out too'),
    },
    'an earlier appearance with no word spoken': odile(
      '**First appearance:** Chapter 2',
      '[pov: Corwen Thale] ⟦Odile⟧ rowed past.',
      BOTH,
      ALONE,
    ),
    'a list of chapters': odile(
      '**Appears in:** Chapters 1, 2',
      '[pov: Corwen Thale] “Wait,” said ⟦Odile⟧.',
      ALONE,
      ALONE,
    ),
    'a place’s first appearance': {
      source: CAST + world(WEIR, ALONE, ALONE, 'Odile reached ⟦Gallow Weir⟧.'),
      type: 'world_fact',
      fixed: 'First seen in chapter 3',
    },
    'an introduction in the outline':
      CAST +
      outline('Odile is introduced.', ALONE, '[pov: Corwen Thale] “Wait,” said ⟦Odile⟧.', ALONE),
    'a scene that is gone': odile(
      'She resigns in ch01_s04.',
      '[pov: Corwen Thale] ⟦Odile⟧ resigned.',
      ALONE,
    ),
  },
});
