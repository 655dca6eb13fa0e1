import { z } from 'zod';
import { type ChangeSet, combined } from '../edits/change-set';
import {
  type Alternatives,
  type Document,
  type Project,
  type Role,
  ROLES,
} from '../project/project';
import { settingsSection } from '../project/settings';
import { manuscriptOf } from './layout';

const choicesSchema = z.looseObject({
  /** The folder, file or project that holds the manuscript. */
  book: z.string().optional(),
  /** The files chosen among rival drafts of a chapter. */
  drafts: z.array(z.string()).optional(),
  roles: z.record(z.string(), z.enum(ROLES)).optional(),
  /** The manuscript's files in reading order. */
  order: z.array(z.string()).optional(),
});

export type LayoutChoices = z.infer<typeof choicesSchema>;

export const layoutChoices = settingsSection<LayoutChoices>('layout', choicesSchema, {});

/** In the writer's order. A file that it does not list stays after the one that it followed. */
export function inOrder<Item>(
  items: readonly Item[],
  placeOf: (item: Item) => number | undefined,
): Item[] {
  let last = -1;
  return items
    .map((item) => ({ item, place: (last = placeOf(item) ?? last) }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

export function withChoices(
  found: readonly Document[],
  { roles = {}, order = [] }: LayoutChoices,
): Document[] {
  const documents = found.map((entry) => {
    const role = Object.hasOwn(roles, entry.file.path) ? roles[entry.file.path] : undefined;
    return role ? { ...entry, role, reason: 'You chose this' } : entry;
  });
  const places = new Map(order.map((path, place) => [path, place]));
  const manuscript = inOrder(manuscriptOf({ documents }), ({ file }) => places.get(file.path));
  return [...manuscript, ...documents.filter(({ role }) => role !== 'manuscript')];
}

function choosing(
  project: Project,
  label: string,
  change: (choices: LayoutChoices) => LayoutChoices,
): ChangeSet {
  const choices = layoutChoices.read(project.settings);
  return combined(label, layoutChoices.write(project, { ...choices, ...change(choices) }));
}

/** Without a role, the file goes back to the one that was found for it. */
export function settingRole(project: Project, path: string, role: Role | undefined): ChangeSet {
  return choosing(project, `Change the role of ${path}`, ({ roles = {} }) => {
    const others = Object.entries(roles).filter(([other]) => other !== path);
    return { roles: Object.fromEntries(role ? [...others, [path, role]] : others) };
  });
}

export function settingOrder(project: Project, order: string[]): ChangeSet {
  return choosing(project, 'Change the reading order', () => ({ order }));
}

export function choosingAmong(
  project: Project,
  { key, options }: Alternatives,
  path: string,
): ChangeSet {
  return choosing(project, `Read ${path || 'the top folder'}`, ({ drafts = [] }) =>
    key === 'book'
      ? { book: path }
      : {
          drafts: [
            ...drafts.filter((draft) => options.every((option) => option.path !== draft)),
            path,
          ],
        },
  );
}
