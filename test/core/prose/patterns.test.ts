import { expect, it } from 'vitest';
import {
  either,
  gap,
  lemma,
  matchAt,
  matchBefore,
  matchIn,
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

it('gives back tokens to let the rest match', () => {
  const pattern = seq(lemma('wear'), repeat(tag('ADJ', 'NOUN')), 'glove');
  expect(textOf(passage, matchIn(passage, whole, pattern))).toBe('wore long red gloves');
});

it('never leaves a sentence', () => {
  expect(matchIn(passage, whole, seq('gloves', gap(5), 'door'))).toBeUndefined();
  expect(matchIn(passage, whole, seq('boots', gap(5), 'door'))).toBeDefined();
});

it('matches only from the token that it is given', () => {
  expect(matchAt(passage, 1, seq('wore', 'long'))).toEqual({ from: 1, to: 3 });
  expect(matchAt(passage, 0, seq('wore', 'long'))).toBeUndefined();
});

it('finds the longest match that ends before a token', () => {
  expect(
    textOf(passage, matchBefore(passage, 4, seq(optional('long'), either('blue', 'red')))),
  ).toBe('long red');
});

it('indexes by lemma and by word, once each and in order', () => {
  expect(positionsOf(passage, ['door', 'glove', 'gloves', 'wear'])).toEqual([1, 4, 10]);
});
