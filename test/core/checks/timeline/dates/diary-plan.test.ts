import { expect, it } from 'vitest';
import { diaryPlan } from '../../../../../src/core/checks/timeline/dates/diary-plan';
import { folderOf } from '../../../../support/fixture';
import { runRule } from '../../../../support/rule-tester';

const DIARY = '//- state/story_state.json\n{"project": {"format": "diary"}}\n';
const TABLE =
  '//- beats/diary_plan.md\n| Entry # | Date | Summary |\n|-|-|-|\n| 01 | 2024-12-30 | Snow |\n| 02 | 2025-01-02 | Thaw |\n';
const HEADINGS =
  '//- beats/diary_plan.md\n### Entry 1: December 30 (Monday)\nSnow.\n### Entry 2: January 2 (Friday)\nThaw.\n';
const entries = (second) =>
  `//- entry_001 | date: 2024-12-30\nSnow.\n//- entry_002 | ${second}\nThaw.\n`;

it.each([
  ['entries on their planned dates', TABLE + entries('date: 2025-01-02'), []],
  [
    'an entry off its plan',
    TABLE + entries('date: 2025-01-05'),
    [/entry_002 is dated Sunday 5 January 2025, where the diary plan has entry 2/],
  ],
  ['an undated entry', TABLE + entries('pov: Ida'), [/no date is given in entry_002/]],
  [
    'a plan without years, whose weekday is wrong',
    HEADINGS + entries('date: 2025-01-02'),
    [/entry 2 on a Friday, but its date is Thursday 2 January 2025/],
  ],
  ['no plan', entries('date: 2025-01-02'), [/beats\/diary_plan.md is missing/]],
])('gives only notices for %s', (_, source, expected) => {
  const { findings, notices } = runRule(diaryPlan, folderOf(DIARY + source));
  expect(findings).toEqual([]);
  expect(notices.map(({ message }) => message)).toEqual(
    expected.map((pattern) => expect.stringMatching(pattern)),
  );
});
