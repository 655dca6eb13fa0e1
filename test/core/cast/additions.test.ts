import { describe, expect, it } from 'vitest';
import { addingFact, addingPerson } from '../../../src/core/cast/additions';
import { folderAfter, Refusal } from '../../../src/core/edits/change-set';
import { projectOf } from '../../support/fixture';

const FILE = 'canon/characters.md';
const bookWith = (notes) =>
  projectOf(`${notes ? `//- ${FILE}\n${notes}` : ''}//- ch01_s01\nIt rained.\n`);
const textAfter = (project, change) => folderAfter(project.folder, change).files.get(FILE).text;
const EYES = { label: 'Eyes', text: 'Green' };

describe('addingPerson', () => {
  it.each([
    [
      'headings',
      '# Cast\n\n### Odile\n\nA pilot.\n\n---\n\n## Notes\n\nNone.\n',
      '# Cast\n\n### Odile\n\nA pilot.\n\n### Jessop\n\n---\n\n## Notes\n\nNone.\n',
    ],
    [
      'a list',
      '# Cast\n\n- **Odile**: a pilot\n',
      '# Cast\n\n- **Odile**: a pilot\n- **Jessop**\n',
    ],
    [
      'a table',
      '# Cast\n\n| Name | Role |\n|---|---|\n| Odile | Pilot |\n',
      '# Cast\n\n| Name | Role |\n|---|---|\n| Odile | Pilot |\n\n## Jessop\n',
    ],
    ['no file', '', '# Characters\n\n## Jessop\n'],
  ])('adds to a cast kept as %s', (_, notes, expected) => {
    const project = bookWith(notes);
    expect(textAfter(project, addingPerson(project, 'Jessop'))).toBe(expected);
  });

  it('refuses somebody who is there, and a name that would not be read as one', () => {
    const project = bookWith('# Cast\n\n## Odile\n\nA pilot.\n');
    expect(() => addingPerson(project, 'odile')).toThrow(Refusal);
    expect(() => addingPerson(project, 'Relationships')).toThrow(/would not be read/);
  });
});

describe('addingFact', () => {
  it.each([
    [
      'a heading',
      '# Cast\n\n## Odile\n\nA pilot.\n\n## Bram\n',
      '# Cast\n\n## Odile\n\nA pilot.\n\n**Eyes:** Green\n\n## Bram\n',
    ],
    [
      'a list item',
      '# Cast\n\n- **Odile**: a pilot\n- **Bram**\n',
      '# Cast\n\n- **Odile**: a pilot\n  - **Eyes:** Green\n- **Bram**\n',
    ],
    [
      'a table’s row',
      '# Cast\n\n| Name | Role |\n|---|---|\n| Odile | Pilot |\n',
      '# Cast\n\n| Name | Role |\n|---|---|\n| Odile | Pilot |\n\n## Odile\n\n**Eyes:** Green\n',
    ],
    ['no entry', '# Cast\n\n## Bram\n', '# Cast\n\n## Bram\n\n## Odile\n\n**Eyes:** Green\n'],
  ])('adds to somebody who has %s', (_, notes, expected) => {
    const project = bookWith(notes);
    expect(textAfter(project, addingFact(project, 'Odile', EYES))).toBe(expected);
  });
});
