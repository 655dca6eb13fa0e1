/**
 * Works a value out once for each object. Files and projects are never changed in place, so what
 * is derived from one holds for as long as the object lives, and is freed with it.
 */
export function memoised<Key extends object, Value>(
  derive: (key: Key) => Value,
): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    let value = cache.get(key);
    if (value === undefined && !cache.has(key)) cache.set(key, (value = derive(key)));
    return value as Value;
  };
}

/** Works a value out once for each word. It is kept for good, so a whole text must not be the key. */
export function memoisedByWord<Value>(derive: (word: string) => Value): (word: string) => Value {
  const cache = new Map<string, Value>();
  return (word) => {
    let value = cache.get(word);
    if (value === undefined && !cache.has(word)) cache.set(word, (value = derive(word)));
    return value as Value;
  };
}
