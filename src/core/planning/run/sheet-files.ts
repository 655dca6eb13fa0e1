import type { ChangeSet } from '../../edits/change-set';
import { rewriting } from '../../edits/rewrite';
import type { Project } from '../../project/project';
import { placeInId } from '../../project/scene-ids';
import { stemOf } from '../../text/paths';
import type { SourceFile } from '../../text/source';
import type { Choices } from '../choices';
import { marksOf, type PlanRecord } from '../record';
import { blocksIn, generatedBlocks, laidOut, markOf, textOf, valueIn } from '../sheet/blocks';
import { type Merged, merged } from '../sheet/merge';
import { type Sheet, sheetFile } from '../sheet/sheet';
import type { StagedScene } from '../staging/stage';

const SET_ASIDE_FOLDER = 'beats/set-aside';

export interface WrittenSheet extends Merged {
  scene: StagedScene;
  /** As generated, before the writer's lines were put back. */
  generated: Sheet;
  text: string;
}

/** A sheet whose scene is no longer in the plan. */
export interface Orphan {
  id: string;
  title: string;
  /** It is set aside if another scene needs its name. */
  fate: 'kept' | 'set aside' | 'deleted';
  /** Where it is after the run, if anywhere. */
  file: string;
}

export function writtenSheet(scene: StagedScene, generated: Sheet, choices: Choices): WrittenSheet {
  const chosen = choices.scenes[scene.key];
  // A choice in the wizard is newer than whatever was typed into the sheet.
  const overrides = [
    ...(chosen?.pov && !scene.draft ? [{ field: 'pov', text: scene.pov.name }] : []),
    ...(chosen?.title ? [{ field: 'Title', text: generated.heading }] : []),
  ];
  const fresh = generatedBlocks(generated);
  const { blocks = laidOut(fresh), marks = new Set(fresh.map(markOf)) } = scene.sheet ?? {};
  const edits = [...overrides, ...(choices.lines[scene.key] ?? [])];
  const result = merged(blocks, marks, fresh, edits);
  return { ...result, scene, generated, text: textOf(result.blocks) };
}

/** The files of the sheets' folder that are named like a scene. */
export function sheetFilesOf({ documents }: Project): SourceFile[] {
  return documents
    .map(({ file }) => file)
    .filter(({ path }) => path === sheetFile(stemOf(path)) && placeInId(stemOf(path)));
}

function freePath({ folder }: Project, id: string): string {
  for (let copy = 1; ; copy++) {
    const path = `${SET_ASIDE_FOLDER}/${id}${copy > 1 ? ` (${copy})` : ''}.md`;
    if (!folder.files.has(path) && !folder.unread.has(path)) return path;
  }
}

/** The change that puts every sheet under its scene's id, and loses none. */
export function sheetChanges(
  project: Project,
  sheets: readonly WrittenSheet[],
  record: PlanRecord,
  choices: Choices,
): { change: Omit<ChangeSet, 'label'>; orphans: Orphan[] } {
  const texts = new Map(sheets.map(({ scene, text }) => [sheetFile(scene.id), text]));
  const claimed = new Set(sheets.map(({ scene }) => scene.sheet?.id));
  const dropped = new Set(
    choices.reshapings.map((change) =>
      change.do === 'merge' ? change.absorbs : change.do === 'remove' ? change.scene : '',
    ),
  );
  const removes: string[] = [];
  const orphans: Orphan[] = [];
  for (const { path, text } of sheetFilesOf(project)) {
    const id = stemOf(path);
    const isNeeded = texts.has(path);
    if (!claimed.has(id)) {
      const marks = marksOf(record, id);
      const blocks = blocksIn(text, marks);
      const isUntouched = blocks.every(
        (block) => block.kind === 'fence' || !block.text.trim() || marks.has(markOf(block)),
      );
      const wasDropped = dropped.has(record.sheets[id]?.key ?? id);
      const isDeleted = choices.discard.includes(id) || (wasDropped && isUntouched);
      const fate = isDeleted ? 'deleted' : isNeeded || wasDropped ? 'set aside' : 'kept';
      const file = fate === 'set aside' ? freePath(project, id) : path;
      orphans.push({ id, fate, file, title: valueIn(blocks, 'heading', 'Title') ?? id });
      if (fate === 'set aside') texts.set(file, text);
      if (fate === 'kept') continue;
    }
    if (!isNeeded) removes.push(path);
  }
  const { files } = project.folder;
  const creates = [...texts].flatMap(([file, text]) => (files.has(file) ? [] : { file, text }));
  const edits = [...texts].flatMap(([path, text]) => {
    const file = files.get(path);
    return file && file.text !== text ? rewriting(file, text) : [];
  });
  return { change: { creates, edits, removes }, orphans };
}
