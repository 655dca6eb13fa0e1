import { doersOf, mentionAt, positionsOf } from '../..';
import { ordinalFrom } from '../../../text/numbers';
import type { Reading } from '../../reading';
import { type Age, type AgeClaim, timeOf } from './age-time';
import { personEndingAt, possessorBefore, runStart } from './described';
import { noted, type Note, personClaim } from './person-claim';
import { around, holds, type Term, Vocabulary, wordAt, wordSet } from './vocabulary';
import words from './words/life.json';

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

const BARE_STAGES = new Vocabulary({ '52 120': 'old' });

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
    const isState = !!note || isNoun || host?.lemma === 'be' || host?.tag === 'ADV';
    const value: Age = {
      least: start + (offset ?? 0),
      most: start + (offset === undefined ? 9 : offset + 4),
      time: isState ? timeOf(reading, from - 2, start + 9) : 'earlier',
    };
    return [personClaim(reading, { from, to: index + 1 }, { subject, property: 'age', value })];
  });
}

/** "Her fortieth birthday". */
function birthdayClaims(reading: Reading): AgeClaim[] {
  return positionsOf(reading, ['birthday']).flatMap((noun) => {
    const from = noun - (wordAt(reading, noun - 2) === '-' ? 3 : 1);
    const age = ordinalFrom(
      reading.tokens
        .slice(Math.max(0, from), noun)
        .map(({ word }) => word)
        .join(''),
    );
    const owner = possessorBefore(reading, from);
    if (!age || !owner) return [];
    const isToday =
      holds(reading, around(reading, noun, 6), wordSet('today tomorrow tonight')) ||
      (wordAt(reading, owner.from - 2) === 'it' &&
        owner.from - 2 === around(reading, noun, 12).from);
    const value: Age = {
      least: age - 1,
      most: age,
      time: isToday ? 'now' : 'earlier',
      birthday: true,
    };
    return [
      personClaim(reading, { from, to: noun }, { subject: owner.links, property: 'age', value }),
    ];
  });
}

/** "She was a young woman", "Tom, a teenager,". As a way of naming somebody it is too loose to count. */
function stageClaims(reading: Reading): AgeClaim[] {
  return STAGES.in(reading).flatMap((term) => {
    let lead = runStart(reading, term.from) - 1;
    if (/^an?$/.test(wordAt(reading, lead))) lead--;
    if (/^(now|still)$/.test(wordAt(reading, lead))) lead--;
    if (holds(reading, { from: lead, to: term.from }, wordSet('already almost suddenly')))
      return [];
    const isNamed =
      wordAt(reading, lead) === ',' &&
      lead < term.from - 1 &&
      mentionAt(reading, lead - 1)?.form === 'name';
    if ((!isNamed && reading.tokens[lead]?.lemma !== 'be') || wordAt(reading, term.to) === "'s")
      return [];
    const subject = isNamed ? personEndingAt(reading, lead - 1) : doersOf(reading, lead);
    const value: Age = { ...yearsOf(term), time: timeOf(reading, lead + 1, yearsOf(term).most) };
    return [personClaim(reading, term, { subject, property: 'age', value })];
  });
}

/** "Age: old". */
function stageInNote(reading: Reading, { label }: Note): AgeClaim[] {
  const hasFigure = reading.tokens.some(({ tag }) => tag === 'NUM');
  const term =
    label === 'age' && !hasFigure
      ? (STAGES.in(reading)[0] ?? BARE_STAGES.at(reading, 0))
      : undefined;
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
    ...(note ? stageInNote(reading, note) : [...birthdayClaims(reading), ...stageClaims(reading)]),
  ];
}
