import type { Document, Role } from '../project/project';
import { STATE_FILES } from '../project/state';
import { memoised, memoisedByWord } from '../text/memo';
import { compareNaturally, stemOf } from '../text/paths';
import type { Folder, Notice, SourceFile } from '../text/source';
import { readFrontmatter } from './frontmatter';
import { isConflictCopy } from './file-kinds';
import { manuscriptOf, type SceneSource, type Sorting } from './layout';

export const NATIVE_LAYOUT = 'Throughline';
export const SCENES_FOLDER = 'draft/scenes';
export const SHEETS_FOLDER = 'beats/scenes';

interface KnownFile {
  path: string;
  role: Role;
  /** The level of the notice if it is missing, and what is then skipped. */
  missing?: [Notice['level'], string];
}

const KNOWN_FILES: KnownFile[] = [
  {
    path: 'canon/characters.md',
    role: 'characters',
    missing: ['ERROR', 'people were not checked against canon'],
  },
  {
    path: 'canon/world.md',
    role: 'world',
    missing: ['WARNING', 'places, objects and the world’s rules were not checked against canon'],
  },
  {
    path: 'canon/premise.md',
    role: 'premise',
    missing: ['WARNING', 'the premise’s fixed facts were not checked'],
  },
  {
    path: 'canon/timeline.md',
    role: 'timeline',
    missing: ['WARNING', 'canon’s anchors, sequences and duration rules were not checked'],
  },
  { path: 'canon/constraints.md', role: 'constraints' },
  {
    path: 'beats/outline.md',
    role: 'outline',
    missing: ['WARNING', 'events were not tied to scenes by the outline’s wording'],
  },
  { path: 'beats/diary_plan.md', role: 'diary-plan' },
  {
    path: STATE_FILES.story,
    role: 'state',
    missing: ['INFO', 'the book’s title and format were taken from its other files'],
  },
  {
    path: STATE_FILES.characters,
    role: 'state',
    missing: ['ERROR', 'its record of who knows what was not checked'],
  },
  {
    path: STATE_FILES.timeline,
    role: 'state',
    missing: ['WARNING', 'its anchors and constraints were not checked'],
  },
  { path: STATE_FILES.style, role: 'state' },
];

const MARKDOWN = /\.(md|markdown)$/;

export const nativePlaceOf = memoisedByWord((path): Omit<Document, 'file'> => {
  const key = path.toLowerCase().replace(MARKDOWN, '.md');
  const known = KNOWN_FILES.find((file) => file.path === key);
  if (known) return { role: known.role, reason: `${known.path} is its place in this layout` };
  if (isConflictCopy(path))
    return { role: 'ignored', reason: 'It is a copy left by a sync conflict' };
  const isNote = /\.(md|txt)$/.test(key) && !/(^|\/)(readme|_?template)\.md$/.test(key);
  if (isNote && key.startsWith(`${SCENES_FOLDER}/`)) {
    return { role: 'manuscript', reason: `It is in ${SCENES_FOLDER}` };
  }
  if (isNote && key.startsWith(`${SHEETS_FOLDER}/`)) {
    return { role: 'sheet', reason: `It is in ${SHEETS_FOLDER}` };
  }
  return { role: 'ignored', reason: 'This layout has no place for it' };
});

/** How much of the native layout a folder has: scenes, only its other files or folders, or none. */
export function nativeSigns({
  files,
  unread,
  emptyFolders,
}: Folder): 'scenes' | 'frame' | undefined {
  const roles = new Set([...files.keys(), ...unread].map((path) => nativePlaceOf(path).role));
  roles.delete('ignored');
  if (roles.has('manuscript')) return 'scenes';
  return roles.size > 0 || emptyFolders?.includes(SCENES_FOLDER) ? 'frame' : undefined;
}

export const wholeFileScene = memoised((file: SourceFile): SceneSource => {
  const { range: frontmatter, bodyStart, fields } = readFrontmatter(file);
  const range = { start: 0, end: file.text.length };
  return { text: { file, range, bodyStart, frontmatter, fields }, id: stemOf(file.path) };
});

/** By file name, unless the names hold no numbers and the frontmatter does. */
function inReadingOrder(scenes: Document[]): Document[] {
  const place = ({ file }: Document, key: string) =>
    Number(readFrontmatter(file).fields.get(key)?.text);
  const byName = scenes.every(({ file }) => /\d/.test(stemOf(file.path)));
  if (byName || scenes.some((scene) => Number.isNaN(place(scene, 'chapter')))) return scenes;
  return scenes.toSorted(
    (a, b) =>
      place(a, 'chapter') - place(b, 'chapter') || place(a, 'scene') - place(b, 'scene') || 0,
  );
}

function missingFiles({ files, unread }: Folder): Notice[] {
  const present = new Set(
    [...files.keys(), ...unread]
      .filter((path) => nativePlaceOf(path).role !== 'manuscript')
      .map((path) => path.toLowerCase().replace(MARKDOWN, '.md')),
  );
  return KNOWN_FILES.flatMap(({ path, missing }) => {
    if (!missing || present.has(path)) return [];
    const message = `${path} is missing, so ${missing[1]}. “throughline init” adds the missing files and changes no others.`;
    return [{ level: missing[0], file: path, message }];
  });
}

export function sortNative(folder: Folder): Sorting {
  const documents = [...folder.files.values()]
    .sort((a, b) => compareNaturally(a.path, b.path))
    .map((file) => ({ file, ...nativePlaceOf(file.path) }));
  const scenes = inReadingOrder(manuscriptOf({ documents }));
  const notices = missingFiles(folder);
  if (scenes.length === 0) {
    const message = `${SCENES_FOLDER} holds no scenes yet, so there was no prose to check. Each scene is a Markdown file there.`;
    notices.push({ level: 'INFO', file: SCENES_FOLDER, message });
  }
  const others = documents.filter(({ role }) => role !== 'manuscript');
  return { name: NATIVE_LAYOUT, documents: [...scenes, ...others], alternatives: [], notices };
}
