import type { Project } from '../../project/project';
import { type Scene, sceneIdOf } from '../../project/scene';
import { groupedBy } from '../../text/grouping';
import { folded } from '../../text/wording';
import type { PlanRecord } from '../record';
import { type Card, emptyCard, type NumberedCard } from './card';

/** Pairs each draft with the card that it is the draft of. */
function pairs(project: Project, cards: readonly Card[], record: PlanRecord): Map<Card, Scene> {
  const paired = new Map<Card, Scene>();
  const waiting = new Set(project.scenes);
  const pairBy = (cardFor: (scene: Scene) => Card | undefined) => {
    for (const scene of waiting) {
      const card = cardFor(scene);
      if (card && !paired.has(card) && waiting.delete(scene)) paired.set(card, scene);
    }
  };
  const byChapter = groupedBy(cards, ({ chapter }) => chapter);
  const byKey = groupedBy(cards, ({ key }) => key);
  const byEntry = groupedBy(cards, ({ entry }) => entry?.number);
  const byDay = groupedBy(cards, ({ entry }) => entry?.date?.value.first);
  const peersOf = (scene: Scene) => byChapter.get(scene.chapter ?? NaN) ?? [];
  const isLoose = (scene: Scene) => scene.chapter === undefined;

  pairBy((scene) => {
    const title = folded(scene.fields.get('title')?.text ?? '');
    const peers = isLoose(scene) ? cards : peersOf(scene);
    const named = title ? peers.filter((card) => folded(card.title) === title) : [];
    return named.length === 1 ? named[0] : undefined;
  });
  pairBy((scene) => {
    const id = sceneIdOf(scene.chapter ?? NaN, scene.number);
    const card = byKey.get(record.sheets[id]?.key ?? '')?.[0];
    return card?.chapter === scene.chapter ? card : undefined;
  });
  pairBy((scene) => (isLoose(scene) ? byDay.get(scene.date?.first ?? NaN)?.[0] : undefined));
  pairBy((scene) => {
    if (!isLoose(scene)) return peersOf(scene)[scene.number - 1];
    const entry = Number(scene.fields.get('entry_number')?.text ?? scene.number);
    return project.diaryPlan.length > 0 ? byEntry.get(entry)?.[0] : cards[scene.number - 1];
  });
  return paired;
}

/** The cards with their drafts, and a card for every draft that the outline does not have. */
export function withDrafts(project: Project, cards: readonly Card[], record: PlanRecord): Card[] {
  const paired = pairs(project, cards, record);
  const cardOf = new Map([...paired].map(([card, scene]) => [scene, card]));
  const extras: Card[] = [];
  let chapter = cards[0]?.chapter ?? 1;
  for (const draft of project.scenes) {
    chapter = draft.chapter ?? cardOf.get(draft)?.chapter ?? chapter;
    if (cardOf.has(draft)) continue;
    const card = emptyCard(`draft-${draft.id}`, chapter, 'draft');
    extras.push({ ...card, draft, title: draft.fields.get('title')?.text ?? draft.title ?? '' });
  }
  return [...cards.map((card) => ({ ...card, draft: paired.get(card) })), ...extras].sort(
    (a, b) => a.chapter - b.chapter,
  );
}

/** A drafted scene keeps its number; the others fill the free ones in order. */
export function numbered(cards: readonly Card[]): NumberedCard[] {
  return [...groupedBy(cards, ({ chapter }) => chapter)].flatMap(([chapter, members]) => {
    const held = new Map<number, Card>();
    for (const card of members) {
      const { draft } = card;
      if (draft?.chapter !== undefined && !held.has(draft.number)) held.set(draft.number, card);
    }
    const fixed = new Set(held.values());
    let next = 1;
    for (const card of members.filter((member) => !fixed.has(member))) {
      while (held.has(next)) next++;
      held.set(next, card);
    }
    return [...held]
      .sort(([a], [b]) => a - b)
      .map(([number, card]) => ({ ...card, number, id: sceneIdOf(chapter, number) }));
  });
}
