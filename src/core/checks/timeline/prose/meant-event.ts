import type { Project } from '../../../project/project';
import type { DatedScene } from '../../../project/scene';
import { countWhile, fromBook, spanOf } from '../../../prose';
import type { ElapsedClaim } from '../../../prose/claims/time/elapsed';
import type { Happening } from '../../../prose/claims/time/happenings';
import { memoised } from '../../../text/memo';
import { type Days, gapBetween } from '../../../time/story-date';
import { backstoryOf } from './backstory';
import { type Meant, movesTo, scenesNamedBy } from './landmarks';
import { likeness, mayBeTold } from './same-event';
import { notedEvents, type StoryEvent, withFunerals } from './story-events';
import { isSingular, mentionedEvents, narratedEvents } from './told-events';

/** A figure this many times the gap is about some other occasion. */
const OTHER_OCCASION = 40;
const NEAREST = 100;
const A_MONTH = 30;
export const A_YEAR = 365;

export function gapTo({ property }: ElapsedClaim, now: Days, { days }: StoryEvent) {
  return property === 'since' ? gapBetween(days, now) : gapBetween(now, days);
}

const inDateOrder = memoised((events: readonly StoryEvent[]) =>
  events.toSorted((a, b) => a.days.first - b.days.first),
);

type Source = (project: Project) => readonly StoryEvent[];

const isShort = fromBook((project, source: Source) => source(project).length <= 4 * NEAREST);
const allOf = fromBook((project, source: Source) => source(project));
const inCanon = fromBook((project, source: Source) => inCanonOnly(source(project)));
const around = fromBook((project, source: Source, day: number) => {
  const sorted = inDateOrder(source(project));
  const place = countWhile(sorted, ({ days }) => days.first <= day);
  return sorted.slice(Math.max(0, place - NEAREST), place + NEAREST);
});

const narrated =
  (key: Parameters<typeof narratedEvents>[1]): Source =>
  (project) =>
    narratedEvents(project, key);

/** In a very long book, only the events nearest to now and to the time claimed are worth comparing. */
function nearEnough(
  project: Project,
  source: Source,
  now: number,
  { value, property }: ElapsedClaim,
): readonly StoryEvent[] {
  if (isShort(project, source)) return allOf(project, source);
  const claimed = now + (property === 'since' ? -value.days : value.days);
  return [
    ...new Set([
      ...inCanon(project, source),
      ...around(project, source, now),
      ...around(project, source, claimed),
    ]),
  ];
}

const inCanonOnly = memoised((events: readonly StoryEvent[]) =>
  events.filter(({ basis }) => basis === 'canon'),
);

/** A claim, with where and when it is made. */
interface Asked {
  project: Project;
  scene: DatedScene;
  claim: ElapsedClaim;
  now: Days;
}

/** An event that some words could mean, with how long ago it was. */
interface Match extends Meant {
  subject: Happening;
  gap: ReturnType<typeof gapTo>;
}

function matchesAmong(
  { project, scene, claim, now }: Asked,
  subject: Happening,
  source: Source,
): Match[] {
  const matches: Match[] = [];
  for (const event of nearEnough(project, source, scene.date.first, claim)) {
    // What the scene looks back on is not what the outline plans for the scene itself.
    const isItsOwn =
      event.basis === 'plan' && event.scene === scene && (subject.isNoun || subject.isLandmark);
    const gap = gapTo(claim, now, event);
    const like = !isItsOwn && gap.most >= 0 && likeness(subject, event);
    if (like) matches.push({ event, like, subject, gap });
  }
  return matches;
}

function inNotes(asked: Asked, subject: Happening): Match[] {
  const noted = subject.kind?.name === 'funeral' ? withFunerals : notedEvents;
  const sources = asked.claim.property === 'since' ? [noted, backstoryOf] : [noted];
  return sources.flatMap((source) => matchesAmong(asked, subject, source));
}

function inProse(asked: Asked, subject: Happening): Match[] {
  const { scene, claim } = asked;
  const { kind, head, isNoun } = subject;
  if (claim.property === 'until') return [];
  const told = kind || !isNoun ? matchesAmong(asked, subject, narrated(kind ?? head)) : [];
  if (!isSingular(subject)) return told;
  const own = spanOf(scene, claim.range);
  const comesFirst = ({ event: { scene: other = scene, span } }: Match) =>
    other === scene ? span.end <= own.start : other.order < scene.order;
  return [...told, ...matchesAmong(asked, subject, mentionedEvents).filter(comesFirst)];
}

/** The earlier scenes that the words may name, where they name no event that is known. */
function inScenes({ project, scene, claim, now }: Asked, subject: Happening): Match[] {
  if (claim.value.days >= A_YEAR || claim.property === 'until') return [];
  return [...scenesNamedBy(project, scene, subject), ...movesTo(project, scene, subject)].map(
    (meant) => ({ ...meant, subject, gap: gapTo(claim, now, meant.event) }),
  );
}

const isSure = ({ like }: Match) => like === 'sure';
const isInCanon = ({ event }: Match) => event.basis === 'canon';

/** The matches that may bear a claim out. */
function witnessesAmong(matches: readonly Match[]): readonly Match[] {
  const sure = matches.filter(isSure);
  const dated = sure.filter(isInCanon);
  if (sure.some(({ subject }) => isOneOfAKind(subject))) return dated.length > 0 ? dated : sure;
  // Canon's date for an event outranks that of its scene, which may be the very thing that is wrong.
  const isRetold = ({ event: { scene, days } }: Match) =>
    dated.some(
      ({ event }) =>
        event.scene === scene || (days.first <= event.days.first && event.days.last <= days.last),
    );
  return matches.filter((match) => isInCanon(match) || !isRetold(match));
}

function isOneOfAKind({ kind, who }: Happening): boolean {
  return Boolean(kind?.once) && who !== 'unsure';
}

/** A figure far from the gap, for something that can happen twice, is about another occasion. */
function isAnotherOccasion(
  { value: amount }: ElapsedClaim,
  { subject, event, gap }: Match,
): boolean {
  const isSamePlace =
    isSingular(subject) && [...subject.names].some((name) => event.summary.words.has(name));
  if (isOneOfAKind(subject) || (isSamePlace && gap.least > A_MONTH)) return false;
  const [claimed, actual] = [Math.max(1, amount.days), Math.max(1, gap.least)];
  // What happened "yesterday" may well have happened before too.
  const isRepeat =
    amount.form === 'vague' &&
    amount.days <= actual &&
    ((!subject.isNoun && event.basis !== 'canon') || subject.isGuess);
  return (
    isRepeat ||
    (claimed >= A_YEAR
      ? claimed > (subject.isLandmark && event.basis === 'canon' ? 12 : 5) * actual
      : actual > claimed * OTHER_OCCASION)
  );
}

/** "Saw him yesterday" is not at odds with any other day on which the story shows her seeing him. */
function mayBeDaily({ value }: ElapsedClaim, subject: Happening): boolean {
  const isPointed = value.form === 'vague' && value.least === 0;
  return isPointed && (!subject.isNoun || !!subject.isGuess) && !isSingular(subject);
}

/**
 * The event that a claim is at odds with, unless any event that it could mean bears it out. Most
 * claims are settled by the notes, so the other scenes are searched only when they could matter.
 */
export function disagreement(project: Project, scene: DatedScene, claim: ElapsedClaim, now: Days) {
  const asked = { project, scene, claim, now };
  const most = claim.isAtLeast ? Infinity : claim.value.most;
  const fits = ({ gap }: Match) => gap.least <= most && claim.value.least <= gap.most;
  const noted = [claim.subject, ...claim.others].map((subject) => ({
    subject,
    matches: inNotes(asked, subject),
  }));
  const dated = noted.flatMap(({ matches }) => matches.filter(isSure).filter(isInCanon));
  if (dated.some(fits)) return undefined;
  if (dated.length === 0 && noted.every(({ subject }) => mayBeDaily(claim, subject)))
    return undefined;
  const readings = noted.map(({ subject, matches }) => {
    const isSearched = mayBeTold(subject);
    const known = isSearched ? [...matches, ...inProse(asked, subject)] : matches;
    const all = known.some(isSure) ? known : [...known, ...inScenes(asked, subject)];
    return { all, witnesses: () => (isSearched ? all : [...all, ...inProse(asked, subject)]) };
  });
  const [nearest] = readings
    .flatMap(({ all }) => all.filter(isSure))
    .sort((a, b) => Number(isInCanon(b)) - Number(isInCanon(a)) || a.gap.most - b.gap.most);
  if (!nearest || fits(nearest) || isAnotherOccasion(claim, nearest)) return undefined;
  return readings.some(({ witnesses }) => witnessesAmong(witnesses()).some(fits))
    ? undefined
    : nearest;
}
