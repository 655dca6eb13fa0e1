import { doersOf, mentionAt, ownersOf, positionsOf, stancesAt } from '../..';
import { isNumberWord, numberFrom, ordinalFrom } from '../../../text/numbers';
import type { Reading, TokenRange } from '../../reading';
import { describedBy, possessorBefore } from './described';
import { type Candidates, noted, type Note, personClaim, type PersonClaim } from './person-claim';
import { around, holds, Vocabulary, wordAt, wordSet } from './vocabulary';
import words from './words/life.json';

export interface Age {
  least: number;
  most: number;
  /** `earlier` is an age that the person has had, and may have no longer: "at twelve she ran away". */
  time: 'now' | 'earlier';
  /** It is reached on the day spoken of: "turns 17", "her fortieth birthday". */
  birthday: boolean;
}

export type AgeClaim = PersonClaim<'age', Age>;

interface Figure extends TokenRange {
  value: number;
}

const HEDGES = new Vocabulary(words.ageHedges);
const UNITS = wordSet(words.ageUnits);
const EARLIER = wordSet(words.earlierAge);
const STILL = wordSet(words.stillAge);
const GATHERINGS = wordSet(words.gatherings);
const DECADES = words.decades.split(' ');
const AFTER_AN_AGE = wordSet(
  'and but or now today when with then last next this in on at by he she i',
);
export const OLDEST = 120;
const GROWN_UP = 18;

const isFigure = (word: string) => /^\d{1,3}$/.test(word) || isNumberWord(word);

/** Every number that could be an age: "41", "forty-one", "five-and-twenty", "a hundred and six". */
function figuresIn(reading: Reading): Figure[] {
  const figures: Figure[] = [];
  const { tokens } = reading;
  for (let from = 0; from < tokens.length; from++) {
    if (!isFigure(wordAt(reading, from))) continue;
    let to = from + 1;
    while (!/\d/.test(wordAt(reading, from))) {
      const isOldStyle = ['-and-', 'and'].find(
        (link) =>
          tokens
            .slice(to, to + (link === 'and' ? 1 : 3))
            .map(({ word }) => word)
            .join('') === link,
      );
      const joins =
        isOldStyle === '-and-' ||
        wordAt(reading, to - 1) === 'hundred' ||
        wordAt(reading, to + 1) === 'twenty';
      const gap =
        isOldStyle && joins ? (isOldStyle === 'and' ? 1 : 3) : wordAt(reading, to) === '-' ? 1 : 0;
      if (!isNumberWord(wordAt(reading, to + gap))) break;
      to += gap + 1;
    }
    const value = numberFrom(
      tokens
        .slice(from, to)
        .map(({ word }) => word)
        .join(' '),
    );
    const start =
      wordAt(reading, from) === 'hundred' && wordAt(reading, from - 1) === 'a' ? from - 1 : from;
    if (value && value <= OLDEST) figures.push({ from: start, to, value });
    from = to - 1;
  }
  return figures;
}

/** The ages that a figure allows with its hedges, and the tokens that they all take up. */
function hedged(reading: Reading, figure: Figure) {
  let { from, to } = figure;
  let [least, most] = [figure.value, figure.value];
  const slack = Math.max(1, Math.round(figure.value / 10));
  for (let back = 2; back > 0; back--) {
    const hedge = HEDGES.at(reading, from - back);
    if (hedge?.to !== from) continue;
    if (hedge.value === 'about') [least, most] = [least - slack - 1, most + slack + 1];
    if (hedge.value === 'under') least -= slack;
    if (hedge.value === 'over') most += 3 * slack;
    [from, back] = [hedge.from, 3];
  }
  const next = wordAt(reading, to + 1);
  if (['or', 'to', '-', '—'].includes(wordAt(reading, to))) {
    if (['more', 'over', 'older', 'plus'].includes(next)) [most, to] = [most + 3 * slack, to + 2];
    else if (['so', 'ish', 'odd', 'something', 'thereabouts'].includes(next)) {
      [least, most, to] = [least - slack, most + 9, to + 2];
    } else if (isFigure(next)) [most, to] = [Math.max(most + slack, numberFrom(next) ?? 0), to + 2];
  }
  return { from, to, least, most };
}

/** Where "years old" or "years of age" ends, if it follows. */
function unitsEnd(reading: Reading, index: number): { to: number; saysAge: boolean } {
  const skip = (at: number) => (wordAt(reading, at) === '-' ? at + 1 : at);
  const unit = skip(index);
  if (!UNITS.has(wordAt(reading, unit))) return { to: index, saysAge: false };
  const next = skip(unit + 1);
  if (wordAt(reading, next) === 'old') return { to: next + 1, saysAge: true };
  const saysAge = wordAt(reading, next) === 'of' && wordAt(reading, next + 1) === 'age';
  return { to: saysAge ? next + 2 : unit + 1, saysAge };
}

function personEndingAt(reading: Reading, index: number): Candidates {
  const mention = mentionAt(reading, index);
  if (mention && !mention.possessive) return mention.links;
  return wordAt(reading, index) === 'figure' ? ownersOf(reading, index) : [];
}

function personOpeningAt(reading: Reading, index: number): Candidates {
  const mention = mentionAt(reading, wordAt(reading, index) === ',' ? index + 1 : index);
  return mention && !mention.possessive && wordAt(reading, mention.to) !== "'s"
    ? mention.links
    : [];
}

type Bearer = { subject: Candidates } & Partial<Pick<Age, 'time' | 'birthday'>>;

/** Whose age the words from `from` to `to` are, if they are an age at all. */
function bearerOf(
  reading: Reading,
  { from, to }: TokenRange,
  saysAge: boolean,
): Bearer | undefined {
  const sentence = around(reading, from, 60);
  const before = from > sentence.from ? reading.tokens[from - 1] : undefined;
  const next = to < sentence.to ? reading.tokens[to] : undefined;
  const opens = before === undefined || /^["'“‘]$/.test(before.text);
  if (saysAge && wordAt(reading, to - 2) === '-') {
    const own = personEndingAt(reading, to - 1);
    const described = describedBy(reading, { from, to });
    return { subject: described.length > 0 ? described : own };
  }
  const stops = !next || (next.tag === 'PUNCT' && next.word !== '-') || AFTER_AN_AGE.has(next.word);
  const isAt =
    before?.word === 'at' || (before?.word === 'of' && wordAt(reading, from - 2) === 'age');
  if (isAt) {
    const subject = personOpeningAt(reading, to);
    const isClock =
      before.word === 'at' && !saysAge && (numberFrom(wordAt(reading, from)) ?? 99) <= 12;
    const isNow = holds(reading, { from: to, to: Math.min(sentence.to, to + 6) }, STILL);
    // Within a sentence, "at thirty" may be a speed, a price or a count.
    const opensSentence =
      from - 1 === sentence.from ||
      (/^(but|and|now|yet|even|["“‘'])$/.test(wordAt(reading, sentence.from)) &&
        from - 2 === sentence.from);
    const isAge = saysAge || before.word === 'of' || opensSentence || isNow;
    return isClock || !isAge ? undefined : { subject, time: isNow ? 'now' : 'earlier' };
  }
  if (!stops && !saysAge) return undefined;
  if (opens) {
    const isOwn = next?.word === 'today' || (saysAge && next?.word === 'and');
    if (isOwn && next.word === 'today') return { subject: noted(reading), birthday: true };
    return saysAge ? { subject: personOpeningAt(reading, to) } : undefined;
  }
  if (before.lemma === 'be' || before.word === "'s") return { subject: doersOf(reading, from - 1) };
  if (before.lemma === 'turn') {
    return { subject: doersOf(reading, from - 1), birthday: before.word !== 'turned' };
  }
  if (before.word === 'of') {
    const isCount =
      GATHERINGS.has(wordAt(reading, from - 2)) ||
      /^(wife|husband|friend|widow)$/.test(wordAt(reading, from - 2));
    return isCount ? undefined : { subject: personEndingAt(reading, from - 2) };
  }
  if (before.word === 'aged' || before.word === 'age') {
    return { subject: personEndingAt(reading, from - (wordAt(reading, from - 2) === ',' ? 3 : 2)) };
  }
  if (before.word === ',' || before.word === '(') {
    const isAside =
      saysAge ||
      (mentionAt(reading, from - 2)?.form === 'name' && !!next && /^([,)]|and)$/.test(next.word));
    return isAside ? { subject: personEndingAt(reading, from - 2) } : undefined;
  }
  return saysAge ? { subject: describedBy(reading, { from, to }) } : undefined;
}

/** A past tense with a "when" or a "then", or an age of childhood, may be looking back. */
function timeOf(reading: Reading, range: TokenRange, most: number): Age['time'] {
  const isPast = holds(
    reading,
    { from: range.from - 1, to: range.from },
    wordSet('was were been turned'),
  );
  const looksBack = holds(reading, around(reading, range.from, 14), EARLIER);
  const isEarlier = stancesAt(reading, range.from).includes('earlier');
  const isOwn = holds(reading, { from: range.from - 2, to: range.from }, wordSet('i'));
  return isEarlier || (isPast && (looksBack || isOwn || most < GROWN_UP)) ? 'earlier' : 'now';
}

const NOT_AN_AGE_AFTER = wordSet('chapter chapters ch scene part book act day week');

function bearerInNote(reading: Reading, range: TokenRange, saysAge: boolean, note: Note) {
  const [previous, next] = [wordAt(reading, range.from - 1), reading.tokens[range.to]];
  const isDate = next?.tag === 'PROPN' || reading.tokens[range.from - 1]?.tag === 'PROPN';
  const isPart = [previous, next?.word].some((word) => /^[-/']$/.test(word ?? ''));
  if (isDate || isPart || NOT_AN_AGE_AFTER.has(previous)) return undefined;
  const birthday = reading.tokens[range.from - 1]?.lemma === 'turn';
  const isCounting = !saysAge && (next?.tag === 'NOUN' || UNITS.has(wordAt(reading, range.to - 1)));
  if (/\bage\b/.test(note.label))
    return isCounting ? undefined : { subject: noted(reading), birthday };
  const opensItem = range.from === 0 || [',', '.', ';', 'aged', 'age', ':'].includes(previous);
  const isBare =
    !isCounting &&
    (!next || next.tag === 'PUNCT') &&
    /^(|role|description|who|summary)$/.test(note.label);
  const isItem = opensItem && (saysAge || isBare);
  if (isItem || (birthday && !isCounting)) return { subject: noted(reading), birthday };
  const bearer = bearerOf(reading, range, saysAge);
  const isOwn = bearer && (previous === 'of' || bearer.subject.length === 0) && previous !== 'at';
  return isOwn && range.from <= 8 ? { subject: noted(reading) } : bearer;
}

function figureClaims(reading: Reading, note?: Note): AgeClaim[] {
  return figuresIn(reading).flatMap((figure) => {
    const { least, most, ...words } = hedged(reading, figure);
    const { to, saysAge } = unitsEnd(reading, words.to);
    const range = { from: words.from, to };
    // "One" is nearly always a pronoun, and "two" a count.
    if (figure.value < 3 && !saysAge && !note) return [];
    const bearer: Bearer | undefined = note
      ? bearerInNote(reading, range, saysAge, note)
      : bearerOf(reading, range, saysAge);
    if (!bearer?.subject.length) return [];
    const { subject, birthday = false, time = timeOf(reading, range, most) } = bearer;
    return [
      personClaim(reading, figure, {
        subject,
        property: 'age',
        value: { least, most, time, birthday },
      }),
    ];
  });
}

/** "In her early forties", "mid-30s". */
function decadeClaims(reading: Reading, note?: Note): AgeClaim[] {
  const inFigures = DECADES.map((_, index) => `${10 * index + 10}s`);
  return positionsOf(reading, [...DECADES, ...inFigures]).flatMap((index) => {
    const word = wordAt(reading, index);
    const start = 10 + 10 * Math.max(DECADES.indexOf(word), inFigures.indexOf(word));
    const partAt = index - (wordAt(reading, index - 1) === '-' ? 2 : 1);
    const offset = { early: 0, mid: 3, middle: 3, late: 5 }[wordAt(reading, partAt)];
    const from = offset === undefined ? index : partAt;
    const owner = mentionAt(reading, from - 1);
    const isOwned = owner?.possessive && wordAt(reading, from - 2) === 'in';
    if (start === 0 || (!isOwned && (!note || wordAt(reading, from - 1) === 'the'))) return [];
    const host = reading.tokens[from - 3];
    const isState =
      note ?? (host?.lemma === 'be' || host?.tag === 'ADV' || !!mentionAt(reading, from - 3));
    const described = personEndingAt(reading, from - 3);
    const subject = note ? noted(reading) : described.length > 0 ? described : (owner?.links ?? []);
    const value: Age = {
      least: start + (offset ?? 0),
      most: start + (offset === undefined ? 9 : offset + 4),
      time: isState ? timeOf(reading, { from: from - 2, to: index }, start + 9) : 'earlier',
      birthday: false,
    };
    return [personClaim(reading, { from, to: index + 1 }, { subject, property: 'age', value })];
  });
}

/** "Her fortieth birthday", "for all his sixty years". */
function ownedClaims(reading: Reading): AgeClaim[] {
  return positionsOf(reading, ['birthday', 'years']).flatMap((noun) => {
    const from = noun - (wordAt(reading, noun - 2) === '-' ? 3 : 1);
    const text = reading.tokens
      .slice(Math.max(0, from), noun)
      .map(({ word }) => word)
      .join('');
    const birthday = wordAt(reading, noun) === 'birthday';
    const age = birthday ? ordinalFrom(text) : numberFrom(text);
    const owner = possessorBefore(reading, from);
    if (!age || !owner) return [];
    const lead = { from: around(reading, owner.from, 3).from, to: owner.from };
    const isWholeLife =
      holds(reading, lead, wordSet('all despite')) &&
      !/^(of|as|in|at|with|on)$/.test(wordAt(reading, noun + 1));
    if (!birthday && !isWholeLife) return [];
    const isToday =
      !birthday || holds(reading, around(reading, noun, 6), wordSet('today tomorrow tonight'));
    const value: Age = {
      least: birthday ? age - 1 : age,
      most: age,
      time: isToday ? 'now' : 'earlier',
      birthday,
    };
    return [
      personClaim(reading, { from, to: noun }, { subject: owner.links, property: 'age', value }),
    ];
  });
}

export function ageClaims(reading: Reading, note?: Note): AgeClaim[] {
  return [
    ...figureClaims(reading, note),
    ...decadeClaims(reading, note),
    ...(note ? [] : ownedClaims(reading)),
  ].sort((a, b) => a.range.start - b.range.start);
}
