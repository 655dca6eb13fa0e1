import type { Rule } from '../../rule';
import { understanding } from './support/facts/meanings';
import { againstFacts } from './support/facts/problems';

export const thingDescription: Rule = {
  id: 'thing-description',
  checker: 'canon',
  description: 'A place or an object has another colour, material or kind than canon gives it.',
  readsProse: true,
  check: (project) => againstFacts(project, 'quality'),
  understands: understanding('quality'),
};
