import type { Passage, Person } from '../../src/core/prose/reading';
import type { Roster } from '../../src/core/prose/who/roster';
import type { Frame } from '../../src/core/prose/who/voice';

/** A labelled text, set up as a scene. */
export interface Excerpt {
  /** Its book's place in its source, which decides its fold. */
  book: number;
  /** The row of the figures that it counts towards. An altered text has none, and teaches only speakers. */
  source: string | undefined;
  passage: Passage;
  roster: Roster;
  frame: Frame;
  /** The entity of the innermost labelled mention over each token. */
  entityAt: (string | undefined)[];
  /** The entity that speaks each labelled quotation, and that hears it, by its second token. */
  speakers: Map<number, string>;
  addressees: Map<number, string>;
  /** The entity of each person in the roster, and of the narrator. */
  entityOf: Map<Person, string>;
  narrator: string | undefined;
  /** The entities that have a name. */
  named: Set<string>;
}

export function commonest<Item>(items: readonly Item[]): Item | undefined {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
