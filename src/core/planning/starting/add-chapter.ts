import { type ChangeSet, fileAt, folderAfter, Refusal, replacing } from '../../edits/change-set';
import { readNotes, sectionsIn } from '../../formats/markdown/notes';
import type { Project } from '../../project/project';
import { readProject } from '../../project/read-project';
import { contains } from '../../text/source';
import { sceneItem } from './start-outline';

export interface NewChapter {
  title: string;
  /** A line for each: what happens, with its title and a colon before it if it has one. */
  scenes: readonly string[];
}

const DEEPEST_HEADING = 6;
const TITLED = /^([^:.!?*]{1,60}):\s+(\S.*)$/;

/** One past the last chapter that is outlined or drafted. */
export function nextChapterOf({ outline, storyScenes }: Project): number {
  const last = outline?.chapters.at(-1)?.number ?? 0;
  return storyScenes.reduce((most, { chapter = 0 }) => Math.max(most, chapter), last) + 1;
}

function itemFor(line: string, index: number): string {
  const [, title, happens] = TITLED.exec(line) ?? [];
  return sceneItem(index + 1, title ? `**${title}**` : line, [happens]);
}

/** Puts a chapter after the outline's last, under a heading of the same depth. */
export function addingChapter(project: Project, { title, scenes }: NewChapter): ChangeSet {
  const { outline, folder } = project;
  if (!outline) throw new Refusal('This book has no outline to add a chapter to.');
  const last = outline.chapters.at(-1);
  const file = fileAt(folder, last?.span.file ?? outline.file);
  const section = sectionsIn(readNotes(file)).find(
    ({ span, level }) => last && level > 0 && level <= DEEPEST_HEADING && contains(span, last.span),
  );
  const number = nextChapterOf(project);
  const blocks = [
    `${'#'.repeat(section?.level ?? 2)} Chapter ${number}${title && `: ${title}`}`,
    ...(scenes.length > 0 ? [['**Scenes:**', ...scenes.map(itemFor)].join('\n')] : []),
  ];
  // A rule at the chapter's foot parts it from what follows, and stays after the new one.
  const before = file.text.slice(0, section?.extent.end).trimEnd();
  const end = before.replace(/\n\n[-*_]{3,}$/, '').trimEnd().length;
  const change = {
    label: `Add chapter ${number} to the outline`,
    edits: [replacing(file, { start: end, end }, `\n\n${blocks.join('\n\n')}`)],
  };
  const after = readProject(folderAfter(folder, change), { prose: false }).outline;
  if (after?.chapters.at(-1)?.number === number) return change;
  throw new Refusal(
    `${file.path} was not changed: a chapter could not be fitted to its form. Add it there yourself.`,
  );
}
