import { doersOf, mentionAt, positionsOf } from '../..';
import { kinWord } from '../../lexicon/lexicon';
import type { Reading } from '../../reading';
import { bearerOf } from './age-bearers';
import { type AgeFigure, ageFiguresIn } from './age-figures';
import { agePhraseClaims } from './age-phrases';
import { type Age, type AgeClaim, type Bearer, timeOf } from './age-time';
import { isName, opensOwnItem } from './described';
import { noted, type Note, personClaim } from './person-claim';
import { unmasked } from './masks';
import { around, holds, wordAt, wordSet } from './vocabulary';

const NOT_AN_AGE_AFTER = wordSet('chapter chapters ch scene part book act day week');
const PORTRAIT_LABELS =
  /^(|role|description|who|summary|physical|appearance|looks?|basics?|about|bio|details|facts|notes?|profile|vitals|background|occupation|identity|overview)$/;
const OLDEST = 120;

function bearerInNote(reading: Reading, age: AgeFigure, { label }: Note): Bearer | undefined {
  const { from, to, units } = age;
  const [previous, next] = [wordAt(reading, from - 1), reading.tokens[to]];
  const isDate = isName(reading, to) || isName(reading, from - 1);
  const isPart = [from - 1, to].some(
    (at) =>
      /^[-/']$/.test(wordAt(reading, at)) &&
      !/\s/.test(reading.text[reading.tokens[at]?.end ?? 0] ?? ''),
  );
  const isAgeLine = /\b(age|how old)\b/.test(label);
  if (
    (isDate && !units) ||
    (isPart && !(isAgeLine && from === 0)) ||
    NOT_AN_AGE_AFTER.has(previous)
  )
    return undefined;
  const own = { subject: noted(reading), birthday: reading.tokens[from - 1]?.lemma === 'turn' };
  const isCounting =
    (units === 'years' && wordAt(reading, to - 1) !== 'yrs') || (!units && next?.tag === 'NOUN');
  // Somebody with a seeming age and a real one may be given either.
  const hasTwoAges =
    holds(reading, around(reading, from, 6), wordSet('appears actually')) &&
    holds(reading, around(reading, from, 12), wordSet('appears apparent'));
  if (hasTwoAges || previous === 'looks') return undefined;
  if (isAgeLine) return isCounting && to < reading.tokens.length ? undefined : own;
  const start = /^an?$/.test(previous) && units === 'age' ? from - 1 : from;
  // In "twin girls aged four" the age is the girls'.
  const isOwnAged = /^aged?$/.test(previous) && reading.tokens[from - 2]?.tag !== 'NOUN';
  // "Stout and sixty", "the ferryman's ten-year-old daughter", "we meet her at thirty".
  const isAmongOwn =
    (previous === 'and' &&
      reading.tokens[from - 2]?.tag === 'ADJ' &&
      opensOwnItem(reading, from - 2)) ||
    (previous === "'s" && units === 'age' && from < 5) ||
    (previous === 'at' && holds(reading, { from: from - 3, to: from }, wordSet('meet')));
  const opensItem =
    start === 0 || isAmongOwn || /^([,.;:(—/|·]|so)$/.test(wordAt(reading, start - 1)) || isOwnAged;
  const endsItem =
    !next ||
    next.tag === 'PUNCT' ||
    next.tag === 'SYM' ||
    /^(at|in|when|and|but|this|now|on|going|forever|if)$/.test(next.word);
  const isBare = !isCounting && endsItem && PORTRAIT_LABELS.test(label);
  if ((opensItem && (units === 'age' || isBare)) || (own.birthday && !isCounting)) return own;
  const bearer = bearerOf(reading, age);
  // "A widow of forty" is an item about the entry's own person, wherever it comes.
  if (bearer && previous === 'of' && opensOwnItem(reading, from - 2)) return own;
  const opensEntry = (reading.tokens[from]?.sentence ?? 0) < 3;
  const isAnothers =
    bearer?.subject[0]?.person.named &&
    reading.tokens[from - 2]?.tag !== 'NOUN' &&
    bearer.subject[0].person.name !== own.subject[0]?.person.name;
  if (!bearer || isAnothers || previous === 'at' || bearer.than) return bearer;
  // The dead are described in the past tense; it takes a "when" or a "since" to look back.
  const looksBack =
    !/^(is|'s)$/.test(previous) &&
    holds(reading, around(reading, from, 3), wordSet('when since until by'));
  const isOfKin = previous === 'of' && !!kinWord(wordAt(reading, from - 2));
  const isOwn =
    (opensEntry && !isOfKin && (previous === 'of' || bearer.subject.length === 0)) ||
    // "Our diarist is fourteen."
    (reading.tokens[from]?.sentence === 0 && label === '' && previous === 'is') ||
    bearer.subject[0]?.person.name === reading.viewpoint?.name;
  return isOwn ? { ...own, time: looksBack ? 'earlier' : 'now' } : bearer;
}

/** "She was older than Tom", with no figure. */
function rankClaims(reading: Reading): AgeClaim[] {
  return positionsOf(reading, ['older', 'younger']).flatMap((from) => {
    const other = wordAt(reading, from + 1) === 'than' ? mentionAt(reading, from + 2) : undefined;
    const verb = from - (/^(much|far|years|considerably)$/.test(wordAt(reading, from - 1)) ? 2 : 1);
    const endsClause = reading.tokens[other?.to ?? -1]?.tag !== 'AUX';
    if (!other || other.possessive || !endsClause || reading.tokens[verb]?.lemma !== 'be')
      return [];
    if (reading.tokens[other.to]?.tag === 'VERB') return [];
    const years =
      wordAt(reading, from) === 'older' ? { least: 0, most: OLDEST } : { least: -OLDEST, most: 0 };
    const value: Age = { ...years, than: other.links, time: 'now' };
    const said = { subject: doersOf(reading, verb), property: 'age' as const, value };
    return [personClaim(reading, { from, to: from + 1 }, said)];
  });
}

export function ageClaims(reading: Reading, note?: Note): AgeClaim[] {
  const inFigures = ageFiguresIn(reading).flatMap((age) => {
    // "One" is nearly always a pronoun, and "two" a count.
    if (age.most < 3 && !age.units && !note) return [];
    const bearer = note ? bearerInNote(reading, age, note) : bearerOf(reading, age);
    if (!bearer?.subject.length) return [];
    const { subject, moodIndex, time = timeOf(reading, age.from, age.most), ...rest } = bearer;
    const value: Age = { least: age.least, most: age.most, time, ...rest };
    // "Not yet thirty" denies nothing.
    const claim = personClaim(
      reading,
      age.figure,
      { subject, property: 'age' as const, value },
      moodIndex,
    );
    const isHedged = claim.mood === 'negated' && wordAt(reading, age.from) === 'not';
    return [isHedged ? { ...claim, mood: 'asserted' as const } : claim];
  });
  return [...inFigures, ...agePhraseClaims(reading, note), ...(note ? [] : rankClaims(reading))]
    .map((claim) => (note ? claim : { ...claim, subject: unmasked(reading, claim.subject) }))
    .sort((a, b) => a.range.start - b.range.start);
}
