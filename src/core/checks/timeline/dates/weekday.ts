import { fileAt, replacingIn } from '../../../edits/change-set';
import { fieldOf } from '../../../formats/frontmatter';
import { calendarLines } from '../../../project/dating/overview';
import { dateFieldOf } from '../../../project/dating/statements';
import type { Project } from '../../../project/project';
import { type DatedScene, type Field, isDated, sceneName } from '../../../project/scene';
import { casedLike } from '../../../text/wording';
import { hasOurMonths } from '../../../time/calendar';
import { weekdayLike } from '../../../time/date-words';
import { findWeekday } from '../../../time/find-date';
import { indexOfName } from '../../../time/invented-dates';
import { isOneDay } from '../../../time/story-date';
import type { DatePart } from '../../../time/written-date';
import type { Problem } from '../../finding';
import type { DateReader } from '../../../time/date-reader';
import type { Rule } from '../../rule';
import { basisOf, dateSpanOf, offered } from './date-evidence';
import { headerDay } from './header-date';
import { memoised } from '../../../text/memo';

interface NamedDay {
  weekday: DatePart | undefined;
  /** The day that it is said of. */
  day: number;
  where: 'header' | 'frontmatter';
}

/** A heading that is only a weekday, such as `# Tuesday morning`. */
function weekdayHeading({ folder }: Project, { body }: DatedScene): DatePart | undefined {
  const opening = fileAt(folder, body.file).text.slice(
    body.start,
    Math.min(body.end, body.start + 200),
  );
  const [heading] =
    /^\s*#+ +\p{L}+(?:day|요일|曜日)(?:,? (?:morning|afternoon|evening|night))?\.? *$/imuy.exec(
      opening,
    ) ?? [];
  return heading ? findWeekday(heading, body.start) : undefined;
}

function weekdayIn({ calendar }: Project, { text, span }: Field): DatePart | undefined {
  if (hasOurMonths(calendar)) return findWeekday(text, span.start);
  const value = indexOfName(calendar.weekdayNames, text);
  return value < 0 ? undefined : { value, start: span.start, end: span.end };
}

const weekdaysInDates = memoised((dates: DateReader) =>
  memoised(({ text, span }: Field) => dates.find(text, span.start)?.weekday),
);

function namedDays(project: Project, scene: DatedScene): NamedDay[] {
  const day = scene.date.first;
  const field = fieldOf(scene.fields, 'day', 'weekday', 'day_of_week');
  const date = dateFieldOf(scene.fields);
  const inHeader = scene.dateline ? scene.dateline.weekday : weekdayHeading(project, scene);
  const ownDay = headerDay(project, scene) ?? day;
  // A header that is right about the scene's weekday has the wrong date, which is another rule's.
  const isOtherDay = ownDay !== day && inHeader?.value !== project.calendar.weekdayOf(day);
  return [
    { weekday: inHeader, day: isOtherDay ? ownDay : day, where: 'header' },
    { weekday: field && weekdayIn(project, field), day, where: 'frontmatter' },
    {
      weekday: date && weekdaysInDates(project.dates)(date),
      day,
      where: 'frontmatter',
    },
  ];
}

function problemsIn(project: Project, scene: DatedScene): Problem[] {
  const { calendar, folder } = project;
  return namedDays(project, scene).flatMap(({ weekday, day, where }): Problem[] => {
    const actual = calendar.weekdayOf(day);
    if (!weekday || actual === undefined || weekday.value === actual) return [];
    const span = { file: scene.span.file, start: weekday.start, end: weekday.end };
    const typed = fileAt(folder, span.file).text.slice(span.start, span.end);
    const right = hasOurMonths(calendar)
      ? weekdayLike(typed, actual)
      : casedLike(typed, calendar.weekdayNames[actual] ?? '');
    const [named, real] = [calendar.weekdayNames[weekday.value], calendar.weekdayNames[actual]];
    return [
      {
        type: 'day_mismatch',
        severity: 'MINOR',
        sceneId: scene.id,
        description: `${sceneName(scene)} calls ${calendar.format(day, 'long')} a ${named}, but it is a ${real}.`,
        evidence: {
          expected: `${real} (${calendar.format(day, 'iso')})`,
          found: `${named} (in the scene’s ${where})`,
          source: 'The calendar',
        },
        suggestion: `Change “${typed}” to “${right}”, or correct the date.`,
        span,
        related:
          scene.date.source === 'dateline'
            ? []
            : [{ span: dateSpanOf(scene), label: 'The scene’s date' }],
        fixes: offered('text', () => ({
          label: `Change to “${right}”`,
          edits: [replacingIn(folder, span, right)],
        })),
        subject: calendar.format(day, 'iso'),
        basis: basisOf(scene),
      },
    ];
  });
}

export const weekday: Rule = {
  id: 'weekday',
  checker: 'timeline',
  description: 'The weekday in a scene’s header or frontmatter is the one that its date falls on.',
  readsProse: false,
  understands: calendarLines,
  check: (project) =>
    project.storyScenes
      .filter(isDated)
      .filter(({ date }) => isOneDay(date))
      .flatMap((scene) => problemsIn(project, scene)),
};
