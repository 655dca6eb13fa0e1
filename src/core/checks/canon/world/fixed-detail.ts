import type { Rule } from '../../rule';
import { understanding } from './support/facts/meanings';
import { againstFacts } from './support/facts/problems';

export const fixedDetail: Rule = {
  id: 'fixed-detail',
  checker: 'canon',
  description:
    'A date, an hour, a length of time, a destination or a like detail differs from canon’s.',
  readsProse: true,
  check: (project) => againstFacts(project, 'detail'),
  understands: understanding('detail'),
};
