import { linesAround } from '../text/location';
import type { Range } from '../text/source';
import { edited } from './change-set';
import { rewriting } from './rewrite';

/**
 * Joins two versions of one text so that no word of either is lost. Changes to different lines are
 * both made. Where both changed a line, it stands twice: `mine` first, then `theirs`.
 */
export function keepingBoth(base: string, mine: string, theirs: string): string {
  const changes = [mine, theirs]
    .flatMap((text, side) =>
      rewriting({ path: '', text: base }, text).map((edit) => ({ ...edit, side })),
    )
    .toSorted((a, b) => a.start - b.start);

  const clusters: (Range & { changes: typeof changes })[] = [];
  for (const change of changes) {
    const lines = linesAround(base, change);
    const last = clusters.at(-1);
    if (last && lines.start <= last.end) {
      last.end = Math.max(last.end, lines.end);
      last.changes.push(change);
    } else clusters.push({ ...lines, changes: [change] });
  }

  const joined = clusters.map(({ start, end, changes }) => {
    const versionOf = (side: number) => {
      const own = changes.filter((change) => change.side === side);
      const shifted = own.map((edit) => ({
        ...edit,
        start: edit.start - start,
        end: edit.end - start,
      }));
      return own.length > 0 ? [edited(base.slice(start, end), shifted)] : [];
    };
    return { start, end, text: [...new Set([...versionOf(0), ...versionOf(1)])].join('\n') };
  });
  return edited(base, joined);
}
