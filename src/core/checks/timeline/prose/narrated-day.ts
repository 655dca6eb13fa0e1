import { ownTimesOf } from '../../../project/dating/own-times';
import { doubtOf, momentAt, plainlyTold, sceneBefore } from '../../../project/dating/scene-clock';
import type { Project } from '../../../project/project';
import { type DatedScene, isDated, sceneName } from '../../../project/scene';
import { perScene, readingOf, sentenceOf, spanOf } from '../../../prose';
import {
  allTimesIn,
  DAYS_OFF,
  type NamedTime,
  type NamedTimeClaim,
} from '../../../prose/claims/time/named-times';
import { phrases } from '../../../prose/claims/time/phrases';
import { isInOpening } from '../../../prose/claims/time/setting';
import type { Calendar } from '../../../time/calendar';
import { describeDate } from '../../../time/describe-date';
import { fallsOn } from '../../../time/holidays';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { basisOf } from '../dates/date-evidence';
import { quoted, rewording, wordsAt } from './passages';

const MOVES_ON = phrases([
  'only|and|but now',
  'the week',
  'days later',
  'since then',
  'ever since',
]);
const ALL_NIGHT = phrases(['all|through|of @weekday night']);
const LONGEST_SEARCH = 366;
const DAYS_RUN_ON = 2;
/** Until then it is still "Friday night". */
const SMALL_HOURS_END = 5 * 60;

function isOn(calendar: Calendar, day: number, time: NamedTime): boolean {
  const parts = calendar.partsOf(day);
  if ('year' in time && (time.year ?? parts.year) !== parts.year) return false;
  switch (time.kind) {
    case 'weekday':
      return calendar.weekdayOf(day) === time.weekday;
    case 'date':
      return parts.month === time.month && parts.day === time.day;
    case 'holiday':
      return fallsOn(time.holiday, parts.year) === day;
    default:
      return true;
  }
}

function fits(
  project: Project,
  scene: DatedScene,
  { value, property, index }: NamedTimeClaim,
): boolean {
  const { first, last } = momentAt(project, scene, index) ?? scene.date;
  if (last - first > LONGEST_SEARCH) return true;
  const reading = readingOf(project, scene);
  const isOvernight =
    (scene.date.minute ?? Infinity) < SMALL_HOURS_END ||
    ALL_NIGHT.endingBefore(reading, index + 2) !== undefined;
  // "The post on Saturday" may be yesterday's, and further on in a scene "on Tuesday" moves it on.
  const isOnADay =
    value.kind === 'weekday' && property !== 'now' && reading.tokens[index - 1]?.word === 'on';
  const start = first - Number(isOvernight || (isOnADay && property === 'setting'));
  const end = last + (isOnADay && !isInOpening(reading, index) ? DAYS_RUN_ON : 0);
  for (let day = start; day <= end; day++) {
    if (isOn(project.calendar, day + DAYS_OFF[property], value)) return true;
  }
  return false;
}

/** "The lake froze on the ninth", or "it began on Monday, and by Tuesday…", tells of the days just gone. */
function isCaughtUp(
  project: Project,
  scene: DatedScene,
  { property, value, index }: NamedTimeClaim,
) {
  if (property !== 'setting') return false;
  const { calendar } = project;
  const reading = readingOf(project, scene);
  if (value.kind === 'weekday')
    return (
      MOVES_ON.foundIn(reading).some(({ from }) => from > index && isInOpening(reading, from)) ||
      allTimesIn(reading, calendar).some(
        ({ from, time }) =>
          isInOpening(reading, from) && time.kind === 'weekday' && time.weekday !== value.weekday,
      )
    );
  const since = Math.max(
    sceneBefore(project, scene)?.date?.last ?? Infinity,
    scene.date.first - LONGEST_SEARCH,
  );
  for (let day = since; day < scene.date.first - 1; day++)
    if (isOn(calendar, day, value)) return true;
  return false;
}

/** "That was a Tuesday. By Wednesday he was worse, and on Thursday…" walks up to the scene's day. */
function walksOn(project: Project, scene: DatedScene, { value, index }: NamedTimeClaim): boolean {
  const { calendar } = project;
  const reading = readingOf(project, scene);
  const { paragraph } = sentenceOf(reading, index);
  const later = allTimesIn(reading, calendar).filter(
    ({ from, time }) =>
      time.kind === 'weekday' && from > index && sentenceOf(reading, from).paragraph === paragraph,
  );
  return (
    value.kind === 'weekday' && later.some(({ time }) => isOn(calendar, scene.date.first, time))
  );
}

/** Words in italics are those of a letter or a memory, and have a day of their own. */
function isInItalics({ folder }: Project, scene: DatedScene, { range }: NamedTimeClaim): boolean {
  const { file, start } = spanOf(scene, range);
  const text = folder.files.get(file)?.text ?? '';
  const lead = text.slice(text.lastIndexOf('\n', start) + 1, start);
  return /(?:^|[\s“"‘(])[*_][^\s*_][^*_]*$/.test(lead);
}

function problemOf(project: Project, scene: DatedScene, claim: NamedTimeClaim): Problem {
  const { calendar } = project;
  const day = scene.date.first + DAYS_OFF[claim.property];
  const isExact = scene.date.first === scene.date.last;
  const weekday =
    claim.value.kind === 'weekday' && isExact
      ? calendar.weekdayNames[calendar.weekdayOf(day) ?? -1]
      : undefined;
  const year =
    claim.value.kind === 'year' && isExact ? String(calendar.partsOf(day).year) : undefined;
  const right = weekday ?? year;
  const dated = isExact
    ? calendar.format(scene.date.first, 'full')
    : describeDate(calendar, scene.date);
  const when = ['yesterday was', 'it is', 'tomorrow is'][DAYS_OFF[claim.property] + 1];
  return {
    type: 'day_mismatch',
    severity: 'MINOR',
    sceneId: scene.id,
    description: `${sceneName(scene)} says that ${when} ${wordsAt(scene, claim.range)}, but it is dated ${dated}.`,
    evidence: {
      expected: right ? `${right} (${calendar.format(day, 'long')})` : dated,
      found: quoted(scene, claim.range),
      source: 'The scene’s date',
    },
    suggestion: `Change ${quoted(scene, claim.range)} to ${right ? `“${right}”` : `fit ${dated}`}, or move the scene to the day that it names.`,
    span: spanOf(scene, claim.range),
    related: [{ span: scene.date.span, label: 'The scene’s date' }],
    fixes: right ? [rewording(project, scene, claim.range, right)] : [],
    basis: basisOf(scene),
  };
}

const problemsIn = perScene((project, scene) => {
  if (!isDated(scene) || doubtOf(project, scene) > 0) return [];
  const claims = ownTimesOf(project, scene);
  const wrong = claims.filter((claim) => !fits(project, scene, claim));
  // An opening may sketch the days that lead up to the scene's own.
  const leadsUp = ({ property, value }: NamedTimeClaim) =>
    property === 'setting' &&
    claims.some(
      (other) =>
        other.value.kind === value.kind &&
        !wrong.includes(other) &&
        fits(project, scene, { ...other, index: 0 }),
    );
  const claim = wrong
    .filter((each) => !leadsUp(each) && !isInItalics(project, scene, each))
    .find((each) => !isCaughtUp(project, scene, each) && !walksOn(project, scene, each));
  return claim ? [problemOf(project, scene, claim)] : [];
});

export const narratedDay: Rule = {
  id: 'narrated-day',
  checker: 'timeline',
  description: 'A weekday, date, holiday or year in the prose that is not the scene’s own.',
  readsProse: true,
  check: (project) =>
    project.calendar.spec.kind === 'counted'
      ? []
      : plainlyTold(project).flatMap((scene) => problemsIn(project, scene)),
};
