import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, it } from 'vitest';
import { analyse } from '../../../src/core/analysis';
import { dismissing, restoring, switchingRule } from '../../../src/core/checks/choices';
import { RULES } from '../../../src/core/checks/rules';
import { runRules } from '../../../src/core/checks/run-rules';
import { weekday } from '../../../src/core/checks/timeline/dates/weekday';
import { folderAfter } from '../../../src/core/edits/change-set';
import { folderOf, projectOf } from '../../support/fixture';

const namesUnder = (folder) =>
  readdirSync(folder, { recursive: true }).map((path) => basename(path));

it.each(RULES.map(({ id }) => id))(
  '%s names a source file, a test and a section of the docs',
  (id) => {
    const docs = readdirSync('docs/rules').map((name) =>
      readFileSync(`docs/rules/${name}`, 'utf8'),
    );
    expect(namesUnder('src/core/checks')).toContain(`${id}.ts`);
    expect(namesUnder('test/core/checks')).toContain(`${id}.test.ts`);
    expect(docs.join('\n').split('\n')).toContain(`## ${id}`);
  },
);

const slip = (id, header = 'Monday, 15 March 2024', above = '') =>
  `//- ${id} | date: 2024-03-15\n${above}# ${header}\n\nRain.\n`;
const idsIn = (folder) => analyse(folder).findings.map(({ id }) => id);

it('turns a rule that throws into a notice, and runs the others', () => {
  const notices = [];
  const broken = { ...weekday, id: 'broken', check: () => JSON.parse('{') };
  const findings = runRules(projectOf(slip('ch01_s01')), [broken, weekday], (notice) =>
    notices.push(notice),
  );
  expect(findings.map(({ rule }) => rule)).toEqual(['weekday']);
  expect(notices).toEqual([
    { level: 'ERROR', message: expect.stringContaining('“broken” failed') },
  ]);
});

it('keeps a finding’s id when its text moves or its scene is renumbered', () => {
  const ids = idsIn(folderOf(slip('ch01_s01')));
  expect(ids).toHaveLength(1);
  expect(idsIn(folderOf(slip('ch04_s02', undefined, '<!-- a note -->\n\n')))).toEqual(ids);
});

it('holds a dismissal until the passage changes or it is restored', () => {
  const folder = folderOf(slip('ch01_s01'));
  const { project, findings } = analyse(folder);
  const dismissed = folderAfter(
    folder,
    dismissing(project, findings[0], 'intentional', 'She is confused'),
  );
  const after = analyse(dismissed);
  expect(after.findings).toEqual([]);
  expect(after.dismissed).toMatchObject([
    { dismissal: { as: 'intentional', reason: 'She is confused' } },
  ]);

  const rewritten = new Map([
    ...dismissed.files,
    ...folderOf(slip('ch01_s01', 'Sunday, 15 March 2024')).files,
  ]);
  expect(idsIn({ ...dismissed, files: rewritten })).toHaveLength(1);
  expect(idsIn(folderAfter(dismissed, restoring(after.project, findings[0].id)))).toEqual([
    findings[0].id,
  ]);
});

it('says which rules are switched off', () => {
  const folder = folderOf(slip('ch01_s01'));
  const { findings, notices } = analyse(
    folderAfter(folder, switchingRule(analyse(folder).project, 'weekday', false)),
  );
  expect(findings).toEqual([]);
  expect(notices.map(({ message }) => message)).toContain(
    'Switched off for this book, so not checked: weekday.',
  );
});

it('checks the dates of a book in another language, and says that its prose was skipped', () => {
  const { findings, notices, rules } = analyse(
    folderOf(
      '//- entry_001 | date: 2024-03-15\n# 2024년 3월 15일 목요일\n\n오늘은 하루 종일 비가 내렸다.',
    ),
  );
  expect(findings.map(({ rule }) => rule)).toEqual(['weekday']);
  expect(rules.filter(({ readsProse }) => readsProse)).toEqual([]);
  expect(notices.map(({ message }) => message).join()).toContain('not in English');
});

it.each([
  ['from a newer Throughline', '{"version": 99}', /newer Throughline/],
  ['that is not JSON', '{"version": 1,', /cannot be read/],
  [
    'whose entry is damaged',
    '{"version": 1, "rulesOff": "all"}',
    /“rulesOff” in throughline.json cannot be read/,
  ],
])('never writes over a throughline.json %s', (_, json, message) => {
  const { project, notices } = analyse(
    folderOf(`${slip('ch01_s01')}//- throughline.json\n${json}`),
  );
  expect(notices.some(({ file }) => file === 'throughline.json')).toBe(true);
  expect(() => switchingRule(project, 'weekday', false)).toThrow(message);
});
