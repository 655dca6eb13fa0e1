import { doersOf, mentionAt, mentionsIn, ownersOf, quotationAt } from '../..';
import { isVerb } from '../../grammar/phrases';
import { BODY_PARTS } from '../../lexicon/lexicon';
import type { Reading } from '../../reading';
import { bearerAfterAt, personOpeningAt, SETTLED } from './age-after-at';
import type { AgeFigure } from './age-figures';
import { type Bearer, GROWN_UP, looksBack } from './age-time';
import { describedBy } from './epithets';
import { isName, personEndingAt, possessorBefore, runStart } from './described';
import { type Candidates, noted } from './person-claim';
import { introduced, sitterAt, weakened } from './sitters';
import { around, holds, wordAt, wordSet } from './vocabulary';
import words from './words/ages.json';

const GATHERINGS = wordSet(words.gatherings);
const NOT_AFTER_AN_AGE = wordSet(words.notAfterAnAge);
const REACHING = wordSet(words.reaching);
const FOR = wordSet('for');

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
      ? personBefore(reading, from - 1)
      : [];
  const years = /^(older|senior)$/.test(word) ? { least, most } : { least: -most, most: -least };
  return { subject, ...years, than: other.links, time: 'now' };
}

/** "For all his sixty years", "never in her forty years". */
function bearerOfYears(reading: Reading, { from, to, least }: AgeFigure): Bearer | undefined {
  if (wordAt(reading, from - 1) === 'lived' && /^(without|and)$/.test(wordAt(reading, to))) {
    return { subject: doersOf(reading, from - 1), time: 'now' };
  }
  const isLived =
    wordAt(reading, from - 2) === 'alive' ||
    (wordAt(reading, to) === 'behind' && reading.tokens[from - 1]?.lemma === 'have');
  if (isLived) return { subject: doersOf(reading, from - 1), time: 'now' };
  const owner = possessorBefore(reading, from);
  if (
    !owner ||
    (/^(of|as|in|at|with|on|here|there|together)$/.test(wordAt(reading, to)) &&
      !/^(life|earth)$/.test(wordAt(reading, to + 1)))
  )
    return undefined;
  const lead = wordAt(reading, owner.from - 1);
  const isWholeLife =
    (owner.from === around(reading, from, 4).from &&
      wordAt(reading, to) === 'had' &&
      least >= 2 * SETTLED) ||
    lead === 'all' ||
    /^(despite|felt|feel|feeling|looked|belied|belying)$/.test(lead) ||
    (lead === 'of' && /^(one|each)$/.test(wordAt(reading, owner.from - 2))) ||
    /^(sat|weighed|showed|lay|sit|weigh|show|well|lightly|badly)$/.test(wordAt(reading, to)) ||
    (lead === 'in' && holds(reading, around(reading, from, 14), wordSet('never ever first')));
  return isWholeLife ? { subject: owner.links, time: 'now' } : undefined;
}

/** The person whom an aside follows: "Ann Marsh, spinster, forty", or else the sentence's subject. */
function personBefore(reading: Reading, comma: number): Candidates {
  const own = personEndingAt(reading, comma - 1);
  if (reading.tokens[comma - 1]?.tag !== 'PRON' && own.length > 0) return own;
  // "She poured the whisky, twelve years old," but "she sat like a bundle of sticks, ninety years old".
  const lead = { from: around(reading, comma, 7).from, to: comma };
  const isThing =
    reading.tokens[comma - 1]?.tag === 'NOUN' && !holds(reading, lead, wordSet('like his her my'));
  if (isThing) return [];
  const doers = doersOf(reading, comma);
  return doers.length > 0 ? weakened(doers, 0.92) : sitterAt(reading, comma);
}

/** "“How old are you?” “Nine, sir.”" */
function bearerOfAnswer(reading: Reading, from: number): Bearer | undefined {
  const answer = quotationAt(reading, from);
  if (!answer || from - answer.from > 3) return undefined;
  const asked = reading.quotations[reading.quotations.indexOf(answer) - 1];
  if (!asked || answer.from - asked.to > 40) return undefined;
  for (let at = Math.max(asked.from, asked.to - 14); at < asked.to; at++) {
    const asks = wordAt(reading, at) === 'old' && wordAt(reading, at - 1) === 'how';
    if (!asks && wordAt(reading, at) !== 'age') continue;
    const rest = { from: asks ? at : at - 1, to: around(reading, at, 5).to };
    const [about] = mentionsIn(reading, rest);
    if (holds(reading, rest, wordSet('was were'))) return undefined;
    // A bare "How old?" may be about anybody.
    if (!about && asks) return undefined;
    if (about && about.form !== 'second-person') return { subject: about.links, time: 'now' };
    const links = [answer.speaker ?? [], about?.links ?? []].flat();
    return { subject: links.sort((a, b) => b.confidence - a.confidence).slice(0, 1), time: 'now' };
  }
  return undefined;
}

function bearerAfterBe(reading: Reading, age: AgeFigure): Bearer | undefined {
  const { from, to } = age;
  const subject = doersOf(reading, from - 1);
  if (/^(would|will|'ll|'d)$/.test(wordAt(reading, from - 2))) {
    // "She would be forty in June" makes her thirty-nine; "by then" may be any time.
    const isSoon =
      /^(in|on|next|tomorrow|this|come|at|soon)$/.test(wordAt(reading, to)) &&
      !/^\d|year/.test(wordAt(reading, to + 1)) &&
      reading.tokens[to + 1]?.tag !== 'NUM';
    return isSoon ? { subject, least: age.least - 1, time: 'now', moodIndex: from - 3 } : undefined;
  }
  if (reading.tokens[from - 1]?.lemma !== 'be' && wordAt(reading, from - 1) !== "'s") {
    const isTurning = reading.tokens[from - 1]?.lemma === 'turn';
    // Cars reach sixty, and years turn.
    if (wordAt(reading, from - 3) === 'year' || !(isTurning || age.units)) return undefined;
    return { subject, birthday: isTurning && wordAt(reading, from - 1) !== 'turned' };
  }
  if (wordAt(reading, from - 2) === 'age')
    return { subject: possessorBefore(reading, from - 2)?.links ?? [] };
  // "Could not have been more than twenty" is a guess at the age, not a denial.
  if (wordAt(reading, from) === 'more' && wordAt(reading, from - 4) === 'could')
    return { subject, least: age.least - 5, most: age.least + 3, time: 'now', moodIndex: from - 5 };
  if (/^(there|it|that|which)$/.test(wordAt(reading, from - 2))) return undefined;
  const moodIndex = wordAt(reading, from) === 'not' ? from - 2 : from;
  // "She is thirteen in March" is twelve until then.
  const isComing = /^(in|on|next|tomorrow|come)$/.test(wordAt(reading, to));
  return { subject, moodIndex, least: age.least - Number(isComing) };
}

function bearerAfterOf(reading: Reading, { from, to, least, most }: AgeFigure): Bearer | undefined {
  const host = wordAt(reading, from - 2);
  if (GATHERINGS.has(host)) return undefined;
  // "For a woman of fifty, Ann moved fast."
  const isCompared = holds(reading, { from: around(reading, from, 6).from, to: from - 2 }, FOR);
  if (isCompared && /^an?$/.test(wordAt(reading, mentionAt(reading, from - 2)?.from ?? -1))) {
    const opening = wordAt(reading, to) === ',' ? personOpeningAt(reading, to) : undefined;
    const adjective = reading.tokens[(mentionAt(reading, from - 2)?.from ?? 0) - 2];
    if (opening) return { subject: opening.links };
    if (/^AD[JV]$/.test(adjective?.tag ?? '')) return { subject: doersOf(reading, from - 2) };
  }
  const named = introduced(reading, personEndingAt(reading, from - 2), from);
  const subject = named.length > 0 || host !== 'figure' ? named : ownersOf(reading, from - 2);
  // "A man of fifty" is an onlooker's guess.
  const slack = least === most && least % 10 === 0 ? least / 10 : 0;
  return { subject, least: least - slack, most: most + slack };
}

/** A figure that stands by itself, as an aside, an item of a list or the opening of a sentence. */
function bearerOfAside(reading: Reading, age: AgeFigure, opens: boolean): Bearer | undefined {
  const { from, to, units, least } = age;
  const next = wordAt(reading, to);
  if (opens) {
    if (next === 'today') return { subject: noted(reading), birthday: true };
    const opening = personOpeningAt(reading, to);
    if (units === 'age')
      return { subject: opening?.links ?? weakened(sitterAt(reading, from), 0.8) };
    const isLament = least > GROWN_UP && holds(reading, { from: to, to: to + 4 }, wordSet('still'));
    return isLament && opening ? { subject: opening.links, time: 'either' } : undefined;
  }
  const comma = wordAt(reading, from - 1) === 'and' ? from - 2 : from - 1;
  const host = mentionAt(reading, comma - 1);
  const isOfNamed =
    host?.form === 'name' || host?.form === 'relation' || host?.links[0]?.person.named;
  const isAside = isOfNamed && host?.form !== 'pronoun' && /^([,).*_—]|and)$/.test(next);
  if (units !== 'age' && !(isAside && least > 3 && !quotationAt(reading, from))) return undefined;
  // Ages in brackets come in lists and papers, of any date.
  const time = wordAt(reading, comma) === '(' || (!units && next !== ',') ? 'either' : undefined;
  return { subject: personBefore(reading, comma), ...(time && { time }) };
}

/** Whose age a figure of the prose is, if it is an age at all. */
export function bearerOf(reading: Reading, age: AgeFigure): Bearer | undefined {
  const { from, to, units } = age;
  const sentence = around(reading, from, 60);
  const before = from > sentence.from ? reading.tokens[from - 1] : undefined;
  const next = to < sentence.to ? reading.tokens[to] : undefined;
  // The five of 5'6", and "he had aged ten years".
  if (
    next?.word === "'" &&
    next.start === reading.tokens[to - 1]?.end &&
    /^\d/.test(wordAt(reading, to + 1))
  )
    return undefined;
  if (/^aged?$/.test(before?.word ?? '') && (units === 'years' || from - 1 === sentence.from))
    return undefined;
  const owned = units === 'years' && (bearerOfGap(reading, age) ?? bearerOfYears(reading, age));
  if (owned) return owned;
  if (units === 'age' && wordAt(reading, to - 2) === '-') {
    const isOfBody =
      BODY_PARTS.has(wordAt(reading, to)) || /^(bones|body|joints)$/.test(wordAt(reading, to));
    const described =
      (isOfBody ? possessorBefore(reading, from)?.links : undefined) ?? describedBy(reading, age);
    // "Six-year-old Tom" is how a grown man's childhood is brought in.
    const isRecalled = age.most < GROWN_UP && isName(reading, to);
    const time = wordAt(reading, to) === 'self' ? 'earlier' : isRecalled ? 'either' : 'now';
    return { subject: described.length > 0 ? described : personEndingAt(reading, to - 1), time };
  }
  if (next?.word === 'candles' && possessorBefore(reading, from))
    return {
      subject: possessorBefore(reading, from)?.links ?? [],
      least: age.least - 1,
      birthday: true,
    };
  const counts =
    /^(NOUN|PROPN|ADJ|NUM|SYM)$/.test(next?.tag ?? '') &&
    !/^(today|tomorrow|yesterday|next|last)$/.test(next?.word ?? '');
  if (before?.word === 'at' || (before?.word === 'of' && wordAt(reading, from - 2) === 'age'))
    return bearerAfterAt(reading, age);
  const stops =
    !next ||
    !(
      counts ||
      next.word === '-' ||
      (NOT_AFTER_AN_AGE.has(next.word) && !isVerb(reading.tokens[to + 1]))
    );
  // "He was three years in prison."
  const isSpell = units === 'years' && !!next && next.tag !== 'PUNCT' && next.tag !== 'CCONJ';
  if (isSpell || (!stops && units !== 'age')) return undefined;
  const answer = bearerOfAnswer(reading, from);
  if (answer) return answer;
  if (!before || /^["']$/.test(before.word)) return bearerOfAside(reading, age, true);
  const isCopula =
    before.word === "'s" ? reading.tokens[from - 2]?.tag !== 'NOUN' : before.lemma === 'be';
  if (isCopula || REACHING.has(before.lemma)) return bearerAfterBe(reading, age);
  if (before.word === 'of') return bearerAfterOf(reading, age);
  if (before.word === 'aged' || before.word === 'age') {
    const lead = from - (/^[,(]$/.test(wordAt(reading, from - 2)) ? 2 : 1);
    return {
      subject: personBefore(reading, lead),
      time: looksBack(reading, from) ? 'earlier' : 'either',
    };
  }
  // "She was tall and thin and about fifty."
  const isListed = before.word === 'and' || before.word === ',';
  const verb = runStart(reading, from) - 1;
  if (isListed && verb < from - 2 && reading.tokens[verb]?.lemma === 'be' && age.least > GROWN_UP)
    return { subject: doersOf(reading, verb) };
  if (/^[,(—:]$/.test(before.word)) return bearerOfAside(reading, age, false);
  return units === 'age' ? { subject: describedBy(reading, age) } : undefined;
}
