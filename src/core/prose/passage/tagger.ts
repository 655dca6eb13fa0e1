import { interned } from '../../text/interned';
import { folded } from '../../text/wording';
import { isCommonWord } from '../lexicon/dictionary';
import { GIVEN_NAMES, TITLES } from '../lexicon/lexicon';
import type { Tag, Token } from '../reading';
import { isCapitalised, isShouted, isWord, opensSentence } from './tokens';
import { entriesOf, type Entry, lemmaOf, TAG_NAMES } from './wink/lexicon';
import { tagsOf } from './wink/tag-rules';

interface Lexeme {
  /** What the tagger is shown: plain ASCII, which is all that its lexicon holds. */
  standIn: readonly Entry[];
  /** The same, where its capital says nothing. */
  uncapitalised: readonly Entry[] | undefined;
  /** By tag. */
  lemmas: (string | undefined)[];
}

const lexemes = new Map<string, Lexeme>();

function standInFor(token: Token): string {
  const { word } = token;
  if (/^[A-Za-z][a-z]{0,29}$/.test(token.text)) return token.text;
  if (!isWord(token)) return /^[.,;:!?()-]$/.test(word) ? word : /['"]/.test(word) ? '"' : ',';
  if (/^\d/.test(word)) return /(?:st|nd|rd|th)$/.test(word) ? 'second' : '2';
  const plain = folded(word).replace(/\./g, '');
  if (!/^[a-z']{1,30}$/.test(plain)) return isCapitalised(token) ? 'John' : 'thing';
  return isCapitalised(token) ? plain.charAt(0).toUpperCase() + plain.slice(1) : plain;
}

function lexemeOf(token: Token): Lexeme {
  let lexeme = lexemes.get(token.text);
  if (!lexeme)
    lexemes.set(
      token.text,
      (lexeme = { standIn: entriesOf(standInFor(token)), uncapitalised: undefined, lemmas: [] }),
    );
  return lexeme;
}

/** The tagger turns "grey" into "gray"; this gives its lemma back in the writer's spelling. */
function writtenLemma({ word, tag }: Token, entry: Entry): string {
  if (tag === 'PROPN' || !/^[a-z']+$/.test(word)) return word.replace(/(?<=^[^.]+)\.$/, '');
  if (entry.text.toLowerCase() !== word) return word;
  const lemma = lemmaOf(entry, tag);
  if (lemma === word) return word;
  const respelt = entry.normal;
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
): readonly Entry[] {
  const token = tokens[at];
  if (!token || !isCapitalised(token) || token.word === 'i') return lexeme.standIn;
  const next = tokens[at + 1];
  const leadsName = isCapitalised(next) && next?.word !== 'i' && TITLES.has(token.word);
  const excused = isShouted(token) || (opensSentence(tokens, at) && !names.has(token.text));
  if (!excused || leadsName) return lexeme.standIn;
  return (lexeme.uncapitalised ??=
    isCommonWord(token.word) && !GIVEN_NAMES.has(token.word)
      ? entriesOf(token.word)
      : lexeme.standIn);
}

/**
 * Gives each token the tag and lemma that wink-nlp would. Its model is read directly, as loading the
 * library and having it split the text again costs several times as much. `names` are the words
 * capitalised in mid-sentence.
 */
export function tagTokens(tokens: readonly Token[], names: ReadonlySet<string>): void {
  const own = tokens.map(lexemeOf);
  const entries: Entry[] = [];
  // It splits a few words further, such as "gonna"; the first part speaks for the whole.
  const places = own.map((lexeme, at) => {
    const parts = shownAs(tokens, at, lexeme, names);
    return (
      (parts.length === 1 ? entries.push(parts[0] as Entry) : entries.push(...parts)) - parts.length
    );
  });
  const tags = tagsOf(entries);
  tokens.forEach((token, at) => {
    const place = places[at] ?? 0;
    const tag = tags[place] ?? 0;
    const { lemmas } = own[at] as Lexeme;
    token.tag = TAG_NAMES[tag] as Tag;
    if (isWord(token))
      token.lemma = lemmas[tag] ??= interned(writtenLemma(token, entries[place] as Entry));
  });
}
