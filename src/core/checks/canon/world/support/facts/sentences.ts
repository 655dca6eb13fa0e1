import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import { isPlural } from '../../../../../prose/claims/world/figures';
import { isCapitalised, isWord, wordAt } from '../../../../../prose/claims/world/tokens';
import { capitalised } from '../../../../../text/wording';
import { slotOf } from './slots';
import { type Fact, isFact, type Told } from './tellings';
import { clauseOf, inSentence, thingIn, thingsCounted, valueIn } from './wording';

/** A statement that takes either of two values: "Odile’s van is" and "a Ford". */
export interface Statement {
  opening: string;
  /** A value as it follows the opening. */
  phrased: (value: string) => string;
}

const asItIs = (value: string) => value;
const withArticle = (value: string) =>
  /[^s]s$/.test(value) && !/^\p{Lu}/u.test(value)
    ? value
    : `${/^[aeiou]/i.test(value) ? 'an' : 'a'} ${value}`;
const onFloor = (value: string) =>
  value === 'upstairs'
    ? value
    : /^(?:basement|cellar|attic|garret|penthouse)$/.test(value)
      ? `in the ${value}`
      : `on the ${value} floor`;

const PHRASINGS: Readonly<Record<string, Statement['phrased']>> = {
  kind: withArticle,
  make: (value) => withArticle(capitalised(value)),
  tree: withArticle,
  trade: withArticle,
  'kind of building': withArticle,
  gem: (value) => `set with ${value}`,
  floor: onFloor,
  name: (value) => `called ${value}`,
  street: (value) => `in ${value}`,
  number: (value) => `number ${value}`,
  'serial number': (value) => `number ${value}`,
  age: (value) => `${value} old`,
  position: (value) => `at the ${value}`,
  aspect: (value) => `facing ${value}`,
  view: (value) => `facing the ${value}`,
  medium: (value) => `in ${value}`,
  planting: (value) => `of ${value}`,
  'injured side': (value) => `the ${value} one`,
};

/** These make sense only with their noun: "an oil stove", "a tin mine". */
const SORTS = new Set([
  'fuel',
  'fruit',
  'produce',
  'crop',
  'herd',
  'piano',
  'church',
  'size',
  'movement',
]);

function isSeveral(telling: Fact | Told): boolean {
  if (isFact(telling) && telling.own) return telling.thing?.plural ?? false;
  const at = telling.hosts[0]?.at ?? -1;
  return isPlural(telling.reading, at) && !isCapitalised(telling.reading, at);
}

/** "Arches", whether the text has "five arches", "five-arched" or "the only arch". */
function pluralIn(telling: Fact | Told): string {
  const { subject = -1, noun = '' } = telling.detail;
  if (subject >= 0 && isPlural(telling.reading, subject)) return wordAt(telling.reading, subject);
  const label =
    isFact(telling) && subject < 0 && noun !== 'storey'
      ? telling.note.line.label.toLowerCase()
      : '';
  if (noun === 'die' || noun === 'people') return noun === 'die' ? 'dead' : noun;
  const lemma = noun === 'storey' ? noun : (telling.reading.tokens[subject]?.lemma ?? noun);
  return (
    label ||
    lemma
      .replace(/(?<=ch|sh|s|x)$/, 'e')
      .replace(/(?<=[^aeiou])y$/, 'ie')
      .replace(/man$/, 'men')
      .replace(/(?<!men)$/, 's')
  );
}

function ofNumber(telling: Fact | Told): Statement {
  const { property, subject, count, frame } = telling.detail;
  const thing = isFact(telling) ? telling.thing : undefined;
  const name = thing && inSentence(thing.name);
  if (property === 'count') {
    const isPlace = isFact(telling) && thing?.kind === 'place' && !telling.own;
    return {
      opening: `The number of ${pluralIn(telling)}${isPlace ? ` at ${name}` : ''} is`,
      phrased: asItIs,
    };
  }
  const unit = subject === undefined && !count ? '' : thingsCounted(telling);
  const isWay = !frame && /^(?:mile|kilomet|km|league)/.test(unit);
  const figure =
    property === 'sum' ? 'sum' : isWay ? 'distance' : `measurement${name ? ` for ${name}` : ''}`;
  const area = isWord(telling.reading, (subject ?? 0) - 1, 'square', 'cubic')
    ? `${wordAt(telling.reading, (subject ?? 0) - 1)} `
    : '';
  const units = area + unit.replace(/^foot$/, 'feet');
  return { opening: `The ${figure} is`, phrased: (value) => `${value} ${units}`.trim() };
}

/** Whether there is a thing to make the subject of a sentence. */
export function isOfThing({ detail, hosts }: Fact | Told): boolean {
  const { property } = detail;
  const isPhrased = property in PHRASINGS || (slotOf(detail).bound && property !== 'house number');
  return isPhrased && hosts.length > 0;
}

/** A roof is "of" a house, and a stove is "at" it. */
function subjectIn(telling: Fact | Told): string {
  const noun = telling.reading.tokens[telling.hosts[0]?.at ?? -1];
  const isPlace = isFact(telling) && telling.thing?.kind === 'place';
  const isPart = telling.detail.noun ?? (thingWords.parts.has(noun) || thingWords.shells.has(noun));
  return thingIn(telling, isPlace && !isPart ? 'at' : 'of').replaceAll("'", '’');
}

/** What it is that has a name: "barge", "landlady". */
function roleIn(telling: Fact | Told): string | undefined {
  if (isFact(telling) && telling.inName) return telling.thing?.called[0];
  return telling.reading.tokens[telling.detail.subject ?? -1]?.lemma;
}

/** How to say what a telling gives, in a novelist's words. */
export function statementOf(telling: Fact | Told): Statement {
  const { reading, detail } = telling;
  const { property, words } = detail;
  if (slotOf(detail).family === 'count') return ofNumber(telling);
  if (property === 'side')
    return {
      opening: 'It is',
      phrased: (value) => `the ${value} ${wordAt(reading, detail.subject ?? -1)}`,
    };
  if (property === 'serial number' && !isOfThing(telling))
    return { opening: 'The number is', phrased: asItIs };
  if (!isOfThing(telling))
    return { opening: `The ${property} in “${clauseOf(telling)}” is`, phrased: asItIs };
  const thing = subjectIn(telling);
  const isItsName = thing.toLowerCase().includes(valueIn(telling).toLowerCase());
  if (isItsName && property.startsWith('kind')) return { opening: 'It is', phrased: withArticle };
  if (detail.frame === 'firm')
    return { opening: `The ${wordAt(reading, words.to)} is`, phrased: (value) => `the ${value}` };
  const role = isItsName && property === 'name' ? roleIn(telling) : undefined;
  if (role) return { opening: `The ${role} is`, phrased: (value) => `called ${value}` };
  if (isItsName && property === 'name') return { opening: 'The name is', phrased: asItIs };
  const subject = property === 'injured side' ? thing.replace(/(?<= )(?=\S+$)/, 'injured ') : thing;
  const several = isSeveral(telling);
  const noun = wordAt(reading, detail.subject ?? -1);
  const ofSort = (value: string) => withArticle(`${value} ${noun}`.trim());
  return {
    opening: `${capitalised(subject)} ${several ? 'are' : 'is'}`,
    phrased: PHRASINGS[property] ?? (SORTS.has(property) ? ofSort : asItIs),
  };
}
