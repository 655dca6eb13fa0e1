import { expect, it } from 'vitest';
import {
  capture,
  either,
  gap,
  lemma,
  matchAt,
  matchBefore,
  matchIn,
  not,
  optional,
  positionsOf,
  repeat,
  seq,
  tag,
  textOf,
} from '../../../src/core/prose';
import { readPassage } from '../../../src/core/prose/passage/passage';

const passage = readPassage('She wore long red gloves. Boots stood by the door.');
const whole = { from: 0, to: passage.tokens.length };

it('gives back tokens to let the rest match, and captures what it kept', () => {
  const pattern = seq(lemma('wear'), capture('look', repeat(tag('ADJ', 'NOUN'))), 'glove');
  expect(textOf(passage, matchIn(passage, whole, pattern).captures.look)).toBe('long red');
});

it('never leaves a sentence', () => {
  expect(matchIn(passage, whole, seq('gloves', gap(5), 'door'))).toBeUndefined();
  expect(matchIn(passage, whole, seq('boots', gap(5), 'door'))).toBeDefined();
});

it('looks ahead without taking a token', () => {
  expect(matchAt(passage, 1, seq('wore', not('short')))).toMatchObject({ from: 1, to: 2 });
  expect(matchAt(passage, 1, seq('wore', not('long')))).toBeUndefined();
});

it('finds the longest match that ends before a token', () => {
  expect(
    textOf(passage, matchBefore(passage, 4, seq(optional('long'), either('blue', 'red')))),
  ).toBe('long red');
});

it('indexes by lemma and by word, once each and in order', () => {
  expect(positionsOf(passage, ['door', 'glove', 'gloves', 'wear'])).toEqual([1, 4, 10]);
});
