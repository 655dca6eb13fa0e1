import { type Death, deathsOf, isDeadIn, whenDied } from '../../../cast/deaths';
import { daysSince, type Moment } from '../../../cast/moments';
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

/** Within so many days of a death, the news may not have spread, or "this morning" may come before it. */
const DAYS_OF_GRACE: Partial<Record<LifeClaim['value'], number>> = {
  current: 14,
  lately: 14,
  today: 1,
};

function hasNewsSpread(
  death: Death,
  since: Moment,
  { scene, claim }: Sighting<LifeClaim>,
): boolean {
  const [days, grace] = [daysSince(since, scene), DAYS_OF_GRACE[claim.value]];
  if (grace === undefined) return true;
  if (days !== undefined) return days > grace;
  // With no dates, "yesterday" may be before the death for chapters on end.
  const chapter = since.chapter ?? since.scene?.chapter;
  return death.beforeStory || (claim.value === 'current' && scene.chapter !== chapter);
}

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
      if (!stillFrom) continue;
      // A book may open with the death that the rest of it looks back on.
      const mayOpen =
        death.beforeStory && !death.date && (death.isImplied === true || project.scenes.length > 2);
      const late = signsOfLife(project, death.name).filter(
        (sighting) =>
          !(death.isRemembered && sighting.claim.value === 'acts') &&
          !(mayOpen && sighting.scene.order === 0) &&
          hasNewsSpread(death, stillFrom, sighting) &&
          isDeadIn(death, stillFrom, sighting.scene),
      );
      // One finding a scene: whoever is there by mistake is there throughout.
      for (const [index, sighting] of late.entries()) {
        if (late[index - 1]?.scene !== sighting.scene) yield problemOf(project, death, sighting);
      }
    }
  },
};
