import { stemmer } from 'stemmer';
import { mentionAt, mentionsIn } from '../..';
import { lastAtOrBefore } from '../../../text/location';
import { memoised } from '../../../text/memo';
import { folded } from '../../../text/wording';
import type { Reading, TokenRange } from '../../reading';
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
export function termFor(lemma: string): string {
  const stem = stemOf(lemma);
  return groupByStem.get(stem)?.[0] ?? stem;
}

export function synonymsOf(lemma: string): readonly string[] {
  return groupByStem.get(stemOf(lemma)) ?? [lemma];
}

const MOST_TERMS_KEPT = 50_000;
const termsByLemma = new Map<string, string>();

function rememberedTermFor(lemma: string): string {
  let term = termsByLemma.get(lemma);
  if (term !== undefined) return term;
  if (termsByLemma.size > MOST_TERMS_KEPT) termsByLemma.clear();
  termsByLemma.set(lemma, (term = termFor(lemma)));
  return term;
}

export function termAt({ tokens }: Reading, index: number): string {
  return rememberedTermFor(tokens[index]?.lemma ?? '');
}

const positionsByTerm = memoised((reading: Reading) => {
  const positions = new Map<string, number[]>();
  reading.tokens.forEach(({ tag, lemma }, index) => {
    if (tag === 'PUNCT' || tag === 'DET' || tag === 'PRON' || tag === 'AUX') return;
    const term = rememberedTermFor(lemma);
    const known = positions.get(term);
    if (known) known.push(index);
    else positions.set(term, [index]);
  });
  return positions;
});

/** In ascending order. */
export function positionsOfTerm(reading: Reading, term: string): readonly number[] {
  return positionsByTerm(reading).get(term) ?? [];
}

/** Where a term first stands in a range. */
export function termIn(reading: Reading, range: TokenRange, term: string): number | undefined {
  const positions = positionsOfTerm(reading, term);
  const first = positions[lastAtOrBefore(positions, range.from - 1) + 1];
  return first !== undefined && first < range.to ? first : undefined;
}

/** What a statement is about, without its wording. */
export interface Gist {
  terms: readonly string[];
  /** The canon people in it. */
  people: readonly string[];
}

export function carriesMeaning(reading: Reading, index: number): boolean {
  const token = reading.tokens[index];
  if (!token || cue.empty.has(token) || !/^[\p{L}\d]{2}/u.test(token.word)) return false;
  return token.word !== 'last' && isTagged(reading, index, 'NOUN', 'PROPN', 'VERB', 'ADJ', 'NUM');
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
