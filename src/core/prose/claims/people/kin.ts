import { doersOf, mentionAt, positionsOf, quotationAt } from '../..';
import kinWords from '../../lexicon/kin.json';
import type { Mention, Reading, TokenRange } from '../../reading';
import { boundLinks, possessorBefore, runStart } from './described';
import { type KinTerm, kinTermAt, kinTermIn } from './kin-terms';
import { type Candidates, noted, type Note, personClaim, type PersonClaim } from './person-claim';
import { around, wordAt, wordSet } from './vocabulary';

import words from './words/life.json';

export interface Kinship extends KinTerm {
  /** Whose relative it is. Empty for "their", "our", and a note's bare "Sister". */
  of: Candidates;
  /** Used as a title or to call somebody, and so perhaps a courtesy: "Aunt Ann", "Yes, Mother". */
  isTitle?: boolean;
}

/** Its subject is the relative, and is empty where the text does not say who that is. */
export type KinClaim = PersonClaim<'kin', Kinship>;

const KIN_NOUNS = Object.values(kinWords).flatMap((bySex) => Object.values(bySex).flat());
const ENDEARMENTS = wordSet('child partner sweetheart lover missus');
const COMPOUNDS = wordSet(words.kinCompounds);
const PLURALS = wordSet(
  'children sons daughters brothers sisters siblings parents grandchildren cousins',
);
const TELLING = wordSet('tell remind assure promise warn');

/** The owner before a noun's adjectives, and the index where the whole phrase starts. */
function ownerOf(reading: Reading, term: TokenRange) {
  let start = runStart(reading, term.from);
  if (/^(baby|kid|twin)$/.test(wordAt(reading, start - 1))) start = runStart(reading, start - 1);
  if (/^(their|our)$/.test(wordAt(reading, start - 1))) return { start: start - 1, links: [] };
  const mention = possessorBefore(reading, start);
  return mention && { start: mention.from, links: boundLinks(reading, mention), mention };
}

function nameAt(reading: Reading, index: number): Mention | undefined {
  const mention = mentionAt(reading, index);
  return mention?.form === 'name' && !mention.possessive ? mention : undefined;
}

const isPause = (reading: Reading, index: number) =>
  index >= reading.tokens.length || reading.tokens[index]?.tag === 'PUNCT';

/** "Tom, Ann and I" goes on as a list. */
const listsOn = (reading: Reading, index: number) =>
  [index, index + 1].some(
    (at) =>
      wordAt(reading, at) === 'and' &&
      /^(DET|PRON|PROPN|NUM)$/.test(reading.tokens[at + 1]?.tag ?? ''),
  ) ||
  (wordAt(reading, index) === ',' &&
    !!mentionAt(reading, index + 1) &&
    reading.tokens[index + 1]?.tag !== 'PRON');

/** Whom a phrase from `start` to `end` is said to be. */
function relativeIn(reading: Reading, start: number, end: number): Candidates {
  const isSpoken = !!quotationAt(reading, start);
  const following = mentionAt(reading, end);
  const bare = following?.form === 'name' ? following : undefined;
  // In "she told her sister Tom had left" the name starts what is told.
  const isTold =
    TELLING.has(reading.tokens[start - 1]?.lemma ?? '') &&
    /^(VERB|AUX|PART)$/.test(reading.tokens[bare?.to ?? -1]?.tag ?? '') &&
    wordAt(reading, bare?.to ?? -1) !== 'to';
  if (bare && !isTold) return bare.links;
  const after = /^[,(—]$/.test(wordAt(reading, end)) ? nameAt(reading, end + 1) : undefined;
  if (after && isPause(reading, after.to) && !listsOn(reading, after.to)) {
    // In speech the name may be the listener's: "It's your sister, Tom."
    const isCalled =
      isSpoken && (wordAt(reading, after.to) !== ',' || wordAt(reading, start) === 'your');
    if (!isCalled) return after.links;
  }
  const before = /^[,(—]$/.test(wordAt(reading, start - 1))
    ? nameAt(reading, start - 2)
    : undefined;
  const inSentence = start > around(reading, start, 2).from;
  if (
    wordAt(reading, start - 1) === 'as' &&
    start - 1 === around(reading, start, 2).from &&
    wordAt(reading, end) === ','
  ) {
    return mentionAt(reading, end + 1)?.links ?? [];
  }
  const ends =
    isPause(reading, end) ||
    (wordAt(reading, end) === 'and' && /^(ADJ|ADV|NOUN)$/.test(reading.tokens[end + 1]?.tag ?? ''));
  if (before && inSentence && ends && !listsOn(reading, end)) return before.links;
  let verb = start - 1;
  while (reading.tokens[verb]?.tag === 'ADV' || /^(the|a|an|only)$/.test(wordAt(reading, verb)))
    verb--;
  const isCopula = reading.tokens[verb]?.lemma === 'be' && verb > around(reading, start, 9).from;
  if (isCopula && wordAt(reading, verb - 1) !== 'there') return doersOf(reading, verb);
  return wordAt(reading, end) === 'was' || wordAt(reading, end) === 'is'
    ? (nameAt(reading, end + 1)?.links ?? [])
    : [];
}

/** The people named from `index` on: "of Dora and Ann". */
function namesFrom(reading: Reading, index: number): Mention[] {
  const mention = mentionAt(reading, runStart(reading, index + 1) === index ? index + 1 : index);
  if (!mention || mention.possessive || mention.form === 'description') return [];
  const goesOn = wordAt(reading, mention.to) === 'and' && nameAt(reading, mention.to + 1);
  return [mention, ...(goesOn && isPause(reading, goesOn.to) ? [goesOn] : [])];
}

function claimOf(
  reading: Reading,
  term: KinTerm & TokenRange,
  subject: Candidates,
  of: Candidates,
) {
  const { from, to, ...kinTerm } = term;
  const value: Kinship = { ...kinTerm, of };
  return personClaim(reading, { from, to }, { subject, property: 'kin' as const, value });
}

/** A note's own ways: "Sister", "brother Tom", "Tom (brother)", "Tom: her brother". */
function bareInNote(reading: Reading, term: KinTerm & TokenRange, start: number): KinClaim[] {
  const named = nameAt(reading, /^[,:(]$/.test(wordAt(reading, term.to)) ? term.to + 1 : term.to);
  const isTitle = named && named.from <= term.from;
  if (named && !isTitle) return [claimOf(reading, term, named.links, noted(reading))];
  const before = /^[:(—]$/.test(wordAt(reading, start - 1))
    ? nameAt(reading, start - 2)
    : undefined;
  if (before) return [claimOf(reading, term, before.links, noted(reading))];
  const isItem = start === 0 && (isPause(reading, term.to) || wordAt(reading, term.to) === 'and');
  return isItem && !/^widow/.test(wordAt(reading, term.to - 1))
    ? [claimOf(reading, term, noted(reading), [])]
    : [];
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
  return positionsOf(reading, [
    'cousins',
    'siblings',
    'twins',
    'sisters',
    'brothers',
    'married',
  ]).flatMap((index) => {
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

function opensItem(reading: Reading, start: number): boolean {
  const before = start - (/^(the|a|an)$/.test(wordAt(reading, start - 1)) ? 2 : 1);
  return (
    before < 0 ||
    isPause(reading, before) ||
    /^(and|then|later|now|so|also)$/.test(wordAt(reading, before))
  );
}

function claimsAt(reading: Reading, index: number, note?: Note): KinClaim[] {
  let term = kinTermAt((at) => wordAt(reading, at), index);
  if (!term || (!note && ENDEARMENTS.has(wordAt(reading, index)))) return [];
  const next = reading.tokens[term.to];
  const isCompound = next?.word === '-' || COMPOUNDS.has(next?.word ?? '');
  if (isCompound || next?.word === "'s") return [];
  let owner = ownerOf(reading, term);
  if (!owner) {
    const start = runStart(reading, term.from);
    const owners =
      next?.word === 'of' || next?.word === 'to' ? namesFrom(reading, term.to + 1) : [];
    if (owners.length === 0)
      return note ? bareInNote(reading, term, start) : asTitle(reading, term);
    const lead = start - (/^(the|a|an)$/.test(wordAt(reading, start - 1)) ? 1 : 0);
    const told = relativeIn(reading, lead, owners.at(-1)?.to ?? term.to);
    const subject = note && opensItem(reading, start) ? noted(reading) : told;
    const found = term;
    return subject.length > 0
      ? owners.map(({ links }) => claimOf(reading, found, subject, links))
      : [];
  }
  // "Her mother's sister" is an aunt on the mother's side.
  const inner =
    owner.mention?.form === 'name'
      ? undefined
      : kinTermAt((at) => wordAt(reading, at), runStart(reading, term.from) - 2);
  const outer = inner && ownerOf(reading, inner);
  if (inner && outer) {
    const side = inner.path === 'U' ? inner.sex : undefined;
    term = {
      ...term,
      steps: [inner, term],
      from: inner.from,
      path: inner.path + term.path,
      side,
      seniority: undefined,
    };
    owner = outer;
  }
  const told = relativeIn(reading, owner.start, term.to);
  const isAbout = note && opensItem(reading, owner.start) && owner.mention?.form === 'name';
  // "Ann and Tom's father".
  const fellow =
    wordAt(reading, owner.start - 1) === 'and' ? nameAt(reading, owner.start - 2) : undefined;
  const owners = [
    owner.links,
    ...(fellow && opensItem(reading, fellow.from) ? [fellow.links] : []),
  ];
  const found = term;
  const isListed = isAbout && (told.length === 0 || !nameAt(reading, term.to));
  const isSentence = next?.tag === 'VERB' || next?.tag === 'AUX';
  if (isListed && !isSentence)
    return owners.map((of) => claimOf(reading, found, noted(reading), of));
  // Under "Relationship to Protagonist", "her brother" is the protagonist's.
  if (note?.label.includes(' to ') && owner.start === 0)
    return [claimOf(reading, term, noted(reading), [])];
  return note && owner.links.length === 0 ? [] : [claimOf(reading, term, told, owner.links)];
}

/** "Married to Tom", "engaged to Ann". */
function pairings(reading: Reading, note?: Note): KinClaim[] {
  return positionsOf(reading, ['married', 'engaged', 'betrothed']).flatMap((index) => {
    const other = nameAt(reading, index + (wordAt(reading, index + 1) === 'to' ? 2 : 1));
    if (wordAt(reading, index) !== 'married' && wordAt(reading, index + 1) !== 'to') return [];
    if (!other) return [];
    const subject = note && opensItem(reading, index) ? noted(reading) : doersOf(reading, index);
    const bond = wordAt(reading, index) === 'married' ? undefined : 'unwed';
    const term = { from: index, to: index + 1, path: 'S', sex: undefined, bond } as const;
    return subject.length > 0 ? [claimOf(reading, term, subject, other.links)] : [];
  });
}

/** "Mother: Ann", "Sisters: Ann and Dora". */
function underLabel(reading: Reading, { label }: Note): KinClaim[] {
  const term = kinTermIn(label.replace(/^children$/, 'child'));
  const firstSentence = reading.sentences[0]?.to ?? 0;
  const names = reading.mentions.filter(({ form, possessive, from }) => {
    const isListed = from === 0 || /^(,|;|and|&)$/.test(wordAt(reading, from - 1));
    return form === 'name' && !possessive && isListed && from < firstSentence;
  });
  return term
    ? names.map(({ from, to, links }) =>
        claimOf(reading, { ...term, from, to }, links, noted(reading)),
      )
    : [];
}

/** A note's "Two children, Ann and Tom", "her sons Tom and Len", "Their daughter, Ann". */
function listedInNote(reading: Reading): KinClaim[] {
  return positionsOf(reading, [...PLURALS, 'daughter', 'son']).flatMap((index) => {
    const word = wordAt(reading, index);
    const owner = possessorBefore(reading, runStart(reading, index));
    const isShared = wordAt(reading, runStart(reading, index) - 1) === 'their';
    const term =
      PLURALS.has(word) || isShared ? kinTermIn(word.replace(/children$/, 'child')) : undefined;
    const names: Mention[] = [];
    let name = nameAt(reading, index + (/^[,:(—]$/.test(wordAt(reading, index + 1)) ? 2 : 1));
    while (name && term) {
      names.push(name);
      const next = name.to + (wordAt(reading, name.to) === '(' ? 3 : 0);
      name =
        PLURALS.has(word) && /^(,|and)$/.test(wordAt(reading, next))
          ? nameAt(reading, next + 1)
          : undefined;
    }
    const of = owner?.links ?? noted(reading);
    return names.flatMap(({ links }) =>
      term ? claimOf(reading, { ...term, from: index, to: index + 1 }, links, of) : [],
    );
  });
}

export function kinClaims(reading: Reading, note?: Note): KinClaim[] {
  return [
    ...positionsOf(reading, KIN_NOUNS).flatMap((index) => claimsAt(reading, index, note)),
    ...pairings(reading, note),
    ...mutualClaims(reading),
    ...(note ? [...underLabel(reading, note), ...listedInNote(reading)] : []),
  ];
}
