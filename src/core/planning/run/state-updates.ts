import { z } from 'zod';
import type { ChangeSet } from '../../edits/change-set';
import { type JsonUpdate, updatingJson } from '../../edits/json-edits';
import { parseJson } from '../../formats/json';
import { idKey } from '../../project/lookup';
import type { Project } from '../../project/project';
import { STATE_FILES } from '../../project/state';
import { fingerprint } from '../../text/fingerprint';
import { groupedBy, sumOf } from '../../text/grouping';
import type { Notify } from '../../text/source';
import { canonName, characterOf } from '../events/names';
import { REQUIRED_KEYS } from '../sheet/sheet';
import type { StagedScene } from '../staging/stage';

type Change = Omit<ChangeSet, 'label'>;

const anObject = z.looseObject({});

export const storyState = z.looseObject({
  project: anObject.optional(),
  progress: anObject.optional(),
  scene_index: z.array(anObject).optional(),
});

export const characterState = z.looseObject({
  characters: z.record(z.string(), anObject).optional(),
});

type Entry = z.infer<typeof anObject>;

/** Past this many, one large update is quicker and reads no worse. */
const MOST_SMALL_UPDATES = 24;

const isObject = (value: unknown): value is Entry => typeof value === 'object' && value !== null;

/** The smallest updates that turn one value into another, so that the file keeps its layout. */
function updatesTo(old: unknown, value: unknown, path: JsonUpdate[0] = []): JsonUpdate[] {
  if (JSON.stringify(old) === JSON.stringify(value)) return [];
  const isSameShape =
    isObject(old) &&
    isObject(value) &&
    Array.isArray(old) === Array.isArray(value) &&
    (!Array.isArray(old) || old.length === value.length);
  if (!isSameShape) return [[path, value]];
  const updates = Object.keys({ ...old, ...value }).flatMap((key) =>
    updatesTo(old[key], value[key], [...path, Array.isArray(old) ? Number(key) : key]),
  );
  return path.length > 0 && updates.length > MOST_SMALL_UPDATES ? [[path, value]] : updates;
}

/** A state file's contents; undefined, with a warning, if it must be left as it is. */
function opened<Shape>(
  project: Project,
  path: string,
  schema: z.ZodType<Shape>,
  blank: Shape,
  notify: Notify,
) {
  const file = project.folder.files.get(path);
  if (!file && !project.folder.unread.has(path)) return blank;
  const value = file && parseJson(file).root?.value;
  const fault = schema.safeParse(value).error?.issues[0];
  if (!fault && !file?.readOnly) return value as Shape;
  const cause =
    file?.readOnly ??
    (value ? `“${fault?.path.join('.')}” is not in the expected form.` : 'it is not valid JSON.');
  const message = `${path} was not updated: ${cause} The sheets do not depend on it. Mend the file, or move it away, and generate again.`;
  notify({ level: 'WARNING', file: path, message });
  return undefined;
}

function saving(project: Project, path: string, old: object, value: object): Change {
  const exists = project.folder.files.has(path);
  return updatingJson(project.folder, path, value, exists ? updatesTo(old, value) : []);
}

/** The id that the state files know a scene by. */
export const stateIdOf = ({ draft, id }: StagedScene) => draft?.id ?? id;

export const idOfEntry = ({ id, scene_id }: Entry) =>
  String([id, scene_id].find((key) => typeof key === 'string'));

function sceneIndex(old: readonly Entry[], scenes: readonly StagedScene[]): Entry[] {
  const unclaimed = new Map(old.map((entry) => [idKey(idOfEntry(entry)), entry]));
  const entries = scenes.map((scene): Entry => {
    const { draft, chapter, number, pov } = scene;
    const key = idKey(draft?.id ?? scene.formerId ?? scene.id);
    const entry = unclaimed.get(key) ?? {};
    unclaimed.delete(key);
    const id = { ['scene_id' in entry && !('id' in entry) ? 'scene_id' : 'id']: stateIdOf(scene) };
    const isBegun = typeof entry.status === 'string' && entry.status !== 'planned';
    const status = isBegun ? entry.status : scene.status;
    if (!draft) return { ...entry, ...id, chapter, scene: number, status, pov: pov.name };
    // A guess at a draft's viewpoint must not pass for the writer's word.
    const told = entry.pov ?? (pov.source === 'suggested' ? undefined : pov.name);
    return {
      ...entry,
      ...id,
      chapter: entry.chapter ?? chapter,
      scene: entry.scene ?? number,
      status,
      pov: told,
    };
  });
  const holdsMore = (entry: Entry) =>
    entry.status !== 'planned' || Object.keys(entry).some((key) => !REQUIRED_KEYS.includes(key));
  return [...entries, ...[...unclaimed.values()].filter(holdsMore)];
}

/** `changedAt` is the time to record, and is recorded only if something changes. */
export function storyStateChange(
  project: Project,
  scenes: readonly StagedScene[],
  { changedAt, isChanged }: { changedAt: string; isChanged: boolean },
  notify: Notify,
): Change {
  const words = sumOf(project.scenes, ({ words }) => words);
  const blank: z.infer<typeof storyState> = {
    schema_version: '1.2',
    project: {
      title: project.title,
      version: '1.0',
      format: project.format,
      created_at: changedAt,
    },
    progress: {
      outline: 'complete',
      beat_plan: 'complete',
      draft: words > 0 ? 'in_progress' : 'not_started',
      total_word_count: words,
    },
    current: { chapter: scenes[0]?.chapter, scene: 1 },
    open_threads: [],
    resolved_threads: [],
  };
  const old = opened(project, STATE_FILES.story, storyState, blank, notify);
  if (!old) return {};
  const state = {
    ...old,
    progress: { ...old.progress, beat_plan: 'complete' },
    scene_index: sceneIndex(old.scene_index ?? [], scenes),
  };
  if (!isChanged && updatesTo(old, state).length === 0) return {};
  const stamped = { ...state, project: { ...old.project, last_modified: changedAt } };
  return saving(project, STATE_FILES.story, old, stamped);
}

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
  const old = opened(project, STATE_FILES.characters, characterState, blank, notify);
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
