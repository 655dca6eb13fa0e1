import { describe, expect, it } from 'vitest';
import { clausesOf } from '../../../src/core/planning/events/clauses';
import { readProject } from '../../../src/core/project/read-project';
import { bookOf } from './support';

const project = readProject(bookOf());
const cut = (text) => clausesOf(project, text);

describe('an outline’s sentence', () => {
  it.each([
    ['Marit confronts Brekke and lets him go.', ['Marit confronts Brekke', 'Marit lets him go']],
    ['Marit falls, gets up and climbs on.', ['Marit falls', 'Marit gets up', 'Marit climbs on']],
    ['The lamp fails and Tobias rings the bell.', ['The lamp fails', 'Tobias rings the bell']],
    ['Marit and Ingrid row out.', ['Marit and Ingrid row out']],
    ['Marit buys oil and wicks.', ['Marit buys oil and wicks']],
    ['Fog; a ship on the reef.', ['Fog', 'A ship on the reef']],
    [
      'After the gale Marit sleeps and dreams of home.',
      ['After the gale Marit sleeps', 'Marit dreams of home'],
    ],
    [
      'Marit learns that Tobias lied and that Brekke knew.',
      ['Marit learns that Tobias lied and that Brekke knew'],
    ],
    [
      'Marit learns that the oil is gone, and gives up.',
      ['Marit learns that the oil is gone', 'Marit gives up'],
    ],
  ])('%s', (text, clauses) => {
    expect(cut(text).map((clause) => clause.text)).toEqual(clauses);
  });

  it.each([
    ['Brekke questions Ingrid.', 'confront'],
    ['Marit will not sign.', 'refuse'],
    ['Tobias is killed.', 'death'],
    ['Marit finds out who paid.', 'learn'],
    ['The funeral.', 'mourn'],
    ['Her grey coat.', undefined],
  ])('%s is %s', (text, kind) => {
    expect(cut(text)[0].kind?.name).toBe(kind);
  });

  it('tells who is there from who is spoken of', () => {
    const [clause] = cut('Marit tells Ingrid that Brekke has Tobias’s key.');
    expect(clause).toMatchObject({ actors: ['Marit Solheim'], objects: ['Ingrid Voss'] });
  });

  it('reads an aim only from what somebody sets out to do', () => {
    const aims = [
      'Marit searches the store.',
      'Marit fails to light the lamp.',
      'Marit loses the key.',
    ];
    expect(aims.map((text) => cut(text)[0].aim)).toEqual([
      'search the store',
      'light the lamp',
      undefined,
    ]);
  });
});
