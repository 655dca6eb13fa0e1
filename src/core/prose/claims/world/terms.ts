import { stemmer } from 'stemmer';
import { mentionAt, mentionsIn, positionsBy } from '../..';
import { memoisedByWord } from '../../../text/memo';
import { folded } from '../../../text/wording';
import type { Reading, Tag, TokenRange } from '../../reading';
import { indexesIn, isTagged, personAt } from './tokens';
import { cue } from './vocabulary';
import SYNONYMS from './words/synonyms.json';

/** The tagger leaves "hiding" a noun and "hides" a verb; their stems are one. */
function stemOf(lemma: string): string {
  return stemmer(folded(lemma).replace(/(?<=\w{3})is(?=e$|ation$)/, 'iz'));
}

const groups = SYNONYMS.groups.map((group) => group.split(' '));
const groupByStem = new Map(groups.flatMap((group) => group.map((word) => [stemOf(word), group])));

/** The key by which two words count as the same: one for a word's forms and its synonyms. */
export const termFor = memoisedByWord((lemma: string): string => {
  const stem = stemOf(lemma);
  return groupByStem.get(stem)?.[0] ?? stem;
});

export function synonymsOf(lemma: string): readonly string[] {
  return groupByStem.get(stemOf(lemma)) ?? [lemma];
}

export function termAt({ tokens }: Reading, index: number): string {
  return termFor(tokens[index]?.lemma ?? '');
}

const positionsWithTerm = positionsBy(termFor);

const isContent = (reading: Reading, at: number) =>
  !isTagged(reading, at, 'PUNCT', 'DET', 'PRON', 'AUX');

/** In ascending order. */
export function positionsOfTerm(reading: Reading, term: string): readonly number[] {
  const positions = positionsWithTerm(reading, term);
  return positions.length > 0 ? positions.filter((at) => isContent(reading, at)) : positions;
}

/** Where a term first stands in a range. */
export function termIn(reading: Reading, range: TokenRange, term: string): number | undefined {
  const to = Math.min(range.to, reading.tokens.length);
  for (let at = Math.max(0, range.from); at < to; at++) {
    if (termAt(reading, at) === term && isContent(reading, at)) return at;
  }
  return undefined;
}

/** What a statement is about, without its wording. */
export interface Gist {
  terms: readonly string[];
  /** The canon people in it. */
  people: readonly string[];
}

const OPEN_CLASSES = new Set<Tag>(['NOUN', 'PROPN', 'VERB', 'ADJ', 'NUM']);

const isWordlike = memoisedByWord((word) => word !== 'last' && /^[\p{L}\d]{2}/u.test(word));

export function carriesMeaning(reading: Reading, index: number): boolean {
  const token = reading.tokens[index];
  return !!token && OPEN_CLASSES.has(token.tag) && isWordlike(token.word) && !cue.empty.has(token);
}

function namesCanonPerson(reading: Reading, index: number): boolean {
  return mentionAt(reading, index)?.form === 'name' && personAt(reading, index)?.inCanon === true;
}

export function gistOf(reading: Reading, range: TokenRange): Gist {
  const terms = indexesIn(range)
    .filter((index) => carriesMeaning(reading, index) && !namesCanonPerson(reading, index))
    .map((index) => termAt(reading, index));
  const people = mentionsIn(reading, range).flatMap(({ head, form }) => {
    const person = form === 'name' ? personAt(reading, head) : undefined;
    return person?.inCanon ? person.name : [];
  });
  return { terms: [...new Set(terms)], people: [...new Set(people)] };
}
