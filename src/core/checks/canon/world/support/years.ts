import type { Project } from '../../../../project/project';
import { readingOfText } from '../../../../prose';
import { carriesMeaning, termAt } from '../../../../prose/claims/world/terms';
import { indexesIn, isGiven, isTagged } from '../../../../prose/claims/world/tokens';
import { cue } from '../../../../prose/claims/world/vocabulary';
import {
  happeningOfVerb,
  type Happening,
  type YearClaim,
  yearsIn,
} from '../../../../prose/claims/world/years';
import type { Reading } from '../../../../prose/reading';
import { memoised } from '../../../../text/memo';
import type { Span } from '../../../../text/source';
import type { StoryDate } from '../../../../time/story-date';
import type { FindingType } from '../../../finding';
import { type Citation, citing, findingTypeOf, notesOf, spanIn } from './notes';
import { plainScenes, type Sighting } from './sightings';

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

/** "The mill fire", "Odile marries Tom". */
export function happeningsOfEvent(reading: Reading): Happening[] {
  const indexes = indexesIn({ from: 0, to: reading.sentences[0]?.to ?? 0 });
  const verb = indexes.find((at) => isTagged(reading, at, 'VERB') && carriesMeaning(reading, at));
  const nouns = indexes.filter((at) => cue.events.has(reading.tokens[at]) && at !== verb);
  return [
    ...nouns.map((at) => ({ what: termAt(reading, at), who: undefined, object: undefined, at })),
    ...(verb === undefined ? [] : [happeningOfVerb(reading, verb)]),
  ];
}

/** The timeline's dated rows, anchored to a scene or not. */
export const datedEventsOf = memoised((project: Project) => {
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
});

export const datedFactsOf = memoised((project: Project): readonly DatedFact[] => [
  ...notesOf(project).flatMap((note) =>
    yearsIn(note.reading)
      .filter(({ mood }) => mood !== 'negated')
      .map(({ subject, value, range }) => ({
        happening: subject,
        reading: note.reading,
        year: value,
        canon: citing(note, range),
        figures: spanIn(note, range),
        type: findingTypeOf(note),
        isPremise: note.home === 'premise',
      })),
  ),
  ...datedEventsOf(project).flatMap(({ year, reading, canon }) =>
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

export const yearSightingsOf = memoised((project: Project): readonly YearSighting[] =>
  plainScenes(project).flatMap((read) =>
    yearsIn(read.reading)
      .filter(
        ({ mood, subject }) =>
          mood === 'asserted' ||
          mood === 'remembered' ||
          (subject.who === undefined && isGiven(read.reading, subject.at)),
      )
      .map((claim) => ({ ...read, range: claim.range, claim })),
  ),
);

/**
 * A key that two tellings of one event share; undefined for what may happen many times, such as
 * "she visited", unless its object pins it down.
 */
export function eventKey(
  reading: Reading,
  { what, who, object, at }: Happening,
): string | undefined {
  const token = reading.tokens[at];
  if (who === undefined) return isTagged(reading, at, 'VERB') ? undefined : what;
  if (cue.once.has(token)) return `${who} ${what}`;
  return object !== undefined && !cue.vague.has(token) ? `${who} ${what} ${object}` : undefined;
}
