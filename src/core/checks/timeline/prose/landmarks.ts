import { daysToldOf } from '../../../project/dating/scene-clock';
import type { Project } from '../../../project/project';
import { type Scene, sceneName } from '../../../project/scene';
import {
  clauseAround,
  fromBook,
  positionsOf,
  rangeOf,
  readingOf,
  spanOf,
  textOf,
} from '../../../prose';
import { type Happening, summarised } from '../../../prose/claims/time/happenings';
import { phrases } from '../../../prose/claims/time/phrases';
import {
  hasWord,
  isElsewhen,
  isNarration,
  isStated,
  surroundings,
} from '../../../prose/claims/time/setting';
import type { Reading } from '../../../prose/reading';
import type { Span } from '../../../text/source';
import { type Days, shareADay } from '../../../time/story-date';
import { isMove, type Likeness, speaksOf } from './same-event';
import { notedEvents, type StoryEvent } from './story-events';

/** An event that some words may mean. */
export interface Meant {
  event: StoryEvent;
  like: Likeness;
}

const LOOKS_BACK = phrases(['since|after|before|about|of|from the|that|@own? ADJ?']);
/** A word that more scenes than this have is no name for one of them. */
const MOST_SCENES = 6;
const FURTHEST_BACK = 40;

const eventsNoted = fromBook(notedEvents);

const scenesBefore = fromBook(({ storyScenes }: Project, { order }: Scene): Scene[] => {
  return storyScenes
    .slice(Math.max(0, order - FURTHEST_BACK), order)
    .filter(({ telling, date }) => telling === 'plain' && date);
});

function eventIn(
  scene: Scene,
  happening: Happening,
  days: Days,
  text: string,
  span: Span,
): StoryEvent {
  return {
    text,
    summary: summarised(happening),
    days,
    scene,
    basis: 'prose',
    label: sceneName(scene),
    span,
  };
}

/** A diary entry tells of several days, and canon may say which one mattered. */
function daysOf(project: Project, scene: Scene, at: number): Days | undefined {
  const told = daysToldOf(project, scene, at);
  const anchor = eventsNoted(project).find(
    (event) => event.scene === scene && event.basis === 'canon',
  );
  const isWithin =
    anchor && told && told.first <= anchor.days.first && anchor.days.last <= told.last;
  return isWithin ? { first: anchor.days.first, last: told.last } : told;
}

/** Where a text has a word as part of what happens in it, and whether that is the event in question. */
function showing(
  reading: Reading,
  word: string,
  { head, isNoun, isLandmark, names, things }: Happening,
) {
  const places = positionsOf(reading, [word]).filter(
    (at) => !LOOKS_BACK.endingBefore(reading, at) && !isElsewhen(reading, at),
  );
  const isHappening = (at: number) => isNarration(reading, at) && isStated(reading, at);
  const rest = [head, ...names, ...things].filter((other) => other !== word);
  const isWhole = (at: number) =>
    rest.every((other) => hasWord(reading, surroundings(reading, at), new Set([other])));
  const whole = places.find((at) => isHappening(at) && (isLandmark || isWhole(at)));
  const isDweltOn = isLandmark && isNoun && places.length > 1;
  return { at: whole ?? places[0], isShown: whole !== undefined || isDweltOn };
}

/**
 * "A week since the lift", "since he was carried home on a hurdle": the words mean the scene that
 * had them. Every earlier scene with the rarest of them may be meant, and one that shows it is.
 */
export function scenesNamedBy(project: Project, now: Scene, happening: Happening): Meant[] {
  const { head, kind, isNoun, isLandmark, isGuess, names, things } = happening;
  const words = isNoun ? [head] : [...names, ...things];
  // To speak of the war or the wedding is not to show it.
  if (isGuess || kind?.once || (isNoun && (kind ?? !isLandmark))) return [];
  const earlier = scenesBefore(project, now);
  const [rarest] = words
    .map((word) => ({ word, scenes: earlier.filter((scene) => speaksOf(scene, word)) }))
    .sort((a, b) => a.scenes.length - b.scenes.length);
  if (!rarest || rarest.scenes.length > MOST_SCENES) return [];
  return rarest.scenes.flatMap((scene): Meant[] => {
    const reading = readingOf(project, scene);
    const { at, isShown } = showing(reading, rarest.word, happening);
    const days = at !== undefined && daysOf(project, scene, at);
    if (!days) return [];
    const clause = clauseAround(reading, at);
    const hasAll = [...names, ...things].every((word) => speaksOf(scene, word));
    const event = eventIn(
      scene,
      happening,
      days,
      textOf(reading, clause),
      spanOf(scene, rangeOf(reading, clause)),
    );
    return [{ event, like: isShown && hasAll ? 'sure' : 'maybe' }];
  });
}

/** "They had been a week in Varnmouth": the stay began when the viewpoint's scenes moved there. */
export function movesTo(project: Project, now: Scene, happening: Happening): Meant[] {
  const { kind, head, who, names } = happening;
  const isThere = ({ location = '' }: Scene) =>
    [...names].every((name) => location.toLowerCase().includes(name));
  const isViewpoint =
    who === undefined || (who !== 'unsure' && who.name === readingOf(project, now).viewpoint?.name);
  if (
    kind?.name !== 'arrival' ||
    head !== 'be' ||
    names.size === 0 ||
    !isViewpoint ||
    !isThere(now)
  )
    return [];
  const scenes = [...scenesBefore(project, now).filter(({ flashback }) => !flashback), now];
  const place = scenes.findIndex(isThere);
  const [last, first] = [scenes[place - 1], scenes[place]];
  const isTravelled =
    last?.location && scenes.slice(place).every(isThere) && last.pov === (first?.pov ?? last.pov);
  if (!isTravelled || !last.date || !first?.date || happening.party.size > 0) return [];
  const days = { first: last.date.first, last: first.date.last };
  // A change of location may be only from one part of the place to another, unless the notes have a journey then.
  const isJourney = eventsNoted(project).some(
    ({ summary, days: on }) => shareADay(on, days) && [...summary.kinds].some(isMove),
  );
  if (!isJourney) return [];
  return [
    {
      event: eventIn(first, happening, days, `the move to ${first.location}`, first.date.span),
      like: 'sure',
    },
  ];
}
