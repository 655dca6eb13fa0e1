import type { CanonLine, World } from '../canon';
import latitudes from './latitudes.json';

type Zone = NonNullable<World['hemisphere']>['value'];
type Signs = readonly (readonly [Zone, RegExp])[];

const OWN_SEASONS =
  /\b(?:no|without|two|three|five|six|seven|eight) (?:real |true )?seasons\b|\b(?:seasons?|winters?|summers?) (?:that |can |may )?(?:last|run)s? (?:for )?(?:\w+ )?(?:years|decades|generations)|\b(?:eternal|endless|perpetual|permanent|everlasting) (?:winter|summer|spring|night)|\bwet and (?:a )?dry seasons?|\btidally locked|\b(?:generation ship|space station|starship)\b/i;

/** A ship or a dome may keep the seasons of Earth. */
const BORROWED_SEASONS: Signs = [
  ['south', /\bsouthern seasons\b/i],
  ['north', /\b(?:northern|Earth(?:['’]s)?) seasons\b/i],
];
const STATED: Signs = [
  ['south', /southern[ -]hemisphere|^south(?:ern)?\b(?= and|[,.;]|$)|남반구|南半球/i],
  ['north', /northern[ -]hemisphere|^north(?:ern)?\b(?= and|[,.;]|$)|북반구|北半球/i],
];
const CLIMATE: Signs = [['none', /(?<!sub-?)\btropic(?:al|s)\b|\bequatorial\b/i]];
const PLACES: Signs = Object.entries(latitudes).map(
  ([zone, names]) =>
    [zone as Zone, new RegExp(`(?<![A-Za-z])(?:${names.join('|')})(?![a-z])`)] as const,
);

export function zoneOfPlace(text: string): Zone | undefined {
  return PLACES.find(([, names]) => names.test(text))?.[0];
}

/** Lines that point both ways leave seasons unchecked, rather than checked against a guess. */
function zoneBy(signs: Signs, lines: readonly CanonLine[]): World['hemisphere'] {
  const found = lines.flatMap(({ text, span }) =>
    signs.filter(([, sign]) => sign.test(text)).map(([value]) => ({ value, span })),
  );
  const [first] = found;
  return first && found.some(({ value }) => value !== first.value)
    ? { ...first, value: 'none' }
    : first;
}

/** The hemisphere is rarely named outright; a country usually is. */
export function hemisphereOf(
  world: readonly CanonLine[],
  premise: readonly CanonLine[],
): World['hemisphere'] {
  const on = (...topics: CanonLine['topic'][]) =>
    world.filter(({ topic }) => topics.includes(topic));
  const opening = world.slice(0, 3);
  const primary = world.filter(({ label }) => /location|^setting|country/i.test(label));
  const mayNameHemisphere = world.filter(
    ({ topic, text }) => topic === 'climate' || /hemisphere|半球|반구/i.test(text),
  );
  return (
    zoneBy(BORROWED_SEASONS, world) ??
    zoneBy([['none', OWN_SEASONS]], [...on('climate', 'setting', 'rule'), ...opening]) ??
    zoneBy(STATED, mayNameHemisphere) ??
    zoneBy(CLIMATE, on('climate')) ??
    zoneBy(PLACES, primary) ??
    zoneBy(PLACES, [...on('setting', 'climate'), ...opening]) ??
    zoneBy(
      PLACES,
      premise.filter(({ topic }) => topic === 'setting'),
    )
  );
}
