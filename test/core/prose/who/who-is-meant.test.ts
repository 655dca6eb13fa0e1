import { describe, expect, it } from 'vitest';
import { mentionAt, recurringPeople } from '../../../../src/core/prose';
import { CAST, meantIn, readText, sureName } from '../read-text';

const [ODILE, CORWEN, ISAVETH, HESTER] = [
  'Odile Marsh',
  'Corwen Tull',
  'Isaveth Drumm',
  'Hester Marsh',
];

describe('mentions', () => {
  it.each([
    ['⟦Odile⟧ sent for ⟦Dr. Tull⟧ and ⟦Miss Drumm⟧.', [ODILE, CORWEN, ISAVETH]],
    ['Odile met Corwen. ⟦She⟧ gave ⟦him⟧ the oar.', [ODILE, CORWEN]],
    ['Odile waited for her ⟦brother⟧.', [CORWEN]],
    ['Corwen frowned. “I take after our ⟦mother⟧,” said Odile.', [HESTER]],
    ['Odile sat with ⟦Gran⟧.', [HESTER]],
    ['Corwen came in. Odile gave the ⟦doctor⟧ a chair.', [CORWEN]],
    ['Hester sat down. For all ⟦her⟧ years, Odile was quick.', [ODILE]],
    ['Odile waved. Isaveth and ⟦her⟧ uncle came down.', [ISAVETH]],
    ['Odile called to Isaveth. The ⟦latter⟧ was asleep.', [ISAVETH]],
    ['“⟦I⟧ warned ⟦you⟧, Corwen,” said Odile.', [ODILE, CORWEN]],
    ['“He said, ‘⟦I⟧ shall be late,’” said Odile.', [undefined]],
  ])('reads “%s”', (prose, people) => {
    expect(meantIn(prose, { pov: 'Odile' })).toEqual(people);
  });

  it('makes the viewpoint the “I” of the narration, and never its “she”', () => {
    expect(meantIn('⟦I⟧ found Isaveth by the weir. ⟦She⟧ was crying.', { pov: 'Odile' })).toEqual([
      ODILE,
      ISAVETH,
    ]);
  });

  it('gives a shared surname to the viewpoint', () => {
    expect(meantIn('⟦Marsh⟧ tied up the boat.', { pov: 'Odile' })).toEqual([ODILE]);
  });

  it('does not take a stranger for the viewpoint', () => {
    const prose = 'Odile looked up. The young ⟦woman⟧ had dark hair, and ⟦she⟧ carried a case.';
    expect(meantIn(prose, { pov: 'Odile' })).not.toContain(ODILE);
  });

  it('does not take Mrs. Drumm for a girl of twelve', () => {
    expect(meantIn('⟦Mrs. Drumm⟧ came to the door.')).toEqual(['Mrs. Drumm']);
  });

  it('does not have somebody watch their own eyes', () => {
    const prose = 'Hester took the card. Odile watched ⟦her⟧ eyes go along the line.';
    expect(meantIn(prose, { pov: 'Odile' })).not.toContain(ODILE);
  });

  it('keeps the runners-up, with probabilities that add up to 1 at most', () => {
    const { reading, marked } = readText(
      'Odile stood beside Hester on the quay. It rained on ⟦her⟧.',
    );
    const { links } = mentionAt(reading, marked[0]);
    expect(links.map(({ person }) => person.name)).toEqual(expect.arrayContaining([ODILE, HESTER]));
    expect(links.reduce((sum, { confidence }) => sum + confidence, 0)).toBeLessThanOrEqual(1.001);
  });
});

describe('hindsight', () => {
  const likeliestIn = (prose, options) => {
    const { reading, marked } = readText(prose, options);
    return marked.map((at) => mentionAt(reading, at).links[0].person.name);
  };

  it('gives a stranger the name that they go on to give', () => {
    const prose = `A tall ⟦man⟧ stood on the quay. ⟦He⟧ had no hat.

“Corwen Tull,” he said. “You sent for me.”

Odile nodded. Corwen stepped into the boat.`;
    expect(likeliestIn(prose, { pov: 'Odile' })).toEqual([CORWEN, CORWEN]);
  });

  it('leaves a stranger one who is seen beside the named', () => {
    const prose = 'Corwen stood on the quay. A tall ⟦man⟧ pushed past Corwen and went up the hill.';
    expect(likeliestIn(prose, { pov: 'Odile' })).not.toContain(CORWEN);
  });

  it('takes from the outline whom a scene never names', () => {
    const canon = `${CAST}\n//- beats/outline.md\n## Chapter 1\n\n### Scene 1\n\n- Odile calls on Corwen.`;
    const prose = '⟦He⟧ lived over the chandler’s. I knocked, and he let me in. He looked tired.';
    expect(likeliestIn(prose, { pov: 'Odile', canon })).toEqual([CORWEN]);
    expect(likeliestIn(prose, { pov: 'Odile' })).not.toContain(CORWEN);
  });
});

describe('speakers', () => {
  const speakersIn = (prose) =>
    readText(prose).reading.quotations.map(({ speaker }) => sureName(speaker));

  it.each([
    ['“Go,” said Odile. “Now.”', [ODILE, ODILE]],
    ['Corwen said, “Wait.”', [CORWEN]],
    ['Corwen put down the oar. “Enough.”', [CORWEN]],
    ['“Who is there?” said a voice.', [undefined]],
    ['“Ready?” said Odile.\n\n“No,” said Corwen.\n\n“Why not?”', [ODILE, CORWEN, ODILE]],
  ])('reads %j', (prose, speakers) => {
    expect(speakersIn(prose)).toEqual(speakers);
  });

  it('finds who is spoken to', () => {
    const { reading } = readText('“Sit down,” Odile told Corwen.');
    expect(sureName(reading.quotations[0].addressee)).toBe(CORWEN);
  });
});

describe('a book without canon', () => {
  const prose = `Tobrek Vane came to Hethering in May. “Rope,” said Tobrek. Everything stopped.

Nessaly shook her head. “No, Mr. Vane,” Nessaly said, and helped herself. Silence fell on Hethering.`;

  it('has its people, with their forms and sex, and no places or everyday words among them', () => {
    const { project } = readText(prose, { canon: '' });
    expect(
      recurringPeople(project).map(({ person: { name, sex }, count }) => [name, sex, count]),
    ).toEqual([
      ['Tobrek Vane', 'male', 3],
      ['Nessaly', 'female', 2],
    ]);
  });
});
