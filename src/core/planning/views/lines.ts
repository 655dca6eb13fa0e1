import { type Block, markOf, valueOf } from '../sheet/blocks';
import {
  type FieldName,
  type Line,
  LIST_FIELDS,
  marked,
  perField,
  type Sheet,
  unmarked,
} from '../sheet/sheet';

export interface ShownLine extends Line {
  /** As the file has it, marks and all: what an edit must name. */
  typed: string;
}

export type ShownLines = Record<FieldName, ShownLine[]>;

/** A sheet's fields as they stand, each line with where it came from. */
export function linesShown(
  blocks: readonly Block[],
  marks: ReadonlySet<string>,
  generated?: Sheet,
): ShownLines {
  const shown = (field: FieldName, block: Block): ShownLine => {
    const typed = valueOf(block);
    const known = generated?.fields[field].find((line) => marked(field, line) === typed);
    return { ...(known ?? unmarked(typed, marks.has(markOf(block)) ? 'plan' : 'writer')), typed };
  };
  const linesOf = (field: FieldName) =>
    blocks
      .filter(
        (block) =>
          block.name === field && (block.kind === 'bullet' || !LIST_FIELDS.includes(field)),
      )
      .map((block) => shown(field, block));
  return perField(linesOf);
}

export const openIn = (lines: ShownLines) =>
  Object.values(lines)
    .flat()
    .filter(({ source }) => source === 'open').length;
