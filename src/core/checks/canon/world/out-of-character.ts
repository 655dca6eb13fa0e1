import type { Project } from '../../../project/project';
import type { Rule } from '../../rule';
import { breachesAmong, describeBreach, understoodFrom } from './support/breaches';
import { prohibitionsOf } from './support/prohibitions';
import { againstCanon, wordsOf } from './support/sightings';

const habitsOf = (project: Project) =>
  prohibitionsOf(project).filter(({ home }) => home === 'character');

export const outOfCharacter: Rule = {
  id: 'out-of-character',
  checker: 'canon',
  description: 'Somebody does what canon says that they never do, or cannot.',
  readsProse: true,
  *check(project, notify) {
    const stated = project.canon.characters.some(({ lines }) => lines.length > 0);
    if (stated || project.canon.premise.length > 0) {
      notify({
        level: 'INFO',
        message:
          'Temperament and theme were checked only where canon states a plain rule, such as “never drinks” or “cannot swim”, or an act is flagrant. Coverage shows what was understood from each line.',
      });
    }
    for (const breach of breachesAmong(project, habitsOf(project), notify)) {
      const { prohibition, person } = breach;
      yield {
        ...againstCanon(breach, prohibition.canon),
        type: 'character_fact',
        severity: 'MAJOR',
        description: describeBreach(breach),
        suggestion: `Reword “${wordsOf(breach)}” or give it to somebody else. If the change is meant, add “until ${breach.scene.id}” to the canon line.`,
        subject: prohibition.act.label,
        characters: person ? [person] : [],
      };
    }
  },
  understands: (project) => habitsOf(project).map(understoodFrom),
};
