import { type Days, gapBetween } from '../../../project/dating/scene-clock';
import type { Project } from '../../../project/project';
import type { DatedScene } from '../../../project/scene';
import { countWhile, fromBook, spanOf } from '../../../prose';
import type { ElapsedClaim } from '../../../prose/claims/time/elapsed';
import type { Happening } from '../../../prose/claims/time/happenings';
import { memoised } from '../../../text/memo';
import { type Meant, movesTo, scenesNamedBy } from './landmarks';
import { likeness } from './same-event';
import { notedEvents, type StoryEvent, withFunerals } from './story-events';
import { isSingular, narratedEvents, reportedEvents } from './told-events';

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

function candidatesFor(
  project: Project,
  scene: DatedScene,
  claim: ElapsedClaim,
  subject: Happening,
) {
  const { kind, head, isNoun } = subject;
  const near = (source: Source) => nearEnough(project, source, scene.date.first, claim);
  const noted = near(kind?.name === 'funeral' ? withFunerals : notedEvents);
  if (claim.property === 'until') return noted;
  const own = spanOf(scene, claim.range);
  const comesFirst = ({ scene: other, span }: StoryEvent) =>
    !other ||
    (isSingular(subject) &&
      (other.order < scene.order || (other === scene && span.end <= own.start)));
  const told = kind || !isNoun ? near(narrated(kind ?? head)) : [];
  return [...noted, ...told, ...near(reportedEvents).filter(comesFirst)];
}

/** The events that some words could mean, each with how long ago it was. */
function matchesFor(
  project: Project,
  scene: DatedScene,
  claim: ElapsedClaim,
  subject: Happening,
  now: Days,
) {
  const matches: Meant[] = [];
  for (const event of candidatesFor(project, scene, claim, subject)) {
    // What the scene looks back on is not what the outline plans for the scene itself.
    const isItsOwn =
      event.basis === 'plan' && event.scene === scene && (subject.isNoun || subject.isLandmark);
    const like = !isItsOwn && gapTo(claim, now, event).most >= 0 && likeness(subject, event);
    if (like) matches.push({ event, like });
  }
  const isKnown =
    matches.some(({ like }) => like === 'sure') ||
    claim.value.days >= A_YEAR ||
    claim.property === 'until';
  const shown = isKnown
    ? []
    : [...scenesNamedBy(project, scene, subject), ...movesTo(project, scene, subject)];
  return [...matches, ...shown].map(({ event, like }) => ({
    event,
    like,
    subject,
    gap: gapTo(claim, now, event),
  }));
}

type Match = ReturnType<typeof matchesFor>[number];

/** The matches that may bear a claim out. */
function witnessesAmong(matches: readonly Match[]): readonly Match[] {
  const sure = matches.filter(({ like }) => like === 'sure');
  const dated = sure.filter(({ event }) => event.basis === 'canon');
  if (sure.some(({ subject }) => isOneOfAKind(subject))) return dated.length > 0 ? dated : sure;
  // Canon's date for an event outranks that of its scene, which may be the very thing that is wrong.
  const anchored = new Set(dated.map(({ event }) => event.scene));
  return matches.filter(({ event }) => event.basis === 'canon' || !anchored.has(event.scene));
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

/** The event that a claim is at odds with, unless any event that it could mean bears it out. */
export function disagreement(project: Project, scene: DatedScene, claim: ElapsedClaim, now: Days) {
  const { least } = claim.value;
  const most = claim.isAtLeast ? Infinity : claim.value.most;
  const readings = [claim.subject, ...claim.others].map((subject) =>
    matchesFor(project, scene, claim, subject, now),
  );
  if (readings.flatMap(witnessesAmong).some(({ gap }) => gap.least <= most && least <= gap.most))
    return undefined;
  const [nearest] = readings
    .flat()
    .filter(({ like }) => like === 'sure')
    .sort(
      (a, b) =>
        Number(b.event.basis === 'canon') - Number(a.event.basis === 'canon') ||
        a.gap.most - b.gap.most,
    );
  return nearest && !isAnotherOccasion(claim, nearest) ? nearest : undefined;
}
