import { sentenceOf } from '../..';
import { memoised } from '../../../text/memo';
import type { Reading, TokenRange } from '../../reading';
import { type Amount, amountsIn } from './amounts';
import { CUES, firstSentence, isInOpening, isNarration, isStated } from './setting';

/** Words that move the story on: "the next morning", "three weeks later". */
export interface Shift extends TokenRange {
  /** In whole days. `most` is infinite where the words set no limit. */
  least: number;
  most: number;
  /** The words count from the moment before them, and can be held against the calendar. */
  measured: boolean;
  amount?: Amount;
}

const A_FORTNIGHT = 14;

const WORDED = [
  { cue: CUES.sameDay, least: 0, most: 0, measured: true },
  { cue: CUES.nextDay, least: 1, most: 1, measured: true },
  { cue: CUES.dayAfterNext, least: 2, most: 2, measured: true },
  { cue: CUES.overnight, least: 0, most: 1, measured: false },
  { cue: CUES.someDays, least: 0, most: 14, measured: false },
  { cue: CUES.longer, least: 0, most: Infinity, measured: false },
];

function countedShift(reading: Reading, amount: Amount): Shift[] {
  if (amount.form === 'ordinal') return [];
  const later = CUES.laterBy.startingAt(reading, amount.to);
  const another = reading.tokens[amount.from]?.word === 'another';
  const waited = CUES.waited.endingBefore(reading, amount.from);
  if (!later && !another && !waited && !CUES.anotherOf.endingBefore(reading, amount.from))
    return [];
  if (amount.days < 0.25) return [];
  const measured = later !== undefined || another;
  // A long time moves the story only where it leads its sentence: "For a year she waited".
  const leads = amount.from - sentenceOf(reading, amount.from).from <= 3;
  if (!measured && !leads && amount.days > A_FORTNIGHT) return [];
  // "Had not slept in a week" looks back.
  if (!measured && !isStated(reading, amount.from)) return [];
  const isExact = amount.form === 'count' && amount.unit === 'day' && amount.days < 10;
  const [least, most] = isExact ? [amount.days, amount.days] : [amount.least, amount.most];
  return [
    {
      from: amount.from,
      to: later?.to ?? amount.to,
      least: measured ? Math.floor(least) : 0,
      most: Math.ceil(most),
      measured,
      amount,
    },
  ];
}

/** "By Monday he had mended it", as a scene opens, brings the story up to the scene's date. */
function leadsUp(reading: Reading, { from, to }: TokenRange): boolean {
  return (
    reading.tokens[from]?.word === 'by' &&
    isInOpening(reading, from) &&
    reading.tokens.slice(to, to + 4).some(({ word }) => word === 'had')
  );
}

/** The narration's own shifts, in order of position. */
export const shiftsIn = memoised((reading: Reading): readonly Shift[] =>
  [
    ...WORDED.flatMap(({ cue, ...days }) => cue.foundIn(reading).map((at) => ({ ...at, ...days }))),
    ...CUES.longerFrom
      .foundIn(reading)
      .filter(({ from }) => from - sentenceOf(reading, from).from <= 1 && isStated(reading, from))
      .map((at) => ({ ...at, least: 0, most: Infinity, measured: false })),
    ...amountsIn(reading).flatMap((amount) => countedShift(reading, amount)),
  ]
    .filter(({ from }) => isNarration(reading, from))
    .filter(({ from }) => isStated(reading, from, 'earlier', 'negation', 'habit'))
    .filter((shift) => shift.measured || !leadsUp(reading, shift))
    .sort((a, b) => a.from - b.from),
);

/** How far into its first sentence a scene may place itself: "It was not until the next day that". */
const OPENING_WORDS = 8;

/** A line such as "Twelve years earlier", which steps back. */
function stepBack(reading: Reading): Shift | undefined {
  const [amount] = amountsIn(reading);
  const cue = amount && CUES.earlierBy.startingAt(reading, amount.to);
  const sentence = reading.sentences[reading.tokens[amount?.from ?? 0]?.sentence ?? 0];
  if (
    !cue ||
    !sentence ||
    amount.from > 12 ||
    sentence.to - sentence.from > cue.to - amount.from + 2
  )
    return undefined;
  const bounds = { least: -Math.ceil(amount.most), most: Math.min(-1, -Math.floor(amount.least)) };
  return { from: amount.from, to: cue.to, ...bounds, measured: true, amount };
}

/** The words with which a scene says how long after the last one it is. */
export function openingShift(reading: Reading): Shift | undefined {
  const end = reading.sentences[firstSentence(reading)] ?? { from: 0, to: 0 };
  const shift = shiftsIn(reading).find(({ from, measured }) => measured && from < end.to);
  if (!shift) return stepBack(reading);
  // "The day after the funeral" counts from the funeral, and not from the last scene.
  if (CUES.afterSomething.endingBefore(reading, shift.to)) return undefined;
  // "She was better the next day, and on the third day she got up" only leads up to the scene.
  if (shiftsIn(reading).some(({ from, most }) => from >= shift.to && from < end.to && most > 1))
    return undefined;
  const sentence = reading.sentences[reading.tokens[shift.from]?.sentence ?? 0] ?? end;
  const lead = reading.tokens.slice(sentence.from, shift.from);
  const followsAct =
    lead.length > OPENING_WORDS || lead.some(({ word }) => [',', ';', 'and', 'had'].includes(word));
  const isAnother = reading.tokens[shift.from]?.word === 'another';
  return followsAct || (isAnother && lead.length > 0 && lead.at(-1)?.word !== '—')
    ? undefined
    : shift;
}
