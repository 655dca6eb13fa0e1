import { describe, expect, it } from 'vitest';
import { projectOf, textAt } from '../../support/fixture';

const castOf = (markdown) => projectOf(`//- canon/characters.md\n${markdown}`).canon.characters;
const named = (cast) => cast.map(({ name, aliases }) => [name, ...aliases].join(' = '));
const facts = ({ lines }) => lines.map(({ topic, text }) => `${topic}: ${text}`);

describe('the cast', () => {
  it('takes a heading over a table of people for a group', () => {
    const cast = castOf(
      '## Pupils\n| Name | Age |\n|---|---|\n| Ida Thorn | 9 |\n| Ben Roe | 10 |',
    );
    expect(named(cast)).toEqual(['Ida Thorn', 'Ben Roe']);
    expect(facts(cast[1])).toEqual(['age: 10']);
  });

  it('takes the word that opens an entry for what the family calls them', () => {
    const cast = castOf('## Ida Thorn\nA pilot.\n## Lev Thorn\nZeyde, her grandfather, is ninety.');
    expect(named(cast)).toEqual(['Ida Thorn', 'Lev Thorn = Zeyde']);
  });

  it('reads labelled fields, their bullets and their places', () => {
    const { canon, folder } = projectOf(`
      //- canon/characters.md
      # Characters
      ## Protagonist
      **Name:** Ida Thorn ("Thistle")
      **Age:** 31
      ### Distinctive Traits
      **Physical:**
      - Black hair, worn
        in a knot
      - Eyes: grey
      ## Voice Reference
      ### Ida
      - **Verbal Tics:** counts aloud`);
    const [ida] = canon.characters;
    expect(canon.characters).toMatchObject([
      { name: 'Ida Thorn', aliases: ['Thistle'], rank: 'protagonist' },
    ]);
    expect(facts(ida)).toEqual([
      'age: 31',
      'physical: Black hair, worn in a knot',
      'physical: grey',
      'speech: counts aloud',
    ]);
    expect(ida.lines.map(({ span }) => textAt(folder, span))).toEqual([
      '31',
      'Black hair, worn\n  in a knot',
      'grey',
      'counts aloud',
    ]);
  });

  it.each([
    ['### IDA THORN', 'Ida Thorn', []],
    ['## Antagonist: Bram Oake (52)', 'Bram Oake', ['age: 52', 'role: Antagonist']],
    [
      '### 4. Bram Oake (late 40s) – The Miller',
      'Bram Oake',
      ['age: late 40s', 'role: The Miller'],
    ],
    ['## Pilot 2: Idony "Ida" Thorn', 'Idony Thorn = Ida', ['role: Pilot 2']],
    ['### Pim – Ida’s Son', 'Pim', ['role: Ida’s Son']],
    ['- **Ida** — pilot, hates rain', 'Ida', ['other: pilot, hates rain']],
    ['| Name | Age |\n|---|---|\n| Ida Thorn | ~30 |', 'Ida Thorn', ['age: ~30']],
    ['## Idony Thorn (Ida, 31)', 'Idony Thorn = Ida', ['age: 31']],
    ['## Bram Oake (Deceased)', 'Bram Oake', ['role: Deceased']],
    ['## Idony Thorn\n- "Ida" at the mill', 'Idony Thorn = Ida', ['other: "Ida" at the mill']],
    [
      '## Idony Thorn\nEveryone calls her Ida.',
      'Idony Thorn = Ida',
      ['other: Everyone calls her Ida.'],
    ],
    [
      '## Ida Thorn\n- hair: black\n- never lies: it shows',
      'Ida Thorn',
      ['physical: black', 'other: never lies: it shows'],
    ],
    ['- Ida Thorn, pilot, tall', 'Ida Thorn', ['other: pilot, tall']],
    ['- Ida Thorn (31) - pilot', 'Ida Thorn', ['age: 31', 'other: pilot']],
    ['**Ida Thorn** is a pilot.', 'Ida Thorn', ['other: is a pilot.']],
    ['Ida Thorn, thirty, is a pilot.', 'Ida Thorn', ['other: thirty, is a pilot.']],
    ['## Harbour\n### Ida Thorn\n- tall', 'Ida Thorn', ['other: tall']],
    [
      '## Ida Thorn\n### Early Life\nPoor.\n### The Fire\nBurnt.',
      'Ida Thorn',
      ['other: Poor.', 'other: Burnt.'],
    ],
    ['## Ida Thorn\n### Age: 29', 'Ida Thorn', ['age: 29']],
    [
      '## Edith Thorn\n\nGran. She keeps bees.',
      'Edith Thorn = Gran',
      ['other: Gran. She keeps bees.'],
    ],
    [
      '## 주인공: 한서윤 (14세)\n### 기본 정보\n- **나이:** 14세',
      '한서윤',
      ['age: 14세', 'role: 주인공', 'age: 14세'],
    ],
  ])('reads %j', (markdown, name, lines) => {
    const cast = castOf(`# Characters\n\n${markdown}`);
    expect(named(cast)).toEqual([name]);
    expect(facts(cast[0])).toEqual(lines);
  });

  it('takes no heading of notes, and no template, for a person', () => {
    const cast = castOf(`# Characters
## Protagonist
**Name:** [Full name]
**Age:** [Age]
> Example: **Name:** Somebody Else
## Supporting Characters
### [Character Name]
**Role:** [Role]
## Character Dynamics
- **Trust:** slow to come`);
    expect(cast).toEqual([]);
  });

  it('reads the people listed under any heading', () => {
    expect(named(castOf('# Cast\n## The Quay\n- Ida Thorn: pilot\n- Bram Oake: miller'))).toEqual([
      'Ida Thorn',
      'Bram Oake',
    ]);
  });

  it.each([
    ['plain text', 'IDA THORN\nAge: 31\n\nBram Oake\nAge: 52', ['Ida Thorn', 'Bram Oake']],
    [
      'mixed levels of heading',
      '## Ida Thorn\nGreen eyes.\n### Bram Oake\n**Eyes:** brown',
      ['Ida Thorn', 'Bram Oake'],
    ],
    [
      'a sentence that ends on a nickname',
      '## Idony Thorn\nKnown to everyone as Ida. Pilot.',
      ['Idony Thorn = Ida'],
    ],
    [
      'a bare name over its bullets',
      '- Ida Thorn\n  - aka Thistle\n- See also',
      ['Ida Thorn = Thistle'],
    ],
    [
      'names that hold a label’s letters',
      '## Ida Weatherby\nTall.\n## Dobson\nOld.\n## Skinner\nThin.',
      ['Ida Weatherby', 'Dobson', 'Skinner'],
    ],
    ['a definition list', 'Ida Thorn\n: A pilot.', ['Ida Thorn']],
    [
      'an ornamented heading',
      '## ✦ IDA THORN ✦\nThe town knows her as the Widow.',
      ['Ida Thorn = the Widow'],
    ],
    [
      'a table of fields',
      '## Idony Thorn\n| | |\n|-|-|\n| Other names | Ida, Thistle |',
      ['Idony Thorn = Ida = Thistle'],
    ],
    [
      'a pet name among other sentences',
      '## Idony Thorn\nA pilot. Idy at home. Lives in Idbury.\n//- ch01_s01\nShe saw Idy in Idbury.',
      ['Idony Thorn = Idy'],
    ],
    [
      'nobody else’s name for a nickname',
      '## Idony Thorn\nHas a dog called Rex. Her son is called Ivo. Never known as Susan.',
      ['Idony Thorn'],
    ],
    [
      'nicknames after a dash',
      '## Idony Thorn\n- Nicknames - Ida, the Pilot',
      ['Idony Thorn = Ida = the Pilot'],
    ],
    [
      'an opening that the book uses as a name',
      '## Idony Thorn\nIda, or Impish. Tall.\n//- ch01_s01\nShe saw Ida.',
      ['Idony Thorn = Ida'],
    ],
  ])('reads %s', (_, markdown, names) => {
    expect(named(castOf(markdown))).toEqual(names);
  });

  it('reads questions and answers', () => {
    expect(
      facts(castOf('## Ida Thorn\n**How old is she?** 45\n**What colour are her eyes?** Grey.')[0]),
    ).toEqual(['age: 45', 'physical: Grey.']);
  });

  it('says so when it understands nobody', () => {
    const { notices } = projectOf('//- canon/characters.md\nthere is a pilot, and she has a boat');
    expect(notices.map(({ message }) => message).join()).toContain(
      'Nobody was understood in canon/characters.md',
    );
  });

  it('leaves out what is struck out', () => {
    expect(facts(castOf('## Ida Thorn\n- **Hair:** ~~red~~ black')[0])).toEqual([
      'physical: black',
    ]);
  });

  it('makes one person of a table’s row and a fuller entry, and two of a couple', () => {
    const cast = castOf(
      '# Cast\n| Name | Age |\n|-|-|\n| Ida | 31 |\n\n## Captain Ida M. Thorn\n**Role:** pilot\n## Bram and Edith Oake\nMillers.',
    );
    expect(named(cast)).toEqual(['Captain Ida M. Thorn', 'Bram Oake', 'Edith Oake']);
  });

  it.each([
    [
      '## Relationships\n| Character A | Relationship | Character B | Status |\n|-|-|-|\n| Bram | uncle | Ida Thorn |',
    ],
    ['## Ida Thorn\n### Relationships\n- **Bram (uncle, deceased):** taught her the tides'],
    ['## Ida Thorn\n**Relationships:**\n- **[[Bram]]:** uncle'],
    ['## Ida Thorn\n**Family:** Bram (uncle)'],
  ])('reads the relationship in %j', (markdown) => {
    const { relationships } = projectOf(`//- canon/characters.md\n# Characters\n${markdown}`).canon;
    expect(relationships).toMatchObject([{ from: 'Bram', kind: 'uncle', to: 'Ida Thorn' }]);
  });
});

it('reads the world’s places, objects and terms from tables, bullets and headings', () => {
  const { world } = projectOf(`
    //- canon/world.md
    # World
    **Limitations:** There are no horses.
    ## Locations Glossary
    | Location | Description |
    |---|---|
    | Aldern | A hill town |
    ## Places
    ### The Mill
    Built of brick.
    ## Things
    - **Ida's knife**: bone-handled
    - butter-dish: blue glass
    - The sledge — ash
    ## Vocabulary
    Term | Meaning
    --- | ---
    leat | A mill's stream`).canon;
  expect([world.places, world.objects, world.terms].map(named)).toEqual([
    ['Aldern', 'The Mill'],
    ["Ida's knife", 'butter-dish', 'The sledge'],
    ['leat'],
  ]);
  expect(facts(world)).toEqual(['rule: There are no horses.']);
});

it('says where canon and the state disagree on an anchor', () => {
  const { canon, notices } = projectOf(`
    //- canon/timeline.md
    ## Anchor Dates
    | Date | Event | Scene ID |
    |-|-|-|
    | 2024-03-10 | The fair | ch01_s01 |
    | YYYY-MM-DD | [Event] | chXX_sYY |
    //- state/timeline_state.json
    {"anchors": [{"date": "2024-03-12", "event": "The fair", "scene_id": "ch01_s01"}]}`);
  expect(canon.timeline.anchors).toHaveLength(1);
  expect(notices.map(({ message }) => message).join()).toMatch(
    /“The fair” is given twice: canon\/timeline.md has 10 March 2024.*12 March 2024/,
  );
});

describe('the outline', () => {
  const outlineOf = (markdown) => projectOf(`//- beats/outline.md\n${markdown}`).outline;

  it.each([
    '### Chapter 5: "Low Tide"',
    '## CHAPTER FIVE: Low Tide - DONE',
    '### Chapter V — Low Tide (2,000 words)',
    '### ch05 · Low Tide',
    '### Ch 5: Chapter Five: Low Tide',
    '**Ch 5 — Low Tide.** Ida sails.',
    '- Ch5: Low Tide\n- ChX: Somewhere',
    '| # | Title | Status |\n|-|-|-|\n| 5 | Low Tide | drafted |',
  ])('reads the chapter in %j', (markdown) => {
    const { chapters, acts } = outlineOf(`# Outline\n\n## Part II (Chapters 5-9)\n\n${markdown}`);
    expect(chapters).toMatchObject([{ number: 5, title: 'Low Tide', act: 0 }]);
    expect(acts).toHaveLength(1);
  });

  it('reads listed scenes, even where their bullets are indented too little', () => {
    const items = Array.from(
      { length: 11 },
      (_, n) => `${n + 1}. **Tide ${n + 1}** (~1,200 words)\n   - Ida sails.\n   - Characters: Ida`,
    );
    const [{ scenes }] = outlineOf(`### Chapter 2\n\n**Scenes:**\n${items.join('\n')}`).chapters;
    expect(scenes).toHaveLength(11);
    expect(scenes[10]).toMatchObject({
      id: 'ch02_s11',
      title: 'Tide 11',
      targetWords: 1200,
      events: [{ text: 'Ida sails.' }],
      fields: [{ label: 'Characters', text: 'Ida' }],
    });
  });

  it('reads parts with key events and no chapters', () => {
    const { acts, chapters } = outlineOf(
      '## Part 1: Out\n**Key Events:**\n1. Ida sails.\n2. The mast breaks.',
    );
    expect(chapters).toEqual([]);
    expect(acts).toMatchObject([
      { events: [{ text: 'Ida sails.' }, { text: 'The mast breaks.' }] },
    ]);
  });
});

it('checks both of two scenes with one id, and says so', () => {
  const { scenes, notices } = projectOf(
    '//- draft/scenes/ch01_s01 copy.md\n---\nscene_id: ch01_s01\n---\nRain.\n//- ch01_s01\nSun.',
  );
  expect(scenes.map(({ id }) => id).sort()).toEqual(['ch01_s01', 'ch01_s01 copy']);
  expect(notices.map(({ message }) => message).join()).toContain('both have the id ch01_s01');
});

it('orders more than 99 chapters by number, and places scenes that are only planned', () => {
  const { storyScenes } = projectOf(
    '//- ch100_s01\nSun.\n//- ch09_s01\nRain.\n//- beats/scenes/ch10_s01.md\n# Plan\n//- beats/scenes/ch09_s01.md\n# Plan',
  );
  expect(storyScenes.map(({ id, planned }) => [id, planned])).toEqual([
    ['ch09_s01', false],
    ['ch10_s01', true],
    ['ch100_s01', false],
  ]);
});
