import { elapsedTime } from '../../../../../src/core/checks/timeline/prose/elapsed-time';
import { testRule } from '../../../../support/rule-tester';
import { CAST, passages } from './cases';

const NOW = 'ch03_s01 | date: 1921-07-22 | pov: Odile';

testRule(elapsedTime, {
  shared: `${CAST}
  //- canon/timeline.md
  ## Anchor Dates

  | Date | Event | Scene ID |
  |---|---|---|
  | 1909-04-02 | The great flood | |
  | 1921-07-01 | Odile arrives in Quillhythe | ch01_s01 |
  | 1921-07-12 | Corwen drowns | |
  | 1921-07-15 | Corwen's funeral | |
  | 1921-07-18 | Odile finds the brass key | |
  | 1921-06-10 | Pim is born | |
  | 1921-07-21 | The storms worsen | |
  | 1921-09-02 | The regatta | |

  //- ch01_s01 | date: 1921-07-01 | pov: Odile
  Odile climbed the steps. She hired the grey mare from Isaveth.
  `,
  valid: {
    ...passages(NOW, [
      'The draw for the regatta was tomorrow.',
      'Her sense of the last month changed when she found the brass key.',
    ]),
    'an accident, where somebody only came in':
      '//- ch02_s01 | date: 1921-07-05 | pov: Odile\nOdile came in with the cups.\n//- ch03_s01 | date: 1921-07-22 | pov: Odile\nSix days after the crash she was up again.',
    'a long thought':
      '//- ch02_s01 | date: 1921-07-05 | pov: Odile\nOdile began to think.\n//- ch03_s01 | date: 1921-07-22 | pov: Odile\nOdile had been thinking about it for a week.',
    ...passages(NOW, [
      'Odile had been in Quillhythe three weeks.',
      'Odile had been in Quillhythe nearly a month.',
      'Corwen had been dead ten days.',
      'It was a week since the funeral.',
      'Her mother had died six years ago.',
      'Odile had been in Varnmouth two days.',
      'The flood was more than ten years ago.',
      'If only she had arrived a year ago!',
      'Odile had not been in Quillhythe for two years.',
      'Odile had left a note on the table two days ago.',
      '“Two days after the funeral I saw him,” said Isaveth.',
      'It was a few days since the funeral.',
      'The storm of three weeks ago had felled the elm.',
      'Isaveth had found a sixpence a month ago.',
    ]),
    'a scene with no date': '//- ch03_s01 | flashback: true\nCorwen had been dead a year.',
  },
  invalid: {
    'an undated scene that the timeline gives a day':
      '//- canon/timeline.md\n| Date | Event | Scene ID |\n|---|---|---|\n| 1921-07-01 | The crash at the weir | ch01_s01 |\n| 1921-07-10 | They go back to work | ch02_s01 |\n//- ch02_s01\n⟦Three weeks⟧ after the crash they opened the shop.',
    'a stay that is too long': {
      source: `//- ${NOW}\nOdile had been in Quillhythe ⟦three months⟧.`,
      type: 'elapsed_mismatch',
      description:
        'Chapter 3, scene 1 says “three months”, but it is set 21 days after “Odile arrives in Quillhythe”.',
      fixed: 'in Quillhythe three weeks.',
    },
    ...passages(NOW, [
      'Odile had come to Quillhythe only ⟦four days⟧ ago.',
      'It was ⟦two months⟧ since Odile had reached Quillhythe.',
      '“I have been here ⟦a week⟧,” said Odile.',
      'In the ⟦six weeks⟧ since her arrival, Odile had made no friends.',
      'Corwen had been dead for ⟦a month⟧.',
      'Corwen had been ⟦five weeks⟧ in his grave.',
      '“Corwen died ⟦three days⟧ ago,” said Isaveth.',
      '⟦Six weeks⟧ had passed since Corwen’s death.',
      'They had buried Corwen ⟦three weeks⟧ earlier.',
      'They had buried Corwen only ⟦yesterday⟧.',
      'The funeral had been ⟦a month⟧ ago.',
      '⟦Two days⟧ after the funeral, Odile went back to work.',
      'It was the ⟦second day⟧ after the funeral.',
      'It was ⟦twenty years⟧ since the flood.',
      'Odile turned over the key she had found ⟦a fortnight⟧ ago.',
      'Pim was ⟦four months⟧ old.',
      'The regatta was only ⟦a week⟧ away.',
      '⟦Ten days⟧ to go until the regatta.',
      'Odile had hired the mare ⟦three days⟧ ago.',
    ]),
    'an event that canon dates by its year': `
      //- canon/premise.md
      - The war ended in 1902.
      //- ${NOW}
      It was ⟦five years⟧ since the war.`,
    'a stay that began with a change of location': `
      //- ch02_s01 | date: 1921-06-29 | pov: Odile | location: Eelby
      She packed.
      //- ch02_s02 | date: 1921-07-02 | pov: Odile | location: Skerry
      She unpacked.
      //- ${NOW} | location: Skerry
      They had been ⟦four months⟧ on Skerry.`,
    'a stay that the premise dates': `
      //- canon/premise.md
      - Odile has been two years in Tasmania when the story opens.
      //- ${NOW}
      Odile had been ⟦nine years⟧ in Tasmania.`,
    'two scenes that date a death differently': `
      //- ch02_s01 | date: 1921-07-05
      Hob Tarrant had died three years ago.
      //- ${NOW}
      Hob Tarrant had been dead ⟦eleven years⟧.`,
  },
});
