import type { Project } from '../../../project/project';
import { quotationAt, rangeOf, stancesAt } from '../../../prose';
import { requirementsIn, waiverAround } from '../../../prose/claims/conduct/requirements';
import { positionsOfTerm } from '../../../prose/claims/world/terms';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { breachesAmong, meaningOf, understoodFrom } from './support/breaches';
import { citing, notesOf } from './support/notes';
import { prohibitionsOf } from './support/prohibitions';
import { againstCanon, plainScenes, wordsOf } from './support/sightings';

const lawsOf = (project: Project) =>
  prohibitionsOf(project).filter(
    ({ home }) => !['character', 'embargo', 'timeline'].includes(home),
  );

const requirementsOf = (project: Project) =>
  notesOf(project)
    .filter(({ home }) => home === 'world')
    .flatMap((note) =>
      requirementsIn(note.reading).map((requirement) => ({
        requirement,
        canon: citing(note, requirement.range),
      })),
    );

function* waivedRequirements(project: Project): Iterable<Problem> {
  for (const { requirement, canon } of requirementsOf(project)) {
    for (const { scene, reading } of plainScenes(project)) {
      const [waiver] = positionsOfTerm(reading, requirement.subject.term).flatMap((at) => {
        const isShown =
          !quotationAt(reading, at) &&
          stancesAt(reading, at).every((stance) => ['plain', 'negation', 'habit'].includes(stance));
        return (isShown && waiverAround(reading, at, requirement)) || [];
      });
      if (!waiver) continue;
      const sighting = { scene, reading, range: rangeOf(reading, waiver) };
      yield {
        ...againstCanon(sighting, canon),
        type: 'world_fact',
        severity: 'CRITICAL',
        description: `“${wordsOf(sighting)}” does without what canon requires of ${requirement.subject.word}.`,
        suggestion: 'Show the requirement being met, or add the exception to the rule in canon.',
        subject: requirement.subject.term,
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
    for (const breach of breachesAmong(project, lawsOf(project), notify)) {
      const { prohibition, person } = breach;
      const { home, scope } = prohibition;
      yield {
        ...againstCanon(breach, prohibition.canon),
        type: home === 'premise' ? 'story_fact' : 'world_fact',
        severity: scope.kind === 'thing' || scope.kind === 'place' ? 'MAJOR' : 'CRITICAL',
        description: `${meaningOf(prohibition)}, but this scene has “${wordsOf(breach)}”.`,
        suggestion: `Replace “${wordsOf(breach)}” with something that the rule allows, or add the exception to canon.`,
        subject: prohibition.act.label,
        characters: person ? [person] : [],
      };
    }
    yield* waivedRequirements(project);
  },
  understands: (project) => [
    ...lawsOf(project).map(understoodFrom),
    ...requirementsOf(project).map(({ requirement, canon }) => ({
      span: canon.span,
      meaning: `No scene may say that “${requirement.subject.word}” did without this`,
    })),
  ],
};
