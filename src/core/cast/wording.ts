import type { Sighting } from './sightings';
import type { LookClaim } from '../prose/claims/people/features';
import type { Feature, Look } from '../prose/claims/people/scales';
import { wordAt, wordSet } from '../prose/claims/people/vocabulary';
import { inWords } from '../text/numbers';
import lists from './words.json';

const NOUNS: Partial<Record<Feature, string>> = {
  hair: 'hair',
  length: 'hair',
  texture: 'hair',
  fullness: 'hair',
  glasses: 'glasses',
  eyes: 'eyes',
  skin: 'skin',
};

/** Words that name a look without being able to stand before its noun. */
const NOT_ADJECTIVES =
  /ness$|s$|est$|^red-?head|^brunet|of an?$|^(built|little|tower(ed|s)) |-top$/;
const THINGS = wordSet(lists.notAdjectives);

const isAdjective = (typed: string) => !NOT_ADJECTIVES.test(typed) && !THINGS.has(typed);

export const isMeasure = (typed: string) => /\d|^(four|five|six|seven)[ -](?!footer)/i.test(typed);

/** A look as an adjective, in the writer's own word where that will serve: "auburn", "left-handed". */
export function adjectiveFor(feature: Feature, look: Look, words: string): string {
  const [point = ''] = look.points;
  const typed = words.toLowerCase();
  if (feature === 'hand') return look.points.length > 1 ? typed : `${point}-handed`;
  const isNamedThing =
    look.manner === 'implied' &&
    !THINGS.has(typed) &&
    !/ness$|height$|stature$|inches$/.test(typed);
  if (isNamedThing || isAdjective(typed) || isMeasure(typed)) return typed;
  return point.replace(/\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`);
}

/** What follows a name: "has black hair", "is tall", "has a beard". */
export function predicateFor(feature: Feature, look: Look, words: string): string {
  const adjective = adjectiveFor(feature, look, words);
  const other = look.than?.other[0]?.person.name;
  if (other) return `is ${look.points[0] === 'tall' ? 'taller' : 'shorter'} than ${other}`;
  if (feature === 'coat' || feature === 'tooth' || feature === 'complexion')
    return `has ${/^[aeiou]/.test(adjective) ? 'an' : 'a'} ${adjective} ${feature}`;
  if (feature === 'sight') return look.points[0] === 'blind' ? 'is blind' : `has ${adjective} eyes`;
  if (look.points[0] === 'shaven' && !/shaven/.test(adjective))
    return /beard$|ustache$/.test(adjective) ? `has no ${adjective}` : 'is clean-shaven';
  if (look.points[0] === 'bald' && /^no/.test(adjective)) return 'has no hair';
  if (/^(to|past|below|down) /.test(adjective)) return `has hair ${adjective}`;
  if (
    look.manner === 'implied' &&
    !['hand', 'hair', 'eyes'].includes(feature) &&
    adjective === words.toLowerCase()
  ) {
    return `has ${/s$|^hair\b/.test(adjective) ? '' : 'a '}${adjective}`;
  }
  if (look.points[0] === 'shaved') return 'has a shaved head';
  if (feature === 'beardColour') return `has ${adjective} facial hair`;
  const noun = /^(bald|hairless)/.test(adjective) ? undefined : NOUNS[feature];
  return noun ? `has ${adjective} ${noun}` : `is ${adjective}`;
}

/** Another adjective could take its place. In "dark as peat" or "like emeralds" none could. */
export function isReplaceable(
  { claim, reading, words }: Sighting<LookClaim>,
  other: string,
): boolean {
  // A measure gives way only to a measure, and "a beanpole" to nothing.
  const isOfFigure = /^(height|build|sight)$/.test(claim.property);
  if (isOfFigure && (isMeasure(words) !== isMeasure(other) || claim.property === 'sight'))
    return false;
  if (isOfFigure && !isMeasure(words) && !isAdjective(words.toLowerCase())) return false;
  const { from, to } = claim.tokens;
  const isFigure =
    wordAt(reading, to) === 'as' ||
    (/^(like|of|as)$/.test(wordAt(reading, from - 1)) && reading.tokens[to]?.tag !== 'NOUN');
  return claim.value.manner === 'stated' && !isFigure;
}

/** An age in the form of the one that it replaces: figures or words. */
export function ageLike(typed: string, age: number): string | undefined {
  if (/(st|nd|rd|th|ies|0s|teens)$/i.test(typed)) return undefined;
  return /\d/.test(typed) ? String(age) : inWords(age);
}
