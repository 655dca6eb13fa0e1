import type { Project } from '../../../project/project';
import type { Rule } from '../../rule';
import { breachesAmong, meaningOf } from './support/breaches';
import { type Prohibition, prohibitionsOf } from './support/prohibitions';
import { againstCanon, wordsOf } from './support/sightings';

const embargoesOf = (project: Project) =>
  prohibitionsOf(project).filter(({ home }) => home === 'embargo' || home === 'timeline');

function ruleOf(prohibition: Prohibition): string {
  const { home, text, until } = prohibition;
  return home === 'embargo'
    ? `“${text}” is not to happen until ${until?.name}`
    : meaningOf(prohibition);
}

export const happensTooSoon: Rule = {
  id: 'happens-too-soon',
  checker: 'timeline',
  description: 'The narration shows something that the timeline holds back until later.',
  readsProse: true,
  *check(project, notify) {
    for (const breach of breachesAmong(project, embargoesOf(project), notify)) {
      const { prohibition, person } = breach;
      yield {
        ...againstCanon(breach, prohibition.canon),
        type: 'constraint_violation',
        severity: 'CRITICAL',
        description: `${ruleOf(prohibition)}, but this scene has “${wordsOf(breach)}”.`,
        suggestion: `Take it out of this scene, or change the constraint in ${prohibition.canon.span.file} to allow it from ${breach.scene.id}.`,
        subject: prohibition.text,
        characters: person ? [person] : [],
      };
    }
  },
  understands: (project) =>
    embargoesOf(project).map((prohibition) => ({
      span: prohibition.canon.span,
      meaning: ruleOf(prohibition),
    })),
};
