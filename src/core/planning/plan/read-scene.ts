import { idKey } from '../../project/lookup';
import { labelled } from '../../project/outline';
import type { Project } from '../../project/project';
import { groupedBy } from '../../text/grouping';
import type { Clause } from '../events/clause';
import { clausesOf } from '../events/clauses';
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

function victimsOf({ kind, actors, objects, aim, text }: Clause): readonly string[] {
  const isOnlyMeant = /\b(to|of) (kill|murder|die|death)\b|\bnearly|almost\b/.test(text);
  if (kind?.name !== 'death' || isOnlyMeant) return [];
  return aim || /\bdrowns? \p{Lu}/u.test(text) ? objects : actors;
}

/**
 * Reads the pronouns of a scene's clauses. One means the last doer of that sex in the scene, then
 * anybody named in it, then whoever the scenes before were about, or in a diary the diarist.
 */
function pronounReader(project: Project, earlier: Named[]) {
  const lead = peopleIn(project, protagonistOf(project)?.name ?? '');
  const [topics, named]: [Named[], Named[]] = [[], []];
  return (clause: Clause): Clause => {
    const own = peopleIn(project, clause.text);
    const before = project.format === 'diary' ? lead : earlier;
    const meant = (sex: Named['sex'], others: readonly string[], last: readonly Named[] = []) => {
      const isFree = ({ name }: Named) =>
        !others.includes(name) && !own.some((other) => other.name === name);
      const near = [...named, ...topics].filter(isFree);
      const person =
        near.findLast((each) => each.sex === sex) ??
        [...last, ...before, ...near].filter(isFree).findLast((each) => (each.sex ?? sex) === sex);
      return person?.name;
    };
    const subject = clause.pronoun && meant(clause.pronoun, []);
    const actors = subject ? [subject] : clause.actors;
    const object = clause.unnamed && meant(clause.unnamed, actors, lead);
    const about = own
      .filter(({ name }) => !clause.inline || clause.actors.includes(name))
      .reverse();
    named.push(...own);
    topics.push(...about);
    earlier.push(...about);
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

export function interpretScenes(project: Project, cards: readonly PlacedCard[]): ReadScene[] {
  const anchored = anchoredClauses(project);
  let earlier: Named[] = [];
  return cards.map((card) => {
    if (card.number === 1) earlier = [];
    const resolved = pronounReader(project, earlier);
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
