/**
 * Works a value out once for each object. Files and projects are never changed in place, so what
 * is derived from one holds for as long as the object lives, and is freed with it.
 */
export function memoised<Key extends object, Value>(
  derive: (key: Key) => Value,
): (key: Key) => Value {
  const cache = new WeakMap<Key, { value: Value }>();
  return (key) => {
    let entry = cache.get(key);
    if (!entry) cache.set(key, (entry = { value: derive(key) }));
    return entry.value;
  };
}
