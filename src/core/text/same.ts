/** Picks out objects that are known by identity, so that an equal one will not do. */
type IsUnique = (value: object) => boolean;

/** Whether two values hold the same data, to any depth. Functions must be the very same. */
export function isSame(a: unknown, b: unknown, isUnique?: IsUnique): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || isUnique?.(a)) return false;
  if (Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => isSame(item, b[at], isUnique));
  if (a instanceof Map || a instanceof Set)
    return isSame([...a], [...(b as Set<unknown>)], isUnique);
  // An instance of a class may hold more than its properties show.
  if (Object.getPrototypeOf(a) !== Object.prototype) return false;
  const keys = Object.keys(a) as (keyof object)[];
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => key in b && isSame(a[key], b[key], isUnique))
  );
}

/**
 * Gives back the value that it gave last time, if the new one holds the same data. What has been
 * `memoised` on that object then outlasts a save.
 */
export function steadied<Value>(isUnique?: IsUnique): (value: Value) => Value {
  let last: Value | undefined;
  return (value) => (last = last !== undefined && isSame(last, value, isUnique) ? last : value);
}

/** `steadied` for each item of a list. */
export function eachSteadied<Item>(isUnique?: IsUnique): (items: readonly Item[]) => Item[] {
  let last: Item[] = [];
  return (items) =>
    (last = items.map((item, at) =>
      isSame(last[at], item, isUnique) ? (last[at] as Item) : item,
    ));
}
