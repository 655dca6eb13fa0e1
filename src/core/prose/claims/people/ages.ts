import { doersOf, mentionAt, mentionsIn, ownersOf, stancesAt } from '../..';
import { kinWord } from '../../lexicon/lexicon';
import type { Reading } from '../../reading';
import { type AgeFigure, ageFiguresIn } from './age-figures';
import { agePhraseClaims } from './age-phrases';
import { type Age, type AgeClaim, GROWN_UP, timeOf } from './age-time';
import { describedBy, isName, personEndingAt, possessorBefore } from './described';
import { type Candidates, noted, type Note, personClaim } from './person-claim';
import { around, holds, wordAt, wordSet } from './vocabulary';
import words from './words/life.json';

/** Whose age a figure is, and whatever else its setting says of it. */
type Bearer = { subject: Candidates; moodIndex?: number } & Partial<Age>;

const STILL = wordSet(words.stillAge);
const GATHERINGS = wordSet(words.gatherings);
const NOT_AFTER_AN_AGE = wordSet(words.notAfterAnAge);
const NOT_AN_AGE_AFTER = wordSet('chapter chapters ch scene part book act day week');
const STATES = wordSet('be have know feel look can could');
const LATEST_HOUR = 12;

function personOpeningAt(reading: Reading, index: number) {
  let start = index;
  while (/^(,|and|but)$/.test(wordAt(reading, start))) start++;
  const mention = mentionAt(reading, start);
  return mention && !mention.possessive ? mention : undefined;
}

/** "At forty she was still unmarried" tells how things stand; "at nineteen she ran away" looks back. */
function bearerAfterAt(
  reading: Reading,
  { from, to, units, least }: AgeFigure,
): Bearer | undefined {
  const at = from - (wordAt(reading, from - 1) === 'at' ? 1 : 4);
  const isPlainlyAge = units === 'age' || at < from - 1;
  if (!isPlainlyAge && (least <= LATEST_HOUR || units)) return undefined;
  const named =
    wordAt(reading, at - 1) === ',' && wordAt(reading, to) === ','
      ? mentionAt(reading, at - 2)
      : undefined;
  if (
    named?.form !== 'name' &&
    wordAt(reading, at - 1) === ',' &&
    /^[,.]$/.test(wordAt(reading, to))
  ) {
    // "They elected her mayor, at fifty," is the age of the last one spoken of by name or pronoun.
    const last = mentionsIn(reading, { from: around(reading, at, 8).from, to: at }).findLast(
      ({ form, possessive }) => form !== 'description' && !possessive,
    );
    if (last) return { subject: last.links, time: 'earlier' };
  }
  const mention = named?.form === 'name' ? named : personOpeningAt(reading, to);
  const verb = mention === named ? to + 1 : (mention?.to ?? to);
  const isStill = holds(reading, { from: to, to: around(reading, to, 6).to }, STILL);
  const lead = reading.tokens.slice(around(reading, at, 3).from, at);
  // Within a sentence, "at thirty" may be a speed, a price or a count.
  const opens =
    lead.length < 3 && lead.every(({ tag }) => tag === 'PUNCT' || tag === 'CCONJ' || tag === 'ADV');
  if (!mention || !(isPlainlyAge || opens || isStill || mention === named)) return undefined;
  const isEvent =
    /(?<!us|tir)ed$|^sent$|^been$/.test(wordAt(reading, verb + 1)) ||
    stancesAt(reading, verb + 1).includes('earlier');
  const isState =
    holds(reading, { from: verb, to: verb + 1 }, STATES) && !isEvent && least > GROWN_UP + 1;
  const isOwn = mention.form === 'first-person';
  return { subject: mention.links, time: isStill || (isState && !isOwn) ? 'now' : 'earlier' };
}

/** "Ten years older than Tom", "six years her senior". */
function bearerOfGap(reading: Reading, { from, to, least, most }: AgeFigure): Bearer | undefined {
  const isRank = /^(senior|junior)$/;
  const rankAt = [to + 1, to + 2].find((index) => isRank.test(wordAt(reading, index)));
  const word = wordAt(reading, rankAt ?? to);
  const other = rankAt
    ? possessorBefore(reading, rankAt)
    : wordAt(reading, to + 1) === 'than'
      ? mentionAt(reading, to + 2)
      : undefined;
  if (!other || (!rankAt && (other.possessive || !/^(older|younger)$/.test(word))))
    return undefined;
  const isCopula = reading.tokens[from - 1]?.lemma === 'be';
  const subject = isCopula
    ? doersOf(reading, from - 1)
    : wordAt(reading, from - 1) === ','
      ? personEndingAt(reading, from - 2)
      : [];
  const years = /^(older|senior)$/.test(word) ? { least, most } : { least: -most, most: -least };
  return { subject, ...years, than: other.links, time: 'now' };
}

/** "For all his sixty years", "never in her forty years". */
function bearerOfYears(reading: Reading, { from, to }: AgeFigure): Bearer | undefined {
  if (wordAt(reading, from - 1) === 'lived' && /^(without|and)$/.test(wordAt(reading, to))) {
    return { subject: doersOf(reading, from - 1), time: 'now' };
  }
  const owner = possessorBefore(reading, from);
  if (!owner || /^(of|as|in|at|with|on|here|there|together)$/.test(wordAt(reading, to)))
    return undefined;
  const lead = wordAt(reading, owner.from - 1);
  const isWholeLife =
    lead === 'all' ||
    lead === 'despite' ||
    (lead === 'of' && /^(one|each)$/.test(wordAt(reading, owner.from - 2))) ||
    /^(sat|weighed|showed|lay)$/.test(wordAt(reading, to)) ||
    (lead === 'in' && holds(reading, around(reading, from, 14), wordSet('never ever first')));
  return isWholeLife ? { subject: owner.links, time: 'now' } : undefined;
}

function bearerOf(reading: Reading, age: AgeFigure): Bearer | undefined {
  const { from, to, units } = age;
  const sentence = around(reading, from, 60);
  const before = from > sentence.from ? reading.tokens[from - 1] : undefined;
  const next = to < sentence.to ? reading.tokens[to] : undefined;
  const owned = units === 'years' && (bearerOfGap(reading, age) ?? bearerOfYears(reading, age));
  if (owned) return owned;
  if (units === 'age' && wordAt(reading, to - 2) === '-') {
    const described = describedBy(reading, age);
    // "Six-year-old Tom" is how a grown man's childhood is brought in.
    const time = age.most < GROWN_UP && isName(reading, to) ? 'earlier' : 'now';
    return { subject: described.length > 0 ? described : personEndingAt(reading, to - 1), time };
  }
  if (before?.word === 'at' || (before?.word === 'of' && wordAt(reading, from - 2) === 'age')) {
    return bearerAfterAt(reading, age);
  }
  const counts =
    /^(NOUN|PROPN|ADJ|NUM|SYM)$/.test(next?.tag ?? '') &&
    !/^(today|tomorrow|next|last)$/.test(next?.word ?? '');
  const stops = !next || !(counts || next.word === '-' || NOT_AFTER_AN_AGE.has(next.word));
  if (!stops && units !== 'age') return undefined;
  if (!before || /^["'“‘]$/.test(before.text)) {
    if (next?.word === 'today') return { subject: noted(reading), birthday: true };
    return units === 'age' ? { subject: personOpeningAt(reading, to)?.links ?? [] } : undefined;
  }
  const isComing =
    /^(would|will|'ll|'d)$/.test(wordAt(reading, from - 2)) && /^(be|turn)$/.test(before.word);
  if (isComing) {
    // "She would be forty in June" makes her thirty-nine; "by then" may be any time.
    const isSoon =
      /^(in|on|next|tomorrow|this)$/.test(next?.word ?? '') &&
      !/^\d|year/.test(wordAt(reading, to + 1)) &&
      reading.tokens[to + 1]?.tag !== 'NUM';
    return isSoon
      ? {
          subject: doersOf(reading, from - 1),
          least: age.least - 1,
          time: 'now',
          moodIndex: from - 3,
        }
      : undefined;
  }
  if (before.word === "'s" ? reading.tokens[from - 2]?.tag !== 'NOUN' : before.lemma === 'be') {
    if (wordAt(reading, from - 2) === 'age')
      return { subject: possessorBefore(reading, from - 2)?.links ?? [] };
    // "Could not have been more than twenty" is a guess at the age, not a denial.
    if (
      before.word === 'been' &&
      wordAt(reading, from) === 'more' &&
      wordAt(reading, from - 4) === 'could'
    ) {
      return {
        subject: doersOf(reading, from - 1),
        least: age.least - 5,
        most: age.least + 3,
        time: 'now',
        moodIndex: from - 5,
      };
    }
    if (/^(there|it|that|which)$/.test(wordAt(reading, from - 2))) return undefined;
    return {
      subject: doersOf(reading, from - 1),
      moodIndex: wordAt(reading, from) === 'not' ? from - 2 : from,
    };
  }
  if (before.lemma === 'turn' && wordAt(reading, from - 3) !== 'year')
    return { subject: doersOf(reading, from - 1), birthday: before.word !== 'turned' };
  if (before.word === 'of') {
    const host = wordAt(reading, from - 2);
    const owners = host === 'figure' ? ownersOf(reading, from - 2) : [];
    const isCompared = wordAt(reading, sentence.from) === 'for' && next?.word === ',';
    const named =
      (isCompared ? personOpeningAt(reading, to)?.links : undefined) ??
      personEndingAt(reading, from - 2);
    return GATHERINGS.has(host) ? undefined : { subject: named.length > 0 ? named : owners };
  }
  if (before.word === 'aged' || before.word === 'age') {
    return { subject: personEndingAt(reading, from - (wordAt(reading, from - 2) === ',' ? 3 : 2)) };
  }
  if (before.word === ',' || before.word === '(') {
    const isAside =
      mentionAt(reading, from - 2)?.form === 'name' && /^([,)]|and)$/.test(next?.word ?? '');
    // After "ahead of her," an aside goes back to the subject.
    const isPronoun =
      reading.tokens[from - 2]?.tag !== 'NOUN' && reading.tokens[from - 2]?.tag !== 'PROPN';
    const subject = isPronoun ? doersOf(reading, from - 1) : personEndingAt(reading, from - 2);
    // Ages in brackets come in lists and papers, of any date.
    return isAside || units === 'age'
      ? { subject, ...(before.word === '(' && { time: 'earlier' }) }
      : undefined;
  }
  return units === 'age' ? { subject: describedBy(reading, age) } : undefined;
}

function bearerInNote(reading: Reading, age: AgeFigure, { label }: Note): Bearer | undefined {
  const { from, to, units } = age;
  const [previous, next] = [wordAt(reading, from - 1), reading.tokens[to]];
  const isDate = isName(reading, to) || isName(reading, from - 1);
  const isPart = [previous, next?.word].some((word) => /^[-/']$/.test(word ?? ''));
  if ((isDate && !units) || isPart || NOT_AN_AGE_AFTER.has(previous)) return undefined;
  const own = { subject: noted(reading), birthday: reading.tokens[from - 1]?.lemma === 'turn' };
  const isCounting = units === 'years' || (!units && next?.tag === 'NOUN');
  // Somebody with a seeming age and a real one may be given either.
  const hasTwoAges =
    holds(reading, around(reading, from, 6), wordSet('appears actually')) &&
    holds(reading, around(reading, from, 12), wordSet('appears apparent'));
  if (hasTwoAges || previous === 'looks') return undefined;
  if (/\bage\b/.test(label)) return isCounting && to < reading.tokens.length ? undefined : own;
  const start = /^an?$/.test(previous) && units === 'age' ? from - 1 : from;
  const opensItem = start === 0 || /^([,.;:]|aged|age)$/.test(wordAt(reading, start - 1));
  const endsItem = !next || next.tag === 'PUNCT' || /^(at|in|when)$/.test(next.word);
  const isBare =
    !isCounting && endsItem && /^(|role|description|who|summary|physical|appearance)$/.test(label);
  if ((opensItem && (units === 'age' || isBare)) || (own.birthday && !isCounting)) return own;
  const bearer = bearerOf(reading, age);
  const opensEntry = (reading.tokens[from]?.sentence ?? 0) < 3;
  const isAnothers =
    bearer?.subject[0]?.person.named &&
    bearer.subject[0].person.name !== own.subject[0]?.person.name;
  if (!bearer || isAnothers || previous === 'at' || bearer.than) return bearer;
  // The dead are described in the past tense; it takes a "when" or a "since" to look back.
  const looksBack =
    previous !== 'is' && holds(reading, around(reading, from, 3), wordSet('when since until by'));
  const isOfKin = previous === 'of' && !!kinWord(wordAt(reading, from - 2));
  const isOwn =
    (opensEntry && !isOfKin && (previous === 'of' || bearer.subject.length === 0)) ||
    bearer.subject[0]?.person.named;
  return isOwn ? { ...own, time: looksBack ? 'earlier' : 'now' } : bearer;
}

export function ageClaims(reading: Reading, note?: Note): AgeClaim[] {
  const inFigures = ageFiguresIn(reading).flatMap((age) => {
    // "One" is nearly always a pronoun, and "two" a count.
    if (age.most < 3 && !age.units && !note) return [];
    const bearer = note ? bearerInNote(reading, age, note) : bearerOf(reading, age);
    if (!bearer?.subject.length) return [];
    const { subject, moodIndex, time = timeOf(reading, age.from, age.most), ...rest } = bearer;
    const value: Age = { least: age.least, most: age.most, time, ...rest };
    return [
      personClaim(reading, age.figure, { subject, property: 'age' as const, value }, moodIndex),
    ];
  });
  return [...inFigures, ...agePhraseClaims(reading, note)].sort(
    (a, b) => a.range.start - b.range.start,
  );
}
