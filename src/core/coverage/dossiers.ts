import { conflictsIn } from '../checks/canon/world/support/facts/conflicts';
import { isPlainlySaid } from '../checks/canon/world/support/facts/objections';
import { agree, slotOf } from '../checks/canon/world/support/facts/slots';
import { factsOf, type Telling, toldIn } from '../checks/canon/world/support/facts/tellings';
import { valueIn } from '../checks/canon/world/support/facts/wording';
import {
  agreement,
  placeFactsOf,
  placeSightingsOf,
  samePlace,
} from '../checks/canon/world/support/geography';
import { whereabouts } from '../checks/canon/world/support/place-wording';
import { positionsOfThing, thingAt } from '../checks/canon/world/support/references';
import {
  plainScenes,
  type Sighting,
  spanOfSighting,
} from '../checks/canon/world/support/sightings';
import { type Thing, thingsOf } from '../checks/canon/world/support/things';
import type { Project } from '../project/project';
import { perScene, readingOf } from '../prose';
import { PROPERTIES } from '../prose/claims/world/qualities';
import { groupedBy } from '../text/grouping';
import { memoised } from '../text/memo';
import type { Span } from '../text/source';
import { capitalised } from '../text/wording';

export interface ThingPassage {
  sceneId: string;
  span: Span;
  /** `new` where canon does not say. */
  verdict: 'agrees' | 'disagrees' | 'new';
}

export interface DossierFact {
  /** "Material", "Where". */
  label: string;
  /** Absent if only the prose gives it. */
  canon?: { text: string; span: Span };
  passages: ThingPassage[];
}

/** What canon and the manuscript say of a place or an object. */
export interface ThingDossier {
  name: string;
  kind: Thing['kind'];
  /** Its name in canon. */
  span: Span;
  facts: DossierFact[];
  /** The scenes that speak of it. */
  sceneIds: string[];
}

const passageOf = (verdict: ThingPassage['verdict']) => (sighting: Sighting) => ({
  sceneId: sighting.scene.id,
  span: spanOfSighting(sighting),
  verdict,
});

const qualitiesByThing = memoised((project: Project) =>
  groupedBy(
    toldIn(project).filter((told) => slotOf(told.detail).family === 'quality'),
    ({ reading, hosts }) =>
      hosts.flatMap(({ at, certainty }) =>
        at !== undefined && certainty === 1 ? (thingAt(project, reading, at) ?? []) : [],
      )[0],
  ),
);

function qualitiesOf(project: Project, thing: Thing): DossierFact[] {
  const known = factsOf(project).filter((fact) => fact.thing === thing && fact.own);
  return [...PROPERTIES, 'floor'].flatMap((property) => {
    const isOfProperty = ({ detail }: Telling) => detail.property === property;
    const label = capitalised(property);
    const facts = known.filter(isOfProperty);
    const told = (qualitiesByThing(project).get(thing) ?? [])
      .filter(isOfProperty)
      .filter(isPlainlySaid);
    if (!facts[0]) return told.length > 0 ? { label, passages: told.map(passageOf('new')) } : [];
    const agreeing = told.filter(({ detail }) => facts.some((fact) => agree(fact.detail, detail)));
    const disagreeing = conflictsIn(project).filter(({ other }) =>
      facts.some((fact) => fact === other),
    );
    const passages = [
      ...agreeing.map(passageOf('agrees')),
      ...disagreeing.map((conflict) => passageOf('disagrees')(conflict.told)),
    ];
    const text = [...new Set(facts.map(valueIn))].join(', ');
    return { label, canon: { text, span: facts[0].note.line.span }, passages };
  });
}

function whereaboutsOf(project: Project, { name }: Thing): DossierFact[] {
  return placeFactsOf(project)
    .filter(({ place }) => samePlace(place, name))
    .map((fact) => ({
      label: 'Where',
      canon: { text: whereabouts(fact, fact.note.reading), span: fact.note.line.span },
      passages: placeSightingsOf(project).flatMap((sighting) => {
        const agrees = agreement(sighting, fact);
        return agrees === undefined ? [] : passageOf(agrees ? 'agrees' : 'disagrees')(sighting);
      }),
    }));
}

const thingsIn = perScene((project, scene) => {
  const reading = readingOf(project, scene);
  return new Set(
    thingsOf(project).filter((thing) => positionsOfThing(project, reading, thing).length > 0),
  );
});

/** Each place and object that canon has an entry for. */
export const thingDossiers = memoised((project: Project): ThingDossier[] =>
  thingsOf(project).map((thing) => {
    const scenes = plainScenes(project).filter(({ scene }) => thingsIn(project, scene).has(thing));
    return {
      name: thing.name,
      kind: thing.kind,
      span: thing.entry.span,
      facts: [...qualitiesOf(project, thing), ...whereaboutsOf(project, thing)],
      sceneIds: scenes.map(({ scene }) => scene.id),
    };
  }),
);
