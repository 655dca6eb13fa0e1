import {
  type Days,
  daysToldOf,
  gapBetween,
  isWrittenUp,
  momentAt,
  plainlyTold,
} from '../../../project/dating/scene-clock';
import type { Project } from '../../../project/project';
import { type DatedScene, isDated, sceneName } from '../../../project/scene';
import { countWhile, positionsOf, readingOf, spanOf } from '../../../prose';
import { type ElapsedClaim, elapsedIn } from '../../../prose/claims/time/elapsed';
import type { Happening } from '../../../prose/claims/time/happenings';
import { wordsIn } from '../../../prose/claims/time/phrases';
import { hasWord, isNarration, leadUp } from '../../../prose/claims/time/setting';
import { memoised } from '../../../text/memo';
import { describeDate } from '../../../time/describe-date';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { basisOf } from '../dates/date-evidence';
import { amountInWords, describeGap } from './amount-wording';
import { movesTo, scenesNamedBy } from './landmarks';
import { quoted, rewording } from './passages';
import { likeness } from './same-event';
import { birthsIn, notedEvents, type StoryEvent, withFunerals } from './story-events';
import { isSingular, narratedEvents, reportedEvents } from './told-events';

/** A figure this many times the gap is about some other occasion. */
const OTHER_OCCASION = 40;
const NEAREST = 100;
const A_MONTH = 30;
const A_YEAR = 365;
const [PAST, PRESENT] = [wordsIn('was|said'), wordsIn('is|says')];
const BABY = wordsIn('baby|infant|newborn');

function gapTo({ property }: ElapsedClaim, now: Days, { days }: StoryEvent) {
  return property === 'since' ? gapBetween(days, now) : gapBetween(now, days);
}

const inDateOrder = memoised((events: readonly StoryEvent[]) =>
  events.toSorted((a, b) => a.days.first - b.days.first),
);

/** In a very long book, only the events nearest to now and to the time claimed are worth comparing. */
function nearEnough(
  events: readonly StoryEvent[],
  now: number,
  { value, property }: ElapsedClaim,
): readonly StoryEvent[] {
  if (events.length <= 4 * NEAREST) return events;
  const sorted = inDateOrder(events);
  const claimed = now + (property === 'since' ? -value.days : value.days);
  const near = [now, claimed].flatMap((day) => {
    const place = countWhile(sorted, ({ days }) => days.first <= day);
    return sorted.slice(Math.max(0, place - NEAREST), place + NEAREST);
  });
  return [...new Set([...inCanonOnly(events), ...near])];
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
  const near = (events: readonly StoryEvent[]) => nearEnough(events, scene.date.first, claim);
  const noted = near(kind?.name === 'funeral' ? withFunerals(project) : notedEvents(project));
  if (claim.property === 'until') return noted;
  const own = spanOf(scene, claim.range);
  const comesFirst = ({ scene: other, span }: StoryEvent) =>
    !other ||
    (isSingular(subject) &&
      (other.order < scene.order || (other === scene && span.end <= own.start)));
  const told = kind || !isNoun ? near(narratedEvents(project, kind ?? head)) : [];
  return [...noted, ...told, ...near(reportedEvents(project)).filter(comesFirst)];
}

/** The events that some words could mean, each with how long ago it was. */
function matchesFor(
  project: Project,
  scene: DatedScene,
  claim: ElapsedClaim,
  subject: Happening,
  now: Days,
) {
  const matches = candidatesFor(project, scene, claim, subject).flatMap((event) => {
    // What the scene looks back on is not what the outline plans for the scene itself.
    const isItsOwn =
      event.basis === 'plan' && event.scene === scene && (subject.isNoun || subject.isLandmark);
    const like = gapTo(claim, now, event).most >= 0 && !isItsOwn && likeness(subject, event);
    return like ? [{ event, like }] : [];
  });
  const isKnown =
    matches.some(({ like }) => like === 'sure') ||
    claim.value.days >= A_YEAR ||
    claim.property === 'until';
  const shown = isKnown
    ? []
    : [...scenesNamedBy(project, scene, subject), ...movesTo(project, scene, subject)];
  return [...matches, ...shown].map((match) => ({
    ...match,
    subject,
    gap: gapTo(claim, now, match.event),
  }));
}

type Match = ReturnType<typeof matchesFor>[number];

/** The matches that may bear a claim out. */
function witnessesAmong(matches: readonly Match[]): readonly Match[] {
  const sure = matches.filter(({ like }) => like === 'sure');
  const inCanon = sure.filter(({ event }) => event.basis === 'canon');
  if (sure.some(({ subject }) => isOneOfAKind(subject))) return inCanon.length > 0 ? inCanon : sure;
  // Canon's date for an event outranks that of its scene, which may be the very thing that is wrong.
  const anchored = new Set(inCanon.map(({ event }) => event.scene));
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
function disagreement(project: Project, scene: DatedScene, claim: ElapsedClaim, now: Days) {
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

/** A narrator who says "forty years ago" counts from the telling, not from the scene. */
function isHindsight(project: Project, scene: DatedScene, { spoken, speech, value }: ElapsedClaim) {
  const reading = readingOf(project, scene);
  const told = (words: ReadonlySet<string>) =>
    positionsOf(reading, words).filter((at) => isNarration(reading, at)).length;
  const isMemoir =
    reading.mentions.some(({ form }) => form === 'first-person') && told(PAST) >= told(PRESENT);
  return (
    spoken &&
    !speech &&
    value.days >= A_YEAR &&
    isMemoir &&
    !isWrittenUp(project, scene) &&
    !scene.dateline
  );
}

/** Only a baby's age is given in weeks, so a doubtful "she" is the one baby that the passage names. */
function withBaby(project: Project, scene: DatedScene, claim: ElapsedClaim): ElapsedClaim {
  const { kind, who } = claim.subject;
  if (
    kind?.name !== 'birth' ||
    claim.value.unit === 'year' ||
    (typeof who === 'object' && who.named)
  )
    return claim;
  const reading = readingOf(project, scene);
  const passage = leadUp(reading, claim.index);

  const babies = birthsIn(project).filter(
    ({ days }) => days.first <= scene.date.last && scene.date.first - days.last < 2 * A_YEAR,
  );
  const names = new Set(babies.map(({ baby }) => baby));
  const isNamed = (baby: string) =>
    hasWord(reading, passage, names.size === 1 ? new Set([baby, ...BABY]) : new Set([baby]));
  const name = [...names].find(isNamed);
  return name
    ? { ...claim, subject: { ...claim.subject, who: undefined, names: new Set([name]) } }
    : claim;
}

function problemOf(project: Project, scene: DatedScene, claim: ElapsedClaim): Problem[] {
  const isAtDate = claim.spoken && !claim.speech;
  const now = (isAtDate ? momentAt : daysToldOf)(project, scene, claim.index);
  const found = now && disagreement(project, scene, claim, now);
  if (!found || (isHindsight(project, scene, claim) && claim.value.least > found.gap.most))
    return [];
  const { event } = found;
  const gap = gapTo(claim, scene.date, event);
  const when = describeDate(project.calendar, {
    first: Math.round(event.days.first),
    last: Math.round(event.days.last),
  });
  const side = claim.property === 'since' ? 'after' : 'before';
  const right =
    gap.most >= 1 && gap.most - gap.least <= gap.most / 4
      ? amountInWords((gap.least + gap.most) / 2)
      : undefined;
  const canReword = right && claim.value.form === 'count' && event.text !== '';
  return [
    {
      type: 'elapsed_mismatch',
      severity: 'MINOR',
      sceneId: scene.id,
      description: `${sceneName(scene)} says ${quoted(scene, claim.range)}, but it is set ${describeGap(gap)} ${side} “${event.text}”.`,
      evidence: {
        expected: `${describeGap(gap)} (${when}, and the scene is dated ${describeDate(project.calendar, scene.date)})`,
        found: quoted(scene, claim.range),
        source: `${event.span.file} > ${event.text}`,
      },
      suggestion: `Change ${quoted(scene, claim.range)} to ${right ? `“${right}”` : `fit ${describeGap(gap)}`}, or correct one of the two dates.`,
      span: spanOf(scene, claim.range),
      related: [
        { span: event.span, label: event.label },
        { span: scene.date.span, label: 'The scene’s date' },
      ],
      fixes: canReword ? [rewording(project, scene, claim.range, right)] : [],
      basis: basisOf(scene, event.basis === 'canon' ? undefined : event.scene),
    },
  ];
}

export const elapsedTime: Rule = {
  id: 'elapsed-time',
  checker: 'timeline',
  description: '“Three weeks ago” and the like, against the dates of the scene and of the event.',
  readsProse: true,
  check: (project) =>
    plainlyTold(project)
      .filter(isDated)
      .flatMap((scene) =>
        elapsedIn(readingOf(project, scene)).flatMap((claim) =>
          problemOf(project, scene, withBaby(project, scene, claim)),
        ),
      ),
  understands: (project) =>
    reportedEvents(project)
      .filter(({ basis, summary }) => basis === 'canon' && summary.people.size > 0)
      .map(({ span, summary }) => ({
        span,
        meaning: `When the ${[...summary.kinds][0]?.name} of ${[...summary.people].join(' and ')} was`,
      })),
};
