import { seasonField } from '../../../../../src/core/checks/timeline/dates/season-field';
import { testRule } from '../../../../support/rule-tester';

const scene = (date, season) => `//- ch01_s01 | date: ${date} | season: ${season}\nRain.\n`;
const world = (line) => `//- canon/world.md\n## Setting\n\n${line}\n`;
const LONG_WINTER = `//- canon/timeline.md
## Seasonal Markers
| Season | Start Date | End Date |
|-|-|-|
| Winter | 2023-10-15 | 2024-04-30 |
`;

testRule(seasonField, {
  valid: {
    'fall for autumn': scene('2024-10-20', 'Fall'),
    'spring from the first of March': scene('2024-03-05', 'spring'),
    'winter until the equinox': scene('2024-03-05', 'late winter'),
    'a southern country':
      world('**Primary Location:** Hobart, Tasmania') + scene('2024-01-10', 'summer'),
    'the tropics': world('**Climate/Seasons:** Tropical') + scene('2024-01-10', 'summer'),
    'a world with its own seasons':
      world('**Climate/Seasons:** Winters last for years.') + scene('2024-07-10', 'winter'),
    'a book set on both sides of the equator':
      world('**Primary Location:** London and Sydney') + scene('2024-01-10', 'summer'),
    'canon’s own markers': LONG_WINTER + scene('2024-04-20', 'winter'),
    'a season that is not one of ours': scene('2024-07-10', 'monsoon'),
  },
  invalid: {
    'the wrong season': {
      source: scene('2024-07-10', '⟦Winter⟧'),
      type: 'seasonal_error',
      severity: 'MINOR',
      fixed: 'season: Summer',
    },
    'a northern season in the south':
      world('**Primary Location:** Chile') + scene('2024-01-10', '⟦winter⟧'),
    'our season against canon’s': LONG_WINTER + scene('2024-04-01', '⟦spring⟧'),
    'seasons told in a sentence': `//- canon/timeline.md\nSummer is December to February, winter June to August.\n${scene('2024-07-10', '⟦summer⟧')}`,
    Korean: scene('2024-07-10', '⟦겨울⟧'),
  },
});
