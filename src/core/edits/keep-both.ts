import { linesAround } from '../text/location';
import { runsOf } from '../text/source';
import { edited, editedFrom } from './change-set';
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

  const clusters = runsOf(changes, (change) => linesAround(base, change));
  const joined = clusters.map(({ start, end, items }) => {
    const versionOf = (side: number) => {
      const own = items.filter((change) => change.side === side);
      return own.length > 0 ? [editedFrom(start, base.slice(start, end), own)] : [];
    };
    return { start, end, text: [...new Set([...versionOf(0), ...versionOf(1)])].join('\n') };
  });
  return edited(base, joined);
}
