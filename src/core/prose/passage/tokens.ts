import { interned } from '../../text/interned';
import words from '../lexicon/words.json';
import type { Token } from '../reading';

const LETTER = '[\\p{L}\\p{M}]';
const CLITIC = `(?:[sdm]|ll|re|ve)(?!${LETTER})`;
const TOKEN = new RegExp(
  [
    // Most words are plain, and are spared the slower classes below.
    `[A-Za-z]+(?=[ ,\\n])`,
    `(?:[A-Za-z]\\.){2,}`,
    `${LETTER}+?(?=n['’]t(?!${LETTER}))`,
    `n['’]t(?!${LETTER})`,
    `(?<=[\\p{L}\\d.])['’]${CLITIC}`,
    `${LETTER}+(?:['’](?!${CLITIC})${LETTER}+)*`,
    `\\d+(?:[,.:]\\d+)*(?:(?:st|nd|rd|th|s)(?!${LETTER}))?`,
    `-{2,}|[—―]+|\\.(?: ?\\.){2,}`,
    `[^\\s\\u200b-\\u200d\\u2060\\ufeff]`,
  ].join('|'),
  'giu',
);

const ABBREVIATIONS = new Set(words.abbreviations);
const INITIAL_FOLLOWER = /^\.\s+\p{Lu}/u;

function plainForm(text: string): string {
  if (/^(?:--|[—―–])/.test(text)) return '—';
  if (/^\..*\.$/.test(text)) return '…';
  if (/^[“”„«»]$/.test(text)) return '"';
  return text.toLowerCase().replace(/[‘’]/g, "'").replace(/[‐‑]/, '-');
}

/** One copy of each spelling serves the whole book. */
const spellings = new Map<string, { text: string; word: string }>();

function spelling(text: string): { text: string; word: string } {
  let known = spellings.get(text);
  if (!known) {
    known = { text: interned(text), word: interned(plainForm(text)) };
    spellings.set(known.text, known);
  }
  return known;
}

export function isCapitalised(token: Token | undefined): boolean {
  if (!token) return false;
  const code = token.text.charCodeAt(0);
  return code < 128 ? code >= 65 && code <= 90 : /^\p{Lu}/u.test(token.text);
}

export function isWord(token: Token | undefined): boolean {
  if (!token) return false;
  const code = token.word.charCodeAt(0);
  if (code < 128 && token.word.length === 1) return code > 96 ? code < 123 : code > 47 && code < 58;
  return (code >= 97 && code <= 122) || /[\p{L}\d]/u.test(token.word);
}

export function isShouted({ text, word }: Token): boolean {
  return text.length > 1 && text.charAt(1) !== word.charAt(1) && text === text.toUpperCase();
}

/** Whether a word may have its capital only because of where it stands. */
export function opensSentence(tokens: readonly Token[], at: number): boolean {
  const before = tokens[at - 1];
  if (!before || before.sentence !== tokens[at]?.sentence) return true;
  return !isWord(before) && !/^[,;&-]$/.test(before.word);
}

function ownsFullStop(text: string, written: string, end: number): boolean {
  if (text[end] !== '.' || text[end + 1] === '.') return false;
  if (written.length > 1)
    return written.length < 7 && ABBREVIATIONS.has(written.toLowerCase()) && written !== 'Jan';
  return /[A-HJ-Z]/.test(written) && INITIAL_FOLLOWER.test(text.slice(end, end + 5));
}

/** Splits a text. The tokens have no tags, lemmas or sentences yet. */
export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const start = match.index;
    let written = match[0];
    if (ownsFullStop(text, written, TOKEN.lastIndex)) {
      written += '.';
      TOKEN.lastIndex++;
    }
    const end = TOKEN.lastIndex;
    const known = spelling(written);
    const spacedHyphen = written === '-' && /^\s-\s$/.test(text.slice(start - 1, end + 1));
    const word = spacedHyphen ? '—' : known.word;
    tokens.push({ start, end, text: known.text, word, lemma: word, tag: 'X', sentence: 0 });
  }
  return tokens;
}
