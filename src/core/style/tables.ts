import { sceneWithId } from '../project/lookup';
import type { Project } from '../project/project';
import { sceneName } from '../project/scene';
import { markdownText } from '../report/report-files';
import type { EntryKind } from './choices';
import { isPassing } from './passing';
import { KIND_TITLES, styleSheetOf, type SheetEntry } from './sheet';

/** A part of the style sheet as it is printed. */
export interface SheetTable {
  title: string;
  columns: string[];
  rows: string[][];
}

function formsText({ name, forms }: SheetEntry): string {
  if (forms.length === 1 && name.replace(/^the /i, '') === forms[0]?.text.replace(/^the /i, ''))
    return '';
  return forms
    .map(({ text, count, isRight }) => `${text} (${count}${isRight ? ', the right form' : ''})`)
    .join(', ');
}

/** The style sheet for the Markdown export and the HTML report. Empty parts are left out. */
export function sheetTables(project: Project): SheetTable[] {
  const { entries, likenesses, numbers } = styleSheetOf(project);
  const where = (id: string | undefined) => {
    const scene = sceneWithId(project, id);
    return scene ? sceneName(scene) : '';
  };
  const tally = ({ count, first, last }: Pick<SheetEntry, 'count' | 'first' | 'last'>) => [
    String(count),
    where(first),
    where(last),
  ];
  const names = new Map(entries.map(({ key, name, count }) => [key, `${name} (${count})`]));
  const kinds = Object.keys(KIND_TITLES) as EntryKind[];
  return [
    ...kinds.map((kind) => ({
      title: KIND_TITLES[kind],
      columns: ['Name', 'Written as', 'Uses', 'First', 'Last'],
      rows: entries
        .filter((entry) => entry.kind === kind && !isPassing(entry))
        .map((entry) => [entry.name, formsText(entry), ...tally(entry)]),
    })),
    {
      title: 'Named once',
      columns: ['Kind', 'Names'],
      rows: kinds
        .map((kind) => [
          KIND_TITLES[kind],
          entries
            .filter((entry) => entry.kind === kind && isPassing(entry))
            .map(({ name }) => name)
            .join(', '),
        ])
        .filter(([, names]) => names),
    },
    {
      title: 'Look-alike and shared names',
      columns: ['Words', 'Used for'],
      rows: likenesses.map(({ words, keys }) => [
        words.join(' and '),
        keys.map((key) => names.get(key)).join(', '),
      ]),
    },
    {
      title: 'Numbers and years',
      columns: ['Number', 'Uses', 'First', 'Last'],
      rows: numbers.map((number) => [number.text, ...tally(number)]),
    },
  ].filter(({ rows }) => rows.length > 0);
}

export function styleSheetMarkdown(project: Project): string {
  const row = (cells: readonly string[]) => `| ${cells.map(markdownText).join(' | ')} |`;
  const tables = sheetTables(project).map(({ title, columns, rows }) =>
    [`## ${title}`, '', row(columns), `|${' --- |'.repeat(columns.length)}`, ...rows.map(row)].join(
      '\n',
    ),
  );
  return `${[`# ${markdownText(project.title)}: style sheet`, ...tables].join('\n\n')}\n`;
}
