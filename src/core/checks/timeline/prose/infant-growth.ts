import { momentAt } from '../../../project/dating/scene-clock';
import { milestonesIn } from '../../../prose/claims/time/maternity';
import { gapBetween } from '../../../time/story-date';
import type { Rule } from '../../rule';
import { firstInEachScene } from './first-in-each-scene';
import { describeGap } from './amount-wording';
import { birthsIn } from './story-events';
import { isExplained, shortfall, tooQuick } from './too-quick';

const DAYS_A_MONTH = 30;

export const infantGrowth: Rule = {
  id: 'infant-growth',
  checker: 'timeline',
  description: 'A baby born in the story who walks, talks or crawls too soon.',
  readsProse: true,
  check: (project) =>
    firstInEachScene(project, birthsIn(project), milestonesIn, (_, scene, claim, births) => {
      const { subject, value, index, range, speech } = claim;
      const birth = births.find(({ baby }) => subject.name.toLowerCase().split(' ').includes(baby));
      const now = momentAt(project, scene, index);
      if (!birth || !now || speech || isExplained(project, scene, index)) return [];
      const age = gapBetween(birth.days, now);
      const yardstick = {
        process: `a baby to ${value.name}`,
        leastDays: value.months * DAYS_A_MONTH,
        rule: undefined,
      };
      const severity = age.most >= 0 && shortfall(yardstick, age.most);
      const says = `has ${subject.name} ${value.name} at ${describeGap(age)} old`;
      return severity
        ? [
            tooQuick({
              scene,
              range,
              yardstick,
              severity,
              says,
              taken: describeGap(age),
              start: birth,
              characters: [subject.name],
            }),
          ]
        : [];
    }),
};
