import { doersOf, kinWord, mentionAt, positionsOf, quotationAt, subjectOf, textOf } from '../..';
import { numberFrom } from '../../../text/numbers';
import kinWords from '../../lexicon/kin.json';
import type { Reading, TokenRange } from '../../reading';
import { boundLinks, possessorBefore, runStart } from './described';
import { type KinTerm, kinTermAt, kinTermIn, singularKin } from '../../family/kin-terms';
import { isPause, nameAt, namesFrom, relativeIn } from './named-relatives';
import { type Candidates, noted, personClaim, type PersonClaim } from './person-claim';
import { around, holds, wordAt, wordSet } from './vocabulary';

import words from './words/life.json';

export interface Kinship extends KinTerm {
  /** Whose relative it is. Empty for "their" and "our". */
  of: Candidates;
  /** Used as a title or to call somebody, and so perhaps a courtesy: "Aunt Ann", "Yes, Mother". */
  isTitle?: boolean;
  /** The token that its phrase starts at: the "her" of "her old aunt". */
  start: number;
  isPlural?: boolean;
  count?: number | undefined;
  /** The text tells that there is such a relative, and does not take it as known. */
  isNews?: boolean;
}

type Term = Omit<Kinship, 'of' | 'start'> & TokenRange;

/** Its subject is the relative, and is empty where the text does not say who that is. */
export type KinClaim = PersonClaim<'kin', Kinship>;

const KIN_NOUNS = new Set(Object.values(kinWords).flatMap((bySex) => Object.values(bySex).flat()));
const PAIRINGS = wordSet('married engaged betrothed');
const MUTUAL = wordSet('cousins siblings twins sisters brothers married');
const ENDEARMENTS = wordSet('child partner sweetheart lover missus');
const COMPOUNDS = wordSet(words.kinCompounds);
const NOT_QUITE = wordSet(words.notQuiteKin);

/** The owner before a noun's adjectives, and the index where the whole phrase starts. */
function ownerOf(reading: Reading, term: TokenRange) {
  let start = runStart(reading, term.from);
  if (/^(baby|kid|twin)$/.test(wordAt(reading, start - 1))) start = runStart(reading, start - 1);
  const count = numberFrom(wordAt(reading, start - 1));
  if (count !== undefined) start--;
  if (/^(their|our)$/.test(wordAt(reading, start - 1)))
    return { start: start - 1, links: [], count };
  const mention = possessorBefore(reading, start);
  return mention && { start: mention.from, links: boundLinks(reading, mention), mention, count };
}

function claimOf(
  reading: Reading,
  term: Term,
  subject: Candidates,
  of: Candidates,
  start = term.from,
): KinClaim {
  const { from, to, ...kinTerm } = term;
  const value: Kinship = { ...kinTerm, of, start };
  return personClaim(reading, { from, to }, { subject, property: 'kin' as const, value });
}

/** "Aunt Ann" is the aunt of whoever speaks or sees; "Yes, Mother" is said to the listener. */
function asTitle(reading: Reading, term: KinTerm & TokenRange): KinClaim[] {
  const quotation = quotationAt(reading, term.from);
  const isCapital = /^\p{Lu}/u.test(reading.tokens[term.from]?.text ?? '');
  // Father, Mother, Sister and Brother are titles in religion too.
  const named = term.path.length > 1 ? nameAt(reading, term.to) : undefined;
  const isCalling =
    wordAt(reading, term.from - 1) === ',' &&
    isPause(reading, term.to) &&
    term.path.startsWith('U');
  const subject = named?.links ?? (isCalling && quotation?.addressee ? [quotation.addressee] : []);
  const of = quotation ? (quotation.speaker ? [quotation.speaker] : []) : noted(reading);
  if (!isCapital || subject.length === 0 || of.length === 0) return [];
  const claim = claimOf(reading, term, subject, of);
  return [{ ...claim, value: { ...claim.value, isTitle: true } }];
}

/** "Ann and Tom were cousins", "She and Tom had been married for years". */
function mutualClaims(reading: Reading): KinClaim[] {
  return positionsOf(reading, MUTUAL).flatMap((index) => {
    let verb = index - 1;
    while (
      /^(been|first|second)$/.test(wordAt(reading, verb)) ||
      reading.tokens[verb]?.tag === 'ADV'
    )
      verb--;
    const second = /^(were|are|had|have)$/.test(wordAt(reading, verb))
      ? mentionAt(reading, verb - 1)
      : undefined;
    const first =
      second && wordAt(reading, second.from - 1) === 'and'
        ? mentionAt(reading, second.from - 2)
        : undefined;
    const term = kinTermIn(wordAt(reading, index));
    if (!second || !first || !term || /^(in|to|of)$/.test(wordAt(reading, index + 1))) return [];
    return [claimOf(reading, { ...term, from: index, to: index + 1 }, second.links, first.links)];
  });
}

/** "She had two brothers", "a man with three sons": kin who are news, and counted. */
function hadAt(reading: Reading, term: Term, start: number): KinClaim[] {
  const counter = wordAt(reading, start - 1);
  const isCounted = /^an?$/.test(counter) || numberFrom(counter) !== undefined;
  let verb = start - (isCounted ? 2 : 1);
  if (wordAt(reading, verb) === 'got') verb--;
  const isHad = reading.tokens[verb]?.lemma === 'have' || wordAt(reading, verb) === 'with';
  const isTrue =
    isPause(reading, term.to) || /^(ADP|CCONJ|PRON|ADV)$/.test(reading.tokens[term.to]?.tag ?? '');
  if (!isHad || !isTrue || !(isCounted || term.isPlural)) return [];
  if (wordAt(reading, verb) === 'with' && subjectOf(reading, verb) && !isDescribing(reading, verb))
    return [];
  const had = { ...term, isNews: true, count: numberFrom(counter) };
  const named =
    term.isPlural || wordAt(reading, term.to) !== ',' ? [] : relativeIn(reading, start, term.to);
  return [claimOf(reading, had, named, doersOf(reading, verb))];
}

/** The "with" of "he was a widower with two sons". */
function isDescribing(reading: Reading, index: number): boolean {
  const { from } = around(reading, index, 8);
  const verb = reading.tokens
    .slice(from, index)
    .findLast(({ tag }) => tag === 'AUX' || tag === 'VERB');
  return verb?.lemma === 'be' || verb?.word === 'married';
}

/** A kin noun that no possessive stands before: "the sister of Tom", "Aunt Ann", "had a son". */
function unownedClaims(reading: Reading, term: Term): KinClaim[] {
  const start = runStart(reading, term.from);
  const isOf = /^(of|to)$/.test(wordAt(reading, term.to));
  const owners = isOf && !term.isPlural ? namesFrom(reading, term.to + 1) : [];
  if (owners.length === 0)
    return [...(term.isPlural ? [] : asTitle(reading, term)), ...hadAt(reading, term, start)];
  const article = wordAt(reading, start - 1);
  const lead = start - (/^(the|a|an)$/.test(article) ? 1 : 0);
  const subject = relativeIn(reading, lead, owners.at(-1)?.to ?? term.to);
  const isKnown = subject.length > 0 || (article === 'the' && wordAt(reading, term.to) === 'of');
  return isKnown ? owners.map(({ links }) => claimOf(reading, term, subject, links)) : [];
}

/** "Her future husband", "a mother to him", a teacher's "my children", a priest's "Go in peace, my son." */
function isFigure(reading: Reading, { from, to, path }: Term): boolean {
  const start = runStart(reading, from);
  if (holds(reading, { from: Math.min(start, from - 1), to: from }, NOT_QUITE)) return true;
  const isStandIn =
    (path === 'U' && wordAt(reading, from - 1) === 'second') ||
    (/^an?$/.test(wordAt(reading, start - 1)) && wordAt(reading, to) === 'to') ||
    textOf(reading, { from: to, to: to + 3 }) === 'in all but';
  // "Called the boat his wife".
  const isCalledSo =
    reading.tokens[start - 4]?.lemma === 'call' && wordAt(reading, start - 3) === 'the';
  if (isStandIn || isCalledSo) return true;
  if (wordAt(reading, start - 1) !== 'my') return false;
  const isAddress =
    wordAt(reading, start - 2) === ',' &&
    isPause(reading, to) &&
    !!quotationAt(reading, from) &&
    !mentionAt(reading, start - 3);
  return wordAt(reading, from) === 'children' || (isAddress && /^[DB]$/.test(path));
}

function claimsAt(reading: Reading, index: number): KinClaim[] {
  const word = singularKin(wordAt(reading, index));
  const found = kinTermAt((at) => (at === index ? word : wordAt(reading, at)), index);
  if (!found || ENDEARMENTS.has(wordAt(reading, index))) return [];
  let term: Term = word === wordAt(reading, index) ? found : { ...found, isPlural: true };
  const next = wordAt(reading, term.to);
  const isCompound =
    next === '-' || COMPOUNDS.has(next) || (word === 'twin' && !isPause(reading, term.to));
  const ownsKin =
    next === "'s" &&
    [1, 2, 3].some(
      (gap) =>
        runStart(reading, term.to + gap) === term.to + 1 &&
        kinWord(singularKin(wordAt(reading, term.to + gap))),
    );
  if (isCompound || ownsKin || isFigure(reading, term)) return [];
  let owner = ownerOf(reading, term);
  if (!owner) return next === "'s" ? [] : unownedClaims(reading, term);
  // "Her mother's sister" is an aunt on the mother's side.
  const inner =
    owner.mention?.form === 'name'
      ? undefined
      : kinTermAt((at) => wordAt(reading, at), runStart(reading, term.from) - 2);
  const outer = inner && ownerOf(reading, inner);
  // "She was her mother's daughter" says only whom she takes after.
  if (inner?.path === 'U' && term.path === 'D') return [];
  if (inner && outer) {
    const side = inner.path === 'U' ? inner.sex : undefined;
    const path = inner.path + term.path;
    term = { ...term, steps: [inner, term], from: inner.from, path, side, seniority: undefined };
    owner = outer;
  }
  const isOne = !term.isPlural && next !== "'s";
  const subject = isOne ? relativeIn(reading, owner.start, term.to) : [];
  return [claimOf(reading, { ...term, count: owner.count }, subject, owner.links, owner.start)];
}

/** "Married to Tom", "engaged to Ann". */
function pairings(reading: Reading): KinClaim[] {
  return positionsOf(reading, PAIRINGS).flatMap((index) => {
    const other = nameAt(reading, index + (wordAt(reading, index + 1) === 'to' ? 2 : 1));
    if (wordAt(reading, index) !== 'married' && wordAt(reading, index + 1) !== 'to') return [];
    const subject = other ? doersOf(reading, index) : [];
    const bond = wordAt(reading, index) === 'married' ? undefined : 'unwed';
    const term = { from: index, to: index + 1, path: 'S', sex: undefined, bond } as const;
    return other && subject.length > 0 ? [claimOf(reading, term, subject, other.links)] : [];
  });
}

export function kinClaims(reading: Reading): KinClaim[] {
  return [
    ...positionsOf(reading, KIN_NOUNS).flatMap((index) => claimsAt(reading, index)),
    ...pairings(reading),
    ...mutualClaims(reading),
  ];
}
