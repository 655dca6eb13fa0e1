/* eslint-disable @typescript-eslint/unbound-method -- wink-nlp takes its `its` helpers as values. */
import model from 'wink-eng-lite-web-model';
import winkNLP, { type ItemToken, type WinkMethods } from 'wink-nlp';
import { interned } from '../../text/interned';
import { folded } from '../../text/wording';
import { isCommonWord } from '../lexicon/dictionary';
import { GIVEN_NAMES, TITLES } from '../lexicon/lexicon';
import type { Tag, Token } from '../reading';
import { isCapitalised, isShouted, isWord, opensSentence } from './tokens';

/** Made on first use, and only once: wink-nlp throws at its 21st instance in a process. */
let instance: WinkMethods | undefined;

interface Lexeme {
  /** What the tagger is shown: plain ASCII, so that its tokens stay in step with ours. */
  standIn: string;
  /** The same, where its capital says nothing. */
  uncapitalised?: string;
  lemmas: Partial<Record<Tag, string>>;
}

const lexemes = new Map<string, Lexeme>();

function standInFor(token: Token): string {
  const { word } = token;
  if (!isWord(token)) return /^[.,;:!?()-]$/.test(word) ? word : /['"]/.test(word) ? '"' : ',';
  if (/^\d/.test(word)) return /(?:st|nd|rd|th)$/.test(word) ? 'second' : '2';
  const plain = folded(word).replace(/\./g, '');
  if (!/^[a-z']{1,30}$/.test(plain)) return isCapitalised(token) ? 'John' : 'thing';
  return isCapitalised(token) ? plain.charAt(0).toUpperCase() + plain.slice(1) : plain;
}

function lexemeOf(token: Token): Lexeme {
  let lexeme = lexemes.get(token.text);
  if (!lexeme) lexemes.set(token.text, (lexeme = { standIn: standInFor(token), lemmas: {} }));
  return lexeme;
}

/** The tagger turns "grey" into "gray"; this gives its lemma back in the writer's spelling. */
function lemmaOf({ word, tag }: Token, item: ItemToken, { its }: WinkMethods): string {
  if (tag === 'PROPN' || !/^[a-z']+$/.test(word)) return word.replace(/(?<=^[^.]+)\.$/, '');
  if (item.out().toLowerCase() !== word) return word;
  // The library's types omit the argument that it passes to `its.lemma` itself.
  const lemma = item.out(its.lemma as typeof its.value);
  const respelt = item.out(its.normal);
  if (respelt === word || word.startsWith(lemma) || word.includes("'")) return lemma;
  let stem = 0;
  while (stem < lemma.length && lemma[stem] === respelt[stem]) stem++;
  return word.slice(0, word.length - (respelt.length - stem)) + lemma.slice(stem);
}

/**
 * The tagger takes most capitals for names, so a common word that only opens a sentence, or is in
 * capitals for emphasis, is shown to it in lower case.
 */
function shownAs(
  tokens: readonly Token[],
  at: number,
  lexeme: Lexeme,
  names: ReadonlySet<string>,
): string {
  const token = tokens[at];
  if (!token || !isCapitalised(token) || token.word === 'i') return lexeme.standIn;
  const next = tokens[at + 1];
  const leadsName = isCapitalised(next) && next?.word !== 'i' && TITLES.has(token.word);
  const excused = isShouted(token) || (opensSentence(tokens, at) && !names.has(token.text));
  if (!excused || leadsName) return lexeme.standIn;
  return (lexeme.uncapitalised ??=
    isCommonWord(token.word) && !GIVEN_NAMES.has(token.word) ? token.word : lexeme.standIn);
}

/** Gives each token wink-nlp's tag and lemma. `names` are the words capitalised in mid-sentence. */
export function tagTokens(tokens: readonly Token[], names: ReadonlySet<string>): void {
  const nlp = (instance ??= winkNLP(model, ['pos']));
  const shown = tokens.map(lexemeOf);
  const tagged = nlp
    .readDoc(shown.map((lexeme, at) => shownAs(tokens, at, lexeme, names)).join(' '))
    .tokens();
  const tags = tagged.out(nlp.its.pos) as Tag[];
  const spaces = tags.length === tokens.length ? undefined : tagged.out(nlp.its.precedingSpaces);
  let theirs = 0;
  tokens.forEach((token, ours) => {
    token.tag = tags[theirs] ?? 'X';
    const lemmas = shown[ours]?.lemmas ?? {};
    token.lemma = isWord(token)
      ? (lemmas[token.tag] ??= interned(lemmaOf(token, tagged.itemAt(theirs), nlp)))
      : token.word;
    // It splits a few words further, such as "gonna"; the first part speaks for the whole.
    do theirs++;
    while (spaces?.[theirs] === '');
  });
}
