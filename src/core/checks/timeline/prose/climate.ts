import { type CanonLine, linesOn, sourceOf } from '../../../project/canon';
import type { Project } from '../../../project/project';
import { fromNotes, positionsOf, readingOfLine } from '../../../prose';
import { allTimesIn } from '../../../prose/claims/time/named-times';
import { phrases, wordsIn } from '../../../prose/claims/time/phrases';
import { type Sign, SIGNS } from '../../../prose/claims/time/season-signs';
import { hasWord } from '../../../prose/claims/time/setting';
import type { Reading, TokenRange } from '../../../prose/reading';
import { memoised } from '../../../text/memo';
import type { Span } from '../../../text/source';
import type { Hemisphere, Season } from '../../../time/season';
import WORDS from './climate-words.json';
import {
  type Arc,
  arcBetween,
  arcOfMonths,
  arcOfSeason,
  arcOfWindow,
  meet,
  WHOLE_YEAR,
} from './year-wheel';

/** Something canon says that the weather does, or does not do, in part of the year. */
export interface ClimateFact {
  sign: Sign;
  happens: boolean;
  when: Arc;
  /** The words of canon that say so. */
  words: string;
  source: string;
  span: Span;
}

const DENIAL = wordsIn(WORDS.denial);
const HEDGE = wordsIn(WORDS.hedge);
const ALL_YEAR = phrases(WORDS.allYear);
const DRY_SEASON = 0.4;
const RANGE_WORDS = wordsIn('to until till through — - between');
const signsNamed = (names: readonly string[]) => SIGNS.filter(({ name }) => names.includes(name));
const COLD_SIGNS = signsNamed(WORDS.coldSigns);
const CLIMATES = [
  { words: wordsIn(WORDS.alwaysCold), signs: COLD_SIGNS, happens: true },
  { words: wordsIn(WORDS.alwaysHot), signs: signsNamed(WORDS.hotSigns), happens: true },
  { words: wordsIn(WORDS.neverCold), signs: signsNamed(['snow', 'frost', 'ice']), happens: false },
];

const WEATHER_WORDS = new Set([
  ...SIGNS.flatMap(({ canonWords }) => [...canonWords]),
  ...CLIMATES.flatMap(({ words }) => [...words]),
]);
const speaksOfWeather = memoised(
  (reading: Reading) => positionsOf(reading, WEATHER_WORDS).length > 0,
);

/** A line's statements, split at each stop, and at a comma once a time has been given. */
function statementsOf(project: Project, reading: Reading): TokenRange[] {
  const timeEnds = new Set(allTimesIn(reading, project.calendar).map(({ to }) => to));
  const ranges: TokenRange[] = [];
  let [from, isComplete] = [0, false];
  reading.tokens.forEach(({ word }, index) => {
    isComplete ||= timeEnds.has(index);
    const next = reading.tokens[index + 1]?.word ?? '';
    const turns = word === ',' && (isComplete || DENIAL.has(next)) && next !== 'with';
    if (!['.', ';', 'but'].includes(word) && !turns) return;
    ranges.push({ from, to: index });
    [from, isComplete] = [index + 1, false];
  });
  return [...ranges, { from, to: reading.tokens.length }];
}

function arcsIn(
  project: Project,
  reading: Reading,
  range: TokenRange,
  hemisphere: Hemisphere,
  isDenial: boolean,
): Arc[] {
  if (ALL_YEAR.within(reading, range)) return [WHOLE_YEAR];
  const { calendar } = project;
  const times = allTimesIn(reading, calendar).filter(
    ({ from }) => from >= range.from && from < range.to,
  );
  const midsummer = arcOfWindow('07-15', '07-15', hemisphere).start;
  return times.flatMap(({ from, to, time }, place) => {
    if (time.kind === 'season') return [arcOfSeason(time.season, hemisphere, 'strict')];
    if (!('month' in time)) return [];
    const month = arcOfMonths(calendar, time.month);
    const next = times[place + 1];
    const runsOn =
      next && 'month' in next.time && hasWord(reading, { from: to, to: next.from }, RANGE_WORDS);
    const isBetween = next && 'month' in next.time && hasWord(reading, range, wordsIn('between'));
    if (next && 'month' in next.time && (runsOn || isBetween))
      return [arcOfMonths(calendar, time.month, next.time.month)];
    const lead = reading.tokens.slice(range.from, from).map(({ word }) => word);
    if (!isDenial || place > 0) return [month];
    // Snow is held off from midsummer, and rain for the length of a dry season.
    const since = lead.some((word) => word.startsWith('rain'))
      ? month.start - DRY_SEASON
      : midsummer;
    if (lead.some((word) => ['before', 'until', 'till'].includes(word)))
      return [arcBetween(since, month.start - 0.003)];
    return lead.includes('after')
      ? [arcBetween(month.start + month.length + 0.003, midsummer)]
      : [month];
  });
}

function* factsOf(
  project: Project,
  line: CanonLine,
  hemisphere: Hemisphere,
): Iterable<ClimateFact> {
  const reading = readingOfLine(project, line);
  if (!speaksOfWeather(reading)) return;
  const origin = { source: sourceOf(line), span: line.span };
  for (const range of statementsOf(project, reading)) {
    const tokens = reading.tokens.slice(range.from, range.to);
    const words = reading.text
      .slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0)
      .replace(/\s+/g, ' ');
    const denial = tokens.findIndex(({ word }) => DENIAL.has(word));
    for (const { words: names, signs, happens } of line.topic === 'climate' ||
    line.topic === 'setting'
      ? CLIMATES
      : []) {
      if (denial >= 0 || !hasWord(reading, range, names) || (!happens && line.topic !== 'climate'))
        continue;
      for (const sign of signs) yield { sign, happens, when: WHOLE_YEAR, words, ...origin };
    }
    for (const sign of SIGNS) {
      const at = tokens.findIndex(({ word }) => sign.canonWords.has(word));
      if (at < 0) continue;
      const isDenial =
        denial >= 0 &&
        Math.abs(at - denial) <= 4 &&
        (denial < at || tokens[denial]?.word === 'never');
      const arcs = arcsIn(project, reading, range, hemisphere, isDenial);
      if (isDenial && (hasWord(reading, range, HEDGE) || !isWeather(sign))) continue;
      const isTimeless = isDenial && arcs.length === 0 && line.topic === 'climate';
      // Where snow can fall there can be frost and ice too.
      const signs = !isDenial && sign.name === 'snow' ? COLD_SIGNS : [sign];
      for (const when of isTimeless ? [WHOLE_YEAR] : arcs) {
        for (const each of signs) yield { sign: each, happens: !isDenial, when, words, ...origin };
      }
    }
  }
}

function isWeather({ name }: Sign): boolean {
  return ['snow', 'frost', 'rain'].includes(name);
}

/** They may stand under a heading that reads as a place's entry. */
function climateLines({ canon: { world } }: Project): CanonLine[] {
  const entries = [...world.places, ...world.objects];
  return linesOn([...world.lines, ...entries.flatMap(({ lines }) => lines)], 'climate');
}

/** What canon says of its weather through the year. */
export const climateOf = fromNotes((project): readonly ClimateFact[] => {
  const { world, timeline } = project.canon;
  const hemisphere = world.hemisphere?.value === 'south' ? 'south' : 'north';
  return [...new Set([...world.lines, ...timeline.lines, ...climateLines(project)])].flatMap(
    (line) => [...factsOf(project, line, hemisphere)],
  );
});

/** Canon gives a season these days somewhere: "June to August is winter at the Cape". */
export function isSeasonInCanon(project: Project, season: Season, now: readonly Arc[]): boolean {
  return climateLines(project).some((line) => {
    const reading = readingOfLine(project, line);
    const times = allTimesIn(reading, project.calendar);
    return reading.sentences.some((sentence) => {
      const seasons = times.filter(
        ({ from, time }) => time.kind === 'season' && from >= sentence.from && from < sentence.to,
      );
      const [only, another] = seasons;
      if (another || only?.time.kind !== 'season' || only.time.season !== season) return false;
      const sides = [
        { from: sentence.from, to: only.from },
        { from: only.to, to: sentence.to },
      ];
      return sides
        .flatMap((side) => arcsIn(project, reading, side, 'north', false))
        .some((arc) => now.some((day) => meet(arc, day)));
    });
  });
}
