import { limitsOf } from '../../project/canon';
import { labelled } from '../../project/outline';
import type { Project } from '../../project/project';
import { seasonsOf } from '../../project/seasons';
import { capitalised, counted } from '../../text/wording';
import { describeDate, describeWhen } from '../../time/describe-date';
import { describeDays } from '../../time/duration';
import { isOneDay, type StoryDate } from '../../time/story-date';
import { stopped, unstopped } from '../events/sentences';
import { WHEN_LABEL, type Window } from '../staging/dates';
import type { StagedScene } from '../staging/stage';
import { type Offer, question, quoted, stated, suggestion } from './offer';
import type { Setting } from './setting';

/** A fixed date further off than this presses on nobody. */
const DEADLINE_DAYS = 45;
const DEADLINE = /deadline|fixed by|due\b|must be/i;

const TIME_CUE =
  /^((the )?(next|following)|that|later that) (day|morning|afternoon|evening|night|week)|^(\w+ ){1,2}(days?|weeks?|months?|years?) later/i;

const named = ({ id, title }: StagedScene) => (title ? `${id}, ${title}` : id);

export function follows({ book, scene }: Setting): Offer[] {
  const previous = book.scenes[scene.index - 1];
  return [stated('plan', previous ? named(previous) : 'Story opening')];
}

export function leadsTo({ book, scene }: Setting): Offer[] {
  const next = book.scenes[scene.index + 1];
  return [stated('plan', next ? named(next) : 'Chapter end; the story ends')];
}

function spoken({ calendar }: Project, date: StoryDate): string {
  return isOneDay(date) ? calendar.format(date.first, 'full') : describeDate(calendar, date);
}

function spokenWindow(project: Project, { from, until, rule }: Window): string {
  const day = (day: number) => project.calendar.format(day, 'long');
  const why = rule
    ? `${rule.process.text}: ${limitsOf(rule)}`
    : [from?.id, until?.id].filter(Boolean).join(', ');
  if (from && until) {
    const days = { first: from.day, last: until.day };
    return `${describeWhen(project.calendar, days)} (${why})`;
  }
  return from ? `On or after ${day(from.day)} (${why})` : `By ${day(until?.day ?? 0)} (${why})`;
}

function sinceLast({ book, scene }: Setting, date: StoryDate): string {
  const last = book.scenes[scene.index - 1];
  const before = last?.dating?.date;
  if (scene.flashback) return ', a flashback';
  if (!before || last.flashback || !isOneDay(before) || !isOneDay(date)) return '';
  const days = date.first - before.first;
  if (days === 0 || days === 1) return days === 0 ? ', the same day' : ', the next day';
  return `, ${describeDays(Math.abs(days))} ${days > 0 ? 'after' : 'before'} ${last.id}`;
}

function seasonIn({ project }: Setting, first: number, last: number): string[] {
  const [season, other] = [first, last].map((day) => seasonsOf(project, day));
  if (!season || season.name !== other?.name) return [];
  return [season.weather ? `${season.name}: ${unstopped(season.weather)}` : season.name];
}

function deadline({ project, scene }: Setting, day: number): string[] {
  const { anchors } = project.canon.timeline;
  const due = [
    ...anchors
      .filter(({ notes }) => DEADLINE.test(notes))
      .map(({ event, date }) => ({ event, date: date.value })),
    ...project.state.events.filter(({ type }) => type === 'deadline'),
  ].find(({ date }) => date && date.first > day && date.first - day <= DEADLINE_DAYS);
  return due?.date && !scene.flashback
    ? [`${counted(due.date.first - day, 'day')} until ${quoted(due.event.text)}`]
    : [];
}

export function timeline(setting: Setting): Offer[] {
  const { scene, project, book, when } = setting;
  const { dating, window } = scene;
  const sentences = (parts: string[]) => parts.map((part) => stopped(capitalised(part))).join(' ');
  if (dating) {
    const { date, source, basis } = dating;
    const text = sentences([
      spoken(project, date) + sinceLast(setting, date),
      ...seasonIn(setting, date.first, date.last),
      ...(isOneDay(date) ? deadline(setting, date.first) : []),
    ]);
    return [stated(source === 'writer' ? 'plan' : source, text, basis)];
  }
  const period = labelled([...scene.fields, ...scene.part.fields], WHEN_LABEL);
  const inferred = scene.draft?.date;
  const cue = TIME_CUE.exec(scene.events[0] ?? '')?.[0];
  const last = book.scenes[scene.index - 1];
  const { from, until } = window ?? {};
  const season = from && until ? seasonIn(setting, from.day, until.day) : [];
  return [
    ...(period ? [stated('outline', period.text, period.span)] : []),
    ...(inferred
      ? [suggestion(`${spoken(project, inferred)}, as worked out from the drafts and notes`, 85)]
      : []),
    ...(cue && !window ? [stated('outline', stopped(cue), scene.span, 70)] : []),
    ...(window
      ? [
          stated(
            'canon',
            sentences([spokenWindow(project, window), ...season]),
            window.rule?.span,
            80,
          ),
        ]
      : []),
    question(
      last && !scene.flashback
        ? `how long after ${last.id} is it ${when}?`
        : `what day is it ${when}?`,
    ),
  ];
}

export function location({ scene, who, when }: Setting): Offer[] {
  const { place } = scene;
  return place
    ? [stated(place.source, place.text, place.basis)]
    : [question(`where is ${who} ${when}?`)];
}
