import { statedDuration } from '../../../../../src/core/checks/timeline/prose/stated-duration';
import { testRule } from '../../../../support/rule-tester';
import { CAST, passages } from './cases';

const NOW = 'ch01_s01 | location: Varnmouth';

testRule(statedDuration, {
  shared: `${CAST}
  //- canon/timeline.md
  | Process | Minimum Duration | Maximum Duration | Notes |
  |---|---|---|---|
  | Journey from Quillhythe to Varnmouth | 4 days | 6 days | By barge |
  | Climb from the hut to the summit | 2 days | 3 days | |
  | Curing a ham | 3 months | 6 months | |
  `,
  valid: {
    ...passages(NOW, ['An hour out of Quillhythe, on the way to Varnmouth, they stopped to eat.']),
    ...passages(NOW, [
      'The journey from Quillhythe took five days.',
      'An hour after leaving Quillhythe they reached the first lock.',
      'Two hours after leaving Quillhythe they reached Eelby.',
      'The flight from Quillhythe to Varnmouth took an hour.',
      'She wished that the journey from Quillhythe took an hour.',
      'It took an hour to carve the ham.',
      'She cured a ham every winter, so the cellar was full in a day.',
      'They walked twenty miles in a day.',
      'She had waited in Quillhythe for an hour.',
    ]),
    'a world with portals':
      '//- canon/world.md\n- Mages travel by portal.\n//- ch01_s01\nThey walked ninety miles in an hour.',
  },
  invalid: {
    ...passages(NOW, [
      'She reached the summit ⟦an hour⟧ after leaving the hut.',
      'The last of the pork was cured ⟦by nightfall⟧.',
    ]),
    'a journey far too short': {
      source: `//- ${NOW}\nThe journey from Quillhythe to Varnmouth took ⟦three hours⟧.`,
      type: 'unrealistic_span',
      severity: 'MAJOR',
      fixed: 'took 4 days.',
    },
    'a journey far too long': {
      source: `//- ${NOW}\nThe journey from Quillhythe took ⟦three weeks⟧.`,
      severity: 'MINOR',
    },
    ...passages(NOW, [
      'It took them ⟦a day⟧ to get from Quillhythe to Varnmouth.',
      '⟦Two hours⟧ after leaving Quillhythe they reached town.',
      'They left Quillhythe after breakfast. ⟦An hour⟧ later they tied up at Varnmouth.',
      'They left Quillhythe at dawn and were in Varnmouth ⟦by noon⟧.',
      'The barge made the run from Quillhythe in ⟦a single afternoon⟧.',
      'Quillhythe was only ⟦an hour⟧’s journey from Varnmouth.',
      'They set off, and ⟦an hour⟧ later they reached the summit.',
      'The ham had cured in ⟦four days⟧.',
      'They walked ninety miles in ⟦three hours⟧.',
    ]),
  },
});
