import type { Rule } from '../../rule';
import { driftsIn } from './support/facts/problems';

export const detailDrift: Rule = {
  id: 'detail-drift',
  checker: 'canon',
  description: 'Two scenes tell one fact with a different detail, and canon does not say.',
  readsProse: true,
  check: (project) =>
    driftsIn(project, 'detail', ({ detail }) => ({
      type: 'story_fact',
      severity: 'MINOR',
      subject: detail.property,
    })),
};
