import {
  clauseAround,
  doersOf,
  mentionAt,
  mentionsIn,
  ownersOf,
  quotationAt,
  sentenceOf,
} from '../..';
import { isVerb } from '../../grammar/phrases';
import { BODY_PARTS } from '../../lexicon/lexicon';
import { weakened } from '../../participants';
import type { Reading } from '../../reading';
import { bearerAfterAt, LATEST_HOUR, personOpeningAt, SETTLED } from './age-after-at';
import type { AgeFigure } from './age-figures';
import { type Bearer, GROWN_UP, guessed, looksBack } from './age-time';
import { describedBy } from './epithets';
import { boundLinks, isName, personEndingAt, possessorBefore, runStart } from './described';
import { type Candidates, noted } from './person-claim';
import { followsBeast, introduced } from './newcomers';
import { sitterAt, subjectAfterOpening } from './sitters';
import { around, holds, wordAt, wordSet } from './vocabulary';
import words from './words/ages.json';

const GATHERINGS = wordSet(words.gatherings);
const NOT_AFTER_AN_AGE = wordSet(words.notAfterAnAge);
const REACHING = wordSet(words.reaching);
const TIES = wordSet(words.ties);
const SPENDING = wordSet(words.spending);
const WEIGHING = wordSet(words.weighing);
const FOR_AN_AGE = wordSet(words.forAnAge);
const PLAIN_PEOPLE = wordSet(words.plainPeople);
const MEASURES = wordSet(words.measures);
const OTHER_AGES = wordSet('reading mental bone legal voting retirement pension average');
const LIFE = wordSet('life earth world');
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

/** "For all his sixty years", "she had lived forty years without it". */
function bearerOfYears(reading: Reading, { from, to, least }: AgeFigure): Bearer | undefined {
  const [last, next] = [wordAt(reading, from - 1), wordAt(reading, to)];
  const isOfLife = holds(reading, { from: to + 1, to: to + 3 }, LIFE);
  const isLived =
    (last === 'lived' && (isOfLife || /^(without|and|for)$/.test(next))) ||
    (last === 'seen' && wordAt(reading, to - 1) !== 'years') ||
    wordAt(reading, from - 2) === 'alive' ||
    (next === 'behind' && reading.tokens[from - 1]?.lemma === 'have');
  // "She had not lived forty years for nothing" denies only the last words.
  if (isLived) return { subject: doersOf(reading, from - 1), time: 'now', moodIndex: from - 4 };
  const owner = possessorBefore(reading, from);
  if (!owner) {
    const liver = next === 'of' && isOfLife ? personOpeningAt(reading, to + 2) : undefined;
    return liver && { subject: liver.links, time: 'now', moodIndex: from };
  }
  const isSpell =
    /^(of|as|in|at|with|on|here|there|together|away|abroad|')$/.test(next) ||
    reading.tokens[to]?.tag === 'NOUN';
  const lead = { from: owner.from - 1, to: owner.from };
  if ((isSpell && !isOfLife) || holds(reading, lead, SPENDING)) return undefined;
  // A few years may be those of a post or a marriage, unless the words weigh them as an age.
  const isWholeLife =
    least >= 2 * SETTLED ||
    holds(reading, { from: owner.from - 3, to: to + 1 }, WEIGHING) ||
    holds(reading, around(reading, from, 14), wordSet('never ever first'));
  const subject = boundLinks(reading, owner);
  return { subject, time: isWholeLife ? 'now' : 'either' };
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
  // "When I'm eighteen" is yet to come.
  const isAwaited =
    /^(when|once|until|till)$/.test(wordAt(reading, from - 3)) &&
    /^('m|am|'s|is|'re|are)$/.test(wordAt(reading, from - 1));
  const isForeseen =
    wordAt(reading, from - 3) === 'when' &&
    holds(reading, { from: around(reading, from, 12).from, to: from - 3 }, wordSet('would'));
  if (isAwaited || isForeseen || followsBeast(reading, from)) return undefined;
  // "Odile, being only twenty, believed him."
  const isBeing = wordAt(reading, from - 1) === 'being' && wordAt(reading, from - 2) === ',';
  const holder = wordAt(reading, from - 1) === "'s" ? mentionAt(reading, from - 2) : undefined;
  const subject = isBeing
    ? personBefore(reading, from - 2)
    : (holder?.links ?? doersOf(reading, from - 1));
  if (/^(would|will|shall|'ll|'d)$/.test(wordAt(reading, from - 2))) {
    // "She would be forty in June" makes her thirty-nine; "by then" may be any time.
    const isSoon =
      /^(in|on|next|tomorrow|this|come|at|soon)$/.test(wordAt(reading, to)) &&
      !/^\d|year/.test(wordAt(reading, to + 1)) &&
      reading.tokens[to + 1]?.tag !== 'NUM';
    return isSoon ? { subject, least: age.least - 1, time: 'now', moodIndex: from - 3 } : undefined;
  }
  if (REACHING.has(reading.tokens[from - 1]?.lemma ?? '')) {
    const isTurning = reading.tokens[from - 1]?.lemma === 'turn';
    // Cars reach sixty, and years turn.
    const isLate = /^(without|unmarried|before)$/.test(wordAt(reading, to));
    if (wordAt(reading, from - 3) === 'year' || !(isTurning || isLate || age.units))
      return undefined;
    return { subject, birthday: isTurning && wordAt(reading, from - 1) !== 'turned' };
  }
  if (wordAt(reading, from - 2) === 'age')
    return { subject: possessorBefore(reading, from - 2)?.links ?? [] };
  // "Could not have been more than twenty" is a guess at the age, not a denial.
  if (wordAt(reading, from) === 'more' && wordAt(reading, from - 4) === 'could')
    return { subject, least: age.least - 5, most: age.least + 3, time: 'now', moodIndex: from - 5 };
  if (holds(reading, { from: from - 3, to: from - 1 }, wordSet('must')) && age.least > GROWN_UP)
    return { subject, ...guessed(age), moodIndex: from - 4 };
  // "She was twenty again" is how she felt.
  if (holds(reading, { from: to, to: to + 3 }, wordSet('again heart inside'))) return undefined;
  if (/^(there|it|that|which)$/.test(wordAt(reading, from - 2))) return undefined;
  const moodIndex = wordAt(reading, from) === 'not' ? from - 2 : from;
  // "She is thirteen in March" is twelve until then.
  const isComing = /^(in|on|next|tomorrow|come)$/.test(wordAt(reading, to));
  const isAside = isBeing || wordAt(reading, from - 2) === 'who';
  return { subject, moodIndex, isAside, least: age.least - Number(isComing) };
}

function bearerAfterOf(reading: Reading, age: AgeFigure): Bearer | undefined {
  const { from, to, least, most, units } = age;
  const host = wordAt(reading, from - 2);
  // "A mother of six" and "a widow of twenty years" are counts, but "a widow of forty" is an age.
  const isCount = units === 'years' ? !PLAIN_PEOPLE.has(host) : TIES.has(host) && least < GROWN_UP;
  if (isCount || GATHERINGS.has(host)) return undefined;
  // "For a woman of fifty, Ann moved fast."
  const isCompared = holds(reading, { from: around(reading, from, 6).from, to: from - 2 }, FOR);
  if (
    holds(reading, { from: from - 4, to: from - 3 }, wordSet('like')) &&
    wordAt(reading, from - 3) === 'most'
  )
    return { subject: subjectAfterOpening(reading, from) };
  if (isCompared && /^an?$/.test(wordAt(reading, mentionAt(reading, from - 2)?.from ?? -1))) {
    const opening = wordAt(reading, to) === ',' ? personOpeningAt(reading, to) : undefined;
    const adjective = reading.tokens[(mentionAt(reading, from - 2)?.from ?? 0) - 2];
    if (opening) return { subject: opening.links };
    if (/^AD[JV]$/.test(adjective?.tag ?? '')) return { subject: doersOf(reading, from - 2) };
  }
  const named = introduced(reading, personEndingAt(reading, from - 2), from);
  const subject = named.length > 0 || host !== 'figure' ? named : ownersOf(reading, from - 2);
  const isThen = holds(reading, { from: around(reading, from, 8).from, to: from }, wordSet('when'));
  return {
    subject,
    ...(isThen && { time: 'earlier' }),
    // "A man of fifty" is an onlooker's guess.
    ...(least === most && least % 10 === 0 && guessed(age)),
  };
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
  const isAside =
    isOfNamed && host?.form !== 'pronoun' && /^([,).*_—]|and|if|last|next)$/.test(next);
  if (units !== 'age' && !(isAside && least > 3 && !quotationAt(reading, from))) return undefined;
  // Ages in brackets come in lists and papers, of any date.
  const time = wordAt(reading, comma) === '(' || (!units && next !== ',') ? 'either' : undefined;
  return { subject: personBefore(reading, comma), ...(time && { time }) };
}

/** "Ann was ten feet up. Tom was twenty." */
function echoesAMeasure(reading: Reading, index: number): boolean {
  const { from } = sentenceOf(reading, sentenceOf(reading, index).from - 1);
  return reading.tokens
    .slice(from, index)
    .some(
      ({ lemma }, at, lead) =>
        lemma === 'be' && lead[at + 1]?.tag === 'NUM' && MEASURES.has(lead[at + 2]?.lemma ?? ''),
    );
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
  if (wordAt(reading, from - 2) === 'age' && OTHER_AGES.has(wordAt(reading, from - 3)))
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
  const opens = !before || /^["']$/.test(before.word);
  // "Though only forty, Hester was grey."
  const isConceded = /^(though|although|being)$/.test(before?.word ?? '');
  const isIntroduced = isConceded || (opens && (units === 'age' || from < age.figure.from));
  const opened = isIntroduced && age.most > LATEST_HOUR ? subjectAfterOpening(reading, to) : [];
  if (opened.length > 0) return { subject: opened, time: 'either' };
  if (opens) return bearerOfAside(reading, age, true);
  // In "she paid back Tom's fifty" the name is no subject.
  const holder = before.word === "'s" ? mentionAt(reading, from - 2) : undefined;
  const isCopula = holder
    ? holder.form !== 'description' &&
      (holder.form !== 'name' || clauseAround(reading, holder.from).from >= holder.from - 1)
    : before.word !== "'s" && before.lemma === 'be';
  if (isCopula && !units && echoesAMeasure(reading, from)) return undefined;
  if (isCopula || before.word === 'being' || REACHING.has(before.lemma))
    return bearerAfterBe(reading, age);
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
  // "A man about forty years of age", "a woman between forty and fifty".
  const host = before.tag === 'NOUN' ? personEndingAt(reading, from - 1) : [];
  const isHedged =
    from < age.figure.from && !units && next?.tag === 'PUNCT' && age.least > GROWN_UP;
  if (host.length > 0 && (units === 'age' || isHedged))
    return { subject: introduced(reading, host, from) };
  // "He was wise for nineteen."
  if (before.word === 'for' && !units && FOR_AN_AGE.has(wordAt(reading, from - 2)))
    return { subject: doersOf(reading, from) };
  return units === 'age' ? { subject: describedBy(reading, age) } : undefined;
}
