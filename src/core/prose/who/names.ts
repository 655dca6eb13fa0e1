import { interned } from '../../text/interned';
import { memoised, memoisedByWord } from '../../text/memo';
import { folded } from '../../text/wording';
import { pastAdverbs } from '../grammar/clauses';
import { isGenitive, isVerb } from '../grammar/phrases';
import { GIVEN_NAMES, kinWord, personNoun, TITLES } from '../lexicon/lexicon';
import words from '../lexicon/words.json';

import { isCapitalised, opensSentence, tokenise } from '../passage/tokens';
import type { Passage, Token, TokenRange } from '../reading';

/** A name, split and folded: "Mrs. Odile Marsh" has the title `mrs` and two parts. */
export interface Name {
  titles: readonly string[];
  parts: readonly string[];
  /** Titles and parts together: the same for every use of this form. */
  key: string;
}

/** Capitalised words in a row, which may name a person, a place or anything else. */
export interface NameRun extends TokenRange {
  name: Name;
  /** It is one word, and opens its sentence, so its capital proves nothing. */
  opening: boolean;
}

const PARTICLES = new Set(words.nameParticles);
const EPITHETS = new Set(words.nameEpithets);
const SAME_TITLE = new Map(Object.entries(words.sameTitle));
const FULL_TITLE = new Map([...SAME_TITLE].map(([full, short]) => [short, full]));
const BEFORE_MONTH = /^(?:in|of|since|until|till|early|late|last|next|this|every|-|\d.*)$/;
const CALENDAR_WORD =
  /^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|\w+(?:uary|ember)|july|october)$/;
const HONORIFIC = /^(?:mrs?|ms|miss|sir|dr)\.?$/;
const CONNECTIVE = /^(?:where|there|here)(?:upon|at|after|fore)$/;
const LONGEST_NAME = 8;

const partOf = memoisedByWord((word) => folded(word).replace(/\.$/, ''));

/** A book uses few names many times over, and each form is taken apart once. */
const nameOfWords = memoisedByWord((words) => nameOfParts(words.split('\n').map(partOf)));

function nameFrom(tokens: readonly Token[]): Name {
  return nameOfWords(tokens.map(({ word }) => word).join('\n'));
}

function nameOfParts(written: readonly string[]): Name {
  const all = written.filter((part) => /[\p{L}\d]/u.test(part));
  let count = 0;
  const isTitle = (at: number) =>
    TITLES.has(all[at] ?? '') || (at + 2 < all.length && personNoun(all[at] ?? '') !== undefined);
  while (isTitle(count)) count++;
  // In "Mr. King" and "Miss Bishop", the last word is a surname.
  if (count === all.length && count > 1) count--;
  const titles = all.slice(0, count).map((title) => SAME_TITLE.get(title) ?? title);
  const parts = all.slice(count);
  return { titles, parts, key: interned([...titles, ...parts].join(' ')) };
}

/** A name as the writer's notes give it, without a leading "the" or anything in brackets. */
export function parseName(text: string): Name {
  return nameFrom(tokenise(text.replace(/\([^)]*\)|["“][^"”]*["”]|^the\s/gi, ' ')));
}

/** What a title makes its bearer: "doctor" for "Dr. Marsh", but nothing for "Mrs." or "Aunt". */
export function rankOf({ titles }: Name): string | undefined {
  const title = titles[0];
  if (title === undefined) return undefined;
  const noun = FULL_TITLE.get(title) ?? title;
  return personNoun(noun) && !kinWord(noun) && !/^(?:sir|master|lady)$/.test(noun)
    ? noun
    : undefined;
}

function continuesName(tokens: readonly Token[], at: number): boolean {
  const token = tokens[at];
  if (!token || token.sentence !== tokens[at - 1]?.sentence) return false;
  // "On Monday Odile left" has two names in a row.
  if (CALENDAR_WORD.test(token.word) || CALENDAR_WORD.test(tokens[at - 1]?.word ?? ''))
    return TITLES.has(tokens[at - 1]?.lemma ?? '');
  // So has "In Ketterby Mrs. Marsh was known".
  if (HONORIFIC.test(token.word) && !TITLES.has(partOf(tokens[at - 1]?.word ?? ''))) return false;
  if (isCapitalised(token)) return token.tag === 'PROPN';
  const joins = token.word === '-' || PARTICLES.has(token.word);
  const next = PARTICLES.has(tokens[at + 1]?.word ?? '') ? at + 2 : at + 1;
  return joins && tokens[next]?.tag === 'PROPN';
}

/** The "come" of "Will Odile come?", which makes "Will" a verb. */
const isBareVerb = (token: Token | undefined) =>
  token !== undefined &&
  token.word === token.lemma &&
  token.tag !== 'PUNCT' &&
  token.tag !== 'ADP' &&
  token.tag !== 'CCONJ';

/** Whether a sentence's first word could be a name, whatever the tagger made of it. */
function mayBeName(tokens: readonly Token[], at: number): boolean {
  const token = tokens[at];
  const next = tokens[at + 1];
  if (!token || !next || !/^(?:NOUN|VERB|ADJ|AUX|X|INTJ|ADV)$/.test(token.tag)) return false;
  if (next.tag === 'PROPN')
    return GIVEN_NAMES.has(token.word) && !(token.tag === 'AUX' && isBareVerb(tokens[at + 2]));
  if (kinWord(token.word)) return next.tag !== 'ADP' && next.tag !== 'NOUN';
  const verb = tokens[pastAdverbs(tokens, at + 1)];
  const acts = isVerb(verb) && (verb?.word !== verb?.lemma || verb?.tag === 'AUX');
  if (token.tag === 'AUX' || token.tag === 'ADV') return acts && GIVEN_NAMES.has(token.word);
  return acts || isGenitive(next) || /^(?:[,.!?]|and)$/.test(next.word);
}

/** "In May" and "4 June" are not May and June. */
function isMonth(tokens: readonly Token[], at: number): boolean {
  if (!/^(?:april|may|june|august)$/.test(tokens[at]?.word ?? '') || isGenitive(tokens[at + 1]))
    return false;
  const [before = '', after = ''] = [tokens[at - 1]?.word, tokens[at + 1]?.word];
  return BEFORE_MONTH.test(before) || /^(?:\d|morning|day|afternoon|evening|night|sun)/.test(after);
}

export const nameRunsIn = memoised(({ tokens }: Passage): NameRun[] => {
  const runs: NameRun[] = [];
  for (let from = 0; from < tokens.length; from++) {
    const first = tokens[from];
    if (!first || !isCapitalised(first) || first.word === 'i') continue;
    const opens = opensSentence(tokens, from);
    if (first.tag !== 'PROPN' && !(opens && mayBeName(tokens, from))) continue;
    if (CONNECTIVE.test(first.word)) continue;
    if (EPITHETS.has(first.word) && continuesName(tokens, from + 1)) continue;
    let to = from + 1;
    while (to - from < LONGEST_NAME && continuesName(tokens, to)) to++;
    if (to === from + 1 && isMonth(tokens, from)) continue;
    const name = nameFrom(tokens.slice(from, to));
    runs.push({ from, to, name, opening: opens && to === from + 1 });
    from = to - 1;
  }
  return runs;
});
