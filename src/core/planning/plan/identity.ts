import { groupedBy } from '../../text/grouping';
import { folded } from '../../text/wording';
import type { PlanRecord } from '../record';
import { type Card, summaryOf } from './card';

type Outlined = PlanRecord['outlined'][number];

/** The share of their words that two versions of one scene still have in common. */
const ALIKE = 0.5;
const LONGEST_KEY = 32;

const wordsOf = (text: string) => folded(text).match(/[\p{L}\d]+/gu) ?? [];

function likeness(a: Outlined, b: Outlined): number {
  const [ours, theirs] = [a, b].map(({ title, text }) => new Set(wordsOf(`${title} ${text}`)));
  if (!ours || !theirs) return 0;
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return (2 * shared) / (ours.size + theirs.size || 1);
}

export function outlinedOf(card: Card): Outlined {
  return { key: card.key, chapter: card.chapter, title: card.title, text: summaryOf(card) };
}

/** From the surest sign that two scenes are one to the weakest. An empty sign says nothing. */
const SIGNS: ((scene: Outlined) => string)[] = [
  ({ chapter, title, text }) => `${chapter}\n${title}\n${text}`,
  ({ title, text }) => text && `${title}\n${text}`,
  ({ chapter, text }) => text && `${chapter}\n${text}`,
  ({ chapter, title }) => title && `${chapter}\n${title}`,
  ({ text }) => text,
  ({ title }) => title,
];

function matches(scenes: readonly Outlined[], earlier: readonly Outlined[]) {
  const matched = new Map<Outlined, Outlined>();
  const free = new Set(earlier);
  const unmatched = () => scenes.filter((scene) => !matched.has(scene));
  const pair = (scene: Outlined, old: Outlined | undefined) => {
    if (old && free.delete(old)) matched.set(scene, old);
  };
  for (const signOf of SIGNS) {
    const bySign = groupedBy(free, signOf);
    bySign.delete('');
    for (const scene of unmatched()) pair(scene, bySign.get(signOf(scene))?.shift());
  }
  const before = groupedBy(earlier, ({ chapter }) => chapter);
  for (const scene of unmatched()) {
    const alike = (before.get(scene.chapter) ?? [])
      .filter((old) => free.has(old) && likeness(scene, old) >= ALIKE)
      .sort((a, b) => likeness(scene, b) - likeness(scene, a));
    pair(scene, alike[0]);
  }
  // What stands where a vanished scene stood is that scene, rewritten.
  for (const [chapter, now] of groupedBy(scenes, ({ chapter }) => chapter)) {
    for (const [index, scene] of now.entries()) {
      if (!matched.has(scene)) pair(scene, before.get(chapter)?.[index]);
    }
  }
  return matched;
}

/** Gives each card the key that its scene had at the last run, or a new one. */
export function withKeys(cards: readonly Card[], record: PlanRecord): Card[] {
  const scenes = cards.map(outlinedOf);
  const matched = matches(scenes, record.outlined);
  const taken = new Set([...matched.values()].map(({ key }) => key));
  return cards.map((card, index) => {
    const known = matched.get(scenes[index] ?? outlinedOf(card));
    if (known) return { ...card, key: known.key };
    const stem = `${card.chapter}-${wordsOf(card.title).join('-')}`.slice(0, LONGEST_KEY);
    let key = stem;
    for (let count = 2; taken.has(key); count++) key = `${stem}-${count}`;
    taken.add(key);
    return { ...card, key };
  });
}
