import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { replacingIn } from '../../../src/core/edits/change-set';
import { textOfDocx } from '../../../src/core/formats/tools/docx';
import { textOfRtf } from '../../../src/workspace/disk/rtf';
import { openOnDisk, writeFiles } from '../../support/disk';
import { story } from '../../support/filler';

const summary = ({ analysis: { project } }) => ({
  layout: project.layout,
  title: project.title,
  scenes: project.scenes.map(({ id, chapterTitle, prose }) => [id, chapterTitle, prose.trim()]),
  cast: project.canon.characters.map(({ name }) => name),
});
const messages = ({ analysis }) => analysis.notices.map(({ message }) => message).join('\n');

function expectReadOnly(novel) {
  const [{ body }] = novel.analysis.project.scenes;
  expect(() => novel.apply({ label: 'Cut', edits: [replacingIn(novel.folder, body, '')] })).toThrow(
    /never writes there/,
  );
}

it('reads a Longform project in its index’s order', () => {
  const novel = openOnDisk({
    'Book/Index.md':
      '---\nlongform:\n  format: scenes\n  title: The Mill\n  sceneFolder: Scenes\n  scenes:\n    - Out\n    - - Quay\n      - Boat\n    - Back\n    - Gone\n---\n',
    'Book/Scenes/Out.md': '',
    'Book/Scenes/Quay.md': 'She met [[Bram Oake|Bram]].',
    'Book/Scenes/Boat.md': story(1),
    'Book/Scenes/Back.md': story(2),
    'Book/Scenes/Unlisted.md': story(3),
    'Characters/Bram Oake.md': 'A miller.',
  });
  expect(summary(novel)).toEqual({
    layout: 'Obsidian with Longform',
    title: 'The Mill',
    scenes: [
      ['ch01_s01', 'Out', expect.stringMatching(/^She met +Bram +\.$/)],
      ['ch01_s02', 'Out', story(1)],
      ['ch02_s01', 'Back', story(2)],
    ],
    cast: ['Bram Oake'],
  });
  expect(messages(novel)).toContain('lists “Gone”');
});

describe('novelWriter', () => {
  const item = (
    handle,
    parent,
    order,
    kind,
    name,
    { type = 'FILE', layout = 'DOCUMENT', active = 'yes' } = {},
  ) =>
    `<item handle="${handle}" parent="${parent}" order="${order}" type="${type}" class="${kind}" layout="${layout}"><name active="${active}">${name}</name></item>`;
  const index = (items, doctype = '') =>
    `<?xml version="1.0"?>${doctype}<novelWriterXML><project><name>Ida &amp; Bram</name></project><content>${items.join('')}</content></novelWriterXML>`;
  const ITEMS = [
    item('r1', 'None', 0, 'NOVEL', 'Novel', { type: 'ROOT' }),
    item('b', 'r1', 1, 'NOVEL', 'Quay'),
    item('a', 'r1', 0, 'NOVEL', 'Out'),
    item('c', 'r1', 2, 'NOVEL', 'Cut', { active: 'no' }),
    item('r2', 'None', 1, 'CHARACTER', 'Characters', { type: 'ROOT' }),
    item('d', 'r2', 0, 'CHARACTER', 'Ida Thorn', { layout: 'NOTE' }),
    item('r3', 'None', 2, 'ARCHIVE', 'Archive', { type: 'ROOT' }),
    item('e', 'r3', 0, 'ARCHIVE', 'First try'),
  ];
  const CONTENT = {
    'content/a.nwd': '%%~name: Out\n%%~kind: NOVEL/DOCUMENT\n## Out\n',
    'content/b.nwd': `%%~name: Quay\n### Quay\n\n@pov: Ida\n\n% a comment\n\n[b]${story(1)}[/b]\n`,
    'content/c.nwd': story(2),
    'content/d.nwd': '%%~name: Ida Thorn\n# Ida Thorn\n\n@tag: Ida\n\nA miller.',
    'content/e.nwd': story(3),
  };

  it('is read by its tree, followed live and never written', () => {
    const novel = openOnDisk({ 'nwProject.nwx': index(ITEMS), ...CONTENT });
    expect(summary(novel)).toEqual({
      layout: 'novelWriter',
      title: 'Ida & Bram',
      scenes: [['ch01_s01', 'Out', story(1)]],
      cast: ['Ida Thorn'],
    });
    expect(novel.analysis.project.scenes[0]).toMatchObject({ pov: 'Ida', title: 'Quay' });
    expectReadOnly(novel);
    writeFiles(novel.root, {
      'nwProject.nwx': index(ITEMS).replace('active="no"', 'active="yes"'),
    });
    novel.refresh(['nwProject.nwx']);
    expect(novel.analysis.project.scenes).toHaveLength(2);
  });

  it.each([
    ['entities', index(ITEMS, '<!DOCTYPE a [<!ENTITY b "c">]>'), /entities/],
    ['a tag left open', '<novelWriterXML><content>', /nwProject.nwx was not read/],
  ])('costs a notice if its index has %s', (_, xml, cause) => {
    expect(messages(openOnDisk({ 'nwProject.nwx': xml, ...CONTENT }))).toMatch(cause);
  });
});

it('reads a Scrivener project by its binder, and never writes it', () => {
  const item = (id, type, title, children = '') =>
    `<BinderItem UUID="${id}" Type="${type}"><Title>${title}</Title><Children>${children}</Children></BinderItem>`;
  const binder = [
    item(
      'D',
      'DraftFolder',
      'Manuscript',
      item('C', 'Folder', 'Out', item('B', 'Text', 'Quay') + item('A', 'Text', 'Boat')),
    ),
    item('P', 'Folder', 'Characters', item('I', 'Text', 'Ida Thorn')),
    item('T', 'TrashFolder', 'Trash', item('X', 'Text', 'Cut')),
  ];
  const texts = { A: story(1), B: story(2), I: 'Age: 31', X: story(3) };
  const novel = openOnDisk({
    'The Mill.scriv/The Mill.scrivx': `<ScrivenerProject><Binder>${binder.join('')}</Binder></ScrivenerProject>`,
    ...Object.fromEntries(
      Object.entries(texts).map(([id, text]) => [
        `The Mill.scriv/Files/Data/${id}/content.rtf`,
        `{\\rtf1\\ansi ${text}}`,
      ]),
    ),
  });
  expect(summary(novel)).toEqual({
    layout: 'Scrivener',
    title: 'The Mill',
    scenes: [
      ['ch01_s01', 'Out', story(2)],
      ['ch01_s02', 'Out', story(1)],
    ],
    cast: ['Ida Thorn'],
  });
  expectReadOnly(novel);
});

it('reads RTF’s escapes, and none of its tables or Scrivener’s marks', () => {
  const rtf = String.raw`{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Palatino;}}{\*\generator A tool;}<$Scr_Ps::0>\'93Caf\'e9,\'94 {\i she} said\u8212?twice\uc0\u8230 \par Then \{this\}.}`;
  expect(textOfRtf(strToU8(rtf))).toBe('“Café,” she said—twice…\n\nThen {this}.');
});

describe('Word', () => {
  const run = (text) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;
  const paragraph = (content, properties = '') =>
    `<w:p><w:pPr>${properties}</w:pPr>${content}</w:p>`;
  const docx = (body) =>
    zipSync({
      'word/document.xml': strToU8(`<w:document xmlns:w="w"><w:body>${body}</w:body></w:document>`),
      'word/styles.xml': strToU8(
        '<w:styles xmlns:w="w"><w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style></w:styles>',
      ),
    });
  const heading = (text) => paragraph(run(text), '<w:pStyle w:val="Titre1"/>');

  it('is read with its tracked changes accepted', () => {
    const tracked = `${run('Her hair was ')}<w:del><w:r><w:delText>red</w:delText></w:r></w:del><w:ins>${run('black')}</w:ins>`;
    const body =
      heading('Chapter 1') +
      paragraph(tracked, '<w:rPr><w:del/></w:rPr>') +
      paragraph(run(' &amp; short.'));
    expect(textOfDocx(docx(body))).toBe('# Chapter 1\n\nHer hair was black & short.\n\n');
  });

  it('is split into chapters, and never written', () => {
    const body = [1, 2]
      .map((number) => heading(`Chapter ${number}: Tide`) + paragraph(run(story(number))))
      .join('');
    const novel = openOnDisk({ 'My Novel.docx': docx(body) });
    expect(summary(novel).scenes).toEqual([
      ['ch01_s01', 'Tide', story(1)],
      ['ch02_s01', 'Tide', story(2)],
    ]);
    expectReadOnly(novel);
  });

  it('is refused unopened if it would unpack past the limit', () => {
    // The unzipper itself refuses a size that so few bytes could never unpack to.
    const bytes = Buffer.from(
      docx(paragraph(run(Array.from({ length: 40_000 }, (_, n) => Math.sin(n)).join()))),
    );
    const SIZE_IN_DIRECTORY = 24;
    bytes.writeUInt32LE(
      200 * 2 ** 20,
      bytes.indexOf('PK\x01\x02', 0, 'latin1') + SIZE_IN_DIRECTORY,
    );
    expect(() => textOfDocx(bytes)).toThrow(/more than 80 MB/);
  });
});
