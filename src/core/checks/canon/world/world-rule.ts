import type { Project } from '../../../project/project';
import { fromNotes, perScene, rangeOf, readingOf } from '../../../prose';
import { requirementsIn, waiverIn } from '../../../prose/claims/conduct/requirements';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { breachesAmong, describeBreach, understoodFrom } from './support/breaches';
import { isLaidDown } from './support/firmness';
import { contradictionsOf, impossibilitiesOf } from './support/impossibilities';
import { citing, notesOf } from './support/notes';
import { prohibitionsOf } from './support/prohibitions';
import { againstCanon, plainScenes, wordsOf } from './support/sightings';

const lawsOf = (project: Project) =>
  prohibitionsOf(project).filter(
    ({ home }) => !['character', 'embargo', 'timeline'].includes(home),
  );

const requirementsOf = fromNotes((project: Project) =>
  notesOf(project)
    .filter((note) => note.home === 'world')
    .flatMap((note) =>
      requirementsIn(note.reading)
        .filter(({ words }) => isLaidDown(project, note, words))
        .map((requirement) => ({
          requirement,
          canon: citing(note, rangeOf(note.reading, requirement.words)),
        })),
    ),
);

const waiversIn = perScene((project, scene) => {
  const reading = readingOf(project, scene);
  return requirementsOf(project).flatMap(({ requirement, canon }) => {
    const waiver = waiverIn(reading, requirement);
    return waiver
      ? { requirement, canon, sighting: { scene, reading, range: rangeOf(reading, waiver) } }
      : [];
  });
});

function* waivedRequirements(project: Project): Iterable<Problem> {
  for (const { scene } of plainScenes(project)) {
    for (const { requirement, canon, sighting } of waiversIn(project, scene)) {
      yield {
        ...againstCanon(sighting, canon),
        type: 'world_fact',
        severity: 'CRITICAL',
        description: `Canon says “${requirement.text}”, but this scene has “${wordsOf(sighting)}”.`,
        suggestion: 'Show the requirement being met, or add the exception to the rule in canon.',
        subject: requirement.subject,
      };
    }
  }
}

export const worldRule: Rule = {
  id: 'world-rule',
  checker: 'canon',
  description:
    'The narration has something that the world, a place or an object is said to lack or forbid.',
  readsProse: true,
  *check(project, notify) {
    const breaches = breachesAmong(project, lawsOf(project), notify);
    for (const breach of breaches) {
      const { prohibition, person } = breach;
      const { home, scope } = prohibition;
      yield {
        ...againstCanon(breach, prohibition.canon),
        type: home === 'premise' ? 'story_fact' : 'world_fact',
        severity: scope.kind === 'thing' || scope.kind === 'place' ? 'MAJOR' : 'CRITICAL',
        description: describeBreach(breach),
        suggestion: `Replace “${wordsOf(breach)}” with something that the rule allows, or add the exception to canon.`,
        subject: prohibition.act.label,
        characters: person ? [person] : [],
      };
    }
    yield* waivedRequirements(project);
    for (const sighting of contradictionsOf(project, impossibilitiesOf(project), breaches)) {
      const { text, canon } = sighting.statement;
      yield {
        ...againstCanon(sighting, canon),
        type: 'world_fact',
        severity: 'MAJOR',
        description: `Canon says “${text}”, but this scene has “${wordsOf(sighting)}”.`,
        suggestion: 'Reword the passage to keep to the rule, or add the exception to canon.',
        subject: text,
      };
    }
  },
  understands: (project) => [
    ...lawsOf(project).map(understoodFrom),
    ...impossibilitiesOf(project).map(({ canon }) => ({
      span: canon.span,
      meaning: 'No scene may say the opposite in these or like words',
    })),
    ...requirementsOf(project).map(({ canon }) => ({
      span: canon.span,
      meaning: 'No scene may say that this condition was done without',
    })),
  ],
};
