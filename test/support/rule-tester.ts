import { describe, expect, it } from 'vitest';
import { runRules } from '../../src/core/checks/run-rules';
import { folderAfter } from '../../src/core/edits/change-set';
import { readProject } from '../../src/core/project/read-project';
import { fixture, textAt } from './fixture';

export function runRule(rule, folder) {
  const notices = [];
  const findings = runRules(readProject(folder), [rule], (notice) => notices.push(notice));
  expect(notices.filter(({ message }) => message.startsWith('The rule '))).toEqual([]);
  return { findings, notices };
}

function checkCase(rule, shared, given, shouldFind) {
  const { source, fixed, notice, ...expected } =
    typeof given === 'string' ? { source: given } : given;
  const [common, own] = [fixture(shared).folder, fixture(source)];
  const folder = { ...own.folder, files: new Map([...common.files, ...own.folder.files]) };
  const { findings, notices } = runRule(rule, folder);

  const shown = (span) => `${span.file}@${span.start} ${textAt(folder, span)}`;
  expect(own.marks.length > 0, 'only invalid cases mark a range').toBe(shouldFind);
  expect(findings.map(({ span }) => shown(span)).sort()).toEqual(own.marks.map(shown).sort());
  if (notice) expect(notices.map(({ message }) => message).join('\n')).toMatch(notice);
  if (!shouldFind) return;

  const [finding] = findings;
  expect(finding).toMatchObject(expected);
  if (fixed === undefined) return;
  const mended = folderAfter(folder, finding.fixes[0]);
  expect(mended.files.get(finding.fixes[0].edits[0].file).text).toContain(fixed);
  expect(runRule(rule, mended).findings.map(({ id }) => id)).not.toContain(finding.id);
}

/**
 * Runs tables of named cases. A case is a fixture, or `{ source, fixed, notice, ...fields }`: the
 * text that the first fix leaves, a notice to expect, and fields of the first finding. Findings
 * must fall exactly on the marked ranges. The files of `shared` lie under every case.
 */
export function testRule(rule, { shared = '', valid, invalid }) {
  describe(rule.id, () => {
    for (const [name, given] of Object.entries(valid)) {
      it(`accepts ${name}`, () => checkCase(rule, shared, given, false));
    }
    for (const [name, given] of Object.entries(invalid)) {
      it(`reports ${name}`, () => checkCase(rule, shared, given, true));
    }
  });
}
