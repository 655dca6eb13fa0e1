import colours from 'picocolors';
import { type Inspection, inspectionOf } from '../../core/report/inspection';
import { noticeText, printable } from '../../core/report/terminal';
import { sumOf } from '../../core/text/grouping';
import { counted } from '../../core/text/wording';
import { Novel } from '../../workspace/novel';
import { print, printJson, requireNovel } from '../output';

/** One long cell must not push every other row out. */
const WIDEST_COLUMN = 48;

function shortened(text: string): string {
  return text.length > WIDEST_COLUMN ? `${text.slice(0, WIDEST_COLUMN - 1)}…` : text;
}

function section(title: string, rows: readonly (readonly string[])[]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.min(
      WIDEST_COLUMN,
      rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
    ),
  );
  const lines = rows.map((row) =>
    `  ${row.map((cell, column) => printable(cell).padEnd(widths[column] ?? 0)).join('  ')}`.trimEnd(),
  );
  return [colours.bold(title), ...(lines.length ? lines : ['  none found'])].join('\n');
}

function asText({
  title,
  layout,
  scenes,
  characters,
  outline,
  files,
  events,
  choices,
  coverage,
  notices,
}: Inspection): string {
  const words = sumOf(scenes, (scene) => scene.words);
  return [
    `${colours.bold(printable(title))}: ${counted(scenes.length, 'scene')}, ${counted(words, 'word')}. Layout: ${layout}.`,
    section(
      'Scenes',
      scenes.map(({ id, date, words, file }) => [
        id,
        date ?? 'undated',
        counted(words, 'word'),
        file,
      ]),
    ),
    section(
      'Characters',
      characters.map(({ name, aliases }) => [name, aliases.join(', ')]),
    ),
    section(
      'Outline',
      outline.map(({ chapter, title }) => [`Chapter ${chapter}`, title]),
    ),
    section(
      'Events and their scenes',
      events.map(({ event, scene, reason }) => [event, scene ?? 'none', reason]),
    ),
    section(
      'Files',
      files.map(({ file, role, reason }) => [file, role, reason]),
    ),
    ...(choices.length
      ? [
          section(
            'Drafts',
            choices.map(({ chosen, among }) => [chosen, `chosen among ${among.join(', ')}`]),
          ),
        ]
      : []),
    section(
      'Canon, line by line',
      coverage.map(({ file, line, label, text, understood }) => [
        `${file}:${line}`,
        shortened(label ? `${label}: ${text}` : text),
        understood.map(({ meaning }) => meaning).join('; ') || 'no rule checks this',
      ]),
    ),
    ...(notices.length ? [notices.map((notice) => noticeText(notice, colours)).join('\n')] : []),
  ].join('\n\n');
}

export function inspect(folder: string, { json }: { json?: boolean }): void {
  const { analysis, root } = Novel.open(folder);
  requireNovel(analysis.project, root);
  const inspection = inspectionOf(analysis);
  if (json) printJson(inspection);
  else print(asText(inspection));
}
