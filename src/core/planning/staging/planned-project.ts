import type { CanonLine } from '../../project/canon';
import type { Outline } from '../../project/outline';
import type { Project } from '../../project/project';
import type { Scene, SceneDate } from '../../project/scene';
import type { State } from '../../project/state';
import { groupedBy } from '../../text/grouping';
import type { Span } from '../../text/source';
import type { Plan, PlannedScene } from '../plan/plan';
import { sheetFile } from '../sheet/sheet';
import type { Dating } from './dates';

export interface Placing {
  dating: Dating | undefined;
  flashback: boolean;
}

const spanOf = ({ span, id }: PlannedScene): Span =>
  span ?? { file: sheetFile(id), start: 0, end: 0 };

function sceneOf(planned: PlannedScene, order: number, { dating, flashback }: Placing): Scene {
  const { draft, id, chapter, number, title, pov, part } = planned;
  if (draft) return draft.order === order ? draft : { ...draft, order };
  const span = { file: sheetFile(id), start: 0, end: 0 };
  const date: SceneDate | undefined = dating && {
    ...dating.date,
    source: 'frontmatter',
    span: dating.basis,
  };
  return {
    ...{ id, order, chapter, number, title, date, flashback, span },
    body: span,
    prose: '',
    planned: true,
    chapterTitle: part.title,
    pov: pov.name,
    location: undefined,
    status: 'planned',
    words: 0,
    frontmatter: undefined,
    fields: new Map(),
    dateline: undefined,
    strand: '',
    meanwhile: false,
    telling: 'plain',
  };
}

function outlineOf({ scenes }: Plan, outline: Outline): Outline {
  const chapters = [...groupedBy(scenes, ({ part }) => part)].map(([part, members]) => ({
    ...part,
    act: undefined,
    span: part.span ?? { file: outline.file, start: 0, end: 0 },
    events: [],
    scenes: members.map((scene) => {
      const span = spanOf(scene);
      const lineOf = (text: string): CanonLine => ({
        text,
        span,
        label: '',
        topic: 'other',
        headings: [],
      });
      return { ...scene, span, events: scene.events.map(lineOf) };
    }),
  }));
  return { ...outline, chapters };
}

/** Planning writes the arc stages, so to read them would make a second run differ from the first. */
const withoutArcStages = (state: State): State => ({
  ...state,
  characters: state.characters.map((character) => ({ ...character, arcStage: undefined })),
});

/**
 * The book as it will be once it is planned, whatever sheets it has now, so that all that the
 * checker knows of a scene can be asked of a planned one.
 */
export function plannedProject(
  project: Project,
  plan: Plan,
  placings: readonly Placing[],
): Project {
  const storyScenes = plan.scenes.map((scene, order) =>
    sceneOf(scene, order, placings[order] ?? { dating: undefined, flashback: false }),
  );
  return {
    ...project,
    state: withoutArcStages(project.state),
    storyScenes,
    scenes: storyScenes.filter(({ planned }) => !planned),
    outline: project.outline && outlineOf(plan, project.outline),
  };
}
