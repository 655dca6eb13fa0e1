import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { type Reading, readingOf } from '../prose';
import { memoised } from '../text/memo';

type Index<Key, Item> = ReadonlyMap<Key, readonly Item[]>;

/**
 * An index of the whole book, in reading order, from one of each scene. A key that a save does not
 * touch keeps its list as the same object, so what is `memoised` on the list outlasts the save.
 */
export function bookIndex<Key, Item>(
  indexOf: (scene: Scene, reading: Reading) => Index<Key, Item>,
): (project: Project) => Index<Key, Item> {
  const partOf = memoised((scene: Scene) =>
    memoised((reading: Reading) => indexOf(scene, reading)),
  );
  let last = { parts: new Set<Index<Key, Item>>(), whole: new Map<Key, readonly Item[]>() };
  return memoised((project: Project) => {
    const parts = new Set(project.scenes.map((scene) => partOf(scene)(readingOf(project, scene))));
    const changed = [
      ...[...parts].filter((part) => !last.parts.has(part)),
      ...[...last.parts].filter((part) => !parts.has(part)),
    ];
    const lists = new Map<Key, Item[]>();
    for (const part of changed) for (const key of part.keys()) lists.set(key, []);
    for (const part of parts) {
      const keys = part.size < lists.size ? part.keys() : lists.keys();
      for (const key of keys) for (const item of part.get(key) ?? []) lists.get(key)?.push(item);
    }
    const whole = new Map(last.whole);
    for (const [key, items] of lists) {
      if (items.length > 0) whole.set(key, items);
      else whole.delete(key);
    }
    last = { parts, whole };
    return whole;
  });
}

/** An index's entries by key, since their own order depends on the saves that led to it. */
export function inKeyOrder<Item>(index: Index<string, Item>): [string, readonly Item[]][] {
  return [...index].sort(([a], [b]) => (a < b ? -1 : 1));
}
