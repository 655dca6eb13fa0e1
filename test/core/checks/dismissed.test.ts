import { describe, expect, it } from 'vitest';
import { dismissing } from '../../../src/core/checks/choices';
import { sifted } from '../../../src/core/checks/dismissed';
import { toFindings } from '../../../src/core/checks/run-rules';
import { folderAfter } from '../../../src/core/edits/change-set';
import { readProject } from '../../../src/core/project/read-project';
import { fixture } from '../../support/fixture';

/** A scene, with one finding for each marked range. */
function checked(prose, { settings = '{"version": 1}', subject = 'driving' } = {}) {
  const { folder, marks } = fixture(`//- throughline.json\n${settings}\n//- ch01_s01\n${prose}`);
  const project = readProject(folder);
  const problems = marks.map((span) => ({ span, subject, severity: 'MAJOR' }));
  return { project, found: toFindings(project, { id: 'conduct', checker: 'canon' }, problems) };
}

function dismissalOf(prose) {
  const { project, found } = checked(prose);
  const after = folderAfter(project.folder, dismissing(project, found[0], 'intentional'));
  return JSON.parse(after.files.get('throughline.json').text);
}

function staysDismissed(prose, stored, subject?) {
  const { project, found } = checked(prose, { settings: JSON.stringify(stored), subject });
  return found.map((finding) => !sifted(project, found).findings.includes(finding));
}

const stored = dismissalOf('Nan ⟦drove us⟧ home and lit a pipe.');
const withoutSentence = { ...stored, dismissed: [{ ...stored.dismissed[0], sentence: undefined }] };

describe.each([
  ['with its sentence', stored],
  ['stored without one', withoutSentence],
])('a dismissal %s', (_, settings) => {
  it('holds when the rule comes to mark other words for the same slip', () => {
    expect(staysDismissed('It rained. Nan ⟦drove⟧ us home and lit a pipe.', settings)).toEqual([
      true,
    ]);
  });

  it('lapses when the sentence changes', () => {
    expect(staysDismissed('Nan ⟦drove us⟧ to town and lit a pipe.', settings)).toEqual([false]);
  });

  it('does not cover another slip in the sentence', () => {
    expect(staysDismissed('Nan drove us home and ⟦lit a pipe⟧.', settings, 'smoking')).toEqual([
      false,
    ]);
  });
});

it('holds when the rule comes to name the slip differently', () => {
  expect(staysDismissed('Nan ⟦drove us⟧ home and lit a pipe.', stored, 'cars')).toEqual([true]);
});
