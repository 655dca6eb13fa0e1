import type { Rule } from '../../rule';
import { driftsIn } from './support/facts/problems';
import { ownersIn } from './support/facts/picking';

export const thingDrift: Rule = {
  id: 'thing-drift',
  checker: 'canon',
  description:
    'Two scenes give a place or an object different colours or materials, and canon does not say.',
  readsProse: true,
  check: (project) =>
    driftsIn(project, 'quality', (told) => ({
      type: 'world_fact',
      severity: 'MINOR',
      subject: [ownersIn(told)[0], told.hosts[0]?.key].filter(Boolean).join(' '),
    })),
};
