import { doersOf, kinWord, mentionAt, positionsOf, quotationAt } from '../..';
import { ordinalFrom } from '../../../text/numbers';
import type { Reading } from '../../reading';
import { type Age, type AgeClaim, GROWN_UP, looksBack, timeOf } from './age-time';
import { opensOwnItem, personEndingAt, possessorBefore, runStart } from './described';
import { noted, type Note, personClaim } from './person-claim';
import { introduced } from './newcomers';
import { around, holds, type Term, Vocabulary, wordAt, wordSet } from './vocabulary';
import words from './words/ages.json';

const DECADES = words.decades.split(' ');
const IN_FIGURES = DECADES.map((_, index) => `${10 * index + 10}s`);
/** How far into its decade each part starts. It runs for five years. */
const PARTS: Readonly<Record<string, number | undefined>> = {
  early: 0,
  mid: 3,
  middle: 3,
  late: 5,
};
/** Each term's value is its least and most years. */
const STAGES = new Vocabulary<string>(words.stagesOfLife);

const BARE_STAGES = new Vocabulary<string>(words.bareStages);

function yearsOf({ value }: Term<string>): Pick<Age, 'least' | 'most'> {
  const [least = 0, most = 0] = value.split(' ').map(Number);
  return { least, most };
}

/** "In her early forties", "mid-30s". */
function decadeClaims(reading: Reading, note?: Note): AgeClaim[] {
  return positionsOf(reading, [...DECADES, ...IN_FIGURES]).flatMap((index) => {
    const word = wordAt(reading, index);
    const start = 10 + 10 * Math.max(DECADES.indexOf(word), IN_FIGURES.indexOf(word));
    const partAt = index - (wordAt(reading, index - 1) === '-' ? 2 : 1);
    const offset = PARTS[wordAt(reading, partAt)];
    const from = offset === undefined ? index : partAt;
    const owner = /^in(to)?$/.test(wordAt(reading, from - 2))
      ? possessorBefore(reading, from)
      : undefined;
    if (start === 0 || (!owner && (!note || wordAt(reading, from - 1) === 'the'))) return [];
    const hostAt = from - (wordAt(reading, from - 3) === ',' ? 4 : 3);
    const host = reading.tokens[hostAt];
    const isNoun = host?.tag === 'NOUN' || host?.tag === 'PROPN';
    const subject = note
      ? noted(reading)
      : isNoun
        ? personEndingAt(reading, hostAt)
        : (owner?.links ?? []);
    const isState =
      !!note || isNoun || host?.lemma === 'be' || host?.tag === 'ADV' || host?.tag === 'CCONJ';
    const value: Age = {
      least: start + (offset ?? 0),
      most: start + (offset === undefined ? 9 : offset + 4),
      time: isState ? timeOf(reading, from - 2, start + 9) : 'earlier',
    };
    return [personClaim(reading, { from, to: index + 1 }, { subject, property: 'age', value })];
  });
}

const SOON = wordSet(words.soon);

/** The ordinal that ends at a token, and where it starts. */
function ordinalEndingAt(reading: Reading, last: number) {
  const from = last - (wordAt(reading, last - 1) === '-' ? 2 : 0);
  const typed = reading.tokens.slice(Math.max(0, from), last + 1).map(({ word }) => word);
  return { from, to: last + 1, years: ordinalFrom(typed.join('')) };
}

/** "Her fortieth birthday", "a birthday, his tenth", "in her sixtieth year". */
function birthdayClaims(reading: Reading): AgeClaim[] {
  return positionsOf(reading, ['birthday', 'year']).flatMap((noun) => {
    const isYear = wordAt(reading, noun) !== 'birthday';
    const isAfter = !isYear && /^[,—:(]$/.test(wordAt(reading, noun + 1));
    const { years, ...tokens } =
      [noun - 1, ...(isAfter ? [noun + 3, noun + 5] : [])]
        .map((last) => ordinalEndingAt(reading, last))
        .find((found) => found.years) ?? ordinalEndingAt(reading, noun - 1);
    const owner = years && possessorBefore(reading, tokens.from);
    if (!owner) return [];
    const lead = reading.tokens[owner.from - 1];
    // A first or a third year is a year of something else.
    if (isYear && (years < GROWN_UP || !/^in(to)?$/.test(lead?.word ?? ''))) return [];
    if (isYear && /^(of|as|at|in|with|on)$/.test(wordAt(reading, noun + 1))) return [];
    const verb = isYear ? owner.from - 2 : owner.from - 1;
    const isCurrent =
      tokens.from > noun ||
      (isYear && (verb < 0 || wordAt(reading, verb) === ',')) ||
      /^(be|have|approach|near)$/.test(reading.tokens[verb]?.lemma ?? '') ||
      (/^(be|fall|approach)$/.test(reading.tokens[noun + 1]?.lemma ?? '') &&
        !looksBack(reading, noun));
    const time = holds(reading, around(reading, noun, 6), SOON)
      ? 'now'
      : isCurrent
        ? timeOf(reading, owner.from, years)
        : 'earlier';
    const isHad = lead?.word === 'had';
    const value: Age = { least: years - Number(!isHad), most: years, time, birthday: !isYear };
    return [personClaim(reading, tokens, { subject: owner.links, property: 'age', value })];
  });
}

/** "She was a young woman", "Tom, a teenager,". As a way of naming somebody it is too loose to count. */
function stageClaims(reading: Reading): AgeClaim[] {
  return STAGES.in(reading).flatMap((term) => {
    // People call themselves old men at any age.
    if (quotationAt(reading, term.from)) return [];
    let lead = runStart(reading, term.from) - 1;
    if (/^an?$/.test(wordAt(reading, lead))) lead--;
    if (/^(now|still)$/.test(wordAt(reading, lead))) lead--;
    const isNamedNext = holds(reading, { from: term.to, to: term.to + 2 }, wordSet('named called'));
    if (
      isNamedNext ||
      holds(reading, { from: lead, to: term.from }, wordSet('already almost suddenly'))
    )
      return [];
    const isNamed =
      wordAt(reading, lead) === ',' &&
      lead < term.from - 1 &&
      mentionAt(reading, lead - 1)?.form === 'name';
    if ((!isNamed && reading.tokens[lead]?.lemma !== 'be') || wordAt(reading, term.to) === "'s")
      return [];
    const subject = isNamed
      ? personEndingAt(reading, lead - 1)
      : introduced(reading, doersOf(reading, lead), lead);
    const value: Age = { ...yearsOf(term), time: timeOf(reading, lead + 1, yearsOf(term).most) };
    return [personClaim(reading, term, { subject, property: 'age', value })];
  });
}

/** "Age: old", "An elderly spinster". */
function stageInNote(reading: Reading, { label }: Note): AgeClaim[] {
  const term =
    label === 'age'
      ? (STAGES.in(reading)[0] ?? BARE_STAGES.at(reading, 0))
      : STAGES.in(reading).find(
          ({ from, to }) =>
            opensOwnItem(reading, from) &&
            !kinWord(reading.tokens[to]?.lemma ?? '') &&
            !/^(PART|PROPN)$/.test(reading.tokens[to]?.tag ?? ''),
        );
  return term
    ? [
        personClaim(reading, term, {
          subject: noted(reading),
          property: 'age',
          value: { ...yearsOf(term), time: 'now', isStage: true },
        }),
      ]
    : [];
}

/** Ages that are given without a plain number. */
export function agePhraseClaims(reading: Reading, note?: Note): AgeClaim[] {
  return [
    ...decadeClaims(reading, note),
    ...birthdayClaims(reading),
    ...(note ? stageInNote(reading, note) : stageClaims(reading)),
  ];
}
