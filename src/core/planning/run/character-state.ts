import { z } from 'zod';
import type { Project } from '../../project/project';
import { STATE_FILES } from '../../project/state';
import { fingerprint } from '../../text/fingerprint';
import { groupedBy } from '../../text/grouping';
import type { Notify } from '../../text/source';
import { canonName, characterOf } from '../events/names';
import type { StagedScene } from '../staging/stage';
import { anObject, type Change, contentsOf, saving, stateIdOf } from './state-updates';

export const characterState = z.looseObject({
  characters: z.record(z.string(), anObject).optional(),
});

const stringsIn = (value: unknown) => [value ?? []].flat() as unknown[];

function notesOn(name: string, scenes: readonly StagedScene[]): string[] {
  const moments = scenes.filter(({ job, pov }) => job?.stage && pov.name === name);
  return [
    `Appears in scenes: ${scenes.map(stateIdOf).join(', ')}`,
    ...moments.map((scene) => `${stateIdOf(scene)}, ${scene.job?.name}: ${scene.title}`),
  ];
}

/** `marks` are those of the notes that the last run wrote; the new ones are returned. */
export function characterStateChange(
  project: Project,
  scenes: readonly StagedScene[],
  marks: string,
  notify: Notify,
): { change: Change; marks: string } {
  const blank: z.infer<typeof characterState> = {
    schema_version: '1.0',
    characters: {},
    relationships: [],
  };
  const old = contentsOf(project, STATE_FILES.characters, characterState, blank, notify);
  if (!old) return { change: {}, marks };
  const characters = { ...old.characters };
  const keys = new Map(Object.keys(characters).map((key) => [canonName(project, key), key]));
  const appearances = groupedBy(
    scenes.flatMap((scene) => scene.present.map((name) => ({ name, scene }))),
    ({ name }) => name,
  );
  const hasCast = project.canon.characters.length > 0;
  const oldMarks = new Set(marks.split(' '));
  const newMarks: string[] = [];
  for (const name of new Set([...appearances.keys(), ...keys.keys()])) {
    const character = characterOf(project, name);
    const key = keys.get(name) ?? name;
    const entry = characters[key];
    const own = (appearances.get(name) ?? []).map(({ scene }) => scene);
    const isOurs = (note: unknown) => oldMarks.has(fingerprint(name, String(note)));
    const earlier = stringsIn(entry?.development_notes);
    const last = own.at(-1);
    if (last ? !entry && !character && hasCast : !earlier.some(isOurs)) continue;
    const notes = last ? notesOn(name, own) : [];
    newMarks.push(...notes.map((note) => fingerprint(name, note)));
    characters[key] = {
      ...(entry ?? { name, role: character?.rank ?? 'supporting' }),
      arc_stage: last?.stage.name ?? entry?.arc_stage,
      last_appearance: last ? stateIdOf(last) : null,
      scene_appearances: own.map(stateIdOf),
      development_notes: [...new Set([...earlier.filter((note) => !isOurs(note)), ...notes])],
    };
  }
  const change = saving(project, STATE_FILES.characters, old, { ...old, characters });
  return { change, marks: newMarks.sort().join(' ') };
}
