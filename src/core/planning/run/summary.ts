import { groupedBy } from '../../text/grouping';
import type { Notice } from '../../text/source';
import { capitalised, counted } from '../../text/wording';
import type { Conflict } from '../sheet/merge';
import { FIELDS, sheetFile, type Source } from '../sheet/sheet';
import { linesShown } from '../views/lines';
import { sharesOf, type ViewpointShare } from '../views/shares';
import { filesIn, type PlanRun } from './run';
import type { Orphan } from './sheet-files';
import type { Check } from './validation';

/** What a run does, as plain data. */
export interface PlanSummary {
  scenes: number;
  chapters: { chapter: number; title: string; scenes: string[] }[];
  viewpoints: ViewpointShare[];
  /** How many fields come from where. A list counts once, by its first bullet. */
  fields: Record<Source, number>;
  files: ReturnType<typeof filesIn>;
  conflicts: (Conflict & { scene: string; file: string })[];
  orphans: readonly Orphan[];
  checks: readonly Check[];
  notices: readonly Notice[];
}

export function planSummary({ sheets, change, orphans, checks, notices }: PlanRun): PlanSummary {
  const scenes = sheets.map(({ scene }) => scene);
  const fields = { outline: 0, canon: 0, draft: 0, plan: 0, suggested: 0, open: 0, writer: 0 };
  for (const sheet of sheets) {
    const lines = linesShown(sheet.blocks, new Set(sheet.marks), sheet.generated);
    for (const [first] of FIELDS.map((field) => lines[field])) if (first) fields[first.source]++;
  }
  return {
    scenes: scenes.length,
    chapters: [...groupedBy(scenes, ({ part }) => part)].map(([{ number, title }, own]) => ({
      chapter: number,
      title,
      scenes: own.map(({ id }) => id),
    })),
    viewpoints: sharesOf(scenes.map(({ pov }) => pov.name)),
    fields,
    files: filesIn(change),
    conflicts: sheets.flatMap(({ scene: { id }, conflicts }) =>
      conflicts.map((conflict) => ({ ...conflict, scene: id, file: sheetFile(id) })),
    ),
    orphans,
    checks,
    notices,
  };
}

/** The sheets are counted by folder, and the few other files are named. */
function filesLines({ created, changed, removed }: PlanSummary['files'], isDryRun: boolean) {
  return Object.entries({ made: created, changed, removed }).flatMap(([what, paths]) => {
    const places = groupedBy(paths, (path) => /^beats\/[^/]+\//.exec(path)?.[0] ?? path);
    const parts = [...places].map(([place, { length }]) =>
      place.endsWith('/') ? `${counted(length, 'sheet')} in ${place}` : place,
    );
    const label = capitalised(isDryRun ? `would be ${what}` : what);
    return parts.length > 0 ? `${label}: ${parts.join(', ')}` : [];
  });
}

const NEXT_STEP =
  'Next, answer the sheets’ open questions. Then draft each scene under its sheet’s id, or press “Start draft” in the app’s Plan view.';

/** The summary for a terminal. */
export function summaryText(summary: PlanSummary, isDryRun: boolean): string {
  const { scenes, chapters, viewpoints, fields, checks, conflicts, notices, files } = summary;
  const total = Object.values(fields).reduce((sum, count) => sum + count, 0);
  const share = (count: number) => `${Math.round((100 * count) / total)}%`;
  const failed = checks.filter(({ passed }) => !passed);
  const written = filesLines(files, isDryRun);
  const listing = (title: string, lines: readonly string[]) =>
    lines.length > 0 ? [[title, ...lines.map((line) => `  ${line}`)].join('\n')] : [];
  const span = (ids: readonly string[]) => [...new Set([ids[0], ids.at(-1)])].join(' – ');
  return [
    `${isDryRun ? 'Dry run' : 'Beat planning complete'}: ${counted(scenes, 'scene')} in ${counted(chapters.length, 'chapter')}.`,
    ...listing(
      'Scenes by chapter',
      chapters.map(
        ({ chapter, scenes: ids }) =>
          `Chapter ${chapter}: ${counted(ids.length, 'scene')} (${span(ids)})`,
      ),
    ),
    ...listing(
      'Point of view',
      viewpoints.map(
        ({ name, scenes, percent }) => `${name}: ${counted(scenes, 'scene')} (${percent}%)`,
      ),
    ),
    `Fields: ${share(fields.outline)} from the outline, ${share(fields.canon + fields.draft + fields.plan)} from canon, drafts and the order of scenes, ${share(fields.suggested)} suggested, ${share(fields.open)} open, ${share(fields.writer)} yours.`,
    ...listing(
      'Your lines were kept, though what they were made from has changed. Choose in Plan, under Review.',
      conflicts.flatMap(({ file, field, mine, generated }) => [
        `${file}, ${field}`,
        `  yours: ${mine}`,
        `  new:   ${generated}`,
      ]),
    ),
    ...listing(
      'Warnings',
      notices.map(({ message }) => message),
    ),
    [
      `${checks.length - failed.length} of ${checks.length} checks passed.`,
      ...[...groupedBy(failed, ({ message }) => message)].map(
        ([message, alike]) => `  ${alike.map(({ number }) => number).join(', ')}. ${message}`,
      ),
    ].join('\n'),
    written.join('\n') || 'Everything was up to date; no file changed.',
    ...(isDryRun || written.length === 0 ? [] : [NEXT_STEP]),
  ].join('\n\n');
}
