import { parse, stringify } from 'yaml';
import { FIELDS, LIST_FIELDS, marked, SECTIONS, type Sheet, type Source } from './sheet';

/** A line of a sheet's file, with the lines that an editor wrapped it onto. */
export interface Block {
  kind: 'fence' | 'key' | 'heading' | 'section' | 'field' | 'bullet' | 'other';
  /** The frontmatter key, the section, or the field that it is or belongs to. */
  name: string;
  text: string;
}

export interface GeneratedBlock extends Block {
  source: Source;
}

export const BLANK: Block = { kind: 'other', name: '', text: '' };
export const FENCE: Block = { kind: 'fence', name: '', text: '---' };

const KEY = /^([\w-]+):\s*/;
const LABEL = /^\*\*([^*:]+)(?::\*\*|\*\*:)\s*/;
const BULLET = /^[-*+]\s+/;
const OPENS_A_BLOCK = /^(\s*$|#|[-*+]\s|\d+[.)]\s|>|---|```|<!--|\*\*[^*:]+(:\*\*|\*\*:))/;

const oneLine = (text: string) => text.replace(/\s{2,}|[\n\t]/g, ' ').trim();

/** What a block says, without its key, label or bullet. */
export function valueOf({ kind, text }: Block): string {
  if (kind === 'key') return scalarOf(text.replace(KEY, ''));
  return oneLine(text.replace(kind === 'field' ? LABEL : kind === 'bullet' ? BULLET : /^#+/, ''));
}

function scalarOf(yaml: string): string {
  if (!/["'#]/.test(yaml)) return yaml.trim();
  try {
    const value: unknown = parse(yaml, { schema: 'failsafe', logLevel: 'error' });
    return typeof value === 'string' ? value : '';
  } catch {
    return yaml.trim();
  }
}

/** Recognises a line again, however it is wrapped. It is FNV-1a without the cost of BigInt. */
export function markOf(block: Block): string {
  const text = `${block.kind}:${block.name}:${valueOf(block)}`;
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

export function yamlLine(key: string, value: string): string {
  const plain = /^[\p{L}\d][\p{L}\d _.-]*$/u.test(value) && !/^(null|true|false)$/i.test(value);
  return `${key}: ${plain ? value : stringify(value, { lineWidth: 0 }).trimEnd()}`;
}

export function blockOf(kind: 'key' | 'heading' | 'field' | 'bullet', name: string, value: string) {
  const text = oneLine(value);
  if (kind === 'key') return { kind, name, text: yamlLine(name, text) };
  const lead = kind === 'field' ? `**${name}:**` : kind === 'bullet' ? '-' : '#';
  return { kind, name, text: `${lead} ${text}`.trimEnd() };
}

/** A sheet's blocks in order, without fences and blank lines. */
export function generatedBlocks({ frontmatter, heading, fields }: Sheet): GeneratedBlock[] {
  const fixed = (block: Block): GeneratedBlock => ({ ...block, source: 'plan' });
  return [
    ...Object.entries(frontmatter).map(([key, { text, source }]) => ({
      ...blockOf('key', key, text),
      source,
    })),
    fixed(blockOf('heading', 'Title', heading)),
    ...Object.entries(SECTIONS).flatMap(([section, names]) => [
      fixed({ kind: 'section', name: section, text: `## ${section}` }),
      ...names.flatMap((name) => {
        const isList = LIST_FIELDS.includes(name);
        const lines = fields[name].map((line) => ({
          ...blockOf(isList ? 'bullet' : 'field', name, marked(name, line)),
          source: line.source,
        }));
        return isList ? [fixed(blockOf('field', name, '')), ...lines] : lines;
      }),
    ]),
  ];
}

/** A new sheet: its blocks with their fences and blank lines. */
export function laidOut(blocks: readonly Block[]): Block[] {
  const keys = blocks.filter(({ kind }) => kind === 'key');
  const body = blocks
    .slice(keys.length)
    .flatMap((block) => (block.kind === 'bullet' ? block : [BLANK, block]));
  return [FENCE, ...keys, FENCE, ...body, BLANK];
}

const byLowerCase = (names: readonly string[]) =>
  new Map(names.map((name) => [name.toLowerCase(), name]));
const FIELD_NAMES = byLowerCase(FIELDS);
const SECTION_NAMES = byLowerCase(Object.keys(SECTIONS));

const among = (names: ReadonlyMap<string, string>, name?: string) =>
  names.get(name?.trim().toLowerCase() ?? '');

function frontmatterBlocks(lines: readonly string[]): Block[] {
  const open = lines.findIndex((line) => line.trim() !== '');
  const close = lines.findIndex((line, index) => index > open && line.trimEnd() === '---');
  if (lines[open]?.trimEnd() !== '---' || close < 0) return [];
  return lines.slice(0, close + 1).map((text, index): Block => {
    const name = KEY.exec(text)?.[1]?.toLowerCase() ?? '';
    const isFence = index === open || index === close;
    return { kind: isFence ? 'fence' : name ? 'key' : 'other', name, text };
  });
}

/**
 * Every line of a sheet, so that joining the blocks gives the file back. A line typed straight
 * under one that has a mark is the writer's own, not its continuation.
 */
export function blocksIn(text: string, marks: ReadonlySet<string>): Block[] {
  const lines = text.split('\n');
  const blocks = frontmatterBlocks(lines);
  const seen = new Set<string>();
  let list = '';
  for (const line of lines.slice(blocks.length)) {
    const last = blocks.at(-1);
    const canWrap = last?.kind === 'field' || last?.kind === 'bullet';
    if (canWrap && !OPENS_A_BLOCK.test(line) && !marks.has(markOf(last))) {
      last.text += `\n${line}`;
      continue;
    }
    const field = among(FIELD_NAMES, LABEL.exec(line)?.[1]);
    const section = among(SECTION_NAMES, /^##\s(.*)/.exec(line)?.[1]);
    const name = field ?? section ?? (line.startsWith('# ') ? 'Title' : undefined);
    if (line.startsWith('#') || LABEL.test(line)) list = '';
    if (name && !seen.has(name)) {
      seen.add(name);
      list = field && LIST_FIELDS.includes(field) ? field : '';
      blocks.push({ kind: field ? 'field' : section ? 'section' : 'heading', name, text: line });
    } else if (list && BULLET.test(line)) blocks.push({ kind: 'bullet', name: list, text: line });
    else blocks.push({ kind: 'other', name: '', text: line });
  }
  return blocks;
}

export const textOf = (blocks: readonly Block[]) => blocks.map(({ text }) => text).join('\n');

export function valueIn(blocks: readonly Block[], kind: Block['kind'], name: string) {
  const block = blocks.find((block) => block.kind === kind && block.name === name);
  return block && valueOf(block);
}
