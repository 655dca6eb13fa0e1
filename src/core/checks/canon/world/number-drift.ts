import type { Rule } from '../../rule';
import { driftsIn } from './support/facts/problems';

export const numberDrift: Rule = {
  id: 'number-drift',
  checker: 'canon',
  description: 'One passage gives a number that the rest of the book gives otherwise.',
  readsProse: true,
  check: (project) =>
    driftsIn(project, 'count', ({ detail }) => ({
      type: 'story_fact',
      severity: 'MAJOR',
      subject: detail.count?.subject ?? detail.noun,
    })),
};
