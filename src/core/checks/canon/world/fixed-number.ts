import type { Rule } from '../../rule';
import { understanding } from './support/facts/meanings';
import { againstFacts } from './support/facts/problems';

export const fixedNumber: Rule = {
  id: 'fixed-number',
  checker: 'canon',
  description: 'A count or a measure differs from the one in the premise or the rest of canon.',
  readsProse: true,
  check: (project) => againstFacts(project, 'count'),
  understands: understanding('count'),
};
