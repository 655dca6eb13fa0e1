import type { LineEdit } from '../choices';
import { BLANK, type Block, blockOf, FENCE, type GeneratedBlock, markOf, valueOf } from './blocks';
import { FIELDS, LIST_FIELDS } from './sheet';

/** The writer changed a line, and since then so has what it was made from. */
export interface Conflict {
  field: string;
  /** What the sheet has, and keeps. */
  mine: string;
  /** What would be written now. */
  generated: string;
}

export interface Merged {
  blocks: Block[];
  /** Of every line that was offered: one that is missing next time was deleted by the writer. */
  marks: string[];
  conflicts: Conflict[];
}

const isSlot = (block: Block) => !['bullet', 'fence', 'other'].includes(block.kind);
const sameSlot = (a: Block, b: Block) => a.kind === b.kind && a.name === b.name;

/** Where the next block goes after the one at `index`: past its bullets and the writer's notes. */
function endOf(blocks: readonly Block[], index: number): number {
  let end = index + 1;
  for (const [at, block] of blocks.entries()) {
    if (at <= index) continue;
    if (isSlot(block) || /^(#|---)/.test(block.text)) break;
    if (block.text.trim()) end = at + 1;
  }
  return end;
}

function closingFence(blocks: Block[]): number {
  if (!blocks.some(({ kind }) => kind === 'fence')) blocks.unshift(FENCE, FENCE);
  return blocks.findLastIndex(({ kind }) => kind === 'fence');
}

/** Adds a block after the nearest of those before it that the sheet has. */
function insert(blocks: Block[], block: Block, before: readonly Block[]): void {
  const fence = closingFence(blocks);
  if (block.kind === 'key') return void blocks.splice(fence, 0, block);
  const placeOf = (earlier: Block) => blocks.findIndex((present) => sameSlot(present, earlier));
  const previous = before.findLast((earlier) => isSlot(earlier) && placeOf(earlier) > fence);
  const at = previous ? endOf(blocks, placeOf(previous)) : fence + 1;
  blocks.splice(at, 0, BLANK, block, ...(blocks[at]?.text.trim() ? [BLANK] : []));
}

function addBullet(blocks: Block[], bullet: Block, after?: Block): void {
  const previous = after
    ? blocks.indexOf(after)
    : blocks.findLastIndex(({ name }) => name === bullet.name);
  if (previous < 0) return;
  let at = previous + 1;
  while (blocks[at]?.kind === 'other' && blocks[at]?.text.trim()) at++;
  blocks.splice(at, 0, bullet);
}

/** Sets, adds or removes one line as the writer asks. */
export function withEdit(blocks: readonly Block[], { field, was, text }: LineEdit): Block[] {
  const result = [...blocks];
  const isList = LIST_FIELDS.includes(field);
  const isField = FIELDS.some((name) => name === field);
  const kind = isField ? 'field' : field === 'Title' ? 'heading' : 'key';
  const slot = blockOf(kind, field, isList ? '' : text);
  if (!result.some((block) => sameSlot(block, slot))) {
    const earlier = FIELDS.slice(0, FIELDS.findIndex((name) => name === field) + 1);
    insert(
      result,
      slot,
      earlier.map((name) => blockOf('field', name, '')),
    );
  }
  const wanted = isList ? blockOf('bullet', field, text) : slot;
  const index = result.findIndex(
    (block) => sameSlot(block, wanted) && (!isList || valueOf(block) === was),
  );
  const present = result[index];
  if (isList && !text.trim()) return result.filter((block) => block !== present);
  if (!present) addBullet(result, wanted);
  else if (valueOf(present) !== valueOf(wanted)) result[index] = wanted;
  return result;
}

/**
 * Brings a sheet up to date. A line that has a mark is Throughline's to replace or remove; every
 * other line is the writer's, and stays where it is.
 */
export function merged(
  current: readonly Block[],
  marks: ReadonlySet<string>,
  generated: readonly GeneratedBlock[],
  edits: readonly LineEdit[],
): Merged {
  const fresh = generated.map((block) => ({ block, mark: markOf(block) }));
  const freshMarks = new Set(fresh.map(({ mark }) => mark));
  const present = new Map(current.map((block) => [block, block.text ? markOf(block) : '']));
  const isOurs = (block: Block) => marks.has(present.get(block) ?? '');
  const isStale = (block: Block) =>
    isOurs(block) &&
    !freshMarks.has(present.get(block) ?? '') &&
    (block.kind === 'bullet' || !generated.some((other) => sameSlot(other, block)));
  // A list in a sheet that Throughline never wrote to is already as its writer wants it.
  const handMadeLists = marks.size > 0 ? [] : current.filter(({ kind }) => kind === 'bullet');

  const blocks = current.filter((block) => !isStale(block));
  const conflicts: Conflict[] = [];
  const unsettled = new Set<string>();
  let previous: Block | undefined;
  for (const [index, { block, mark }] of fresh.entries()) {
    const isNew = !marks.has(mark);
    const found = blocks.find((other) =>
      block.kind === 'bullet' ? present.get(other) === mark : sameSlot(other, block),
    );
    if (!found && isNew && block.kind !== 'bullet')
      insert(blocks, block, generated.slice(0, index));
    else if (!found && isNew && !handMadeLists.some(({ name }) => name === block.name)) {
      addBullet(blocks, block, previous?.name === block.name ? previous : undefined);
    } else if (found && present.get(found) !== mark) {
      const isGuess = block.source === 'suggested' || block.source === 'open';
      const isAnswered = edits.some(({ field }) => field === block.name);
      if (isOurs(found)) blocks[blocks.indexOf(found)] = block;
      else if (isNew && marks.size > 0 && !isGuess && !isAnswered) {
        conflicts.push({ field: block.name, mine: valueOf(found), generated: valueOf(block) });
        unsettled.add(mark);
      }
    }
    previous = [block, found, previous].find((each) => each && blocks.includes(each));
  }
  return {
    blocks: edits.reduce(withEdit, blocks),
    marks: fresh
      .filter(({ block, mark }) => block.source !== 'writer' && !unsettled.has(mark))
      .map(({ mark }) => mark),
    conflicts,
  };
}
