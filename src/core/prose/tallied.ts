import type { Reading } from './reading';

/** Past this many changed scenes it is cheaper to start again, as few of the keys may be wanted. */
const MOST_MENDED = 20;

/** How many more scenes have each reading than did: two may be word for word the same. */
function changesBetween(
  before: readonly Reading[],
  after: readonly Reading[],
): [Reading, number][] {
  const changes = new Map<Reading, number>();
  const count = (reading: Reading, change: number) =>
    changes.set(reading, (changes.get(reading) ?? 0) + change);
  before.forEach((reading, at) => reading !== after[at] && count(reading, -1));
  after.forEach((reading, at) => reading !== before[at] && count(reading, 1));
  return [...changes].filter(([, change]) => change !== 0);
}

/**
 * A total over a book's readings for each key, such as its uses of a word. Given the next revision's
 * readings, it adds those that are new, and those that are gone a negative number of `times`.
 */
export function tallied<Total>(
  nothing: () => Total,
  plus: (total: Total, reading: Reading, key: string, times: number) => Total,
): (readings: readonly Reading[], key: string) => Total {
  const totals = new Map<string, Total>();
  let latest: readonly Reading[] = [];

  function moveTo(readings: readonly Reading[]): void {
    const changes = changesBetween(latest, readings);
    latest = readings;
    if (changes.length > MOST_MENDED) totals.clear();
    for (const [reading, times] of changes)
      totals.forEach((total, key) => totals.set(key, plus(total, reading, key, times)));
  }

  return (readings, key) => {
    if (readings !== latest) moveTo(readings);
    let total = totals.get(key);
    if (total === undefined)
      totals.set(
        key,
        (total = readings.reduce((sum, reading) => plus(sum, reading, key, 1), nothing())),
      );
    return total;
  };
}
