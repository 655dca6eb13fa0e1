import { personNoun, positionsOf } from '../..';
import type { Reading, TokenRange } from '../../reading';
import { FEATURES, isJoiner, isName, nounAfter } from './described';
import type { Note } from './person-claim';
import { type Feature, SCALES } from './scales';
import { valuesIn } from './values';
import { around, holds, type Term, Vocabulary, wordAt, wordSet } from './vocabulary';
import words from './words/looks.json';

/** A word that may be said of a whole person. Its value is its points on the feature's scale. */
export type Epithet = Term<string> & { feature: Feature };

export const COLOURING = new Vocabulary<string>(words.colouring);
const HAIR_COLOURS = wordSet(words.hairColourWords);
const REDHEADS = new Vocabulary({ red: words.redheads });
const BALDNESS = wordSet('bald balding hairless');
const FAMILY = wordSet('mother father sister brother all');
const PARTLY = wordSet('half nearly almost colour color go partly legally');
const OF_LOOKS = /^(physical|appearance|looks?|colou?ring)$/;

/** "Small, dark and quick", "fair, like her mother": among words for the figure, these are of the hair. */
function isColouring(
  reading: Reading,
  { from, to }: TokenRange,
  figure: readonly TokenRange[],
  note?: Note,
): boolean {
  const [word, next] = [wordAt(reading, from), wordAt(reading, to)];
  const near = around(reading, from, 4);
  const isListed = figure.some((term) => term.from >= near.from && term.from < near.to);
  const isLikened =
    holds(reading, { from: to, to: to + 2 }, wordSet('like')) &&
    holds(reading, { from: to + 2, to: to + 4 }, FAMILY);
  const opens = from === near.from && (next === ',' || next === 'now');
  const isSaid = word === 'dark' && reading.tokens[from - 1]?.lemma === 'be';
  const isAbout = !!note && (opens || isSaid || OF_LOOKS.test(note.label));
  if (!isListed && !isLikened && !isAbout) return false;
  // In prose a grey man is a dull one, and "dark with anger" is a mood.
  if ((!note && /^gr[ae]y$/.test(word)) || /^(with|in|to|of|at|from)$/.test(next)) return false;
  if (holds(reading, { from: around(reading, from, 5).from, to: from }, FEATURES)) return false;
  const noun = wordAt(reading, nounAfter(reading, to) ?? -1);
  if (!isJoiner(reading, to)) return !noun || !!personNoun(noun);
  return note ? !/^(hair|skin|complexion)$/.test(noun) : !FEATURES.has(noun);
}

/** Only a note's "blind" is of the eyes: in prose it is as often rage or folly. */
function blindnessIn(reading: Reading): Epithet[] {
  return positionsOf(reading, ['blind']).flatMap((at): Epithet[] => {
    const isQualified =
      /^(in|to|about|spot|drunk|eye|left|right|with)$/.test(wordAt(reading, at + 1)) ||
      holds(reading, { from: at - 2, to: at }, PARTLY);
    const from = at - Number(wordAt(reading, at - 1) === 'stone');
    return isQualified ? [] : [{ from, to: at + 1, value: 'blind', feature: 'sight' }];
  });
}

/** "Blonde" and "ginger" need no noun. */
function hairColoursIn(reading: Reading): Term<string>[] {
  return positionsOf(reading, HAIR_COLOURS).flatMap((index) => {
    const range = { from: around(reading, index, 2).from, to: index + 1 };
    const value = valuesIn(reading, 'hair', range).find(({ to }) => to === range.to);
    return !value || isName(reading, index)
      ? []
      : { from: value.from, to: value.to, value: value.points.join(' ') };
  });
}

/** The words of a text that may describe a whole person, whoever or whatever they are said of. */
export function epithetsIn(reading: Reading, note?: Note): Epithet[] {
  const of = (feature: Feature, terms: readonly Term<string>[]) =>
    terms.map(({ from, to, value }): Epithet => ({ from, to, value, feature }));
  const figure = (['height', 'build', 'beard', 'hand'] as const).flatMap((feature) =>
    of(feature, SCALES[feature].vocabulary.in(reading)),
  );
  const bald = positionsOf(reading, BALDNESS).flatMap(
    (at) => SCALES.length.vocabulary.at(reading, at) ?? [],
  );
  const colouring = COLOURING.in(reading).filter((term) =>
    isColouring(reading, term, figure, note),
  );
  return [
    ...figure,
    ...of('length', bald),
    ...of('hair', [...REDHEADS.in(reading), ...hairColoursIn(reading), ...colouring]),
    ...(note ? blindnessIn(reading) : []),
  ];
}
