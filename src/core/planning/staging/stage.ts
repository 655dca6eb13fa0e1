import { deathOf, type PersonState, presentByScene, stateOf } from '../../cast';
import { tiedTimeline } from '../../events/tied-timeline';
import type { Anchor, Character } from '../../project/canon';
import { sceneWithId } from '../../project/lookup';
import type { Project } from '../../project/project';
import type { Scene } from '../../project/scene';
import { groupedBy } from '../../text/grouping';
import { memoised } from '../../text/memo';
import { type Keywords, keywordsOf } from '../events/keywords';
import { characterOf, familiarNames } from '../events/names';
import { type PlanChapter, summaryOf } from '../plan/card';
import type { Plan, PlannedScene } from '../plan/plan';
import { anchoredDate, type Dating, statedDate, type Window, windowsOf } from './dates';
import { type Shape, shapesOf } from './jobs';
import { type Place, placesOf } from './places';
import { plannedProject } from './planned-project';

/** A planned scene, with all that is known of it by then. */
export interface StagedScene extends PlannedScene, Shape {
  /** Its place in the plan, from 0. */
  index: number;
  /** Itself, as a scene of `StagedBook.planned`. */
  asScene: Scene;
  status: string;
  flashback: boolean;
  /** Canon's dated events that happen in it. */
  anchors: readonly Anchor[];
  dating: Dating | undefined;
  window: Window | undefined;
  place: Place | undefined;
  /** Who is there, the viewpoint first. */
  present: readonly string[];
  keywords: Keywords;
}

export interface StagedBook {
  project: Project;
  /** The project with the planned scenes in it. */
  planned: Project;
  plan: Plan;
  scenes: readonly StagedScene[];
  /** What the outline calls somebody. */
  nameOf: (name: string) => string;
  /** The scenes that somebody is in, flashbacks apart. */
  scenesWith: (name: string) => readonly StagedScene[];
  /** Nearly every scene has a listed cast or a draft, so who is absent is known too. */
  knowsCasts: boolean;
  scenesOf: (chapter: PlanChapter) => readonly StagedScene[];
  /** Everybody who dies, before the story or in it, with the scene where that is known. */
  deaths: ReadonlyMap<string, Scene | undefined>;
  stateIn: (scene: StagedScene, name: string) => PersonState | undefined;
}

const NEARLY_ALL = 0.75;

/** Canon's word on a death comes before the outline's. */
function deathsIn(planned: Project, plan: Plan): StagedBook['deaths'] {
  const outlined = plan.scenes.flatMap(({ dying }, index) =>
    dying.map((name) => [name, planned.storyScenes[index]] as const),
  );
  const deaths = new Map(outlined.toReversed());
  for (const character of planned.canon.characters) {
    const death = deathOf(planned, character);
    if (death)
      deaths.set(character.name, sceneWithId(planned, death.sceneId) ?? deaths.get(character.name));
  }
  return deaths;
}

function statusOf({ draft }: PlannedScene): string {
  if (!draft) return 'planned';
  return draft.status && draft.status !== 'planned' ? draft.status : 'drafted';
}

/** Dates the scenes that the writer has dated, then those that canon's anchors are tied to. */
function placedInTime(source: Project, plan: Plan, shapes: readonly Shape[]) {
  const stated = plan.scenes.map((scene, index) => ({
    scene,
    dating: statedDate(source, scene),
    flashback: shapes[index]?.job?.id === 'flashback',
  }));
  const { anchors } = tiedTimeline(plannedProject(source, plan, stated));
  const tiedTo = groupedBy(anchors, ({ tie, reported }) =>
    reported ? undefined : tie.scene?.order,
  );
  return stated.map((placing, index) => {
    const own = (tiedTo.get(index) ?? []).map(({ anchor }) => anchor);
    const dating = placing.dating ?? anchoredDate(own);
    return { ...placing, anchors: own, dating, date: dating?.date };
  });
}

export function staged(project: Project, plan: Plan): StagedBook {
  const shapes = shapesOf(plan.scenes);
  const placed = placedInTime(project, plan, shapes);
  const planned = plannedProject(project, plan, placed);
  const [windows, places] = [windowsOf(planned, placed), placesOf(project, placed)];
  const drafted = presentByScene(
    project,
    project.canon.characters.map(({ name }) => name),
  );
  const deaths = deathsIn(planned, plan);
  const statesIn = memoised((scene: Scene) =>
    memoised((person: Character): PersonState => {
      const state = stateOf(planned, person, scene);
      const end = deaths.get(person.name);
      const isOver = !state.death?.sceneId && !scene.flashback && end && end.order < scene.order;
      return isOver ? { ...state, life: 'dead' } : state;
    }),
  );
  const stateIn = ({ asScene }: { asScene: Scene }, name: string) => {
    const character = characterOf(project, name);
    return character && statesIn(asScene)(character);
  };

  const scenes = placed.flatMap(({ scene, anchors, dating, flashback }, index): StagedScene[] => {
    const [shape, asScene] = [shapes[index], planned.storyScenes[index]];
    if (!shape || !asScene) return [];
    const seen = drafted.get(scene.draft?.id ?? '') ?? [];
    // The outline may name the dead, or somebody whom the draft then left out.
    const named = scene.company.filter(
      (name) => scene.listed.includes(name) || stateIn({ asScene }, name)?.life !== 'dead',
    );
    const others = scene.listed.length > 0 ? named : [...named, ...seen];
    const told = [scene.title, summaryOf(scene), ...anchors.map(({ event }) => event.text)];
    return [
      {
        ...scene,
        ...shape,
        ...{ index, asScene, anchors, dating, flashback },
        status: statusOf(scene),
        window: windows[index],
        place: places[index],
        present: [...new Set([scene.pov.name, ...others])],
        keywords: new Set(told.flatMap((text) => [...keywordsOf(project, text)])),
      },
    ];
  });
  const appearances = groupedBy(
    scenes.flatMap((scene) =>
      scene.flashback ? [] : scene.present.map((name) => ({ name, scene })),
    ),
    ({ name }) => name,
  );
  const careers = new Map(
    [...appearances].map(([name, all]) => [name, all.map(({ scene }) => scene)]),
  );
  const chapters = groupedBy(scenes, ({ part }) => part);
  return {
    project,
    planned,
    plan,
    scenes,
    stateIn,
    knowsCasts:
      scenes.filter(({ listed, draft }) => draft ?? listed[0]).length >= NEARLY_ALL * scenes.length,
    scenesOf: (chapter) => chapters.get(chapter) ?? [],
    deaths,
    nameOf: familiarNames(project),
    scenesWith: (name) => careers.get(name) ?? [],
  };
}
