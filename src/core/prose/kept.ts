import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { memoised } from '../text/memo';
import { isSame } from '../text/same';
import { editionOf } from './read';

/** What places a scene in the book and in time, without its words or where they are in the file. */
const placeOf = memoised((scene: Scene) => ({
  ...scene,
  span: scene.span.file,
  body: undefined,
  prose: undefined,
  words: undefined,
  frontmatter: undefined,
  fields: [...scene.fields].map(([key, { text }]) => [key, text]),
  dateline: scene.dateline?.text,
  date: scene.date && { ...scene.date, span: scene.date.span.file, reasons: undefined },
  reckoned: scene.reckoned?.first,
}));

/** A project is made twice for each revision: before its dates are worked out, and after. */
const recent: object[] = [];
const MOST_RECENT = 2;

/** The book apart from its sentences: one object, for as long as saves change nothing else. */
const groundsOf = memoised((project: Project): object => {
  const { format, settings, dates, canon, outline, diaryPlan, state } = project;
  const notes = project.documents.filter(({ role }) => role !== 'manuscript' && role !== 'ignored');
  const grounds = [
    editionOf(project),
    [format, settings, dates, canon, outline, diaryPlan, state, notes],
    project.storyScenes.map(placeOf),
  ];
  const known = recent.findIndex((earlier) => isSame(earlier, grounds));
  const [kept = grounds] = known < 0 ? [] : recent.splice(known, 1);
  recent.unshift(kept);
  recent.splice(MOST_RECENT);
  return kept;
});

/**
 * `memoised` for what follows from the writer's notes, the people of the book and the scenes' order
 * and dates. It outlasts a save that changes only sentences, so `derive` must read no scene's prose,
 * and its value must hold no `Scene` and no `Project`: name a scene by its `order`.
 */
export function fromNotes<Value>(derive: (project: Project) => Value): (project: Project) => Value {
  const kept = new WeakMap<object, Value>();
  return (project) => {
    const grounds = groundsOf(project);
    if (!kept.has(grounds)) kept.set(grounds, derive(project));
    return kept.get(grounds) as Value;
  };
}

/**
 * `fromNotes` for what also follows from one scene. `derive` may read that scene's prose, and its
 * value may hold that scene, but no other.
 */
export function perScene<Value>(
  derive: (project: Project, scene: Scene) => Value,
): (project: Project, scene: Scene) => Value {
  const keptFor = fromNotes(() => new WeakMap<Scene, Value>());
  return (project, scene) => {
    const kept = keptFor(project);
    let value = kept.get(scene);
    if (value === undefined && !kept.has(scene)) kept.set(scene, (value = derive(project, scene)));
    return value as Value;
  };
}
