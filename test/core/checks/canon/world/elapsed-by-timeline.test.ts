import { elapsedByTimeline } from '../../../../../src/core/checks/canon/world/elapsed-by-timeline';
import { testRule } from '../../../../support/rule-tester';
import { book, CAST, world } from './cases';

const timeline = (rows, ...scenes) =>
  book('canon/timeline.md', `# Timeline\n\n${rows.map((row) => `- ${row}`).join('\n')}`, ...scenes);
const FIRE = '**2009-03-04**: The mill fire';
const OPENING = '**2021-06-01**: The story opens';

testRule(elapsedByTimeline, {
  shared: CAST,
  valid: {
    'the right number of years': timeline([FIRE, OPENING], 'It was twelve years since the fire.'),
    'a year more, as the story runs on': timeline(
      [FIRE, OPENING],
      'It was thirteen years since the fire.',
    ),
    'an event that the timeline lacks': timeline(
      [FIRE, OPENING],
      'It was twenty years since the flood.',
    ),
    'a timeline that does not place the story': timeline(
      [FIRE],
      'It was twenty years since the fire.',
    ),
    'the right years of an invented era': timeline(
      ['Year 412: The siege', 'Year 420: The story opens'],
      'It was eight years since the siege.',
    ),
    'a row that spans years': timeline(
      ['1990–~2009 — the fire smoulders', OPENING],
      'It was two years since the fire.',
    ),
    'a flashback': timeline([FIRE, OPENING], '[flashback: true] It was two years since the fire.'),
    'a scene with a date, which has a rule of its own': timeline(
      [FIRE, OPENING],
      '[date: 2021-06-01] It was twenty years since the fire.',
    ),
  },
  invalid: {
    'too many years': {
      source: timeline([FIRE, OPENING], 'It was ⟦twenty years⟧ since the fire.'),
      type: 'elapsed_mismatch',
      checker: 'timeline',
    },
    'the years of an invented era': timeline(
      ['Year 412: The siege', 'Year 420: The story opens'],
      'It was ⟦fifteen years⟧ since the siege.',
    ),
    'a table of years': book(
      'canon/timeline.md',
      '# Timeline\n\n| Year | Event |\n|---|---|\n| 1902 | The flood |\n| 1910 | Present day |',
      'It was ⟦twelve years⟧ since the flood.',
    ),
    'years before the story': timeline(
      ['Eight years before the story: the mill fire'],
      'It was ⟦fifteen years⟧ since the fire.',
    ),
    'a present that has a label': book(
      'canon/timeline.md',
      '# Timeline\n\n**Story present:** 1931\n\n- 1924: The flood',
      'It was ⟦twelve years⟧ since the flood.',
    ),
    'too few, by canon’s period':
      timeline([FIRE], 'It was ⟦five years⟧ since the fire.') +
      world('**Time Period:** Summer 2021'),
    'a chapter between two that the timeline places': timeline(
      [
        FIRE,
        '**2011-06-01**: Odile signs on (chapter 1)',
        '**2012-06-01**: Odile signs off (chapter 3)',
      ],
      'Fog.',
      'It was ⟦ten years⟧ since the fire.',
      'Fog.',
    ),
  },
});
