import type { Project } from '../../../project/project';
import type { Rule } from '../../rule';
import { breachesAmong, meaningOf } from './support/breaches';
import { contradictionsOf, heldBackBy } from './support/impossibilities';
import type { Moment } from './support/moments';
import type { Citation } from './support/notes';
import { type Prohibition, prohibitionsOf } from './support/prohibitions';
import { againstCanon, type Sighting, wordsOf } from './support/sightings';

const embargoesOf = (project: Project) =>
  prohibitionsOf(project).filter(({ home }) => home === 'embargo' || home === 'timeline');

const heldBack = (event: string, until: Moment | undefined) =>
  `“${event}” is not to happen until ${until?.name}`;

const suggestionFor = ({ span }: Citation, { scene }: Sighting) =>
  `Take it out of this scene, or change the constraint in ${span.file} to allow it from ${scene.id}.`;

function ruleOf(prohibition: Prohibition): string {
  const { home, text, until } = prohibition;
  return home === 'embargo' ? heldBack(text, until) : meaningOf(prohibition);
}

export const happensTooSoon: Rule = {
  id: 'happens-too-soon',
  checker: 'timeline',
  description: 'The narration shows something that the timeline holds back until later.',
  readsProse: true,
  *check(project, notify) {
    const breaches = breachesAmong(project, embargoesOf(project), notify);
    for (const breach of breaches) {
      const { prohibition, person } = breach;
      yield {
        ...againstCanon(breach, prohibition.canon),
        type: 'constraint_violation',
        severity: 'CRITICAL',
        description: `${ruleOf(prohibition)}, but this scene has “${wordsOf(breach)}”.`,
        suggestion: suggestionFor(prohibition.canon, breach),
        subject: prohibition.text,
        characters: person ? [person] : [],
      };
    }
    for (const sighting of contradictionsOf(project, heldBackBy(project), breaches)) {
      const { text, canon, until } = sighting.statement;
      yield {
        ...againstCanon(sighting, canon),
        type: 'constraint_violation',
        severity: 'CRITICAL',
        description: `${heldBack(text, until)}, but this scene has “${wordsOf(sighting)}”.`,
        suggestion: suggestionFor(canon, sighting),
        subject: text,
      };
    }
  },
  understands: (project) => [
    ...embargoesOf(project).map((prohibition) => ({
      span: prohibition.canon.span,
      meaning: ruleOf(prohibition),
    })),
    ...heldBackBy(project)
      .filter(({ canon }) => !embargoesOf(project).some((other) => other.canon.span === canon.span))
      .map(({ text, canon, until }) => ({ span: canon.span, meaning: heldBack(text, until) })),
  ],
};
