import { rangeOf, readingOf, spanOf, textOf } from '../../prose';
import { openingShift } from '../../prose/claims/time/shifts';
import { groupedBy } from '../../text/grouping';
import { noticeAt, type Notify, type Span } from '../../text/source';
import type { Calendar } from '../../time/calendar';
import { describeWhen } from '../../time/describe-date';
import { between } from '../../time/story-date';
import type { Project } from '../project';
import { type Scene, type SceneDate, sceneName, sceneNameInline } from '../scene';
import { type Clue, cluesTo } from './clues';
import { type Bound, closed, extended, fitted, narrowedTo, OPEN, type Window } from './narrowing';
import { daysGoneBy, isWrittenUp } from './scene-clock';
import { dateFieldOf } from './statements';

/** How many days after the start of one scene the next begins. */
interface Step {
  least: number;
  most: number;
  /** The words that say so. */
  cue?: { reason: string; span: Span };
}

interface Place {
  scene: Scene;
  window: Window;
  clues: readonly Clue[];
  /** From the scene before it. */
  step: Step;
}

const IN_ORDER: Step = { least: 0, most: Infinity };
const UNRELATED: Step = { least: -Infinity, most: Infinity };
/** A wider stretch tells the writer nothing, and would only clutter the calendar. */
const WIDEST_USEFUL = 400;
const ORDER_ONLY = / comes (?:later|earlier) in the book\.$/;

function stepTo(
  project: Project,
  scene: Scene,
  previous: Scene | undefined,
  readsProse: boolean,
): Step {
  if (!previous || scene.meanwhile) return UNRELATED;
  const unsaid = scene.flashback ? UNRELATED : IN_ORDER;
  if (!readsProse || scene.planned || previous.planned || (scene.date && previous.date))
    return unsaid;
  const reading = readingOf(project, scene);
  const shift = openingShift(reading);
  if (!shift || shift.most < 0 !== scene.flashback || isWrittenUp(project, scene)) return unsaid;
  const { first = 0, through = first } = previous.date ?? {};
  const ran = Math.max(daysGoneBy(project, previous), through - first);
  const reason = `${sceneName(scene)} opens with “${textOf(reading, shift)}”.`;
  return {
    least: shift.least,
    most: shift.most + ran,
    cue: { reason, span: spanOf(scene, rangeOf(reading, shift)) },
  };
}

function windowOf({ calendar }: Project, scene: Scene): Window {
  if (!scene.date) return OPEN;
  const verb = scene.date.source === 'inferred' ? 'falls' : 'is set';
  const reasons = [`${sceneName(scene)} ${verb} ${describeWhen(calendar, scene.date)}.`];
  return { first: { day: scene.date.first, reasons }, last: { day: scene.date.last, reasons } };
}

/** A bound of one scene, carried over a step to its neighbour. */
function carried(
  bound: Bound,
  days: number,
  { cue }: Step,
  scene: Scene,
  side: 'later' | 'earlier',
): Bound {
  if (cue) return extended(bound, bound.day + days, cue.reason, cue.span);
  const reasons = bound.reasons.filter(
    (reason, index) => index < bound.reasons.length - 1 || !ORDER_ONLY.test(reason),
  );
  return extended(
    { ...bound, reasons },
    bound.day + days,
    `${sceneName(scene)} comes ${side} in the book.`,
  );
}

type Narrowing = (calendar: Calendar, window: Window, clue: Clue) => Window;

const unclued: Narrowing = (_, window) => window;
const closing: Narrowing = (calendar, window, clue) =>
  closed(calendar, fitted(calendar, window, clue), clue);

function narrow(
  { calendar }: Project,
  place: Place,
  bounds: Partial<Window>,
  narrowing: Narrowing,
) {
  if (place.scene.date) return;
  place.window = place.clues.reduce(
    (window, clue) => narrowing(calendar, window, clue),
    narrowedTo(place.window, bounds),
  );
}

function after({ window }: Place, { step, scene }: Place): Partial<Window> {
  return {
    first: carried(window.first, step.least, step, scene, 'later'),
    last: carried(window.last, step.most, step, scene, 'later'),
  };
}

function before({ window, step }: Place, { scene }: Place): Partial<Window> {
  return {
    first: carried(window.first, -step.most, step, scene, 'earlier'),
    last: carried(window.last, -step.least, step, scene, 'earlier'),
  };
}

/** Carries what is known of each scene forwards along a strand, and then back. */
function settle(project: Project, places: readonly Place[], narrowing: Narrowing): void {
  places.forEach((place, index) => {
    const previous = places[index - 1];
    narrow(project, place, previous ? after(previous, place) : {}, narrowing);
  });
  places.toReversed().forEach((place, index, reversed) => {
    const next = reversed[index - 1];
    narrow(project, place, next ? before(next, place) : {}, narrowing);
  });
}

function dateOf({ scene, window: { first, last } }: Place): SceneDate | undefined {
  if (!(last.day - first.day <= WIDEST_USEFUL)) return undefined;
  const span = first.span ?? last.span ?? { ...scene.body, end: scene.body.start };
  const reasons = [...new Set([...first.reasons, ...last.reasons])];
  return { ...between(first.day, last.day), source: 'inferred', span, reasons };
}

/** Says so where the notes date a scene, and none of their dates fits its place in the book. */
function noteSetAside({ scene, clues, window }: Place, notify: Notify): void {
  const dated = clues.flatMap((clue) =>
    'days' in clue && clue.span.file !== scene.span.file ? [clue] : [],
  );
  const [clue] = dated;
  if (
    !clue ||
    dated.some(({ days }) => days.first <= window.last.day && window.first.day <= days.last)
  )
    return;
  const message = `A date for ${sceneNameInline(scene)} was set aside, since it is out of order with the scenes around it. ${clue.reason} Correct it, or mark the scene as a flashback or as “meanwhile”.`;
  notify(noticeAt('WARNING', clue.span, message));
}

/** With no date to count from, a scene that says nothing of time is put on the day of the last. */
function reckonings(places: readonly Place[]): [Scene, SceneDate][] {
  let [day, previous] = [1, places[0]?.scene];
  return places.flatMap((place): [Scene, SceneDate][] => {
    const { scene, step } = place;
    const [known, from] = [scene.date ?? dateOf(place), previous];
    const { cue } = step;
    const isNewChapter = scene.chapter !== previous?.chapter;
    day = known?.first ?? day + (cue ? Math.max(0, step.least) : Number(isNewChapter));
    previous = scene;
    if (known || !from) return [];
    const guess = `Nothing says how long after ${sceneNameInline(from)} it is, so it is drawn on ${isNewChapter ? 'the next' : 'the same'} day.`;
    const reasons = [cue?.reason ?? guess, 'The count is provisional, and no rule relies on it.'];
    return [
      [
        scene,
        {
          ...between(day, day),
          source: 'inferred',
          span: cue?.span ?? { ...scene.body, end: scene.body.start },
          reasons,
        },
      ],
    ];
  });
}

/** Gives each scene that states no date the days that its neighbours, the notes and its own words leave. */
export function withInferredDates(project: Project, readsProse: boolean, notify: Notify): Scene[] {
  const { storyScenes } = project;
  const isOpen = (scene: Scene) => !scene.date && !dateFieldOf(scene.fields);
  if (!storyScenes.some(isOpen)) return [...storyScenes];
  const placeOf = (scene: Scene, previous: Scene | undefined): Place => {
    const clues = isOpen(scene) ? cluesTo(project, scene, readsProse) : [];
    const window = clues
      .filter(({ isFixed }) => isFixed)
      .reduce(
        (narrowed, clue) => fitted(project.calendar, narrowed, clue),
        windowOf(project, scene),
      );
    return { scene, clues, window, step: stepTo(project, scene, previous, readsProse) };
  };
  const isApart = ({ flashback, telling }: Scene) => flashback || telling === 'dream';
  const strands = [
    ...groupedBy(
      storyScenes.filter((scene) => !isApart(scene)),
      ({ strand }) => strand,
    ).values(),
  ].map((scenes) => scenes.map((scene, index) => placeOf(scene, scenes[index - 1])));
  for (const places of strands) {
    // Order comes first, so that a clue about some other time cannot drag a scene out of it.
    for (const narrowing of [unclued, fitted, closing]) settle(project, places, narrowing);
  }
  const placed = new Map(strands.flat().map((place) => [place.scene, place]));
  for (const scene of storyScenes.filter(isApart)) {
    const previous = placed.get(storyScenes[scene.order - 1] ?? scene);
    const place = placeOf(scene, scene.flashback ? previous?.scene : undefined);
    narrow(project, place, previous ? after(previous, place) : {}, fitted);
    placed.set(scene, place);
  }

  const isUndated =
    project.calendar.spec.kind === 'counted' &&
    storyScenes.every(({ date }) => !date || date.source === 'inferred');
  const reckoned = new Map(isUndated ? strands.flatMap(reckonings) : []);
  return storyScenes.map((scene) => {
    const place = isOpen(scene) ? placed.get(scene) : undefined;
    if (!place) return scene;
    noteSetAside(place, notify);
    const provisional = reckoned.get(scene);
    return { ...scene, date: dateOf(place), ...(provisional && { reckoned: provisional }) };
  });
}
