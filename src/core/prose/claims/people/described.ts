import { doersOf, mentionAt, ownersOf, subjectOf } from '../..';
import { kinWord } from '../../lexicon/lexicon';
import type { Mention, Reading, TokenRange } from '../../reading';
import { type Candidates, noted, type Note } from './person-claim';
import { SCALES } from './scales';
import { around, wordAt, wordSet } from './vocabulary';
import words from './words/looks.json';

const BODIES = wordSet(words.bodies);
const ALSO_OF_THINGS = wordSet(`${words.needsPause} thin bony angular slender slim plump fat wiry`);
const FEATURES = wordSet([...Object.values(words.slots), words.otherFeatures].join(' '));
const POSTURES = wordSet('be stand loom');
const FIGURES = wordSet(`${words.bodies} man woman girl boy lady fellow`);
const JOINERS = wordSet(', and but yet or');
const RANKS = wordSet('younger youngest older oldest elder eldest little left right own');
const POSSESSIVES = wordSet('my your his her');
const REACH = 12;
/** How surely a possessive is its clause's subject, where no other candidate is above `UNRIVALLED`. */
const [BOUND, UNRIVALLED] = [0.95, 0.2];
const VALUES = [...new Set(Object.values(SCALES))].map((scale) => scale.vocabulary);

export const isJoiner = (reading: Reading, index: number) => JOINERS.has(wordAt(reading, index));

/** A capital that opens a sentence makes no name of "Grey". */
export function isName(reading: Reading, index: number): boolean {
  if (reading.tokens[index]?.tag !== 'PROPN') return false;
  return index > around(reading, index, 1).from || mentionAt(reading, index)?.form === 'name';
}

/** A word that can stand in a run of adjectives. The tagger takes many colours for nouns. */
export function isModifier(reading: Reading, index: number): boolean {
  const token = reading.tokens[index];
  if (!token) return false;
  if (token.tag === 'ADJ' || token.tag === 'ADV' || token.word === '-') return true;
  if (token.word === 'as' && reading.tokens[index - 1]?.lemma === 'be') return true;
  if (wordAt(reading, index + 1) === '-') return true;
  if (wordAt(reading, index - 1) === '-' && (token.tag !== 'NOUN' || token.word.endsWith('ed')))
    return true;
  if (isName(reading, index)) return false;
  // "A tall, hurrying figure".
  const isParticiple = /(ing|ed)$/.test(token.word) && reading.tokens[index + 1]?.tag === 'NOUN';
  if (
    isParticiple &&
    wordAt(reading, index - 1) === ',' &&
    reading.tokens[index - 2]?.tag === 'ADJ' &&
    FIGURES.has(wordAt(reading, index + 1))
  )
    return true;
  const standsInList = isJoiner(reading, index - 1) && wordAt(reading, index + 1) === ',';
  if (RANKS.has(token.word) || (standsInList && /(y|ish|ful|less|ous)$/.test(token.word)))
    return true;
  return VALUES.some((vocabulary) => vocabulary.at(reading, index));
}

/** The noun that the adjectives from `index` on lead up to, if they lead up to one. */
export function nounAfter(reading: Reading, index: number): number | undefined {
  const { to } = around(reading, index - 1, REACH);
  let next = index;
  while (next < to && (isModifier(reading, next) || isJoiner(reading, next))) next++;
  const tag = next < to ? reading.tokens[next]?.tag : undefined;
  return (tag === 'NOUN' || tag === 'PROPN') && !isJoiner(reading, next - 1) ? next : undefined;
}

/** The first token of the run of adjectives that ends before `index`. */
export function runStart(reading: Reading, index: number): number {
  const { from } = around(reading, index, REACH);
  let start = index;
  while (start > from && (isModifier(reading, start - 1) || isJoiner(reading, start - 1))) start--;
  return start;
}

/** The "her" or "Odile's" that ends just before `index`. */
export function possessorBefore(reading: Reading, index: number): Mention | undefined {
  const word = wordAt(reading, index - 1);
  if (POSSESSIVES.has(word)) return mentionAt(reading, index - 1);
  const mention = word === "'s" || word === "'" ? mentionAt(reading, index - 2) : undefined;
  return mention && mention.head < index - 1 ? mention : undefined;
}

/** In "Tom scratched his chin" the pronoun is as sure as the subject that it leans on. */
export function boundLinks(reading: Reading, pronoun: Mention): Candidates {
  // "The vicar and his wife".
  const fellow =
    pronoun.form === 'pronoun' && wordAt(reading, pronoun.from - 1) === 'and'
      ? mentionAt(reading, pronoun.from - 2)
      : undefined;
  const sex = fellow?.links[0]?.person.sex;
  const isFellows =
    fellow && fellow.form !== 'first-person' && !!kinWord(wordAt(reading, pronoun.to));
  if (isFellows && (!sex || sex === pronoun.links[0]?.person.sex)) return fellow.links;
  const [first, ...rest] = pronoun.links;
  const subject =
    pronoun.form === 'pronoun' ? subjectOf(reading, pronoun.head)?.mention : undefined;
  const [doer] = subject && subject.to <= pronoun.from ? subject.links : [];
  if (!first || doer?.person !== first.person || (rest[0]?.confidence ?? 0) > UNRIVALLED)
    return pronoun.links;
  return [{ ...first, confidence: Math.max(first.confidence, doer.confidence * BOUND) }, ...rest];
}

/** Whose a noun is, given where its adjectives start. */
export function ownersOfPhrase(reading: Reading, start: number, noun: number): Candidates {
  const possessor = possessorBefore(reading, start);
  return possessor ? boundLinks(reading, possessor) : ownersOf(reading, noun);
}

/** The person whose mention ends at a token. */
export function personEndingAt(reading: Reading, index: number): Candidates {
  const mention = mentionAt(reading, index);
  return mention && !mention.possessive ? mention.links : [];
}

function personAt(reading: Reading, noun: number): Candidates {
  const mention = mentionAt(reading, noun);
  if (mention && !mention.possessive && (mention.head === noun || mention.form === 'name')) {
    return mention.links;
  }
  return BODIES.has(wordAt(reading, noun))
    ? ownersOfPhrase(reading, runStart(reading, noun), noun)
    : [];
}

/** In a note, an item of a list is about its person: "Tall, shy"; "A stout widow"; not "a small flat". */
function describedInNote(reading: Reading, term: TokenRange, noun: number | undefined): Candidates {
  const isPerson = noun === undefined || BODIES.has(wordAt(reading, noun));
  if (!isPerson && !mentionAt(reading, noun)) return [];
  let before = runStart(reading, term.from) - 1;
  if (reading.tokens[before]?.tag === 'DET') before--;
  const token =
    before < around(reading, term.from, REACH + 2).from ? undefined : reading.tokens[before];
  const opensItem =
    !token || token.tag === 'PUNCT' || isJoiner(reading, before + 1) || isJoiner(reading, before);
  if (opensItem || (noun !== undefined && isPerson)) return noted(reading);
  if (token.lemma !== 'be' && token.lemma !== 'grow') return [];
  const hasSubject = before > around(reading, before, 1).from;
  return hasSubject ? doersOf(reading, before) : noted(reading);
}

/** Whom an adjective describes: "a tall man", "she was tall", "Odile, tall and grave,", "Tall, she…". */
export function describedBy(reading: Reading, term: TokenRange, note?: Note): Candidates {
  const noun = nounAfter(reading, term.to);
  // In a note, "Blonde, blue eyes" is two items, while "Short, dark hair" is one.
  const isOfFeature =
    ALSO_OF_THINGS.has(wordAt(reading, term.from)) && FEATURES.has(wordAt(reading, noun ?? -1));
  const endsItem = isJoiner(reading, term.to) && !isOfFeature;
  if (note) return describedInNote(reading, term, endsItem ? undefined : noun);
  if (noun !== undefined) {
    // "She went off down the road, a tall figure in black" is still she.
    const article = runStart(reading, term.from) - 1;
    const isApposed =
      /^an?$/.test(wordAt(reading, article)) &&
      wordAt(reading, article - 1) === ',' &&
      BODIES.has(wordAt(reading, noun));
    const own = personAt(reading, noun);
    return isApposed && !own[0]?.person.named ? doersOf(reading, article - 1) : own;
  }

  const start = runStart(reading, term.from);
  const sentence = around(reading, term.from, 2 * REACH);
  if (start === sentence.from) {
    let next = term.to;
    while (next < sentence.to && (isModifier(reading, next) || isJoiner(reading, next))) next++;
    const mention = wordAt(reading, next - 1) === ',' ? mentionAt(reading, next) : undefined;
    return mention && !mention.possessive ? mention.links : [];
  }
  const before = reading.tokens[start - 1];
  const verb = before?.word === 'up' ? reading.tokens[start - 2] : before;
  // To stand tall is only a way of standing.
  // In "the gate by which he waited was tall" the nearest subject is another verb's.
  if (verb?.lemma === 'be' && reading.tokens[start - 2]?.tag === 'VERB') return [];
  const isPosture =
    verb?.lemma !== 'be' && !isJoiner(reading, term.to) && !isJoiner(reading, term.from - 1);
  if ((POSTURES.has(verb?.lemma ?? '') && !isPosture) || verb?.word === 'being')
    return doersOf(reading, start - 1);
  if (before?.tag === 'DET' && reading.tokens[start - 2]?.lemma === 'be') {
    return doersOf(reading, start - 2);
  }
  const apposed =
    before?.tag === 'DET' && wordAt(reading, start - 2) === ','
      ? mentionAt(reading, start - 3)
      : undefined;
  if (apposed?.form === 'name') return apposed.links;
  const named = mentionAt(reading, start - 1);
  if (
    wordAt(reading, start) !== ',' ||
    !(isJoiner(reading, term.to) || /^(as|\.)$/.test(wordAt(reading, term.to)))
  )
    return [];
  if (named?.form === 'name') return named.links;
  // "He stood there, tall and grave", but not "he saw the tower, tall and grey".
  const isOfManner = before?.tag === 'VERB' && ALSO_OF_THINGS.has(wordAt(reading, term.from));
  return isOfManner || (/^(NOUN|PROPN|PRON)$/.test(before?.tag ?? '') && before?.word !== 'there')
    ? []
    : doersOf(reading, start - 1);
}
