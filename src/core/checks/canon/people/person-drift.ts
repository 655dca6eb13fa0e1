import { type Drift, driftsOf } from '../../../cast/drift';
import type { Project } from '../../../project/project';
import { sceneNameInline } from '../../../project/scene';
import { listed } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { fixOf, passageOf, quoted } from './against-canon';

const MOST_PASSAGES_SHOWN = 5;

function problemOf(
  project: Project,
  { topic, odd: { sighting, person }, others }: Drift,
): Problem[] {
  const first = others[0]?.sighting;
  if (!first) return [];
  const scenes = [...new Set(others.map((other) => sceneNameInline(other.sighting.scene)))];
  const [here, there] = [sighting.words.toLowerCase(), first.words.toLowerCase()];
  const matter = topic.replace(/^./, (initial) => initial.toLowerCase());
  // An age moves on with the story, so the other passage's figure may not be right here either.
  const canSwap = topic !== 'Age';
  return [
    {
      type: 'character_fact',
      severity: 'MAJOR',
      sceneId: sighting.scene.id,
      description: `The book differs on ${person.name}’s ${matter}: “${here}” here, but “${there}” in ${listed(scenes, 2)}.`,
      evidence: {
        expected: quoted(first),
        found: quoted(sighting),
        source: `${first.span.file} (${first.scene.id})`,
      },
      suggestion: `Change “${here}” to agree with “${there}”, or change the other ${others.length > 1 ? 'passages' : 'passage'}. Then put the one you choose in canon.`,
      span: sighting.span,
      related: others.slice(0, MOST_PASSAGES_SHOWN).map((other) => passageOf(other.sighting)),
      fixes: canSwap
        ? [
            ...fixOf(project, 'text', `Change to “${there}”`, [
              { span: sighting.span, word: there },
            ]),
            ...fixOf(
              project,
              'text',
              `Make it “${here}” elsewhere`,
              others.map((other) => ({ span: other.sighting.span, word: here })),
            ),
          ]
        : [],
      subject: `${person.name} ${topic}`,
      characters: [person.name],
    },
  ];
}

export const personDrift: Rule = {
  id: 'person-drift',
  checker: 'canon',
  description:
    'Two scenes that differ on somebody’s looks, marks, age or kin, where canon is silent.',
  readsProse: true,
  check: (project) => driftsOf(project).flatMap((drift) => problemOf(project, drift)),
};
