import { interned } from '../../text/interned';
import { memoisedByWord } from '../../text/memo';
import words from '../lexicon/words.json';
import type { Token } from '../reading';

const LETTER = '[\\p{L}\\p{M}]';
const CLITIC = `(?:[sdm]|ll|re|ve)(?!${LETTER})`;
const TOKEN = new RegExp(
  [
    `(?:[A-Za-z]\\.){2,}`,
    `${LETTER}+?(?=n['’]t(?!${LETTER}))`,
    `n['’]t(?!${LETTER})`,
    `(?<=[\\p{L}\\d.])['’]${CLITIC}`,
    `${LETTER}+(?:['’](?!${CLITIC})${LETTER}+)*`,
    `\\d+(?:[,.:]\\d+)*(?:(?:st|nd|rd|th|s)(?!${LETTER}))?`,
    `-{2,}|[—―]+|\\.(?: ?\\.){2,}`,
    `[^\\s\\u200b-\\u200d\\u2060\\ufeff]`,
  ].join('|'),
  'yiu',
);

const PLAIN_WORD = /^[a-z]+$/;
const ABBREVIATIONS = new Set(words.abbreviations);
const WITHIN_SENTENCE = new Set([',', ';', '&', '-']);
const INITIAL_FOLLOWER = /^\.\s+\p{Lu}/u;

function plainForm(text: string): string {
  if (/^(?:--|[—―–])/.test(text)) return '—';
  if (/^\..*\.$/.test(text)) return '…';
  if (/^[“”„«»]$/.test(text)) return '"';
  return text.toLowerCase().replace(/[‘’]/g, "'").replace(/[‐‑]/, '-');
}

interface Spelling {
  text: string;
  word: string;
  /** It keeps a full stop that follows it. */
  isAbbreviation: boolean;
}

/** One copy of each spelling serves the whole book. */
const spelling = memoisedByWord((text): Spelling => ({
  text,
  word: PLAIN_WORD.test(text) ? text : interned(plainForm(text)),
  isAbbreviation:
    text.length > 1 && text.length < 7 && ABBREVIATIONS.has(text.toLowerCase()) && text !== 'Jan',
}));

const spellingsByHash = new Map<number, Spelling>();

/** Looks a token up where it stands: cutting it out and hashing the copy is the slower part of splitting. */
function spellingAt(text: string, start: number, end: number): Spelling {
  let hash = 0;
  for (let at = start; at < end; at++)
    hash = (Math.imul(hash, 131) + text.charCodeAt(at)) & 0x3fffffff;
  let known = spellingsByHash.get(hash);
  if (known?.text.length !== end - start || !text.startsWith(known.text, start))
    spellingsByHash.set(hash, (known = spelling(interned(text.slice(start, end)))));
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
  return !isWord(before) && !WITHIN_SENTENCE.has(before.word);
}

function ownsFullStop(text: string, written: Spelling, end: number): boolean {
  if (text[end] !== '.' || text[end + 1] === '.') return false;
  if (written.text.length > 1) return written.isAbbreviation;
  return /[A-HJ-Z]/.test(written.text) && INITIAL_FOLLOWER.test(text.slice(end, end + 5));
}

const isPlainLetter = (code: number) => (code >= 97 && code <= 122) || (code >= 65 && code <= 90);
const [SPACE, COMMA, FULL_STOP] = [32, 44, 46];

/** Where the token that starts at an offset ends; the offset itself if none does. */
function endOfToken(text: string, start: number): number {
  // Most tokens are plain words or commas, and are spared the pattern.
  let end = start;
  while (end < text.length && isPlainLetter(text.charCodeAt(end))) end++;
  const next = end < text.length ? text.charCodeAt(end) : SPACE;
  if (next === SPACE || (next === FULL_STOP && end - start > 1)) return end;
  if (next === COMMA) return Math.max(end, start + 1);
  TOKEN.lastIndex = start;
  return TOKEN.test(text) ? TOKEN.lastIndex : start;
}

/** Splits a text. The tokens have no tags, lemmas or sentences yet. */
export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  for (let start = 0; start < text.length;) {
    let end = endOfToken(text, start);
    if (end === start) {
      start++;
      continue;
    }
    let written = spellingAt(text, start, end);
    if (ownsFullStop(text, written, end)) written = spellingAt(text, start, ++end);
    const spacedHyphen = written.text === '-' && /^\s-\s$/.test(text.slice(start - 1, end + 1));
    const word = spacedHyphen ? '—' : written.word;
    tokens.push({ start, end, text: written.text, word, lemma: word, tag: 'X', sentence: 0 });
    start = end;
  }
  return tokens;
}
