import { nounPhraseAt, positionsOf, subjectOf, textOf } from '../..';
import { memoised } from '../../../text/memo';
import type { Reading, TokenRange } from '../../reading';
import type { Claim } from '../claim';
import { type Count, countsIn } from './figures';
import { lazyClaim } from './lazy-claim';
import { termAt } from './terms';
import {
  around,
  isCapitalised,
  isTagged,
  isWord,
  nameFrom,
  only,
  personAt,
  skipping,
  wordAt,
} from './tokens';
import { cue, vocabulary } from './vocabulary';
import CUES from './words/cues.json';

/** A token of the place's name or noun; undefined where the text leaves it to be understood. */
type Place = number | undefined;

export type Shore = Claim<Place, 'shore', 'coastal' | 'inland'>;
/** The place lies at `degrees` clockwise from north of the place at `from`. */
export type Bearing = Claim<Place, 'bearing', { degrees: number; from: Place }>;
export type Distance = Claim<
  Place,
  'distance',
  { metres: number; rough: boolean; from: Place; count: Count }
>;
/** It is on a named river or street, `near` or `in` a named place, or on the north `bank`. */
export type Situation = Claim<Place, 'situation', { feature: string; name: string }>;

export type PlaceClaim = (Shore | Bearing | Distance | Situation) & { at: number };

const COMPASS = 'north northeast east southeast south southwest west northwest'.split(' ');
const UNITS: Readonly<Record<string, number>> = CUES.distances;
const A_FEW = 3;
const lying = vocabulary('be lie lay stand sit situate locate nestle perch build run flow');
const seaside = vocabulary('beach seafront harbour harbor lighthouse promenade esplanade');

/** The name or the noun that starts at `index`, past any article. */
function placeFrom(reading: Reading, index: number): Place {
  const start = isWord(reading, index, 'the') ? index + 1 : index;
  const name = nameFrom(reading, start);
  if (name && wordAt(reading, name.to) !== "'s") return name.to - 1;
  const noun = skipping(name ? name.to + 1 : start, 1, (at) => isTagged(reading, at, 'ADJ'));
  return isTagged(reading, noun, 'NOUN', 'PROPN') ? noun : undefined;
}

/**
 * The place that the words at `index` are said of: "Rye lay …", "Rye, a town …". `null` if they
 * are said of something else, such as a traveller.
 */
function placeBefore(reading: Reading, index: number): Place | null {
  const { from } = around(reading, index, 16);
  for (let at = index - 1; at >= from; at--) {
    const isName = isTagged(reading, at, 'PROPN') && !isTagged(reading, at + 1, 'NOUN', 'PROPN');
    const isApposed = isWord(reading, at + 1, ',', '—', '(') || at === index - 1;
    // In "an estate at Rye, east of Hythe", it is the estate that lies east.
    const isGoverned =
      (isWord(reading, at - 1, 'of', 'near') && !cue.settlements.has(reading.tokens[at - 2])) ||
      (isWord(reading, at - 1, 'at', 'in') && isTagged(reading, at - 2, 'NOUN'));
    if (isName && isApposed && !isGoverned) return at;
    // "The old mill on the east bank", "her cottage in Kent".
    const isOwned =
      isTagged(reading, at, 'NOUN') && at === index - 1 && !isTagged(reading, index, 'ADJ', 'NUM');
    if (
      isOwned &&
      isWord(
        reading,
        nounPhraseAt(reading, at)?.from ?? -1,
        'the',
        'his',
        'her',
        'my',
        'our',
        'their',
      )
    )
      return at;
    if (
      isOwned &&
      isTagged(reading, nounPhraseAt(reading, at)?.from ?? -1, 'PROPN') &&
      wordAt(reading, at - 1) === "'s"
    )
      return at;
    if (!isTagged(reading, at, 'VERB', 'AUX') || isTagged(reading, at - 1, 'ADJ', 'DET')) continue;
    const subject = subjectOf(reading, at)?.head;
    if (subject === undefined && !reading.implied) continue;
    if (!lying.has(reading.tokens[at])) return null;
    return subject !== undefined && personAt(reading, subject)?.inCanon ? null : subject;
  }
  return undefined;
}

function claimOf<Property extends string, Value>(
  reading: Reading,
  words: TokenRange,
  subject: Place | null,
  property: Property,
  value: Value,
) {
  if (subject === null) return [];
  return [lazyClaim(reading, words, { subject, property, value, at: words.from })];
}

function shoresIn(reading: Reading): PlaceClaim[] {
  const said = (['coastal', 'inland'] as const).flatMap((value) =>
    cue[value].allIn(reading).flatMap((words) => {
      // "the coastal town of Rye", "landlocked Rye".
      const noun = skipping(words.to, 1, (at) => cue.settlements.has(reading.tokens[at]));
      const name = nameFrom(reading, wordAt(reading, noun) === 'of' ? noun + 1 : noun);
      if (name) return claimOf(reading, words, name.to - 1, 'shore', value);
      if (noun === words.to && isTagged(reading, noun, 'NOUN')) return [];
      return claimOf(reading, words, placeBefore(reading, words.from), 'shore', value);
    }),
  );
  const shown = seaside.allIn(reading).flatMap((words) => {
    const name = isWord(reading, words.to, 'at', 'of') && nameFrom(reading, words.to + 1);
    const owner = wordAt(reading, words.from - 1) === "'s" ? words.from - 2 : undefined;
    return claimOf(reading, words, name ? name.to - 1 : (owner ?? null), 'shore', 'coastal');
  });
  return [...said, ...shown] as PlaceClaim[];
}

function bearingAt(reading: Reading, index: number): PlaceClaim[] {
  if (wordAt(reading, index - 1) === '-' || isTagged(reading, index + 1, 'PROPN', 'ADJ', 'NOUN'))
    return [];
  const to = wordAt(reading, index + 1) === '-' ? index + 3 : index + 1;
  const words = { from: index, to };
  const point = COMPASS.indexOf(
    textOf(reading, words)
      .toLowerCase()
      .replace(/-|wards?$/g, ''),
  );
  if (point < 0) return [];
  const bearing = (place: Place | null, from: Place) =>
    claimOf(reading, words, place, 'bearing', { degrees: point * 45, from }) as PlaceClaim[];
  const other = placeFrom(reading, to + 1);
  if (wordAt(reading, to) === 'of') {
    const isPart = isWord(reading, index - 2, 'in') && isWord(reading, index - 1, 'the');
    return isPart || other === undefined ? [] : bearing(placeBefore(reading, index), other);
  }
  // "Rye lay to the north"; "away to the north stood the mill".
  const isAside = isWord(reading, index - 2, 'to') && isWord(reading, index - 1, 'the');
  if (isAside || (lying.has(reading.tokens[index - 1]) && isTagged(reading, to, 'PUNCT'))) {
    const start = isAside ? index - 2 : index;
    const next = skipping(
      to,
      1,
      (at) => isWord(reading, at, ',', 'be') || lying.has(reading.tokens[at]),
    );
    const place = placeBefore(reading, start);
    return bearing(
      place === undefined
        ? (placeFrom(reading, next) ?? (reading.tokens[next + 1] ? null : undefined))
        : place,
      undefined,
    );
  }
  // "south from Rye to the sea at Hythe", "from Rye north to Hythe".
  const { from: start, to: end } = around(reading, index, 10);
  const next = (word: string, at: number) =>
    skipping(at, 1, (on) => on < end && wordAt(reading, on) !== word);
  const [origin, goal] = [
    next('from', start),
    Math.min(...['to', 'toward', 'towards', 'for'].map((word) => next(word, to))),
  ];
  if (goal >= end || (origin >= end && goal > to + 3)) return [];
  const name = skipping(goal + 1, 1, (at) => at < goal + 5 && !isCapitalised(reading, at));
  const place = (nameFrom(reading, name)?.to ?? 0) - 1;
  const destination = place < 0 ? placeFrom(reading, goal + 1) : place;
  return destination !== undefined
    ? bearing(destination, origin < end ? placeFrom(reading, origin + 1) : undefined)
    : [];
}

const LONG_UNITS = new Set(['mile', 'kilometre', 'kilometer', 'league']);
const FRACTIONS: Readonly<Record<string, number>> = { half: 0.5, quarter: 0.25 };

/** "A mile", "half a mile", "a quarter of a mile". */
function singleUnitAt(reading: Reading, noun: number): Count[] {
  if (wordAt(reading, noun - 1) !== 'a') return [];
  const start = wordAt(reading, noun - 2) === 'of' ? noun - 3 : noun - 2;
  const fraction = FRACTIONS[wordAt(reading, start)];
  const number = { from: fraction ? start : noun - 1, to: noun };
  const said = { subject: termAt(reading, noun), property: 'count', value: fraction ?? 1 } as const;
  return [lazyClaim(reading, number, { ...said, number, noun, rough: true, extent: 'unmarked' })];
}

function distanceOf(reading: Reading, count: Count): PlaceClaim[] {
  const unit =
    UNITS[
      (reading.tokens[count.noun]?.lemma ?? '')
        .replace(/meter$/, 'metre')
        .replace(/^km$/, 'kilometre')
    ];
  const isPart = count.extent === 'part' && !isWord(reading, count.number.from - 1, 'only', 'just');
  if (!unit || count.noun < count.number.to || isPart) return [];
  const isFew = isWord(reading, count.number.from - 1, 'few', 'several');
  const isWay = (at: number) =>
    cue.ways.has(reading.tokens[at]) ||
    COMPASS.includes(wordAt(reading, at)) ||
    isWord(reading, at, '-', "'", "'s", '’') ||
    (wordAt(reading, at) === 'of' && cue.ways.has(reading.tokens[at + 1]));
  const joint = skipping(count.noun + 1, 1, isWay);
  const distance = (place: Place | null, from: Place) =>
    claimOf(reading, count.number, place, 'distance', {
      metres: unit * count.value * (isFew ? A_FEW : 1),
      rough: count.rough || isFew,
      from,
      count,
    }) as PlaceClaim[];
  const first = placeFrom(reading, joint + 1);
  const isSecond = first !== undefined && isWord(reading, first + 1, 'to', 'from', 'and');
  if (isSecond && isWord(reading, joint, 'from', 'to', 'between')) {
    return distance(placeFrom(reading, first + 2) ?? null, first);
  }
  if (isWord(reading, joint, 'to') && first !== undefined) {
    const isWholeWay =
      count.extent === 'whole' || isWord(reading, count.number.from - 1, 'be', 'a', 'good', 'full');
    return isWholeWay ? distance(first, undefined) : [];
  }
  const subject = placeBefore(reading, count.number.from);
  if (
    isWord(reading, joint, 'from', 'of', 'outside', 'beyond', 'behind', 'past', 'above', 'below')
  ) {
    return first === undefined ? [] : distance(subject, first);
  }
  // "Two feet long" is a size.
  if (isWord(reading, joint - 1, 'long', 'across', 'wide', '-')) return [];
  return joint > count.noun + 1 ? distance(subject, undefined) : [];
}

/** "the river Tam", "the river, the Tam,", "the Tam river", "on Mill Street". */
function featureAt(reading: Reading, index: number): PlaceClaim[] {
  const word = wordAt(reading, index);
  const feature = cue.streets.has(reading.tokens[index]) ? 'street' : word;
  const isApposed = wordAt(reading, index + 1) === ',' && wordAt(reading, index + 2) === 'the';
  const after = feature === 'street' ? undefined : nameFrom(reading, index + (isApposed ? 3 : 1));
  const start =
    skipping(
      index - 1,
      -1,
      (at) => isTagged(reading, at, 'PROPN', 'ADJ') && isCapitalised(reading, at),
    ) + 1;
  const isTrailing = start < index && isCapitalised(reading, index);
  const to = feature === 'street' ? index + 1 : index;
  const name = after ?? (isTrailing ? { from: start, to } : undefined);
  if (!name) return [];
  const opener = skipping(Math.min(start, index) - 1, -1, (at) =>
    isTagged(reading, at, 'DET', 'NUM'),
  );
  const isSaidOf = isWord(reading, opener, 'on', 'in', 'at', 'beside', 'upon');
  const noun = isSaidOf && isTagged(reading, opener - 1, 'NOUN') ? opener - 1 : undefined;
  if (feature === 'street' && !isSaidOf && isTagged(reading, opener, 'ADP', 'CCONJ')) return [];
  const place = isSaidOf ? (placeBefore(reading, opener) ?? noun) : undefined;
  const value = { feature, name: textOf(reading, name) };
  return claimOf(reading, name, place, 'situation', value);
}

function nearnessAt(reading: Reading, index: number): PlaceClaim[] {
  const name = nameFrom(reading, index + 1);
  if (!name || isWord(reading, name.to, "'s", "'") || personAt(reading, name.from)?.inCanon)
    return [];
  if (cue.streets.has(reading.tokens[name.to - 1])) return [];
  if (cue.months.has(reading.tokens[name.from]) || cue.feasts.has(reading.tokens[name.from]))
    return [];
  const feature = wordAt(reading, index) === 'in' ? 'in' : 'near';
  const value = { feature, name: textOf(reading, name) };
  return claimOf(reading, name, placeBefore(reading, index), 'situation', value);
}

/** "on the north bank", "on the east coast". */
function sideAt(reading: Reading, index: number): PlaceClaim[] {
  const point = wordAt(reading, index - 1).replace(/ern$/, '');
  if (!COMPASS.includes(point) || !isWord(reading, index - 3, 'on')) return [];
  const value = { feature: reading.tokens[index]?.lemma ?? '', name: point };
  return claimOf(reading, only(index - 1), placeBefore(reading, index - 3), 'situation', value);
}

/** What a text says of where places are. */
export const placeClaimsIn = memoised((reading: Reading): readonly PlaceClaim[] => {
  const points = COMPASS.flatMap((point) => [point, `${point}ward`, `${point}wards`]);
  const features = [...cue.streets.allIn(reading), ...positionsOf(reading, ['river']).map(only)];
  return [
    ...shoresIn(reading),
    ...positionsOf(reading, points).flatMap((index) => bearingAt(reading, index)),
    ...[
      ...countsIn(reading),
      ...positionsOf(reading, LONG_UNITS).flatMap((at) => singleUnitAt(reading, at)),
    ].flatMap((count) => distanceOf(reading, count)),
    ...cue.sides.allIn(reading).flatMap(({ from }) => sideAt(reading, from)),
    ...features.flatMap(({ from }) => featureAt(reading, from)),
    ...positionsOf(reading, ['near', 'outside', 'at', 'in']).flatMap((at) =>
      nearnessAt(reading, at),
    ),
  ];
});

export function compassPoint(degrees: number): string {
  return (COMPASS[Math.round(degrees / 45) % 8] ?? '').replace(/(?<=th)(?=[ew])/, '-');
}
