import { memoisedByWord } from '../../text/memo';
import { type Folder, noticeAt, type Notify, type SourceFile } from '../../text/source';
import { type Calendar, calendarOf } from '../../time/calendar';
import { countedCalendar } from '../../time/counted';
import { readCount } from '../../time/counted-dates';
import type { DateReader } from '../../time/date-reader';
import { findDate } from '../../time/find-date';
import { gregorian } from '../../time/gregorian';
import { NUMBERED_DATE } from '../../time/invented-dates';
import { type SeasonSpan, usualSeasons } from '../../time/partial-dates';
import { readRelative } from '../../time/relative-dates';
import type { CanonLine } from '../canon';
import { hemisphereOf } from '../canon/hemisphere';
import { readWorld } from '../canon/read-world';
import { notesByRole } from '../notes-by-role';
import { SPECIMEN_YEAR } from '../canon/yearly-seasons';
import { type Document, filesWithRole, type Role } from '../project';
import type { Scene } from '../scene';
import { SETTINGS_FILE, type Settings } from '../settings';
import { CalendarFault } from './calendar-items';
import { figureOrderOf } from './figure-order';
import { calendarDescribedIn, type DescribedCalendar } from './described-calendar';
import {
  fullDatesIn,
  standInYear,
  type YearClues,
  yearFromPeriod,
  yearsFromNotes,
} from './opening-year';
import { readerOf } from './readers';
import { dateFieldStatement, labelsOf, looksLikeDate } from './statements';
import { storyTimeSettings } from './story-time-settings';

/** How one book keeps time. */
export interface BookCalendar {
  dates: DateReader;
  described: DescribedCalendar | undefined;
  /** The year that the story opens in, for dates in its notes that give none. */
  year: number | undefined;
  /** By the scene's place in the book. */
  yearClues: YearClues;
}

interface Book {
  folder: Folder;
  settings: Settings;
  scenes: readonly Scene[];
  documents: readonly Document[];
}

const USUAL = { months: 12, days: 30 };
const PIN = /\bday (\d+|one)\W{1,6}(?:(?:is|was|falls on|of the story is)\W{1,3})?(.{6,40})/gi;
const OPENS_ON_A_CUE =
  /\b(?:next|following) (?:morning|day|evening|night)|\b(?:days?|weeks?) later\b/i;

const countsDays = memoisedByWord((text) => /[a-z]/i.test(text) && readCount(text) !== undefined);

function describedIn(files: readonly SourceFile[], notify: Notify): DescribedCalendar | undefined {
  const found = files.map(calendarDescribedIn).find(Boolean);
  if (!(found instanceof CalendarFault)) return found;
  const message = `The calendar in ${found.span.file} cannot be used: ${found.message} Until then, dates in it are not read.`;
  notify(noticeAt('WARNING', found.span, message));
  return undefined;
}

/** A book that writes `Y2 M4 D9` and describes no calendar gets one just roomy enough. */
function numberedCalendar(texts: readonly string[], notify: Notify): Calendar | undefined {
  const dates = texts.flatMap((text) => [...text.matchAll(new RegExp(NUMBERED_DATE, 'giu'))]);
  if (dates.length === 0) return undefined;
  const most = (part: string, usual: number) =>
    dates.reduce((high, { groups }) => Math.max(high, Number(groups?.[part])), usual);
  const [count, days] = [most('month', USUAL.months), most('day', USUAL.days)];
  notify({
    level: 'INFO',
    message: `Dates such as “${dates[0]?.[0]}” were read with ${count} months of ${days} days and no weekdays. Describe the calendar in your world notes to have it exact; the Calendar view offers a template.`,
  });
  const months = Array.from({ length: count }, (_, index) => ({
    name: `M${index + 1}`,
    days,
    leapDays: 0,
    festival: false,
    weekless: false,
  }));
  return calendarOf({
    kind: 'invented',
    months,
    weekdays: [],
    leapRule: [],
    eras: [],
    firstWeekday: 0,
    numbered: true,
  });
}

/** From `throughline.json`, or from a line of the notes such as "Day 1: 3 March 2024". */
function pinnedDay(
  { settings }: Book,
  notes: readonly SourceFile[],
  dates: DateReader,
  notify: Notify,
): number | undefined {
  const { dayOne } = storyTimeSettings.read(settings, notify);
  if (dayOne !== undefined) {
    const { date, fault } = dates.read(dayOne);
    if (fault)
      notify({
        level: 'WARNING',
        file: SETTINGS_FILE,
        message: `Day 1 is not pinned: “${dayOne}” in ${SETTINGS_FILE} ${fault}`,
      });
    return date?.first;
  }
  for (const [, count = '', rest = ''] of notes.flatMap(({ text }) => [...text.matchAll(PIN)])) {
    const written = dates.find(rest);
    const day = written?.start === 0 ? dates.resolve(written).date?.first : undefined;
    if (day !== undefined) return day - (Number(count) || 1) + 1;
  }
  return undefined;
}

/** When a state file was written, which is no date of the story. */
const TIMESTAMP = /"(?:\w+_at|last_(?:modified|updated)|timestamp)"\s*:\s*"[^"]*"/g;

function isCounted(
  book: Book,
  texts: readonly (string | undefined)[],
  absolute: number,
  notes: readonly SourceFile[],
): boolean {
  const counts = texts.filter((text) => text && countsDays(text)).length;
  if (counts > 0 || absolute > 0) return counts > absolute;
  // A date that cannot be read yet is still a date.
  if (texts.some((text) => text && !readRelative(text))) return false;
  if (notes.some(({ text }) => findDate(text.slice(0, 20_000).replace(TIMESTAMP, ''))))
    return false;
  if (notes.some(({ text }) => /^\W*day \d/im.test(text))) return true;
  const openings = book.scenes.map(({ prose }) => prose.trimStart().slice(0, 200));
  if (openings.some((opening) => findDate(opening))) return false;
  return (
    texts.some((text) => readRelative(text ?? '')) ||
    openings.some((opening) => OPENS_ON_A_CUE.test(opening))
  );
}

/** What may give the year of a book whose scenes do not. */
interface YearSources {
  scenes: readonly Scene[];
  /** Each scene's date as typed. */
  texts: readonly (string | undefined)[];
  notes: readonly SourceFile[];
  period: CanonLine | undefined;
  seasons: readonly SeasonSpan[];
}

/** Takes the year from the notes or from canon's period, and else keeps the dates without one. */
function withOpeningYear(
  { scenes, texts, notes, period, seasons }: YearSources,
  ours: DateReader,
  dates: DateReader,
): Omit<BookCalendar, 'described'> {
  const written = texts.map((text) => findDate(text ?? ''));
  const yearless = written.filter((date) => date !== undefined);
  const firstDated = texts.findIndex((text) => text && ours.read(text, SPECIMEN_YEAR).date);
  const opening = Math.max(0, firstDated);
  const yearClues = yearsFromNotes(scenes, written, notes);
  const byPeriod = yearFromPeriod(period, yearless);
  if (yearClues.size === 0 && byPeriod) yearClues.set(opening, byPeriod);
  const year = yearClues.get(Math.min(...yearClues.keys()))?.year;
  const hasYear = year !== undefined || texts.some((text) => text && ours.read(text).date);
  if (hasYear || firstDated < 0)
    return { dates, year: year ?? notes.flatMap(fullDatesIn)[0]?.year, yearClues };

  const calendar = calendarOf({
    kind: 'yearless',
    hasWeekdays: yearless.some(({ weekday }) => weekday),
  });
  const standIn = { year: standInYear(yearless), reasons: [] };
  return {
    dates: readerOf(calendar, dates.order, { seasons }),
    year: standIn.year,
    yearClues: new Map([[opening, standIn]]),
  };
}

/** Chooses the calendar from what canon describes and from how the scenes are dated. */
export function calendarOfBook(book: Book, notify: Notify): BookCalendar {
  const { folder, scenes, documents } = book;
  const filesOf = (role: Role) => filesWithRole(documents, role);
  const worlds = filesOf('world');
  const notes = [...filesOf('timeline'), ...filesOf('diary-plan')];
  const worldLines = notesByRole(documents, 'world').flatMap((each) => readWorld(each).lines);
  const described = describedIn([...worlds, ...filesOf('timeline')], notify);
  const seasons =
    described?.seasons.map(({ value }) => value) ??
    usualSeasons(hemisphereOf(worldLines, [])?.value === 'south' ? 'south' : 'north');
  const order = figureOrderOf(scenes, notes);
  const ours = readerOf(gregorian, order, { seasons });

  const isDate = (text: string) =>
    countsDays(text) ||
    ours.read(text, SPECIMEN_YEAR).date !== undefined ||
    new RegExp(NUMBERED_DATE, 'iu').test(text);
  const texts = scenes.map((scene) => {
    const field = dateFieldStatement(scene)?.text;
    if (scene.dateline && (!field || countsDays(field))) return scene.dateline.text;
    return (
      field ??
      labelsOf(folder, scene).find(
        (label) => looksLikeDate(label) && !findDate(label.text) && isDate(label.text),
      )?.text
    );
  });
  const absolute = texts.filter((text) => text && ours.read(text, SPECIMEN_YEAR).date).length;
  const numberedIn = texts.some(Boolean)
    ? texts.map((text) => text ?? '')
    : notes.map(({ text }) => text);
  const own = described
    ? calendarOf(described.spec)
    : absolute > 0
      ? undefined
      : numberedCalendar(numberedIn, notify);
  const plain = own ? readerOf(own, order, { seasons }) : ours;
  const dayOne = pinnedDay(book, [...worlds, ...notes], plain, notify);
  const isByCount =
    dayOne === undefined &&
    (own
      ? texts.some(Boolean) && texts.every((text) => !text || /^(?:day|week)/i.test(text))
      : isCounted(book, texts, absolute, [...notes, ...filesOf('state')]));
  if (isByCount && !own)
    return {
      dates: readerOf(countedCalendar, order),
      described,
      year: undefined,
      yearClues: new Map(),
    };

  const dates = readerOf(plain.calendar, order, {
    seasons,
    dayOne: dayOne ?? (isByCount ? 0 : undefined),
  });
  const stated = texts.flatMap(
    (text, place) => (text && !scenes[place]?.flashback && dates.read(text).date) || [],
  );
  if (stated[0] ?? own) {
    const year = stated[0] ? dates.calendar.partsOf(stated[0].first).year : 1;
    return { dates, described, year, yearClues: new Map() };
  }

  const period = worldLines.find(({ topic }) => topic === 'period');
  return { described, ...withOpeningYear({ scenes, texts, notes, period, seasons }, ours, dates) };
}
