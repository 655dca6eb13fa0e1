import { clauseAround, mentionsIn, quotationAt, stancesAt, textOf } from '../..';
import { memoised } from '../../../text/memo';
import { pastAdverbs } from '../../grammar/clauses';
import { isSpeechVerb } from '../../lexicon/lexicon';
import type { Mention, Reading, TokenRange } from '../../reading';
import { around, holds, wordAt, wordSet } from './vocabulary';
import words from './words/life.json';

export const LOOKS_BACK = wordSet(words.looksBack);
export const RECORDINGS = wordSet(words.recordings);
export const SAID_OF_THE_DEAD = wordSet(words.saidOfTheDead);
const GONE = wordSet(`${words.mourning} ${words.deaths} ${words.slain} ${words.remains}`);
const HABITUAL = wordSet(words.habitual);
const OF_A_LIFETIME = new RegExp(`\\b(?:${words.ofALifetime.join('|')})\\b`);
const SUBORDINATORS = wordSet(words.subordinators);
const FILMS = wordSet(words.films);
/** For so many tokens after a camera is spoken of, the scene may be what it shows. */
const LONGEST_FILM = 90;
const RETOLD =
  /(?:\b(?:long|years|months) (?:before|earlier),|, it (?:appeared|seemed|turned out),|in (?:his|her|my) thoughts\b)/;
const HAVING_BEEN = wordSet('be have');

/** Whether some words tell of a death. "Came in late", "woke" and "a grave nod" do not. */
export function speaksOfDeath({ tokens }: Reading, { from, to }: TokenRange): boolean {
  return tokens.slice(Math.max(0, from), to).some(({ word, lemma, tag }, at, near) => {
    const isEpithet = /^(?:NOUN|PROPN)$/.test(near[at + 1]?.tag ?? '');
    if (lemma === 'late') return isEpithet;
    if (lemma === 'grave') return !isEpithet && near[at + 1]?.word !== 'as';
    if (lemma === 'wake') return tag === 'NOUN';
    return GONE.has(word) || GONE.has(lemma);
  });
}

/** In a book told in the present tense, the past tense is the past. */
const isToldInThePresent = memoised((reading: Reading) => {
  const verbs = reading.mentions
    .filter(({ head, to }) => reading.tokens[to]?.tag === 'VERB' && !quotationAt(reading, head))
    .map(({ to }) => reading.tokens[to]);
  const present = verbs.filter((verb) => verb?.word === verb?.lemma || verb?.word.endsWith('s'));
  // A diary has a good deal of both tenses, so the present must be nearly all.
  return present.length > 3 * (verbs.length - present.length) + 1;
});

/** This sentence and the two before it, within their paragraph. */
export function leadUp(reading: Reading, index: number): TokenRange {
  const { tokens, sentences } = reading;
  const own = tokens[index]?.sentence ?? 0;
  const first = [own - 2, own - 1].find(
    (at) => sentences[at]?.paragraph === sentences[own]?.paragraph,
  );
  const from = sentences[first ?? own]?.from ?? 0;
  // What somebody has just said does not colour the narration.
  const spoken = quotationAt(reading, index)
    ? undefined
    : reading.quotations.findLast(({ to }) => to > from && to <= index);
  return { from: spoken?.to ?? from, to: sentences[own]?.to ?? 0 };
}

/** "The chair Tom made", "as Tom said": such a clause may lie at any time. "That night Tom…" is none. */
export function isSubordinate(reading: Reading, start: number): boolean {
  const lead = reading.tokens.slice(around(reading, start, 8).from, start);
  const opener = lead.at(-1);
  const sentence = around(reading, start, 30);
  // "When he was a boy his mother bought him a boat" is all one stretch of the past.
  const isDatedByClause =
    /^(when|after|before|during)$/.test(wordAt(reading, sentence.from)) &&
    holds(reading, { from: sentence.from, to: start }, HAVING_BEEN);
  if (isDatedByClause) return true;
  if (opener?.tag !== 'NOUN') return SUBORDINATORS.has(opener?.word ?? '');
  const phrase = lead.slice(
    lead.findLastIndex(({ tag }) => tag === 'PUNCT' || tag === 'CCONJ') + 1,
  );
  const setsTheScene =
    phrase.slice(0, 4).some(({ tag }) => tag === 'ADP') ||
    /^(that|this|next|one|later)$/.test(phrase[0]?.word ?? '');
  return !setsTheScene || phrase.some(({ tag }) => tag === 'VERB' || tag === 'AUX');
}

/** "Tom smiled from the photograph". */
function isInPicture(reading: Reading, verb: number): boolean {
  const after = reading.tokens.slice(verb, around(reading, verb, 8).to);
  const picture = after.findIndex(({ lemma, tag }) => tag === 'NOUN' && RECORDINGS.has(lemma));
  return picture > 0 && after.slice(0, picture).some(({ word }) => /^(from|in|on|of)$/.test(word));
}

/** The verb is of the scene's own time, and nothing near it says that this is memory or mourning. */
export function isHereAndNow(reading: Reading, verb: number): boolean {
  const { word = '', lemma } = reading.tokens[verb] ?? {};
  const isPresent = word === lemma || (word.endsWith('s') && word !== 'was');
  if (isToldInThePresent(reading) && !isPresent) return false;
  const clause = clauseAround(reading, verb);
  return (
    !holds(reading, clause, HABITUAL) &&
    !OF_A_LIFETIME.test(textOf(reading, clause)) &&
    !RETOLD.test(textOf(reading, around(reading, verb, 20))) &&
    !speaksOfDeath(reading, around(reading, verb, 20)) &&
    !holds(reading, leadUp(reading, verb), LOOKS_BACK) &&
    // The dead speak and smile on in recordings, but do not walk in at the door.
    !holds(
      reading,
      {
        from: isSpeechVerb(reading.tokens[verb])
          ? leadUp(reading, verb).from
          : around(reading, verb, 8).from,
        to: verb,
      },
      RECORDINGS,
    ) &&
    !isInPicture(reading, verb) &&
    !holds(reading, { from: verb - LONGEST_FILM, to: verb }, FILMS) &&
    stancesAt(reading, verb).every((stance) => stance === 'plain')
  );
}

/** The sentence, or the one before, has already turned back to this person, or to what they used to do. */
export function isRetrospect(reading: Reading, mention: Mention): boolean {
  const sentence = reading.tokens[mention.head]?.sentence ?? 0;
  const from = Math.max(
    leadUp(reading, mention.head).from,
    reading.sentences[sentence - 1]?.from ?? 0,
  );
  const name = mention.links[0]?.person.name;
  const isThoughtOf = (at: number) =>
    reading.tokens[at - 2]?.lemma === 'think' && /^(of|about)$/.test(wordAt(reading, at - 1));
  return mentionsIn(reading, { from, to: mention.from }).some(
    ({ links, from: start, to, head }) => {
      const verb = pastAdverbs(reading.tokens, to);
      return (
        links[0]?.person.name === name &&
        !quotationAt(reading, head) &&
        (/^(had|'d|would|used)$/.test(wordAt(reading, verb)) || isThoughtOf(start))
      );
    },
  );
}
