import { describe, expect, it } from 'vitest';
import { mentionAt } from '../../../../src/core/prose';
import { meantIn, readText } from '../read-text';

const [PIA, ANSEL, LUBO, EMRYS, TOBIAS, GRETA] = [
  'Pia Varga',
  'Ansel Roke',
  'Lubo Hesk',
  'Emrys Dole',
  'Tobias Wren',
  'Greta Varga',
];

const canon = `
//- canon/characters.md
# Characters

## Pia Varga

Age: 36
Job: harbour health inspector

She trusts nobody.

## Greta Varga

Age: 64

Pia's mother.

## Ansel Roke

Age: 48
Job: detective, county police

He is slow and thorough.

## Lubo Hesk

Age: 30

He keeps the yard.

## Emrys Dole

A lock keeper. He was killed in March, before the story opens.

## Tobias Wren

Also called: the Tin Man

He mends pans.
`;

function likeliestIn(prose, pov) {
  const { reading, marked } = readText(prose, { canon, pov });
  return marked.map((at) => mentionAt(reading, at).links[0]?.person.name);
}

describe('a particular noun', () => {
  it('goes to the one whom canon gives that very role', () => {
    const prose = 'Pia had waited an hour when the ⟦detective⟧ came in. ⟦He⟧ shut the door.';
    expect(likeliestIn(prose, 'Pia')).toEqual([ANSEL, ANSEL]);
  });

  it.each(['customs man', 'surveyor', 'referee'])('brings in “the %s” as a newcomer', (noun) => {
    const marked = noun.replace(/\w+$/, '⟦$&⟧');
    const prose = `Ansel walked down to the gate and showed his card.\n\nThe ${marked} came out of the hut. ⟦He⟧ had a red beard.`;
    expect(likeliestIn(prose, 'Ansel')).toEqual([`The ${noun}`, `The ${noun}`]);
  });

  it('is never surely somebody whom nothing shows to be one', () => {
    const prose = 'Lubo came in. Lubo sat down and took off his boots. The ⟦chemist⟧ was tired.';
    expect(meantIn(prose, { canon, pov: 'Pia' })).not.toContain(LUBO);
  });
});

describe('a guess at a description', () => {
  it('is not made sure by the pronouns that follow it', () => {
    const prose =
      'Lubo waved from the yard.\n\nThe man at the desk took my card. He read it. He frowned. ⟦He⟧ was about sixty.';
    expect(meantIn(prose, { canon, pov: 'Pia' })).not.toContain(LUBO);
  });

  it('does not make a newcomer of somebody who is there already', () => {
    const prose =
      'Ansel handed Greta the rope.\n\nHe had seen her from the bridge: a tall ⟦woman⟧ in green, with her hands in her pockets. She was not hiding.';
    expect(likeliestIn(prose, 'Ansel')).not.toContain(GRETA);
  });
});

describe('the dead and the absent', () => {
  it('do not speak for somebody who is there', () => {
    const prose = `Ansel opened the notebook.

“Emrys taught me to swim,” said Pia. “He was kind. He never shouted, and I miss him.”

“When was that?” ⟦he⟧ asked.`;
    expect(likeliestIn(prose, 'Pia')).toEqual([ANSEL]);
  });

  it('do not act for somebody who is there', () => {
    const prose =
      'Ansel stood on the lock gate.\n\nEmrys lay on the towpath under a sheet.\n\n⟦He⟧ lit a cigarette and walked back to the car.';
    expect(likeliestIn(prose, 'Ansel')).toEqual([ANSEL]);
  });

  it('are not a man who is described as he sits down', () => {
    const prose =
      '“Emrys trained me,” said Pia.\n\nAnsel eased himself into the chair, a heavy ⟦man⟧.';
    expect(meantIn(prose, { canon, pov: 'Pia' })).toEqual([ANSEL]);
  });

  it('are still remembered', () => {
    const prose = 'Pia stood on the lock gate. Emrys had taught her to swim. ⟦He⟧ had been kind.';
    expect(likeliestIn(prose, 'Pia')).toEqual([EMRYS]);
  });

  it('are not the next man who speaks, though they have no name', () => {
    const prose = 'The dead man lay by the weir.\n\n“Mind the mud,” said the ⟦man⟧.';
    expect(likeliestIn(prose, 'Pia')).not.toContain('The dead man');
  });
});

describe('a name that is told', () => {
  it('takes the pronouns on both sides of it, and the stranger before', () => {
    const prose =
      'Ansel rang the bell.\n\n“We are shut,” said the ⟦porter⟧. ⟦His⟧ name was Lubo Hesk, and ⟦he⟧ had a split lip.';
    expect(meantIn(prose, { canon, pov: 'Ansel' })).toEqual([LUBO, LUBO, LUBO]);
  });

  it.each([
    'Ansel was met by a ⟦clerk⟧ whose name was Lubo Hesk.',
    'Ansel knocked. The ⟦clerk⟧’s name was Lubo Hesk.',
    'Ansel knew the face. ⟦He⟧ was called Lubo Hesk.',
  ])('binds in “%s”', (prose) => {
    expect(meantIn(prose, { canon, pov: 'Ansel' })).toEqual([LUBO]);
  });

  it('is not given to a stranger who has been passed by', () => {
    const prose = 'A ⟦waiter⟧ left. Lubo smiled at Pia. His name was Lubo Hesk, after all.';
    expect(meantIn(prose, { canon, pov: 'Pia' })).not.toContain(LUBO);
  });
});

describe('an alias that is a description', () => {
  it('is its bearer in lower case too, though another man has just come in', () => {
    const prose = 'A man came up the lane with Lubo. The tin ⟦man⟧ put down his hammer.';
    expect(meantIn(prose, { canon, pov: 'Pia' })).toEqual([TOBIAS]);
  });
});

describe('speakers', () => {
  const speakersIn = (prose) =>
    readText(prose, { canon }).reading.quotations.map(({ speaker }) => speaker?.person.name);

  it('gives a speech to the owner of what acts beside it', () => {
    expect(speakersIn('Pia waited.\n\nAnsel’s hands trembled. “No.”')).toEqual([ANSEL]);
  });

  it('has the child, and not the mother, say “Mum”', () => {
    const prose = 'Pia and Greta sat in the kitchen with Lubo.\n\n“Sit down, Mum.”';
    const [{ speaker, addressee }] = readText(prose, { canon }).reading.quotations;
    expect([speaker.person.name, addressee.person.name]).toEqual([PIA, GRETA]);
  });
});
