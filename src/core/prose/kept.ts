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
  return memoised((project: Project) => {
    const grounds = groundsOf(project);
    if (!kept.has(grounds)) kept.set(grounds, derive(project));
    return kept.get(grounds) as Value;
  });
}

/** Whether a later revision gives an answer that was relied on. */
type Check = (project: Project) => boolean;

/** Those of the value that is being worked out, if it is to be kept. */
let checks: Check[] | undefined;

function noting<Value>(notes: Check[] | undefined, work: () => Value): Value {
  const outer = checks;
  checks = notes;
  try {
    return work();
  } finally {
    checks = outer;
  }
}

function isAlike(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  return (
    Array.isArray(a) &&
    Array.isArray(b) &&
    a.length === b.length &&
    a.every((item, at) => item === b[at])
  );
}

type Question<Args extends unknown[], Answer> = (project: Project, ...args: Args) => Answer;

/** Apart from `fromBook`, so that it does not keep the project of its day alive. */
function checkOf<Args extends unknown[]>(
  ask: Question<Args, unknown>,
  args: Args,
  answer: unknown,
): Check {
  return (project) => isAlike(ask(project, ...args), answer);
}

/**
 * Marks a question about the prose of other scenes. What `perScene` keeps is then kept only while the
 * answers that it got stay the very same, or lists of the very same.
 */
export function fromBook<Args extends unknown[], Answer>(
  ask: Question<Args, Answer>,
): Question<Args, Answer> {
  return (project, ...args) => {
    if (!checks) return ask(project, ...args);
    const answer = noting(undefined, () => ask(project, ...args));
    checks.push(checkOf(ask, args, answer));
    return answer;
  };
}

const revisionOf = memoised<Project, symbol>(() => Symbol());
const NO_CHECKS: readonly Check[] = [];

/** `perScene` for something of one scene's that is itself kept, such as a claim. */
export function perItem<Item extends object, Value>(
  derive: Question<[Item], Value>,
): Question<[Item], Value> {
  const keptFor = fromNotes(
    () => new WeakMap<Item, { value: Value; checks: readonly Check[]; checked: symbol }>(),
  );
  return (project, item) => {
    const kept = keptFor(project);
    let entry = kept.get(item);
    if (entry && entry.checks.length > 0 && entry.checked !== revisionOf(project)) {
      const relied = entry.checks;
      entry.checked = revisionOf(project);
      if (!noting(undefined, () => relied.every((check) => check(project)))) entry = undefined;
    }
    if (!entry) {
      const noted: Check[] = [];
      kept.delete(item);
      const value = noting(noted, () => derive(project, item));
      entry = { value, checks: noted.length > 0 ? noted : NO_CHECKS, checked: revisionOf(project) };
      kept.set(item, entry);
    }
    if (checks) for (const check of entry.checks) checks.push(check);
    return entry.value;
  };
}

/**
 * `fromNotes` for what also follows from one scene. `derive` may read that scene's prose, and its
 * value may hold that scene. It may learn of another's only by asking `fromBook`.
 */
export function perScene<Value>(derive: Question<[Scene], Value>): Question<[Scene], Value> {
  return perItem(derive);
}

/** For `steadied`: rules tell scenes and readings apart by identity. */
export const isSceneOrReading = (value: object) => 'prose' in value || 'passage' in value;
