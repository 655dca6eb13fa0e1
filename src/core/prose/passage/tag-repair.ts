import { interned } from '../../text/interned';
import { memoisedByWord } from '../../text/memo';
import { isCommonWord } from '../lexicon/dictionary';
import { GIVEN_NAMES, personNoun, POSSESSIVES, SUBJECT_PRONOUNS, TITLES } from '../lexicon/lexicon';
import words from '../lexicon/words.json';
import type { Tag, Token } from '../reading';
import { isCapitalised, isShouted, isWord, opensSentence } from './tokens';

const PAST_FORMS = new Map(Object.entries(words.pastForms));
const ADJECTIVES_TOO = new Set(words.adjectivesToo);
const MISTAKEN_PRONOUNS = new Set(['i', 'everything', 'everybody', 'everyone']);
const NOT_PAST_FORMS =
  /eed$|^(?:shed|sled|hatred|kindred|hundred|\w*(?:wood|sick|death|sea)(?:bed|shed))$/;
const ARTICLES = new Set(['the', 'a', 'an']);
const MODALS = new Set([
  'will',
  'would',
  'can',
  'could',
  'shall',
  'should',
  'may',
  'might',
  'must',
]);
const NEVER_POSSESSORS = /^(?:he|she|it|that|there|here|what|who|where|how|when|why|let)$/;
const AFTER_IS = new Set<Tag>(['DET', 'PRON', 'PART', 'SCONJ', 'AUX']);
const OPEN_CLASS = new Set<Tag>(['NOUN', 'VERB', 'ADJ', 'ADV', 'PROPN', 'X', 'INTJ']);
const OBJECT_OPENERS = /^(?:the|a|an|his|her|my|their|him|me|them|it|us)$/;

const looksPast = memoisedByWord((word) => PAST_FORMS.has(word) || /...ed$/.test(word));

function retag(token: Token, tag: Tag, lemma = token.lemma): void {
  token.tag = tag;
  token.lemma = lemma === token.word || lemma === token.lemma ? lemma : interned(lemma);
}

function toVerb(token: Token): void {
  retag(token, 'VERB', PAST_FORMS.get(token.word) ?? token.lemma);
  if (token.word.endsWith('ed')) repairPastForm(token);
}

function isPastOrAuxiliary(token: Token | undefined): boolean {
  if (!token) return false;
  if (token.tag === 'AUX' || PAST_FORMS.has(token.word)) return true;
  return token.tag === 'VERB' && token.word !== token.lemma && !token.word.endsWith('ing');
}

/** The tagger takes Will, Rose and May for the common words, and many first words for names. */
function repairCapital(
  tokens: readonly Token[],
  at: number,
  token: Token,
  names: ReadonlySet<string>,
) {
  const next = tokens[at + 1];
  if (!opensSentence(tokens, at)) {
    const named = OPEN_CLASS.has(token.tag) || GIVEN_NAMES.has(token.word);
    if (named && !isShouted(token)) retag(token, 'PROPN', token.word.replace(/(?<=^[^.]+)\.$/, ''));
  } else if (TITLES.has(token.lemma) && isCapitalised(next) && next?.word !== 'i') {
    token.tag = 'PROPN';
  } else if (names.has(token.text) || GIVEN_NAMES.has(token.word)) {
    const acts = isPastOrAuxiliary(next) || next?.word === "'s";
    const inverted = token.tag !== 'NOUN' && token.tag !== 'ADJ';
    if (
      (acts && (OPEN_CLASS.has(token.tag) || GIVEN_NAMES.has(token.word))) ||
      (!inverted && names.has(token.text))
    )
      retag(token, 'PROPN', token.word);
  } else if (isPluralSubject(token, undefined, next)) token.tag = 'NOUN';
  else if (
    token.tag === 'NOUN' &&
    token.word.endsWith('s') &&
    OBJECT_OPENERS.test(next?.word ?? '')
  ) {
    // A note drops its subject: "Breaks her wrist".
    toVerb(token);
  }
}

function repairApostropheS(token: Token, before: Token | undefined, after: Token | undefined) {
  if (before?.word === 'let') return retag(token, 'PRON', 'us');
  if (after?.word === 'been' || after?.word === 'got') return retag(token, 'AUX', 'have');
  const means =
    NEVER_POSSESSORS.test(before?.word ?? '') ||
    (after && (AFTER_IS.has(after.tag) || /^(?:going|gone|not|never|always)$/.test(after.word)));
  retag(token, means ? 'AUX' : 'PART', means ? 'be' : "'s");
}

/** Whether a word that was tagged as a noun or an adjective stands where only a verb can. */
function mustBeVerb(tokens: readonly Token[], at: number, token: Token, before: Token): boolean {
  const earlier = tokens[at - 2];
  const after = tokens[at + 1];
  const past = looksPast(token.word);
  const modifies = after?.tag === 'NOUN' || after?.tag === 'ADJ';
  if (SUBJECT_PRONOUNS.has(before.word)) return earlier?.lemma !== 'be';
  if (before.lemma === 'have') return past && !modifies && after?.word !== ',';
  if (before.tag === 'PROPN' || (before.tag === 'NOUN' && personNoun(before.word))) {
    const bidden =
      token.word === token.lemma && /^(?:let|make|hear)$/.test(tokens[at - 3]?.lemma ?? '');
    const takesObject = OBJECT_OPENERS.test(after?.word ?? '');
    return past || (takesObject && token.word.endsWith('s')) || (bidden && token.tag === 'NOUN');
  }
  if (token.tag !== 'NOUN') return false;
  if (before.word === 'or' || before.word === 'nor') return earlier?.tag === 'VERB';
  if (before.word === 'never') return true;
  const auxiliary = before.lemma === 'not' ? earlier : before;
  return (
    auxiliary?.tag === 'AUX' &&
    (MODALS.has(auxiliary.lemma) || (auxiliary.lemma === 'do' && auxiliary !== before))
  );
}

/** The first word of "Mirrors are forbidden", and the second of "All spells require". */
function isPluralSubject(
  token: Token,
  before: Token | undefined,
  after: Token | undefined,
): boolean {
  if (token.tag !== 'VERB' || token.word === token.lemma || !token.word.endsWith('s')) return false;
  const opens = before?.sentence !== token.sentence || /^(?:all|no|most|some)$/.test(before.word);
  return opens && (after?.tag === 'AUX' || (after?.tag === 'VERB' && after.word === after.lemma));
}

/** The tagger leaves some regular past forms whole, or takes them for nouns, or "waded" for "wad". */
function repairPastForm(token: Token): void {
  const { word, lemma } = token;
  if (word !== lemma) {
    if (/^[^aeiou]+[aeiou][^aeiouwxy]$/.test(lemma) && word === `${lemma}ed`)
      retag(token, token.tag, `${lemma}e`);
    return;
  }
  if (word.length < 4 || NOT_PAST_FORMS.test(word)) return;
  const stems = [
    word.replace(/ied$/, 'y'),
    word.replace(/(.)\1ed$/, '$1'),
    word.slice(0, -1),
    word.slice(0, -2),
  ];
  const stem = stems.find((each) => each !== word && each.length > 2 && isCommonWord(each));
  if (stem) retag(token, 'VERB', stem);
}

function repairByNeighbours(tokens: readonly Token[], at: number, token: Token): void {
  if ((token.tag === 'VERB' || token.tag === 'NOUN') && token.word.endsWith('ed'))
    repairPastForm(token);
  const before = tokens[at - 1];
  const after = tokens[at + 1];
  if (token.lemma === 'do' && after?.lemma === 'not') token.tag = 'AUX';
  if (isPluralSubject(token, before, after)) token.tag = 'NOUN';
  if (before?.sentence !== token.sentence || after?.word === '-') return;
  if (token.tag === 'NOUN' || token.tag === 'ADJ') {
    if (mustBeVerb(tokens, at, token, before)) toVerb(token);
    return;
  }
  if (token.tag !== 'VERB' && token.tag !== 'ADV') return;
  const modifies = after?.tag === 'NOUN' || after?.tag === 'ADJ';
  // "Her" may be an object instead, as in "saw her run".
  const determined =
    ARTICLES.has(before.word) ||
    before.lemma === "'s" ||
    (POSSESSIVES.has(before.word) &&
      (before.word !== 'her' || tokens[at - 2]?.tag === 'ADP' || modifies || after?.word === 'of'));
  if (
    ADJECTIVES_TOO.has(token.word) &&
    modifies &&
    (determined ||
      before.tag === 'ADJ' ||
      before.word === ',' ||
      before.word === 'with' ||
      before.lemma === 'have' ||
      (after?.tag === 'ADJ' && tokens[at + 2]?.tag === 'NOUN'))
  ) {
    if (determined || token.word !== 'left') retag(token, 'ADJ', token.word);
  } else if (determined && token.tag === 'VERB') {
    if (PAST_FORMS.has(token.word)) retag(token, modifies ? 'ADJ' : 'NOUN', token.word);
    else if (!/(?:ed|ing|en)$/.test(token.word) && !modifies) token.tag = 'NOUN';
  } else if (
    token.tag === 'VERB' &&
    !/(?:ed|ing|en|[rw]n|t|e|d)$/.test(token.word) &&
    before.lemma === 'be' &&
    token.word === token.lemma
  ) {
    token.tag = 'ADJ';
  } else if (
    token.tag === 'VERB' &&
    token.word === token.lemma &&
    before.tag === 'ADJ' &&
    ARTICLES.has(tokens[at - 2]?.word ?? '')
  ) {
    token.tag = 'NOUN';
  }
}

/** Corrects the tagger's known faults. `closingMarks` are the tokens that end quotations. */
export function repairTags(
  tokens: readonly Token[],
  names: ReadonlySet<string>,
  closingMarks: ReadonlySet<number>,
): void {
  tokens.forEach((token, at) => {
    const before = tokens[at - 1];
    const after = tokens[at + 1];
    if (MISTAKEN_PRONOUNS.has(token.word)) retag(token, 'PRON', token.word);
    else if (isCapitalised(token)) repairCapital(tokens, at, token, names);
    else if (token.word === "'s") repairApostropheS(token, before, after);
    else if (token.word === "'d") {
      const verb = after?.tag === 'ADV' || after?.lemma === 'not' ? tokens[at + 2] : after;
      retag(token, 'AUX', verb && verb.word !== verb.lemma ? 'have' : 'would');
    } else if (token.word === "'") {
      const plural = before?.end === token.start && before.word.endsWith('s');
      if (plural && isWord(after) && !closingMarks.has(at)) retag(token, 'PART', "'s");
    } else if (token.tag === 'PROPN') token.tag = 'NOUN';
    else repairByNeighbours(tokens, at, token);
  });
}
