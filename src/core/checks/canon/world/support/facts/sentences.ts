import { textOf } from '../../../../../prose';
import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import { isPlural } from '../../../../../prose/claims/world/figures';
import { isCapitalised, wordAt } from '../../../../../prose/claims/world/tokens';
import { capitalised, listed } from '../../../../../text/wording';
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
  /[^s]s$/.test(value) && !/^\p{Lu}/u.test(value) ? value : `${/^[aeiou]/i.test(value) ? 'an' : 'a'} ${value}`;
const onFloor = (value: string) =>
  value === 'upstairs'
    ? value
    : /^(?:basement|cellar|attic|garret|penthouse)$/.test(value)
      ? `in the ${value}`
      : `on the ${value} floor`;
const theOne = (value: string) => `the ${value.toLowerCase()} one`;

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
  side: theOne,
  'injured side': theOne,
};

/** These make sense only with their noun: "an oil stove", "a tin mine". */
const SORTS = new Set(['fuel', 'fruit', 'produce', 'crop', 'herd', 'piano', 'church', 'size']);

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
  return label || lemma.replace(/(?<=ch|sh|s|x)$/, 'e').replace(/(?<=[^aeiou])y$/, 'ie').replace(/man$/, 'men').replace(/(?<!men)$/, 's');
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
  const figure = property === 'sum' ? 'sum' : isWay ? 'distance' : `measurement${name ? ` for ${name}` : ''}`;
  const units = unit.replace(/^foot$/, 'feet');
  return { opening: `The ${figure} is`, phrased: (value) => `${value} ${units}`.trim() };
}

/** Whether there is a thing to make the subject of a sentence. */
function isOfThing({ detail, hosts }: Fact | Told): boolean {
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

/** How to say what a telling gives, in a novelist's words. */
export function statementOf(telling: Fact | Told): Statement {
  const { reading, detail } = telling;
  const { property, words } = detail;
  if (slotOf(detail).family === 'count') return ofNumber(telling);
  if (property === 'serial number' && !isOfThing(telling)) return { opening: 'The number is', phrased: asItIs };
  if (!isOfThing(telling))
    return { opening: `The ${property} in “${clauseOf(telling)}” is`, phrased: asItIs };
  const thing = subjectIn(telling);
  const isItsName = thing.toLowerCase().includes(valueIn(telling).toLowerCase());
  if (isItsName && property === 'kind') return { opening: 'It is', phrased: withArticle };
  if (detail.frame === 'firm')
    return { opening: `The ${wordAt(reading, words.to)} is`, phrased: (value) => `the ${value}` };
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

/** A sentence for a fact, unless that would say more than was understood. */
function sentenceFor(fact: Fact): string | undefined {
  const { detail, hosts } = fact;
  const isCount = slotOf(detail).family === 'count';
  const isClear = isCount
    ? detail.subject === undefined && detail.property === 'count'
    : isOfThing(fact) && (fact.own || hosts.some(({ certainty, doubtful }) => certainty > 0.9 && !doubtful));
  if (!isClear) return undefined;
  const { opening, phrased } = statementOf(fact);
  return opening === 'It is' ? undefined : `${opening} ${phrased(valueIn(fact))}`;
}

/** A fact's words, with the noun that they stand before or after: "three legs", "£40". */
function wordsOf({ reading, detail }: Fact): string {
  const { words, subject = words.from } = detail;
  const isBeside = subject >= words.from - 1 && subject < words.to + 3;
  const noun = slotOf(detail).bound && isBeside ? subject : words.from;
  return `“${textOf(reading, { from: Math.min(noun, words.from), to: Math.max(noun + 1, words.to) })}”`;
}

/** What was understood from one line of canon. */
export function meaningsOf(facts: readonly Fact[]): string[] {
  const inLine = facts.filter(({ inName }) => !inName).toSorted((a, b) => a.detail.words.from - b.detail.words.from);
  const sentences = inLine.map(sentenceFor);
  const loose = new Set(inLine.filter((_, at) => !sentences[at]).map(wordsOf));
  const kept = loose.size > 0 ? [`A retelling must keep ${listed([...loose])}`] : [];
  return [...sentences.filter((sentence) => sentence !== undefined), ...kept];
}
