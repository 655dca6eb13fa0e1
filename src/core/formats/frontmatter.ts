import matter from 'gray-matter';
import { type Document, isMap, isNode, isScalar, parseDocument } from 'yaml';
import type { Field } from '../project/scene';
import { locate } from '../text/location';
import { memoised } from '../text/memo';
import type { Notice, Range, SourceFile } from '../text/source';

export interface Frontmatter {
  /** The lines between the fences; undefined if there are no fences, or none fit to write in. */
  range: Range | undefined;
  bodyStart: number;
  fields: ReadonlyMap<string, Field>;
  notice?: Notice;
  /** It is not valid YAML, and was read line by line. */
  isInvalid?: boolean;
}

const OPENING_FENCE = /^\s*?^---[ \t]*([A-Za-z]*)[ \t]*\n/my;
const CLOSING_FENCE = /^(?:---|\.\.\.)[ \t]*(?:\n|$(?![^]))/gm;
const KEY_LINE = /^([\p{L}_][\p{L}\p{N}_ -]{0,40}):[ \t]*(.*?)[ \t]*$/dgmu;
const LOOKS_LIKE_FIELDS = /^\s*(?:#.*\n\s*)*(?:["']?[\p{L}_][\p{L}\p{N}_ -]{0,40}["']?:|---|\{)/u;
/** Real frontmatter is a few lines; anything longer is a chapter under a missing fence. */
const LONGEST = 20_000;

const keyOf = (name: string) => name.trim().toLowerCase().replace(/[ -]/g, '_');

function refuseCode(): never {
  throw new Error('it is code, which is never run');
}

/** The core schema leaves dates and times as typed, where gray-matter's own would bend them. */
function parseYaml(source: string): Document {
  const yaml = (block: string) => ({
    parsed: parseDocument(block, { schema: 'core', logLevel: 'error' }),
  });
  const { data } = matter(`---${source}---`, { engines: { yaml, javascript: refuseCode } });
  return (data as { parsed?: Document }).parsed ?? parseDocument('');
}

function fieldsOfYaml(file: SourceFile, yaml: Document, origin: number): Map<string, Field> {
  const fields = new Map<string, Field>();
  // This also refuses aliases that expand without bound.
  const values = yaml.toJS() as Record<string, unknown>;
  for (const { key, value } of isMap(yaml.contents) ? yaml.contents.items : []) {
    if (!isScalar(key) || !isNode(value) || !value.range) continue;
    const quote = isScalar(value) && value.type?.startsWith('QUOTE') ? 1 : 0;
    const start = origin + value.range[0] + quote;
    const typed = file.text.slice(start, origin + value.range[1] - quote).trimEnd();
    const parsed = values[String(key.value)];
    fields.set(keyOf(String(key.value)), {
      value: parsed,
      text: typeof parsed === 'string' ? parsed.trim() : parsed === null ? '' : typed,
      span: { file: file.path, start, end: start + typed.length },
    });
  }
  return fields;
}

/** Most of what is not YAML is still a key and a value on each line. */
function fieldsByLine(file: SourceFile, { start, end }: Range): Map<string, Field> {
  const fields = new Map<string, Field>();
  for (const match of file.text.slice(start, end).matchAll(KEY_LINE)) {
    const [, key = '', typed = ''] = match;
    const quote = /^(["']).*\1$/.test(typed) ? 1 : 0;
    const text = typed.slice(quote, typed.length - quote);
    const from = start + (match.indices?.[2]?.[0] ?? 0) + quote;
    const span = { file: file.path, start: from, end: from + text.length };
    fields.set(keyOf(key), { value: text, text, span });
  }
  return fields;
}

/** A key with a whole number, a date, or words that YAML could take for nothing but words. */
const PLAIN_LINE =
  /([a-z]\w*): (?:(0|[1-9]\d{0,8})|"([^"\\\p{C}\u2028\u2029]*)"|((?:[A-Za-z]|\d+[- ][\dA-Za-z])(?:[ \w,.'’()/—–-]*[\w.)])?))\n/uy;
const RESERVED = /^(?:true|false|null)$/i;

/** Most frontmatter is a few plain lines, which are read without the cost of the YAML parser. */
function plainFields(file: SourceFile, { start, end }: Range): Map<string, Field> | undefined {
  const fields = new Map<string, Field>();
  for (PLAIN_LINE.lastIndex = start; PLAIN_LINE.lastIndex < end;) {
    const [, key, number, quoted, words] = PLAIN_LINE.exec(file.text) ?? [];
    if (!key || fields.has(keyOf(key)) || RESERVED.test(key) || RESERVED.test(words ?? ''))
      return undefined;
    const typed = number ?? quoted ?? words ?? '';
    const from = PLAIN_LINE.lastIndex - typed.length - (quoted === undefined ? 1 : 2);
    fields.set(keyOf(key), {
      value: number ? Number(number) : typed,
      text: typed.trim(),
      span: { file: file.path, start: from, end: from + typed.trimEnd().length },
    });
  }
  return fields;
}

function faulty(file: SourceFile, fault: string, cure: string): Notice {
  const message = `The frontmatter of ${file.path} ${fault}. ${cure}`;
  return { level: 'WARNING', file: file.path, message };
}

function unclosed(file: SourceFile, start: number): Frontmatter {
  const keyLines = /(?:[\w -]{1,40}:.*(?:\n|$)|[ \t]+\S.*\n)*/y;
  keyLines.lastIndex = start;
  const end = start + (keyLines.exec(file.text)?.[0].length ?? 0);
  return {
    range: undefined,
    bodyStart: end,
    fields: fieldsByLine(file, { start, end }),
    notice: faulty(
      file,
      'is never closed, so it was taken to end at its last field',
      'Add a line of “---” after it.',
    ),
  };
}

export const readFrontmatter = memoised((file: SourceFile): Frontmatter => {
  const none: Frontmatter = { range: undefined, bodyStart: 0, fields: new Map() };
  OPENING_FENCE.lastIndex = 0;
  const opening = OPENING_FENCE.exec(file.text);
  if (!opening) return none;
  const start = opening[0].length;
  const head = file.text.slice(start, start + LONGEST);
  const language = opening[1]?.toLowerCase() ?? '';
  const isYaml = ['', 'yaml', 'yml'].includes(language);
  // A rule above the first paragraph is not a fence.
  if (isYaml && !LOOKS_LIKE_FIELDS.test(head)) return none;

  CLOSING_FENCE.lastIndex = 0;
  const closing = CLOSING_FENCE.exec(head);
  const range = { start, end: start + (closing?.index ?? 0) };
  const bodyStart = range.end + (closing?.[0].length ?? 0);
  if (!isYaml) {
    const fault = `is marked “---${language}”; only YAML is read and code is never run, so it was skipped`;
    return {
      ...none,
      bodyStart,
      notice: faulty(file, fault, 'Use plain “---” and “key: value” lines.'),
    };
  }
  // A scene break further down would otherwise close the fence, and hide the prose above it.
  const holdsProse = /\n\n(?![\w "'-]{1,42}:|[\s#-])[^\n]{20}/.test(head.slice(0, closing?.index));
  if (!closing || holdsProse) return unclosed(file, start);

  const plain = plainFields(file, range);
  if (plain) return { range, bodyStart, fields: plain };
  let cause: string;
  try {
    const yaml = parseYaml(file.text.slice(start - 1, range.end));
    const [error] = yaml.errors;
    if (!error) return { range, bodyStart, fields: fieldsOfYaml(file, yaml, start - 1) };
    const at = start - 1 + error.pos[0];
    const { line } = locate(file, { start: at, end: at });
    cause = `line ${line}: ${error.message.replace(/ at line \d[^]*/, '')}`;
  } catch (error) {
    cause = error instanceof ReferenceError ? 'its aliases cannot be expanded' : String(error);
  }
  const notice = faulty(
    file,
    `is not valid YAML (${cause}), so it was read line by line`,
    'Put quotation marks around a value that holds a colon or a bracket.',
  );
  return { range, bodyStart, fields: fieldsByLine(file, range), notice, isInvalid: true };
});

/** The first of these keys that has a value. */
export function fieldOf(fields: ReadonlyMap<string, Field>, ...keys: string[]): Field | undefined {
  const key = keys.find((each) => fields.get(each)?.text);
  return key === undefined ? undefined : fields.get(key);
}
