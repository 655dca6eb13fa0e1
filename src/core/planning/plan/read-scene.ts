import { idKey } from '../../project/lookup';
import { labelled } from '../../project/outline';
import type { Project } from '../../project/project';
import { groupedBy } from '../../text/grouping';
import { type Clause, clausesOf } from '../events/clauses';
import { type Named, namesListed, peopleIn, protagonistOf } from '../events/names';
import type { Block } from '../sheet/blocks';
import type { NumberedCard, PlanChapter } from './card';

/** A scene's sheet as it is on disk, which may be under an earlier id. */
export interface ExistingSheet {
  id: string;
  blocks: readonly Block[];
  marks: ReadonlySet<string>;
}

export interface PlacedCard extends NumberedCard {
  part: PlanChapter;
  sheet: ExistingSheet | undefined;
  /** The id that the story's state knows it by, if any. */
  formerId: string | undefined;
  /** The viewpoint that the writer set in the wizard or typed into the sheet. */
  chosenPov: string | undefined;
  statePov: string | undefined;
}

/** A scene, with what its own words say. */
export interface ReadScene extends PlacedCard {
  clauses: readonly Clause[];
  /** The cast that the outline lists for it. */
  listed: readonly string[];
  /** Everybody whom the outline puts in the scene. Being spoken of is not being there. */
  company: readonly string[];
  /** Those whose death it tells of. */
  dying: readonly string[];
}

const CAST_LABEL = /^(characters?|cast|present|who|featuring)\b/i;

function victimsOf({ kind, actors, objects, aim }: Clause): readonly string[] {
  if (kind?.name !== 'death') return [];
  return aim ? objects : actors;
}

/**
 * "He" or "she" is the last doer of that sex or, after a line with no doer, whoever it named. A
 * "him" or "her" is the last such person who is not the doer, or else the protagonist.
 */
function pronounReader(project: Project) {
  const [lead] = peopleIn(project, protagonistOf(project)?.name ?? '');
  const topics: Named[] = [];
  const latest = (sex: Named['sex'], others: readonly string[] = []) =>
    topics.findLast((topic) => (topic.sex ?? sex) === sex && !others.includes(topic.name))?.name;
  return (clause: Clause): Clause => {
    const subject = clause.pronoun && latest(clause.pronoun);
    const actors = subject ? [subject] : clause.actors;
    const isLead = lead?.sex === clause.unnamed && !actors.includes(lead?.name ?? '');
    const object =
      clause.unnamed && (latest(clause.unnamed, actors) ?? (isLead ? lead?.name : undefined));
    const named = peopleIn(project, clause.text);
    const isTopic = ({ name }: Named) =>
      clause.actors.includes(name) || (!clause.inline && !clause.pronoun);
    topics.unshift(...named.filter((person) => !isTopic(person)));
    topics.push(...named.filter(isTopic).reverse());
    return { ...clause, actors, objects: object ? [...clause.objects, object] : clause.objects };
  };
}

/** Where the outline has only a phrase, canon's timeline may say who does what. */
function anchoredClauses(project: Project) {
  const anchors = groupedBy(project.canon.timeline.anchors, ({ event }) =>
    idKey(event.sceneId ?? ''),
  );
  return ({ id }: PlacedCard): Clause[] =>
    (anchors.get(idKey(id)) ?? []).flatMap(({ event, span }) =>
      clausesOf(project, event.text)
        .filter(({ actors, text }) => actors.length > 0 && peopleIn(project, text)[0]?.from === 0)
        .map((clause) => ({ ...clause, anchor: span })),
    );
}

export function readScenes(project: Project, cards: readonly PlacedCard[]): ReadScene[] {
  const anchored = anchoredClauses(project);
  let resolved = pronounReader(project);
  return cards.map((card) => {
    if (card.number === 1) resolved = pronounReader(project);
    const titled = clausesOf(project, card.title).map(resolved);
    const outlined = card.events.flatMap((event) => clausesOf(project, event)).map(resolved);
    const own = card.events.length > 0 ? outlined : titled;
    const clauses = own.some(({ inline }) => inline) ? own : [...own, ...anchored(card)];
    const listed = card.fields
      .filter(({ label }) => CAST_LABEL.test(label))
      .flatMap(({ text }) => namesListed(project, text));
    const named = [...clauses, ...titled.filter(({ inline }) => inline)].flatMap(
      ({ actors, objects }) => [...actors, ...objects],
    );
    const focus = labelled(card.part.fields, CAST_LABEL)?.text ?? '';
    const company = [listed, named, namesListed(project, focus)].find((names) => names.length > 0);
    return {
      ...card,
      clauses,
      listed: [...new Set(listed)],
      company: [...new Set(company)],
      dying: clauses.flatMap(victimsOf),
    };
  });
}
