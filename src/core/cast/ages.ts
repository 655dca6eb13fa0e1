import type { Character } from '../project/canon';
import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { fromBook, mentionAt, positionsOf, readingOf } from '../prose';
import type { Age } from '../prose/claims/people/age-time';
import { wordAt } from '../prose/claims/people/vocabulary';
import { lastAtOrBefore } from '../text/location';
import { memoised } from '../text/memo';
import type { Calendar } from '../time/calendar';
import type { StoryDate } from '../time/story-date';
import { dateOf, DAYS_A_YEAR, type Moment, momentsIn, presentScenes } from './moments';
import { type Citation, citing, notesOn, perCharacter, type ReadNote } from './notes';
import { timingAt } from './timing';

export interface Years {
  least: number;
  most: number;
}

export interface AgeFact extends Citation {
  age: Age;
  /** When canon says that it holds; undefined for the age that opens the story. */
  at: Moment | undefined;
}

export interface Birth extends Citation {
  /** The days among which the birth lies. */
  date: StoryDate;
  birthday?: { month: number; day: number };
  /** Worked out from an age that canon ties to no date. */
  rough: boolean;
}

type Days = Pick<StoryDate, 'first' | 'last'>;

function yearsBefore(calendar: Calendar, day: number, years: number): number {
  const parts = calendar.partsOf(day);
  const year = parts.year - years;
  const lastDay = calendar.daysInMonth(year, parts.month);
  return (
    calendar.dayOf({ ...parts, year, day: Math.min(parts.day, lastDay) }) ??
    day - years * DAYS_A_YEAR
  );
}

function yearsFrom(calendar: Calendar, born: number, day: number): number {
  const [from, to] = [calendar.partsOf(born), calendar.partsOf(day)];
  const isEarlyInYear = (to.month - from.month || to.day - from.day) < 0;
  return to.year - from.year - Number(isEarlyInYear);
}

/** When somebody was born who is of an age at some time within `days`. */
export function bornFor(calendar: Calendar, age: Years, days: Days): Days {
  return {
    first: yearsBefore(calendar, days.first, age.most + 1) + 1,
    last: yearsBefore(calendar, days.last, age.least),
  };
}

export function ageBetween(calendar: Calendar, born: Days, days: Days): Years {
  return {
    least: yearsFrom(calendar, born.last, days.first),
    most: yearsFrom(calendar, born.first, days.last),
  };
}

/** The line "Ages are as of March 1921", and its date. */
export const agesAsOf = memoised((project: Project) => {
  const dated = project.canon.castLines
    .filter(({ text }) => /\bages?\b/i.test(text))
    .map((line) => ({ line, date: momentsIn(project, line.text).map(dateOf).find(Boolean) }));
  return dated.find(({ date }) => date);
});

const presentOrders = memoised((project: Project) =>
  presentScenes(project).map(({ order }) => order),
);

/** A scene's days: its own or, lacking a date, those between its dated neighbours. */
export function daysOf(project: Project, scene: Scene): Days | undefined {
  if (scene.date || scene.flashback) return scene.date;
  const index = lastAtOrBefore(presentOrders(project), scene.order);
  const [before, after] = [presentScenes(project)[index], presentScenes(project)[index + 1]];
  return before && after && before.date.first <= after.date.last
    ? { first: before.date.first, last: after.date.last }
    : undefined;
}

const daysSpanning = (a: Days, b: Days): Days => ({
  first: Math.min(a.first, b.first),
  last: Math.max(a.last, b.last),
});

/** Canon's ages hold early in the story, though not always in a prologue set years before. */
const openingDays = memoised((project: Project): Days | undefined => {
  const scenes = presentScenes(project);
  const [first, early] = [scenes[0], scenes[Math.floor(scenes.length / 3)]];
  return first && early && daysSpanning(first.date, early.date);
});

/** An age "at the start" holds in the first chapter or, as that may be a prologue, in the second. */
const startingDays = memoised((project: Project): Days | undefined => {
  const [first, ...rest] = presentScenes(project);
  const second = rest.find(({ chapter }) => chapter !== first?.chapter) ?? first;
  return first && second && daysSpanning(first.date, second.date);
});

const AT_THE_START =
  /^[^,;.]{0,12}\b(at (the )?(story('s)? )?(start|opening|outset|beginning)|when (it|the \w+) (opens|begins|starts))/i;

/** The years from the time that canon describes to a scene; negative before it. */
export function yearsIntoStory(project: Project, scene: Scene): number | undefined {
  const [opening, days] = [agesAsOf(project)?.date ?? openingDays(project), daysOf(project, scene)];
  if (!opening || !days)
    return !scene.flashback && skipsYearsBy(project, scene) ? Infinity : undefined;
  const after = days.last - opening.first;
  return (after >= 0 ? after : days.first - opening.last) / DAYS_A_YEAR;
}

/** In a book without dates, the first scene that says that years have gone by. */
const firstSkip = memoised((project: Project) =>
  project.scenes.find((scene) => {
    const reading = readingOf(project, scene);
    return (
      /\byears? (later|after|on)\b/i.test(`${scene.title} ${scene.chapterTitle}`) ||
      positionsOf(reading, ['years', 'decade', 'decades']).some((index) => {
        const verb = wordAt(reading, index + (wordAt(reading, index + 1) === 'had' ? 2 : 1));
        return /^(later|passed|went|gone|slipped|rolled)$/.test(verb);
      })
    );
  }),
);

export const skipsYearsBy = fromBook(
  (project, scene: Scene) => (firstSkip(project)?.order ?? Infinity) <= scene.order,
);

export const agesOf = perCharacter((project, character): AgeFact[] => {
  const facts = notesOn(project, character)
    .toSorted((a, b) => Number(b.line.topic === 'age') - Number(a.line.topic === 'age'))
    .filter(({ line }) => line.topic !== 'wound')
    .flatMap((note) =>
      note.ages
        .filter(
          ({ subject, value, mood }) =>
            mood !== 'negated' &&
            subject[0]?.person.name === character.name &&
            !value.than &&
            (value.time !== 'earlier' || note.line.topic === 'age'),
        )
        .map(({ value, range, tokens }) => ({
          ...citing(note, range),
          age: value,
          at: timingAt(project, note.reading, tokens.from, false).from,
        })),
    );
  const figures = facts.filter(({ age }) => !age.isStage);
  return figures.length > 0 ? figures : facts;
});

/** The date that follows "born" or "birthday", unless the birth is another's. */
function statedBirth(project: Project, note: ReadNote) {
  const { reading, line } = note;
  const cue = positionsOf(reading, ['born', 'birthday', 'b.', 'b']).find((index) => {
    const hasVerb = /^(is|was)$/.test(wordAt(reading, index - 1));
    return (
      !hasVerb ||
      index === 1 ||
      mentionAt(reading, index - 2)?.links[0]?.person.name === reading.viewpoint?.name
    );
  });
  const token = reading.tokens[cue ?? -1];
  if (!token && line.topic !== 'born') return [];
  const rest = reading.text.slice(token?.end ?? 0).split(/;|(?<=.)\.\s/)[0] ?? '';
  const [moment] = momentsIn(project, rest);
  if (!moment?.date || moment.start > 30) return [];
  const range = { start: (token?.end ?? 0) + moment.start, end: (token?.end ?? 0) + moment.end };
  return [{ ...citing(note, range), date: moment.date, hasYear: moment.hasYear }];
}

/** The one day in a stretch that is a given birthday, if there is just one. */
function onBirthday(
  calendar: Calendar,
  days: Days,
  birthday: { month: number; day: number },
): Days {
  const [first, last] = [calendar.partsOf(days.first).year, calendar.partsOf(days.last).year];
  const fitting = Array.from({ length: last - first + 1 }, (_, offset) =>
    calendar.dayOf({ year: first + offset, ...birthday }),
  )
    .filter((day) => day !== undefined)
    .filter((day) => day >= days.first && day <= days.last);
  return { first: fitting[0] ?? days.first, last: fitting.at(-1) ?? days.last };
}

export const birthOf = perCharacter((project, character): Birth | undefined => {
  const { calendar } = project;
  const stated = notesOn(project, character).flatMap((note) => statedBirth(project, note));
  const ages = agesOf(project, character);
  const turning = ages.find(({ age, at }) => age.birthday && at?.date?.precision === 'day');
  const dayKnown = stated.find(({ date }) => date.precision === 'day')?.date ?? turning?.at?.date;
  const parts = dayKnown && calendar.partsOf(dayKnown.first);
  const birthday = parts && { month: parts.month, day: parts.day };
  const full = stated.find(({ hasYear }) => hasYear);
  if (full) return { ...full, birthday, rough: false };

  const fact = turning ?? ages[0];
  const given = fact?.at ? dateOf(fact.at) : agesAsOf(project)?.date;
  const isAtStart = AT_THE_START.test(
    fact?.line.text.slice(fact.span.end - fact.line.span.start) ?? '',
  );
  const days = given ?? (isAtStart ? startingDays : openingDays)(project);
  if (!fact || !days) return undefined;
  const range = bornFor(calendar, fact.age, days);
  const born = birthday ? onBirthday(calendar, range, birthday) : range;
  const precision = born.first === born.last ? 'day' : 'range';
  return { ...fact, date: { ...born, precision }, birthday, rough: !given };
});

/** How old somebody is in a scene, by canon. It is negative before they are born. */
export function ageIn(
  project: Project,
  character: Character,
  scene: Scene,
): (Years & { fact: Citation; rough: boolean }) | undefined {
  const [birth, days] = [birthOf(project, character), daysOf(project, scene)];
  if (birth && days)
    return { ...ageBetween(project.calendar, birth.date, days), fact: birth, rough: birth.rough };
  const ages = agesOf(project, character);
  const [fact] = ages;
  if (!fact || scene.flashback) return undefined;
  const least = Math.min(...ages.map(({ age }) => age.least));
  const most = skipsYearsBy(project, scene)
    ? Infinity
    : Math.max(...ages.map(({ age }) => age.most));
  return { least, most, fact, rough: true };
}

/** `ageIn` for showing: while canon's own figure is current, it is that and not "26 or 27". */
export function likelyAgeIn(
  project: Project,
  character: Character,
  scene: Scene,
): Years | undefined {
  const years = ageIn(project, character, scene);
  const [fact] = agesOf(project, character);
  if (fact?.age.isStage) return undefined;
  const current = agesAsOf(project)?.date ?? openingDays(project);
  const days = daysOf(project, scene);
  if (!years || !fact || fact.at || !current || !days || days.last < current.first) return years;
  const least = Math.min(years.most, Math.max(years.least, fact.age.least));
  const isCurrent = days.first <= current.last && least <= fact.age.most;
  return { least, most: isCurrent ? Math.min(years.most, fact.age.most) : years.most };
}

/** "26", "26 or 27", "70 or more". */
export function describeYears({ least, most }: Years): string {
  if (least === most) return `${least}`;
  if (least === 0 && most > 15) return `${most} or less`;
  if (most - least > 15 && most > 80) return `${least} or more`;
  return `${Math.max(least, 0)} ${most - least === 1 ? 'or' : 'to'} ${most}`;
}
