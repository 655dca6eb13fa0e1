import { GIVEN_NAMES, POSSESSIVES, SUBJECT_PRONOUNS, TITLES } from '../lexicon/lexicon';
import words from '../lexicon/words.json';
import type { Tag, Token } from '../reading';
import { isCapitalised, isWord } from './tokens';

const PAST_FORMS = new Map(Object.entries(words.pastForms));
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

function retag(token: Token, tag: Tag, lemma = token.lemma): void {
  token.tag = tag;
  token.lemma = lemma;
}

function toVerb(token: Token): void {
  retag(token, 'VERB', PAST_FORMS.get(token.word) ?? token.lemma);
}

/** Whether a word has its capital only because of where it stands. */
export function opensSentence(tokens: readonly Token[], at: number): boolean {
  const before = tokens[at - 1];
  if (!before || before.sentence !== tokens[at]?.sentence) return true;
  return !isWord(before) && !/^[,;&-]$/.test(before.word) && before.tag !== 'PART';
}

function isPastOrAuxiliary(token: Token | undefined): boolean {
  if (!token) return false;
  if (token.tag === 'AUX' || PAST_FORMS.has(token.word)) return true;
  return token.tag === 'VERB' && token.word !== token.lemma && !token.word.endsWith('ing');
}

/** The tagger takes Will, Rose and May for the common words, and many first words for names. */
function repairCapital(tokens: readonly Token[], at: number, token: Token, names: Set<string>) {
  const next = tokens[at + 1];
  if (!opensSentence(tokens, at)) {
    const shouted = token.text.length > 1 && token.text === token.text.toUpperCase();
    const named = OPEN_CLASS.has(token.tag) || GIVEN_NAMES.has(token.word);
    if (named && !shouted) retag(token, 'PROPN', token.word.replace(/(?<=^[^.]+)\.$/, ''));
  } else if (TITLES.has(token.lemma) && isCapitalised(next) && next?.word !== 'i') {
    token.tag = 'PROPN';
  } else if (names.has(token.text) || GIVEN_NAMES.has(token.word)) {
    const acts = isPastOrAuxiliary(next) || next?.word === "'s";
    const inverted = token.tag === 'AUX' || token.tag === 'VERB';
    if (acts || (!inverted && names.has(token.text))) retag(token, 'PROPN', token.word);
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

function repairByNeighbours(tokens: readonly Token[], at: number, token: Token): void {
  const before = tokens[at - 1];
  const after = tokens[at + 1];
  if (before?.sentence !== token.sentence || after?.word === '-') return;
  if (token.tag === 'NOUN' || token.tag === 'ADJ') {
    const afterModal = MODALS.has(before.lemma) && before.tag === 'AUX';
    const afterNot =
      before.lemma === 'not' && /^(?:do|will|can|would|could)$/.test(tokens[at - 2]?.lemma ?? '');
    const inverted = tokens[at - 2]?.tag === 'AUX' && tokens[at - 2]?.lemma === 'be';
    const afterSubject = SUBJECT_PRONOUNS.has(before.word) && !inverted;
    const past = PAST_FORMS.has(token.word) || token.word.endsWith('ed');
    const transitive = token.word.endsWith('s') && OBJECT_OPENERS.test(after?.word ?? '');
    const afterName = before.tag === 'PROPN' && (past || transitive);
    if (afterSubject || afterName || (token.tag === 'NOUN' && (afterModal || afterNot))) {
      toVerb(token);
    }
  } else if (token.tag === 'VERB') {
    const determined =
      ARTICLES.has(before.word) ||
      (POSSESSIVES.has(before.word) && before.word !== 'her') ||
      (before.word === 'her' && tokens[at - 2]?.tag === 'ADP');
    if (!determined) return;
    const modifies = after?.tag === 'NOUN' || after?.tag === 'ADJ';
    if (PAST_FORMS.has(token.word)) retag(token, modifies ? 'ADJ' : 'NOUN', token.word);
    else if (!/(?:ed|ing|en)$/.test(token.word) && !modifies) token.tag = 'NOUN';
  }
}

/** Corrects the tagger's known faults. `closingMarks` are the tokens that end quotations. */
export function repairTags(tokens: readonly Token[], closingMarks: ReadonlySet<number>): void {
  const names = new Set<string>();
  tokens.forEach((token, at) => {
    if (isCapitalised(token) && OPEN_CLASS.has(token.tag) && !opensSentence(tokens, at)) {
      names.add(token.text);
    }
  });
  tokens.forEach((token, at) => {
    const before = tokens[at - 1];
    const after = tokens[at + 1];
    if (token.word === 'i') retag(token, 'PRON', 'i');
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
