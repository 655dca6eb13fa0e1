import type { Project } from '../../../../project/project';
import { fromNotes, readingOfText } from '../../../../prose';
import { classAt, type Happening, happeningAt } from '../../../../prose/claims/world/happenings';
import { termFor } from '../../../../prose/claims/world/terms';
import { indexesIn, isGiven, isTagged, isWord } from '../../../../prose/claims/world/tokens';
import { type YearClaim, yearsIn } from '../../../../prose/claims/world/years';
import type { Reading } from '../../../../prose/reading';
import { memoised } from '../../../../text/memo';
import type { Range, Span } from '../../../../text/source';
import type { StoryDate } from '../../../../time/story-date';
import type { FindingType } from '../../../finding';
import { type Citation, citing, findingTypeOf, type Note, notesOf, spanIn } from './notes';
import { plainScenes, type Sighting } from './sightings';
import { yearRowsOf } from './year-rows';

/** Something that canon gives a year, in a sentence or in the timeline's tables. */
export interface DatedFact {
  happening: Happening;
  reading: Reading;
  year: number;
  canon: Citation;
  /** The year's figures, if they can be changed alone. */
  figures: Span | undefined;
  type: FindingType;
  isPremise: boolean;
}

export interface YearSighting extends Sighting {
  claim: YearClaim;
}

/** "The mill fire", "Odile marries Tom"; but not the fire of "Inquest after the fire". */
function happeningsOfEvent(reading: Reading): Happening[] {
  const indexes = indexesIn({ from: 0, to: reading.sentences[0]?.to ?? 0 });
  const aside = indexes.find((at) =>
    isWord(
      reading,
      at,
      'after',
      'before',
      'about',
      'anniversary',
      'into',
      'for',
      'learn',
      'remember',
    ),
  );
  const own = indexes.slice(0, aside);
  const verb = own.find((at) => isTagged(reading, at, 'VERB'));
  return own
    .filter((at) => at === verb || classAt(reading, at))
    .map((at) => happeningAt(reading, at));
}

/** "**Married:** 1998" has its event in its label. */
function labelledFacts(project: Project, note: Note): DatedFact[] {
  const { label, text } = note.line;
  const match = /^(?:\w+,? ){0,3}?(\d{4})\b/d.exec(note.reading.text);
  const [start, end] = match?.indices?.[1] ?? [];
  if (start === undefined || end === undefined || !/(?:ed|born|built|wedding)$/i.test(label))
    return [];
  const subject = note.home === 'character' ? '' : `${note.entry?.name ?? ''} was `;
  const reading = readingOfText(project, `${subject}${label.toLowerCase()} in ${text}`, note.entry);
  return happeningsOfEvent(reading)
    .slice(0, 1)
    .map((happening) => factOf(note, reading, happening, Number(match?.[1]), { start, end }));
}

function factOf(
  note: Note,
  reading: Reading,
  happening: Happening,
  year: number,
  range: Range,
): DatedFact {
  // "Built in 1871" is said of the entry that it stands in.
  const isOfEntry = happening.parties.length === 0 && happening.kind === 'once' && note.entry;
  const own = (note.entry?.name ?? '')
    .replace(/^the /i, '')
    .split(' ')
    .map((word) => termFor(word.toLowerCase()));
  return {
    happening:
      isOfEntry && note.home !== 'character'
        ? { ...happening, parties: [own.join(' ')] }
        : happening,
    reading,
    year,
    canon: citing(note, range),
    figures: spanIn(note, range),
    type: findingTypeOf(note),
    isPremise: note.home === 'premise',
  };
}

/** The timeline's dated rows, anchored to a scene or not. */
function datedEventsOf(project: Project) {
  const { anchors, events } = project.canon.timeline;
  const rows: { text: string; date: StoryDate | undefined; span: Span }[] = [
    ...anchors.map(({ event, date, span }) => ({ text: event.text, date: date.value, span })),
    ...[...events, ...project.state.events].map(({ event, date }) => ({
      text: event.text,
      date,
      span: event.span,
    })),
  ];
  return rows.flatMap(({ text, date, span }) => {
    if (!date) return [];
    const [year, last] = [
      project.calendar.partsOf(date.first).year,
      project.calendar.partsOf(date.last).year,
    ];
    const reading = readingOfText(project, text);
    const canon = { span, quote: `${year}: ${text}`, source: span.file };
    return year === last ? { date, year, reading, canon } : [];
  });
}

function yearEventsOf(project: Project) {
  return yearRowsOf(project)
    .filter(({ isRelative }) => !isRelative)
    .map(({ line, text, year }) => ({
      year,
      reading: readingOfText(project, text),
      canon: { span: line.span, quote: line.text, source: line.span.file },
    }));
}

export const datedFactsOf = fromNotes((project: Project): readonly DatedFact[] => [
  ...notesOf(project).flatMap((note) => {
    if (yearRowsOf(project).some(({ line, isRelative }) => line === note.line && !isRelative))
      return [];
    const said = yearsIn(note.reading).filter(({ mood }) => mood !== 'negated');
    return said.length > 0
      ? said.map(({ subject, value, range }) => factOf(note, note.reading, subject, value, range))
      : labelledFacts(project, note);
  }),
  ...[...datedEventsOf(project), ...yearEventsOf(project)].flatMap(({ year, reading, canon }) =>
    happeningsOfEvent(reading).map((happening) => ({
      happening,
      reading,
      year,
      canon,
      figures: undefined,
      type: 'story_fact' as const,
      isPremise: false,
    })),
  ),
]);

const toldYearsIn = memoised((reading: Reading) =>
  yearsIn(reading).filter(
    ({ mood, subject }) =>
      mood === 'asserted' ||
      mood === 'remembered' ||
      (!isTagged(reading, subject.at, 'VERB') && isGiven(reading, subject.at)),
  ),
);

export const yearSightingsOf = memoised((project: Project): readonly YearSighting[] =>
  plainScenes(project).flatMap((read) =>
    toldYearsIn(read.reading).map((claim) => ({ ...read, range: claim.range, claim })),
  ),
);
