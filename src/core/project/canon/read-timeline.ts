import { type NoteLine, type Section, sectionsIn } from '../../formats/markdown/notes';
import { rowStatements, statements } from '../../formats/markdown/statements';
import type { Notify } from '../../text/source';
import type { DateReader } from '../../time/date-reader';

import type { CanonEvent, CanonTimeline } from '../canon';
import {
  dateIn,
  dateInStory,
  eventOf,
  readTimelineTable,
  type TimelineReading,
} from './timeline-tables';
import { seasonsToldIn } from './yearly-seasons';

const wholeText = ({ ownLabel, text }: NoteLine) =>
  [ownLabel?.value, text].filter(Boolean).join(': ');

function eventIn(line: NoteLine, words: string): CanonEvent {
  return eventOf({ value: words.trim().replace(/[.,;]$/, ''), span: line.whole });
}

const EMBARGO =
  /^(.+?) (?:must not|mustn['’]t|cannot|can['’]t|may not|does not|doesn['’]t) (.+?),? (?:until|before) (?:after )?(.+)$/i;
const MUST_PRECEDE =
  /^(.+?) (?:must (?:(?:come|happen|be|occur|take place) before|precede)|(?:comes|happens) before|precedes) (.+)$/i;
const MUST_FOLLOW =
  /^(.+?) (?:must (?:(?:come|happen|be|occur|take place) after|follow)|(?:comes|happens) after) (.+)$/i;

/** A constraint written as a sentence. False if the line is none. */
function readConstraint(reading: TimelineReading, line: NoteLine, isListed: boolean): boolean {
  const { draft } = reading;
  const [sentence = '', ...rest] = wholeText(line).split(/(?<=[a-z)]{3}[.;])\s+/);
  const common = { reason: rest.join(' '), span: line.whole };
  const [, subject, action, until] = EMBARGO.exec(sentence) ?? [];
  if (subject && action && until) {
    const event = eventIn(line, /^(happen|occur)$/.test(action) ? subject : `${subject} ${action}`);
    const untilDate = dateInStory(reading, until);
    draft.embargoes.push({
      event,
      until: eventIn(line, until),
      untilDate,
      prerequisite: undefined,
      ...common,
    });
    return true;
  }
  const [, later, earlier] = MUST_FOLLOW.exec(sentence) ?? [];
  const [, before = earlier, after = later] =
    MUST_PRECEDE.exec(sentence) ?? (isListed ? /^(.+?) before (.+)$/.exec(sentence) : null) ?? [];
  if (!before || !after) return false;
  draft.orderings.push({
    kind: 'must-precede',
    before: eventIn(line, before),
    after: eventIn(line, after),
    ...common,
  });
  return true;
}

/** A line that opens with its date: `**June 2, 1974**: The ferry sinks`. False if it is none. */
function readDatedLine(
  reading: TimelineReading,
  line: Pick<NoteLine, 'whole' | 'span'>,
  text: string,
  isAnchored: boolean,
): boolean {
  const written = reading.dates.find(text);
  const [, when = '', what = ''] =
    written?.start === 0
      ? ['', written.text, text.slice(written.end).replace(/^[^\p{L}\p{N}"“(]+/u, '')]
      : (/^(.{1,40}?)(?:: | [—–-] )(.+)/.exec(text) ?? []);
  const date =
    what && !/^(to|until|through)\b|^\d+\W+\d/.test(what) ? dateIn(reading, when) : undefined;
  if (!date) return false;
  const event = eventOf({ value: what, span: line.span });
  if (isAnchored) {
    const span = { ...line.whole, end: line.whole.start };
    reading.draft.anchors.push({ event, date: { value: date, span }, notes: '', span: line.whole });
  } else reading.draft.events.push({ event, date, type: undefined });
  return true;
}

function readSequences({ draft }: TimelineReading, lines: readonly NoteLine[]): void {
  lines.forEach((line, index) => {
    const previous = lines[index - 1];
    const steps = wholeText(line)
      .split(/\s*(?:→|->)\s*/)
      .map((step) => eventIn(line, step));
    if (
      steps.length === 1 &&
      line.numbered &&
      previous?.numbered &&
      previous.label === line.label
    ) {
      steps.unshift(eventIn(previous, wholeText(previous)));
    }
    steps.forEach((after, step) => {
      const before = steps[step - 1];
      if (before)
        draft.orderings.push({ kind: 'sequence', before, after, reason: '', span: line.whole });
    });
  });
}

function readSection(reading: TimelineReading, section: Section): void {
  const { draft } = reading;
  const heading = section.headings.join(' > ');
  const titleYear = Number(/(?<![\d-])\d{4}(?![\d-])/.exec(section.title)?.[0]);
  if (titleYear) Object.assign(reading, { year: titleYear, lastDay: undefined });
  readDatedLine(reading, { whole: section.span, span: section.span }, section.title, false);
  const isSequence = /sequence|order of events/i.test(heading);
  if (isSequence)
    readSequences(
      reading,
      section.lines.filter(({ depth }) => depth <= 1),
    );
  for (const line of section.lines) {
    const seasons = seasonsToldIn(reading.dates, line);
    draft.seasons.push(...seasons);
    const isConstraint = /constraint|must|rule/i.test(heading);
    const isRead =
      seasons.length > 0 ||
      (isSequence && (line.numbered || /→|->/.test(line.text))) ||
      readDatedLine(reading, line, wholeText(line), /anchor|fixed/i.test(heading)) ||
      ((isConstraint || /\bmust\b/.test(line.text)) &&
        readConstraint(reading, line, isConstraint && line.depth > 0));
    if (!isRead) draft.lines.push(...statements([line]));
  }
  for (const table of section.tables) {
    if (!readTimelineTable(reading, table, heading))
      draft.lines.push(...rowStatements(section, table));
  }
}

/** `year` is the story's first, for a file that gives no years. */
export function readTimeline(
  sections: readonly Section[],
  dates: DateReader,
  year: number | undefined,
  notify: Notify,
): CanonTimeline {
  const draft = {
    anchors: [],
    events: [],
    orderings: [],
    embargoes: [],
    durations: [],
    seasons: [],
    gaps: [],
    lines: [],
  };
  const reading: TimelineReading = { draft, dates, notify, year, openingYear: year };
  for (const section of sections.flatMap(sectionsIn)) readSection(reading, section);
  return draft;
}
