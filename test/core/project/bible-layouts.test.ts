import { describe, expect, it } from 'vitest';
import { analyse } from '../../../src/core/analysis';
import { undecorated } from '../../../src/core/project/canon/names';
import { readProject } from '../../../src/core/project/read-project';
import { fixture, folderOf } from '../../support/fixture';

const SCENE = `//- ch01_s01 | date: 2021-06-04 | pov: Tom
Tom opened the door. Ada stood on the step. She pushed back her ⟦red⟧ hair.

Ada narrowed her ⟦brown⟧ eyes.

Ada was ⟦forty-five⟧ that year.

Tom had always liked his ⟦cousin⟧ Ada.
`;

const LAYOUTS = {
  'a definition list': `Ada Quill\n: 34, black hair, green eyes. Tom's sister.\n\nTom Quill\n: 30, a carpenter.`,
  'plain text with names in capitals': `ADA QUILL\n34, black hair, green eyes. Tom's sister.\n\nTOM QUILL\n30, a carpenter.`,
  'plain text': `Ada Quill\n34, black hair, green eyes. Tom's sister.\n\nTom Quill\n30, a carpenter.`,
  'fields under a bare name': `Ada Quill\nAge: 34\nHair: black\nEyes: green\nFamily: Tom (brother)\n\nTom Quill\nAge: 30`,
  'a form filled in for each': `Name: Ada Quill\nAge: 34\nHair: black\nEyes: green\nFamily: Tom (brother)\n\nName: Tom Quill\nAge: 30`,
  'forms between rules': `**Name:** Ada Quill\n**Age:** 34\n**Hair:** black\n**Eyes:** green\n**Brother:** Tom\n\n---\n\n**Name:** Tom Quill\n**Age:** 30`,
  'a paragraph for each': `Ada Quill is thirty-four, with black hair and green eyes. She is Tom's sister.\n\nTom Quill is thirty, and a carpenter.`,
  'paragraphs that open in bold': `**Ada Quill** is thirty-four, with black hair and green eyes. She is Tom's sister.\n\n**Tom Quill** is thirty, and a carpenter.`,
  'a bold name and a full stop': `**Ada Quill.** Thirty-four. Black hair, green eyes. Tom's sister.\n\n**Tom Quill.** Thirty. A carpenter.`,
  'bold names as headings': `**Ada Quill**\n\nThirty-four. Black hair, green eyes. Tom's sister.\n\n**Tom Quill**\n\nThirty. A carpenter.`,
  'names in italics': `*Ada Quill* — 34, black hair, green eyes, Tom's sister.\n\n*Tom Quill* — 30, a carpenter.`,
  'a numbered list': `1. Ada Quill (34): black hair, green eyes, Tom's sister\n2. Tom Quill (30): a carpenter`,
  'surnames first': `## Quill, Ada\n\n34; black hair, green eyes; sister of Tom.\n\n## Quill, Tom\n\n30; a carpenter.`,
  'a row for each': `| Name | Age | Hair | Eyes | Notes |\n|---|---|---|---|---|\n| Ada Quill | 34 | black | green | Tom's sister |\n| Tom Quill | 30 | fair | blue | carpenter |`,
  'a column for each': `| | Ada Quill | Tom Quill |\n|---|---|---|\n| Age | 34 | 30 |\n| Hair | black | fair |\n| Eyes | green | blue |\n| Family | Tom's sister | |`,
  'a table of fields and values': `## Ada Quill\n\n| Field | Value |\n|---|---|\n| Age | 34 |\n| Hair | black |\n| Eyes | green |\n| Brother | Tom |\n\n## Tom Quill\n\n| Field | Value |\n|---|---|\n| Age | 30 |`,
  'a table of one row': `## Ada Quill\n\n| Age | Hair | Eyes | Family |\n|---|---|---|---|\n| 34 | black | green | Tom's sister |\n\n## Tom Quill\n\nA carpenter.`,
  'fenced YAML':
    '## Ada Quill\n\n```yaml\nage: 34\nhair: black\neyes: green\nbrother: Tom\n```\n\n## Tom Quill\n\nA carpenter.',
  'Obsidian’s inline fields': `## Ada Quill\n\nage:: 34\nhair:: black\neyes:: green\nbrother:: [[Tom Quill]]\n\n## Tom Quill\n\nA carpenter.`,
  'fields on one line': `## Ada Quill\n\n**Age:** 34 | **Hair:** black | **Eyes:** green | **Brother:** Tom\n\n## Tom Quill\n\nA carpenter.`,
  'fields with dashes': `## Ada Quill\n\n- Age – 34\n- Hair – black\n- Eyes – green\n- Brother – Tom\n\n## Tom Quill\n\nA carpenter.`,
  'fields with equals signs': `## Ada Quill\n\nage = 34\nhair = black\neyes = green\nbrother = Tom\n\n## Tom Quill\n\nA carpenter.`,
  'a heading for each field': `## Ada Quill\n\n### Age\n\n34\n\n### Hair\n\nBlack\n\n### Eyes\n\nGreen\n\n### Family\n\n- Tom (brother)\n\n## Tom Quill\n\nA carpenter.`,
  'nested bullets': `- Ada Quill\n  - Age: 34\n  - Looks\n    - Hair: black\n    - Eyes: green\n  - Family\n    - Tom, brother\n- Tom Quill\n  - Age: 30`,
  'quoted notes': `## Ada Quill\n\n> 34. Black hair, green eyes. Tom's sister.\n\n## Tom Quill\n\n> A carpenter.`,
  'a callout': `## Ada Quill\n\n> [!info] Basics\n> Age: 34\n> Hair: black\n> Eyes: green\n> Brother: Tom\n\n## Tom Quill\n\nA carpenter.`,
  'a checklist': `## Ada Quill\n\n- [x] 34 years old\n- [x] black hair\n- [x] green eyes\n- [x] Tom's sister\n\n## Tom Quill\n\nA carpenter.`,
  'underlined headings': `Ada Quill\n---------\n\n34. Black hair, green eyes. Tom's sister.\n\nTom Quill\n---------\n\nA carpenter.`,
  emoji: `## 🌿 Ada Quill\n\n- 🎂 **Age:** 34\n- 💇 **Hair:** black\n- 👁️ **Eyes:** green\n- 👪 **Family:** Tom (brother)\n\n## 🔨 Tom Quill\n\nA carpenter.`,
  'wiki links': `## [[Ada Quill]]\n\n34, black hair, green eyes. Sister of [[Tom Quill|Tom]].\n\n## [[Tom Quill]]\n\nA carpenter.`,
  'blocks that fold away': `<details>\n<summary>Ada Quill</summary>\n\n34, black hair, green eyes. Tom's sister.\n\n</details>\n\n<details>\n<summary>Tom Quill</summary>\n\nA carpenter.\n\n</details>`,
  'the cast list of a play': `ADA QUILL, 34, Tom's sister. Black hair, green eyes.\nTOM QUILL, 30, a carpenter.`,
  'roles as headings': `## The sister\n\nAda Quill, 34. Black hair, green eyes. Tom's sister.\n\n## The carpenter\n\nTom Quill, 30.`,
  'bold fields with no colon': `## Ada Quill\n\n**Age** 34\n**Hair** black\n**Eyes** green\n**Family** Tom's sister\n\n## Tom Quill\n\nA carpenter.`,
};

function checked(bible) {
  const { folder, marks } = fixture(`//- canon/characters.md\n# Characters\n\n${bible}\n${SCENE}`);
  const { project, findings } = analyse(folder);
  const isFound = ({ start }) =>
    findings.some(({ span }) => span.start <= start && start < span.end);
  return { cast: project.canon.characters.map(({ name }) => name), found: marks.map(isFound) };
}

describe('the same facts about two people', () => {
  it.each(Object.entries(LAYOUTS))('are read from %s', (_, bible) => {
    expect(checked(bible)).toEqual({
      cast: ['Ada Quill', 'Tom Quill'],
      found: [true, true, true, true],
    });
  });

  it('are read from lists by topic', () => {
    const bible =
      '## Ages\n\n- Ada: 34\n- Tom: 30\n\n## Appearance\n\n- Ada: black hair, green eyes';
    expect(checked(bible)).toEqual({ cast: ['Ada', 'Tom'], found: [true, true, true, false] });
  });
});

describe('a heading', () => {
  it.each([
    ['Ada Quill (the heir; "the Widow")', ['the Widow'], ['the heir']],
    ['Ada Quill ("Addie", 34)', ['Addie'], ['34']],
    ['Ada Quill (aka "Addie")', ['Addie'], []],
    ['Ada Quill ("Addie" or "Ads")', ['Addie', 'Ads'], []],
    ['Ada ("Addie") Quill', ['Addie'], []],
    ['Ada Quill (34, nurse (retired))', [], ['34', 'nurse (retired)']],
    ['Ada Quill (the cook', [], ['the cook']],
    ['Ada Quill 34', [], ['34']],
    ['Ada Quill; the cook', [], ['the cook']],
    ['Ada Quill. The cook', [], ['The cook']],
    ['Ada Quill = the cook', [], ['the cook']],
    ['Ada Quill née Marsh', [], ['née Marsh']],
    ['Ada Quill → Ada Marsh', ['Ada Marsh'], []],
    ['Ada Quill (later Ada Marsh)', ['Ada Marsh'], []],
    ['QUILL, Ada (34)', [], ['34']],
  ])('%s names Ada Quill', (title, aliases, asides) => {
    expect(undecorated(title)).toEqual({ name: 'Ada Quill', aliases, asides });
  });

  it.each(['Ada, Cook', 'Ada, Tom', 'Ada, Protagonist'])('%s names Ada', (title) => {
    expect(undecorated(title).name).toBe('Ada');
  });
});

describe('notes that stand apart from an entry', () => {
  const canonOf = (file, text) => readProject(folderOf(`//- canon/${file}.md\n${text}`)).canon;

  it.each(['Natures', 'Notes'])('are their person’s, under the heading %s', (heading) => {
    const { characters } = canonOf(
      'characters',
      `## Ada Quill\nA pilot.\n## Tom Quill\nA cook.\n## ${heading}\n- Ada: never lies\n- Tom: shy`,
    );
    expect(characters.map(({ lines }) => lines.map(({ text }) => text))).toEqual([
      ['A pilot.', 'never lies'],
      ['A cook.', 'shy'],
    ]);
  });

  it('do not make a person of the file’s title', () => {
    const text = '# Who\nAges: as of May\n## Ada Quill\nA pilot.\n## Tom Quill\nA cook.';
    const { characters } = canonOf('characters', text);
    expect(characters.map(({ name }) => name)).toEqual(['Ada Quill', 'Tom Quill']);
  });

  it.each([
    '| Name | Age |\n|---|---|\n| Orsk Vell | 40 |\n| Isaveth Drumm | 34 |',
    'Kept by the mate.\n## Officers\n### Orsk Vell\nA pilot.\n### Isaveth Drumm\nA cook.',
    '- **Orsk Vell** is a pilot.\n- **Isaveth Drumm** is a cook.\n\nMore to come.\n\nAsk Tom.',
  ])('do not make a person of a title that looks like a name, over %j', (text) => {
    const { characters } = canonOf('characters', `# The Muster Roll\n${text}`);
    expect(characters.map(({ name }) => name)).toEqual(['Orsk Vell', 'Isaveth Drumm']);
  });

  it.each(['(the stranger, the Voice)', '— The Voice of Reason', '(34, relationship coach)'])(
    'are not made of an entry headed %s',
    (aside) => {
      const { characters } = canonOf(
        'characters',
        `## Cast\n### Ada ${aside}\nBlack hair.\n### Tom Quill\nA cook.`,
      );
      expect(characters.map(({ name }) => name)).toEqual(['Ada', 'Tom Quill']);
    },
  );

  it.each(['General Orsk', 'The Narrator'])('are not made of the entry for %s', (name) => {
    const { characters } = canonOf('characters', `## ${name}\nBlack hair.\n## Tom Quill\nA cook.`);
    expect(characters.map((one) => one.name)).toEqual([name, 'Tom Quill']);
  });

  it.each(['Always Pip.', 'Pip for short.', 'A girl. "Pip". Aged nine.'])(
    'give a pet name in %j',
    (text) => {
      const { characters } = canonOf('characters', `## Ada Quill\n${text}\n## Tom Quill\nA cook.`);
      expect(characters[0].aliases).toEqual(['Pip']);
    },
  );

  it('take the name under a role for a file’s person', () => {
    const text = '//- characters/mentor.md\n# The Tinkerer\n\n**Orsk**\n\n## Basics\n- **Age:** 70';
    expect(readProject(folderOf(text)).canon.characters.map(({ name }) => name)).toEqual(['Orsk']);
  });

  it('do not make a person of a family over its members', () => {
    const { characters } = canonOf(
      'characters',
      '## The Quills\n- **Ada:** a pilot\n- **Tom:** a cook',
    );
    expect(characters.map(({ name }) => name)).toEqual(['Ada', 'Tom']);
  });

  it('are no place, where a world’s rules stand among its places', () => {
    const { world } = canonOf(
      'world',
      '# Places\n## The Magic Lantern\nAn inn.\n## Rules\nNo guns.',
    );
    expect(world.places.map(({ name }) => name)).toEqual(['The Magic Lantern']);
  });

  it.each(['The compass — brass', '- _The compass_ – brass', '- The compass\n  - brass'])(
    'take a label from %j',
    (text) => {
      expect(canonOf('world', text).world.lines).toMatchObject([
        { label: 'The compass', text: 'brass' },
      ]);
    },
  );
});
