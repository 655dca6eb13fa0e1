import type { Rule } from '../../rule';
import { understanding } from './support/facts/meanings';
import { againstFacts, driftsIn } from './support/facts/problems';

export const thingName: Rule = {
  id: 'thing-name',
  checker: 'canon',
  description:
    'A boat, an animal or an inn has another name than canon or the rest of the book gives it.',
  readsProse: true,
  check: (project) => [
    // The name alone tells one finding from another.
    ...againstFacts(project, 'name').map((problem) => ({ ...problem, subject: undefined })),
    ...driftsIn(project, 'name', () => ({ type: 'world_fact', severity: 'MAJOR' })),
  ],
  understands: understanding('name'),
};
