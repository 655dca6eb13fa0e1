import { stateOf } from '../cast';
import { characterNamed } from '../project/lookup';
import { labelled } from '../project/outline';
import type { Project } from '../project/project';
import { type Scene, sceneName } from '../project/scene';
import { listed } from '../text/wording';
import { describeDate } from '../time/describe-date';

const MOST_PEOPLE = 8;

/** Where the story stands in a scene, for the people named. */
export function situationOf(project: Project, scene: Scene, names: readonly string[]): string {
  const { calendar, canon, outline } = project;
  const chapter = outline?.chapters.find(({ number }) => number === scene.chapter);
  const stage = labelled(chapter?.fields ?? [], /^(arc )?stage$/i)?.text;
  const people = names.slice(0, MOST_PEOPLE).flatMap((name) => {
    const character = characterNamed(canon.characters, name);
    const { life, age, hurts = [] } = character ? stateOf(project, character, scene) : {};
    const facts = [
      life === 'dead' ? 'is dead' : age && `is ${age.text}`,
      ...hurts.map(({ text }) => `has ${text}`),
    ];
    return facts.some(Boolean)
      ? `${name} ${listed(facts.filter((fact) => fact !== undefined))}`
      : [];
  });
  return [
    `${sceneName(scene)} (${scene.id})`,
    scene.date && `Date: ${describeDate(calendar, scene.date)}`,
    scene.flashback && 'It is a flashback',
    scene.location && `Place: ${scene.location}`,
    scene.pov && `Point of view: ${scene.pov}`,
    stage && `Arc stage: ${stage}`,
    ...people,
  ]
    .filter(Boolean)
    .map((fact) => `${fact}.`)
    .join(' ');
}
