import { outOfSeason } from '../../../../../src/core/checks/timeline/prose/out-of-season';
import { testRule } from '../../../../support/rule-tester';
import { CAST, passages } from './cases';

const JULY = 'ch01_s01 | date: 1921-07-12';
const JANUARY = 'ch01_s01 | date: 1921-01-18';
const climate = (text) => `//- canon/world.md\n**Climate:** ${text}\n`;
const SNOW = 'Odile went out. ⟦Snow lay⟧ along the quay.';
const UNMARKED = SNOW.replace(/[⟦⟧]/g, '');

testRule(outOfSeason, {
  shared: CAST,
  valid: {
    ...passages(JULY, ['The singer had shoulders of snow.']),
    ...passages(JULY, [
      'She liked to talk about the wreck and the great snowstorm.',
      'The children had taken to roller skating.',
      'She grew restless, as one does in a snowstorm.',
    ]),
    ...passages(JULY, [
      'A blizzard of paper covered the desk.',
      'Corwen was snowed under at the office.',
      'Mr Frost came up the lane.',
      'A frost settled over the table.',
      'Snow still lay along the tops.',
    ]),
    'the rain that ends a drought':
      '//- canon/world.md\n**Climate:** No rain falls.\n//- canon/timeline.md\n## Must Not Happen Until\n\n| Event | Cannot Happen Until | Reason |\n|---|---|---|\n| Rain falls | ch01_s01 | |\n//- ch01_s01 | date: 1921-07-12\nShe stood in the downpour.',
    ...passages(JULY, [
      'Her hair was white as snow on the pillow.',
      'Snow lay on the far peaks.',
      'The petals came down like falling snow.',
      'She remembered the night he left. Snow had lain on the quay.',
      'In winter the snow lay deep in the lane.',
      '“The snow is lying a foot deep,” he said.',
      'The card showed a church in the snow.',
      'There was no snow on the ground.',
      'Her mother rang from Otago, and held the phone to the window. Frost lay on the lawn there.',
      'A frosty silence fell, and his icy stare did not waver.',
      'He had driven through blizzards for twenty years.',
      'She sat down to wait. The months went by. Snow lay on the quay when he came.',
    ]),
    ...passages(JANUARY, [
      'Climbing roses had pulled the trellis off the wall.',
      'The kitchen was sweltering, with both ovens lit.',
      'She longed for one hot afternoon.',
      'A vase of daffodils stood by the door.',
      'Snow lay along the quay.',
      'She went to the window and picked some yellow leaves off the fern.',
      'She had butterflies dancing in her stomach.',
    ]),
    'snow in a southern July': `${climate('Southern hemisphere.')}//- ${JULY}\n${UNMARKED}`,
    'snow where canon allows it all year': `${climate('Snow can fall in any month.')}//- ${JULY}\n${UNMARKED}`,
    'snow in the months that canon gives it': `${climate('Snow lies from September to July.')}//- ${JULY}\n${UNMARKED}`,
    'a world with seasons of its own': `${climate('Winters last for years.')}//- ${JULY}\n${UNMARKED}`,
    'a scene set on the other side of the world': `//- ${JULY} | location: Hobart\n${UNMARKED}`,
    'a dream': `//- ${JULY} | dream: true\n${UNMARKED}`,
    'an undated scene': `//- ch01_s01\n${UNMARKED}`,
  },
  invalid: {
    'a ship that keeps the seasons of the north':
      '//- canon/world.md\nA generation ship. Its lamps keep northern seasons.\n//- ch01_s01 | date: 2391-07-12\n' +
      SNOW,
    'snow in July': {
      source: `//- ${JULY}\n${SNOW}`,
      type: 'seasonal_error',
      severity: 'MAJOR',
      description: 'Chapter 1, scene 1 has snow, but it is set on 12 July 1921.',
    },
    ...passages(JULY, [
      '⟦It had been snowing⟧ since noon.',
      'She ⟦stamped the snow⟧ from her boots.',
      'They trudged home ⟦through the deep snow⟧.',
      'There had been a ⟦hard frost⟧ in the night.',
      'The ⟦pond was frozen⟧ from bank to bank.',
      'It was a ⟦bitterly cold morning⟧.',
      'Rooks sat in the ⟦bare elms⟧.',
      'The ⟦daffodils were out⟧ under the wall.',
      'The ⟦beeches had turned gold⟧ all along the ridge.',
    ]),
    ...passages(JANUARY, [
      'It was a ⟦sweltering afternoon⟧, and nobody moved.',
      'The ⟦sun beat down⟧ on the yard.',
      '⟦Bees droned⟧ in the lavender.',
      'The ⟦orchard was in full blossom⟧.',
      '⟦Swallows skimmed⟧ the river.',
      'The ⟦wheat stood ripe⟧ on both sides of the road.',
    ]),
    'snow in a southern January': `${climate('Tasmania, mild and wet.')}//- ${JANUARY}\n${SNOW}`,
    'snow in a scene marked as summer': `//- ch01_s01 | season: summer\n${SNOW}`,
    'snow in a scene dated by its season': `//- ch01_s01 | date: summer 1921\n${SNOW}`,
    'snow before canon allows it': {
      source: `${climate('Gales in October, no snow before December.')}//- ch01_s01 | date: 1921-11-02\n${SNOW}`,
      evidence: { expected: 'no snow before December' },
    },
    'snow where it never snows': `${climate('Mild and wet. It never snows.')}//- ${JANUARY}\n${SNOW}`,
    'snow in the tropics': `${climate('Tropical.')}//- ${JANUARY}\n${SNOW}`,
    'rain in the dry months': `${climate('No rain falls from May to September.')}//- ${JULY}\n⟦Rain drummed⟧ on the roof.`,
  },
});
