import { type ChangeSet, fileAt } from '../../edits/change-set';
import { rewriting } from '../../edits/rewrite';
import { sceneWithId } from '../../project/lookup';
import type { Project } from '../../project/project';
import { placeInId } from '../../project/scene-ids';
import { groupedBy } from '../../text/grouping';
import { stemOf } from '../../text/paths';
import type { LineEdit } from '../choices';
import { canonName, familiarNames } from '../events/names';
import { marksOf, planRecord } from '../record';
import type { PlanRun } from '../run/run';
import { sheetFilesOf } from '../run/sheet-files';
import { type Block, blocksIn, textOf, valueIn } from '../sheet/blocks';
import { withEdit } from '../sheet/merge';
import { type Sheet, sheetFile } from '../sheet/sheet';
import { type CardView, chapterView, type ChapterView, fromSheet } from './cards';
import { linesShown } from './lines';
import { alternativesFor, type SheetView } from './wizard';

/** The sheets as they are on disk, whoever wrote them. */
export function sheetReader(project: Project) {
  const record = planRecord.read(project.settings);
  return (id: string, generated?: Sheet) => {
    const marks = marksOf(record, id);
    const file = fileAt(project.folder, sheetFile(id));
    const blocks = blocksIn(file.text, marks);
    return { file, blocks, lines: linesShown(blocks, marks, generated) };
  };
}

export const titleIn = (blocks: readonly Block[]) =>
  valueIn(blocks, 'heading', 'Title')?.replace(/^Chapter \d+, Scene \d+:?\s*/i, '') ?? '';

export function boardView(project: Project): ChapterView[] {
  const read = sheetReader(project);
  const nameOf = familiarNames(project);
  const drafts = groupedBy(project.scenes, ({ chapter, number }) => `${chapter}.${number}`);
  const cards = sheetFilesOf(project).map(({ path }): CardView => {
    const id = stemOf(path);
    const { chapter = 0, number = 0 } = placeInId(id) ?? {};
    const { blocks, lines } = read(id);
    const draft =
      sceneWithId(project, valueIn(blocks, 'key', 'draft')) ??
      drafts.get(`${chapter}.${number}`)?.[0];
    const pov = canonName(project, draft?.pov ?? valueIn(blocks, 'key', 'pov') ?? '');
    const [goal] = lines['Story Goal'];
    return {
      ...{ key: id, id, chapter, number, pov },
      ...fromSheet(lines),
      title: titleIn(blocks),
      summary:
        goal && goal.source !== 'open'
          ? goal.text.replace(/ (Goal|Advances|Milestone|Chapter goal): .*/, '')
          : '',
      povShort: nameOf(pov),
      draft: draft?.id,
    };
  });
  const outlined = new Map(project.outline?.chapters.map((chapter) => [chapter.number, chapter]));
  return [...groupedBy(cards, ({ chapter }) => chapter)]
    .sort(([a], [b]) => a - b)
    .map(([number, own]) => ({
      ...chapterView(outlined.get(number) ?? { number, title: '', fields: [] }),
      cards: own.sort((a, b) => a.number - b.number),
    }));
}

/** `run`, where the book can be planned, says where each line came from and what else it could be. */
export function boardSheet(project: Project, id: string, run: PlanRun | undefined): SheetView {
  const generated = run?.sheets.find(({ scene }) => scene.sheet?.id === id)?.generated;
  const { file, lines } = sheetReader(project)(id, generated);
  return { file: file.path, lines, alternatives: alternativesFor(lines, generated), conflicts: [] };
}

export function editingSheet(project: Project, id: string, edit: LineEdit): ChangeSet {
  const { file, blocks } = sheetReader(project)(id);
  return {
    label: `Change ${edit.field} in ${id}`,
    edits: rewriting(file, textOf(withEdit(blocks, edit))),
  };
}
