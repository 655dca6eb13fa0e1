import { nounPhraseAt } from '../..';
import { numberFrom } from '../../../text/numbers';
import type { Reading, TokenRange } from '../../reading';
import type { Amount } from './amounts';
import { phraseLists, type Phrases, wordsIn } from './phrases';
import { hasWord, surroundings } from './setting';
import DATA from './travel.json';

export const CUES = phraseLists(DATA.cues);

const LATER_ON = wordsIn('next following night evening day p.m. pm later');
const WAKING_DAY = 0.75;

/** The words of the places that follow some cue: "left the river", "from New York". */
export function placesAfter(reading: Reading, cue: Phrases, { from, to }: TokenRange): Set<string> {
  const places = new Set<string>();
  for (let at = from; at < to; at++) {
    const next = cue.startingAt(reading, at)?.to;
    const place = next === undefined ? undefined : nounPhraseAt(reading, next);
    for (const { word } of place ? reading.tokens.slice(place.from, place.to) : [])
      places.add(word);
  }
  return places;
}

/** "They left Quillhythe at dawn and were in Varn by nightfall" puts a time to it without a figure. */
export function dayTrips(reading: Reading): Amount[] {
  return (['sameDay', 'nextDay'] as const).flatMap((cue, days) =>
    CUES[cue].foundIn(reading).flatMap((range): Amount[] => {
      const earlier = { from: surroundings(reading, range.from).from, to: range.from };
      const departs = CUES.departs.within(reading, earlier) ?? CUES.makes.within(reading, earlier);
      const isTimed =
        CUES.thisDay.within(reading, earlier) ??
        /same|overnight|next|following/.test(
          reading.tokens
            .slice(range.from, range.to)
            .map(({ word }) => word)
            .join(),
        );
      // With no journey, "by teatime it had set" needs something to have been begun that day.
      const isBegun = CUES.already.within(reading, statementAround(reading, range.from));
      if ((!departs || !isTimed) && !isBegun) return [];
      const most = days + (CUES.nextDay.startingAt(reading, range.to) ? 1 : 0) + WAKING_DAY;
      return [{ ...range, unit: 'day', days: most - 0.25, least: 0, most, form: 'vague' }];
    }),
  );
}

/** "I left New York only this morning", said on arrival. */
export function sameDayStarts(reading: Reading): Amount[] {
  return CUES.earlierToday.foundIn(reading).flatMap((range): Amount[] => {
    const near = {
      from: Math.max(surroundings(reading, range.from).from, range.from - 7),
      to: range.from,
    };
    const most = reading.tokens[range.from]?.word === 'yesterday' ? 1 + WAKING_DAY : WAKING_DAY;
    return placesAfter(reading, CUES.leaves, near).size > 0
      ? [{ ...range, unit: 'day', days: most - 0.25, least: 0, most, form: 'vague' }]
      : [];
  });
}

/** The words from one turn of a sentence to the next. */
export function statementAround(reading: Reading, index: number): TokenRange {
  let { from, to } = surroundings(reading, index);
  for (let at = from; at < to; at++) {
    if (!CUES.turn.startingAt(reading, at)) continue;
    if (at < index) from = at;
    else to = at;
  }
  return { from, to };
}

function hourAt(reading: Reading, cue: TokenRange | undefined): number | undefined {
  const word = reading.tokens[(cue?.to ?? 0) - 1]?.word ?? '';
  const next = reading.tokens[cue?.to ?? 0];
  const hour =
    next?.tag === 'NOUN' && next.word !== "o'clock"
      ? undefined
      : /noon|midday/.test(word)
        ? 12
        : numberFrom(word);
  return hour !== undefined && hour <= 12 ? hour : undefined;
}

/** "They left at nine and were there by ten." */
export function clockTrips(reading: Reading): Amount[] {
  return CUES.hour.foundIn(reading).flatMap((cue, place, all): Amount[] => {
    const earlier = all[place - 1];
    const [from, to] = [hourAt(reading, earlier), hourAt(reading, cue)];
    const sentence = surroundings(reading, cue.from);
    if (
      !earlier ||
      earlier.from < sentence.from ||
      from === undefined ||
      to === undefined ||
      to <= from
    )
      return [];
    const isOneStretch = !hasWord(reading, { from: earlier.to, to: sentence.to }, LATER_ON);
    const days = (to - from) / 24;
    return isOneStretch
      ? [{ ...cue, unit: 'hour', days, least: 0, most: days * 1.25, form: 'vague' }]
      : [];
  });
}
