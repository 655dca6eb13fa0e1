import { expect } from 'vitest';
import { age } from '../../../../../src/core/checks/canon/people/age';
import { testRule } from '../../../../support/rule-tester';
import { CAST, entry, scene, scenes } from './cast';

const BORN = entry('**Born:** 4 May 1890');
const undated = (prose, id = 'ch01_s01') => scene(prose, id, 'status: drafted');

testRule(age, {
  shared: CAST,
  valid: {
    ...scenes('Odile would be out of debt when she was forty.'),
    ...scenes('When Bram was a boy of nineteen, he bought the ferry.'),
    ...scenes(
      'Odile read the message.\n\n*I am 42, and have all my own teeth.*',
      'Odile looked at the mare. She was twenty-two and going blind.',
      'Odile had a reading age of forty.',
      '“When I’m forty I’m leaving,” said Odile.',
    ),
    ...scenes(
      'Corwen was twenty over budget.',
      '“So I’m twelve years old, and Father hands me the oars,” said Odile.',
    ),
    'a child called a young lady':
      entry('**Age:** 10') + scene('Odile was a determined young lady.'),
    'somebody who does not age':
      entry('**Age:** 54\n\nShe has not aged since the wreck.') + scene('Odile was forty-four.'),
    ...scenes(
      'Odile dressed for tomorrow’s 7 AM boat.',
      'Odile thought of the mill. Nine-year-old Odile ran through it.',
      'Odile was already an old woman.',
    ),
    'somebody with a seeming age and a real one':
      entry('**Age:** Appears 24, actually 90') + scene('Odile was twenty-four.'),
    ...scenes(
      'Odile checked the oars, and there were sixty in the rack.',
      'Odile was forty pounds in debt.',
      'Odile was four years older than Corwen.',
      'Odile counted the strokes, and at sixty she stopped.',
    ),
    ...scenes(
      'Odile was thirty-one.',
      'Odile was about thirty.',
      'Hester was nearly seventy.',
      'Bram was fifty-six years old.',
      'Odile was twelve when the mill burned.',
      'At nineteen Odile had left home.',
      'At six, Odile locked up.',
      'Odile was ten minutes late.',
      'Odile was one of the last.',
      'Hester looked forty.',
      '“I’m a hundred and ten,” said Odile.',
      '“Odile is about thirty-five,” said Corwen.',
      'Odile passed a boy of fourteen.',
    ),
    'an age that has moved on with the dates':
      scene('Odile waited.') + scene('Odile was forty-one.', 'ch09_s01', 'date: 1931-04-01'),
    'the age on a birthday': BORN + scene('Odile was thirty-one.', 'ch01_s01', 'date: 1921-05-04'),
    'a greater age once an undated book has skipped years': undated(
      'Twenty years later the ferry still ran. Odile was fifty-one.',
    ),
    'any age in an undated flashback': scene('Odile was twenty.', 'ch01_s01', 'flashback: true'),
  },
  invalid: {
    'a birthday with its date after it': scene(
      'It was Odile’s ⟦fortieth⟧ birthday, the 10th of March.',
    ),
    ...scenes('They had made Odile harbourmaster, at ⟦forty-eight⟧, by one vote.'),
    ...scenes(
      'Odile had just turned ⟦forty⟧.',
      'Odile would be ⟦forty-five⟧ in June.',
      'Odile was not yet ⟦twenty-five⟧.',
      'Odile was just shy of ⟦fifty⟧.',
      'Hester, at ⟦fifty-one⟧, could outwalk them all.',
      'Odile felt every one of her ⟦forty-five⟧ years.',
      'For a woman of ⟦forty-five⟧, Odile moved fast.',
      'Corwen was a ⟦teenager⟧.',
      'Corwen was ⟦ten⟧ years older than Odile.',
    ),
    'an age in canon’s free prose':
      entry('She runs the ferry. A widow and boatbuilder of fifty-eight, she trusts nobody.') +
      scene('Odile was ⟦forty⟧.'),
    'an age at the opening':
      entry('Odile is thirty-four when the book opens.') + scene('Odile was ⟦fifty⟧.'),
    ...scenes(
      'Odile was ⟦forty-four⟧ years old.',
      'Odile, who was only ⟦twenty-two⟧, took charge.',
      'Odile, ⟦45⟧, took charge.',
      'Hester was a brisk woman of ⟦fifty⟧.',
      'The ⟦nineteen⟧-year-old Corwen took charge.',
      'At ⟦forty⟧, Odile knew better.',
      'At ⟦twenty-three⟧ Odile was still unmarried.',
      'Bram was in his ⟦early thirties⟧.',
      'Hester was quick, for all her ⟦eighty⟧ years.',
      'Today was Odile’s ⟦fortieth⟧ birthday.',
      'Odile was ⟦five-and-forty⟧.',
      '“I am ⟦thirty-eight⟧,” said Odile.',
    ),
    'a wrong age, with the date and a fix': {
      source: scene('Odile was ⟦forty⟧.'),
      severity: 'MAJOR',
      evidence: { expected: expect.stringContaining('on 10 March 1921') },
      fixed: 'Odile was thirty-one.',
    },
    'an age that has stood still for ten years':
      scene('Odile waited.') + scene('Odile was ⟦thirty-one⟧.', 'ch09_s01', 'date: 1931-04-01'),
    'an age reached a day early': {
      source: BORN + scene('Odile was ⟦31⟧.', 'ch01_s01', 'date: 1921-05-03'),
      severity: 'MINOR',
      fixed: 'Odile was 30.',
    },
    'an age against a coming birthday':
      entry('She turns 17 on 2 June 1921.') + scene('Odile was ⟦nineteen⟧ years old.'),
    'a wrong age in a book without dates': undated('Odile was ⟦fifty⟧.'),
  },
});
