import { type ChangeSet, combined, folderAfter } from '../../edits/change-set';
import type { Project } from '../../project/project';
import type { Notice } from '../../text/source';
import { counted } from '../../text/wording';
import type { Choices } from '../choices';
import { sheetsFor } from '../lines/sheets';
import { type Plan, planOf } from '../plan/plan';
import { planRecord, type PlanRecord } from '../record';
import { staged } from '../staging/stage';
import { characterStateChange } from './character-state';
import { type Orphan, sheetChanges, writtenSheet, type WrittenSheet } from './sheet-files';
import { storyStateChange } from './story-state';
import { type Check, checksOn } from './validation';
import { warningsOf } from './warnings';

/** Everything that one press of Generate would do. Nothing has been written. */
export interface PlanRun {
  project: Project;
  plan: Plan;
  sheets: readonly WrittenSheet[];
  orphans: readonly Orphan[];
  change: ChangeSet;
  checks: readonly Check[];
  notices: readonly Notice[];
}

export const filesIn = ({ edits = [], creates = [], removes = [] }: Omit<ChangeSet, 'label'>) => ({
  created: creates.map(({ file }) => file),
  changed: [...new Set(edits.map(({ file }) => file))],
  removed: [...removes],
});

function sheetRecords(
  sheets: readonly WrittenSheet[],
  orphans: readonly Orphan[],
  record: PlanRecord,
): PlanRecord['sheets'] {
  const kept = new Set(orphans.flatMap(({ id, fate }) => (fate === 'kept' ? id : [])));
  return Object.fromEntries([
    ...sheets.map(
      ({ scene, marks }) => [scene.id, { key: scene.key, marks: marks.join(' ') }] as const,
    ),
    ...Object.entries(record.sheets).filter(([id]) => kept.has(id)),
  ]);
}

/** `now` is an ISO time, for the state's `last_modified`. Throws a `Refusal` if nothing can be planned. */
export function planRun(project: Project, choices: Choices, now: string): PlanRun {
  const plan = planOf(project, choices);
  const book = staged(project, plan);
  const sheets = sheetsFor(book).map(({ scene, sheet }) => writtenSheet(scene, sheet, choices));
  const record = planRecord.read(project.settings);
  const { change: files, orphans } = sheetChanges(project, sheets, record, choices);

  const notices = warningsOf(project, sheets, orphans);
  const notify = (notice: Notice) => void notices.push(notice);
  const people = characterStateChange(project, book.scenes, record.notes, notify);
  const isChanged = [files, people.change].some(
    (part) => Object.values(filesIn(part)).flat().length > 0,
  );
  const story = storyStateChange(project, book.scenes, { changedAt: now, isChanged }, notify);
  const accepted = {
    ...plan.accepted,
    sheets: sheetRecords(sheets, orphans, record),
    notes: people.marks,
  };
  const isRecorded = JSON.stringify(accepted) === JSON.stringify(project.settings.values.plan);
  const remembered =
    isRecorded && !project.settings.newer ? {} : planRecord.write(project, accepted);

  const label = `Generate ${counted(sheets.length, 'beat sheet')}`;
  const change = combined(label, files, people.change, story, remembered);
  const checks = checksOn(project, folderAfter(project.folder, change), book.scenes);
  return { project, plan, sheets, orphans, change, checks, notices };
}
