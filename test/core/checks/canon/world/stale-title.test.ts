import { staleTitle } from '../../../../../src/core/checks/canon/world/stale-title';
import { testRule } from '../../../../support/rule-tester';

const novel = (planned, drafted) =>
  [
    `//- outline.md\n# Outline\n\n${planned.map((title, index) => `## Chapter ${index + 1}: ${title}\n\n- Fog.\n`).join('\n')}`,
    ...drafted.map(
      (title, index) =>
        `//- chapters/chapter-0${index + 1}.md\n# Chapter ${index + 1}: ${title}\n\nThe tide came in over the flats, and went out again.\n`,
    ),
  ].join('');

const NATIVE =
  '//- beats/outline.md\n# Outline\n\n## Chapter 1: Ebb\n\n- Fog.\n\n## Chapter 2: Flood\n\n- Fog.\n';

testRule(staleTitle, {
  valid: {
    'the same titles': novel(['Ebb', 'Flood'], ['Ebb', 'Flood']),
    'other capitals and articles': novel(['The EBB', 'Wind & Water'], ['Ebb', 'Wind and Water']),
    'scene titles that are not the chapters’':
      NATIVE + '//- ch01_s01 | title: Dawn\nFog.\n//- ch02_s01 | title: Dusk\nFog.',
    'a placeholder': novel(['Ebb', 'TBD'], ['Ebb', 'Flood']),
    'chapters still to be written': novel(['Ebb', 'Flood', 'Slack'], ['Ebb', 'Flood']),
  },
  invalid: {
    'a heading in a scene’s file':
      NATIVE +
      '//- ch01_s01\n# Chapter 1: Ebb\n\nFog.\n//- ch02_s01\n# Chapter 2: ⟦Spring Tide⟧\n\nFog.',
    'a scene’s title, where the others are their chapters’':
      NATIVE +
      '//- ch01_s01 | title: Ebb\nFog.\n//- draft/scenes/ch02_s01.md\n---\ntitle: ⟦Spring Tide⟧\n---\nFog.',
    'a title that canon cites': {
      source:
        '//- canon/characters.md\n## Odile Varn\n\nResigns in chapter 1, “The Ebb”.\n//- ch01_s01\n# Chapter 1: ⟦Spring Tide⟧\n\nFog.',
      fixed: 'chapter 1, “Spring Tide”',
    },
    'a changed title': {
      source: novel(['Ebb', 'Flood'], ['Ebb', '⟦Spring Tide⟧']),
      severity: 'MINOR',
      fixes: [{ kind: 'canon' }],
      fixed: '## Chapter 2: Spring Tide',
    },
    'chapters that have moved, once': {
      source: novel(['Ebb', 'Flood', 'Slack'], ['⟦Fog⟧', 'Ebb', 'Flood']),
      description:
        'The outline has “Ebb” as chapter 1, but it is now chapter 2. 2 later titles differ too.',
    },
  },
});
