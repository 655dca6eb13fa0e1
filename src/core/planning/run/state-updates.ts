import { z } from 'zod';
import type { ChangeSet } from '../../edits/change-set';
import { type JsonUpdate, updatingJson } from '../../edits/json-edits';
import { parseJson } from '../../formats/json';
import type { Project } from '../../project/project';
import type { Notify } from '../../text/source';
import type { StagedScene } from '../staging/stage';

export type Change = Omit<ChangeSet, 'label'>;

export const anObject = z.looseObject({});

export type Entry = z.infer<typeof anObject>;

/** Past this many, one large update is quicker and reads no worse. */
const MOST_SMALL_UPDATES = 24;

const isObject = (value: unknown): value is Entry => typeof value === 'object' && value !== null;

/** The smallest updates that turn one value into another, so that the file keeps its layout. */
export function updatesTo(old: unknown, value: unknown, path: JsonUpdate[0] = []): JsonUpdate[] {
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
export function contentsOf<Shape>(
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

export function saving(project: Project, path: string, old: object, value: object): Change {
  const exists = project.folder.files.has(path);
  return updatingJson(project.folder, path, value, exists ? updatesTo(old, value) : []);
}

/** The id that the state files know a scene by. */
export const stateIdOf = ({ draft, id }: StagedScene) => draft?.id ?? id;
