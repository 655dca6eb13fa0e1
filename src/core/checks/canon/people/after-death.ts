import { type Death, deathsOf, isDeadIn, whenDied } from '../../../cast/deaths';
import { daysSince } from '../../../cast/moments';
import { signsOfLife } from '../../../cast/signs-of-life';
import type { Sighting } from '../../../cast/sightings';
import { sceneWithId } from '../../../project/lookup';
import type { Project } from '../../../project/project';
import { sceneName } from '../../../project/scene';
import type { LifeClaim } from '../../../prose/claims/people/life';
import { capitalised } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { cited, quoted } from './against-canon';

/** Within so many days of a death, the news may not have spread, and "yesterday" may come before it. */
const LATELY_DAYS = 14;

function problemOf(project: Project, death: Death, sighting: Sighting<LifeClaim>): Problem {
  const { name, citation } = death;
  const acts = sighting.claim.value === 'acts';
  const died = `died ${whenDied(project, death)}`;
  const scene = sceneWithId(project, death.moment.scene?.id);
  const told = citation ? [{ span: citation.span, label: 'Canon' }] : [];
  const shown =
    death.told === 'prose' && scene ? [{ span: death.span, label: sceneName(scene) }] : [];
  return {
    type: 'character_fact',
    severity: acts ? 'CRITICAL' : 'MAJOR',
    sceneId: sighting.scene.id,
    description: `${capitalised(name)} ${acts ? 'takes part in this scene' : 'is spoken of as living here'}, but ${died}.`,
    evidence: {
      expected: `${name} ${died}`,
      found: quoted(sighting),
      source: citation
        ? `${cited(citation)} > “${citation.line.text}”`
        : `${death.span.file} (${scene?.id})`,
    },
    suggestion: acts
      ? `Give this to somebody else, make it plainly a memory, or mark the scene as a flashback or a dream.`
      : `Put this in the past tense, have somebody break the news, or let another person die in ${name}’s place.`,
    span: sighting.span,
    related: [...told, ...shown],
    subject: name,
    characters: [name.replace(/’s \w+$/, '')],
  };
}

export const afterDeath: Rule = {
  id: 'after-death',
  checker: 'canon',
  description: 'Somebody who acts, speaks or is spoken of as living after their death.',
  readsProse: true,
  understands: (project) =>
    [...deathsOf(project).values()].flatMap((death) =>
      death.citation && death.stillFrom
        ? [{ span: death.citation.span, meaning: `${death.name} dies ${whenDied(project, death)}` }]
        : [],
    ),
  *check(project) {
    for (const death of deathsOf(project).values()) {
      const { stillFrom } = death;
      const late = signsOfLife(project, death.name).filter(
        // A book may open with the death that the rest of it looks back on.
        ({ scene, claim }) =>
          stillFrom &&
          (claim.value !== 'lately' ||
            (daysSince(stillFrom, scene) ?? (death.beforeStory ? Infinity : 0)) > LATELY_DAYS) &&
          isDeadIn(death, stillFrom, scene) &&
          !(
            death.beforeStory &&
            !death.date &&
            scene.order === 0 &&
            (death.isImplied === true || project.scenes.length > 2)
          ),
      );
      // One finding a scene: whoever is there by mistake is there throughout.
      for (const [index, sighting] of late.entries()) {
        if (late[index - 1]?.scene !== sighting.scene) yield problemOf(project, death, sighting);
      }
    }
  },
};
