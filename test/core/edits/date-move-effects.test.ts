import { expect, it } from 'vitest';
import { analyse } from '../../../src/core/analysis';
import { folderAfter } from '../../../src/core/edits/change-set';
import { movingScene } from '../../../src/core/edits/date-move';
import { effectsOf } from '../../../src/core/edits/date-move-effects';
import { folderOf } from '../../support/fixture';
import { dayOf, FERRY } from '../../support/story';

function effects(sceneId, iso) {
  const { project, findings } = analyse(folderOf(FERRY));
  const change = movingScene(project, { sceneId, day: dayOf(iso), shiftLater: false });
  const after = analyse(folderAfter(project.folder, change)).findings;
  const ruleOf = ({ id }) => [...findings, ...after].find((finding) => finding.id === id).rule;
  const { mends, breaks, leaves } = effectsOf(findings, after);
  return {
    mends: mends.map(ruleOf).sort(),
    breaks: breaks.map(ruleOf).sort(),
    leaves: leaves.map(ruleOf).sort(),
  };
}

it('says what a move mends', () => {
  expect(effects('ch02_s02', '1931-03-20')).toEqual({
    mends: ['date-order', 'event-order'],
    breaks: [],
    leaves: [],
  });
});

it('says what a move breaks', () => {
  expect(effects('ch01_s01', '1931-03-05')).toEqual({
    mends: ['duration-rule'],
    breaks: ['anchor-date'],
    leaves: [],
  });
});

it('does not call a problem mended that has only changed its figures', () => {
  expect(effects('ch02_s02', '1931-03-16')).toEqual({
    mends: [],
    breaks: [],
    leaves: ['date-order', 'event-order'],
  });
});

it('is silent about problems that the move does not touch', () => {
  expect(effects('ch03_s01', '1931-03-26')).toEqual({ mends: [], breaks: [], leaves: [] });
});
