import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { Tokenize } from 'rtf-stream-parser';

interface Token {
  type: number;
  word?: string;
  param?: number;
  data?: Buffer;
}

const [GROUP_START, GROUP_END, CONTROL] = [0, 1, 2];

/** Groups that hold no words of the document. So does any that opens with `\*`. */
const NOT_TEXT = new Set([
  '*',
  'fonttbl',
  'colortbl',
  'stylesheet',
  'info',
  'pict',
  'header',
  'footer',
  'footnote',
  'listtext',
  'deleted',
]);
const CHARACTERS: Record<string, string> = {
  par: '\n\n',
  '\n': '\n\n',
  '\r': '\n\n',
  page: '\n\n',
  row: '\n\n',
  line: '\n',
  tab: ' ',
  cell: ' ',
  '~': ' ',
  _: '-',
  emdash: '—',
  endash: '–',
  lquote: '‘',
  rquote: '’',
  ldblquote: '“',
  rdblquote: '”',
  bullet: '•',
  '\\': '\\',
  '{': '{',
  '}': '}',
};
/** Scrivener's own marks for styles, notes and comments, which it keeps in the text. */
const SCRIVENER_MARKS = /<!?\$Scr[^<>]*>|\{\\Scrv_(annot|fn)[^]*?\\end_Scrv_\1\}/g;

function tokensOf(bytes: Uint8Array): Token[] {
  const tokenizer = new Tokenize();
  tokenizer.on('error', () => undefined).write(Buffer.from(bytes));
  const tokens: Token[] = [];
  for (let token; (token = tokenizer.read() as Token | null);) tokens.push(token);
  return tokens;
}

/** An RTF file's words, a blank line between paragraphs. Throws if it is not RTF. */
export function textOfRtf(bytes: Uint8Array): string {
  const tokens = tokensOf(bytes);
  if (tokens[1]?.word !== 'rtf') throw new Error('it is not RTF');
  const codePage = tokens.find(({ word }) => word === 'ansicpg')?.param ?? 1252;
  const decoder = new TextDecoder(
    codePage >= 1250 && codePage <= 1258 ? `windows-${codePage}` : 'windows-1252',
  );
  const outer: { isText: boolean; substitutes: number }[] = [];
  let group = { isText: true, substitutes: 1 };
  // Each \u character is followed by a stand-in for old readers.
  let toSkip = 0;
  let text = '';
  for (const { type, word = '', param, data } of tokens) {
    if (type === GROUP_START) outer.push({ ...group });
    else if (type === GROUP_END) [group, toSkip] = [outer.pop() ?? group, 0];
    else if (NOT_TEXT.has(word)) group.isText = param === 0;
    else if (word === 'uc') group.substitutes = param ?? 1;
    else if (!group.isText) continue;
    else if (word === 'u')
      [text, toSkip] = [text + String.fromCharCode((param ?? 0) & 0xffff), group.substitutes];
    else if (data && (type !== CONTROL || word === "'")) {
      text += decoder.decode(data.subarray(toSkip));
      toSkip = Math.max(0, toSkip - data.length);
    } else text += CHARACTERS[word] ?? '';
  }
  return text
    .replace(SCRIVENER_MARKS, '')
    .replace(/\u2028/g, '\n')
    .replace(/^[ \t]+/gm, '')
    .replace(/\n{3,}/g, '\n\n');
}
