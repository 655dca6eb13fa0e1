import { namedSeason } from '../../../../../src/core/checks/timeline/prose/named-season';
import { testRule } from '../../../../support/rule-tester';
import { CAST, passages } from './cases';

const OCTOBER = 'ch01_s01 | date: 1921-10-12';

testRule(namedSeason, {
  shared: CAST,
  valid: {
    ...passages(OCTOBER, [
      'The days drew in. They stacked wood. They mended nets. They waited.\n\nDecember. It was winter, and the weir was loud.',
    ]),
    ...passages(OCTOBER, ['In the photograph it was summer.', 'It was spring in her heart.']),
    'a month since the scene before':
      '//- ch01_s01 | date: 1921-01-05\nSnow.\n//- ch01_s02 | date: 1921-05-20\nThe fever came in March.',
    'a season that canon gives those months':
      '//- canon/world.md\n**Climate:** Temperate. June to August is winter at the far station.\n//- ch01_s01 | date: 1921-07-12\nIt was winter.',
    ...passages(OCTOBER, [
      'It was autumn, and the river was high.',
      'The October light lay on the water.',
      'She put on her winter coat.',
      'The lane floods in February.',
      'The house was built in the winter of 1902.',
      'They had met in the spring.',
      'The ferry would not run again until April.',
      'If she did not look up, it was summer on the river.',
      'It was May who opened the door.',
      'Last summer the river had all but dried.',
      'It was a spring that fed the pond.',
      'The day was as warm as a June morning.',
      'She shut her eyes, and it was summer again.',
      '“It was March when he left,” said Corwen.',
    ]),
    ...passages('ch01_s01 | date: 1921-03-05', ['It was spring at last.', 'It was still winter.']),
  },
  invalid: {
    'another season': {
      source: `//- ${OCTOBER}\nIt was ⟦spring⟧, and the river was high.`,
      severity: 'MAJOR',
      fixed: 'It was autumn, and',
    },
    'another month': {
      source: `//- ${OCTOBER}\nShe walked out into the ⟦June⟧ sunshine.`,
      fixed: 'October sunshine',
    },
    ...passages(OCTOBER, [
      '⟦Spring⟧ had come to the valley.',
      'It was late ⟦February⟧, and the river was high.',
      'It was the middle of ⟦July⟧.',
      'On a raw ⟦January⟧ morning the ferry came in.',
      'Odile tied up. She ate. She slept a little. She wrote home. It was a fine ⟦summer⟧ evening.',
      'The pale ⟦winter⟧ sun stood over the weir.',
      'The day was cold for ⟦August⟧.',
      'That ⟦April⟧ afternoon she signed the papers.',
    ]),
    'a month outside the scene’s season':
      '//- ch01_s01 | season: summer\nIt was a dark ⟦November⟧ day.',
  },
});
