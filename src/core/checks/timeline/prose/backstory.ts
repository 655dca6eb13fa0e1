import type { CanonLine, Character } from '../../../project/canon';
import type { Project } from '../../../project/project';
import { clauseAround, fromNotes, personOf, readingOfLine } from '../../../prose';
import { elapsedIn } from '../../../prose/claims/time/elapsed';
import {
  type Happening,
  happeningAt,
  KINDS,
  placesOfKind,
  summarised,
} from '../../../prose/claims/time/happenings';
import { allTimesIn } from '../../../prose/claims/time/named-times';
import type { Reading, TokenRange } from '../../../prose/reading';
import { type Calendar, hasYears } from '../../../time/calendar';
import type { Days } from '../../../time/story-date';
import type { StoryEvent } from './story-events';

const AT_THE_START =
  /\b(?:story|book|novel) (?:opens|begins|starts)|\bat the (?:start|opening|outset)\b|\bbefore the (?:story|book|novel)\b/i;
const MAY_DATE = /\d{4}|\b(?:days?|weeks?|fortnight|months?|years?)\b/i;
const FURTHEST_YEAR = 10;

/** The day, month or year that some words give. */
function daysNamedIn(
  reading: Reading,
  { from, to }: TokenRange,
  calendar: Calendar,
): Days | undefined {
  const at = reading.tokens.slice(from, to).findIndex(({ word }) => /^[12]\d{3}$/.test(word));
  if (at < 0 || !hasYears(calendar)) return undefined;
  const year = Number(reading.tokens[from + at]?.word);
  const time = allTimesIn(reading, calendar).find((named) => named.to === from + at + 1)?.time;
  const month = time && 'month' in time ? time.month : undefined;
  const day = time?.kind === 'date' ? time.day : undefined;
  const lastMonth = month ?? calendar.monthNames.length;
  const first = calendar.dayOf({ year, month: month ?? 1, day: day ?? 1 });
  const last = calendar.dayOf({
    year,
    month: lastMonth,
    day: day ?? calendar.daysInMonth(year, lastMonth),
  });
  return first === undefined || last === undefined ? undefined : { first, last };
}

function eventsOn(
  project: Project,
  line: CanonLine,
  story: Days,
  character?: Character,
): StoryEvent[] {
  const reading = readingOfLine(project, line, character);
  const counted = elapsedIn(reading)
    .filter(({ subject, property }) => subject.kind && !subject.isGuess && property === 'since')
    .map(({ subject, value }) => ({
      happening: subject,
      days: { first: story.first - value.most, last: story.last - value.least },
    }));
  const dated = KINDS.flatMap((kind) => placesOfKind(reading, kind)).flatMap((index) => {
    const clause = clauseAround(reading, index);
    const after = { from: index, to: Math.min(clause.to, index + FURTHEST_YEAR) };
    const days = daysNamedIn(reading, after, project.calendar);
    const happening = days && happeningAt(reading, index, clause);
    if (!happening) return [];
    const isTheirs = character && index === clause.from;
    const who: Happening['who'] =
      happening.who ?? (isTheirs ? personOf(project, character) : undefined);
    return [{ happening: { ...happening, who }, days }];
  });
  return [...counted, ...dated].map(({ happening, days }) => ({
    text: line.text,
    summary: summarised(happening),
    days,
    scene: undefined,
    basis: 'canon',
    label: 'Canon',
    span: line.span,
  }));
}

/** The events that canon dates in a sentence, by a year or by counting back from the story. */
export const backstoryOf = fromNotes((project): readonly StoryEvent[] => {
  const { characters, premise, timeline, castLines, world } = project.canon;
  const dates = project.scenes.flatMap(({ date, flashback }) => (date && !flashback ? date : []));
  const [opening, closing] = [dates[0], dates.at(-1)];
  if (!opening || !closing) return [];
  const read = (lines: readonly CanonLine[], character?: Character) =>
    lines
      .filter(({ text }) => MAY_DATE.test(text))
      .flatMap((line) => {
        const { last } = AT_THE_START.test(line.text) ? opening : closing;
        return eventsOn(project, line, { first: opening.first, last }, character);
      });
  return [
    ...characters.flatMap((character) => read(character.lines, character)),
    ...read([...premise, ...timeline.lines, ...castLines, ...world.lines]),
  ];
});
