import { isPlural } from '../../../../../prose/claims/world/figures';
import { isCapitalised, wordAt } from '../../../../../prose/claims/world/tokens';
import { capitalised } from '../../../../../text/wording';
import { slotOf } from './slots';
import { type Fact, isFact, type Told } from './tellings';
import { clauseOf, thingIn, thingsCounted, valueIn } from './wording';

/** A statement that takes either of two values: "Odile’s van is" and "a Ford". */
export interface Statement {
  opening: string;
  /** A value as it follows the opening. */
  phrased: (value: string) => string;
}

const asItIs = (value: string) => value;
const withArticle = (value: string) => `${/^[aeiou]/i.test(value) ? 'an' : 'a'} ${value}`;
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
  age: (value) => `${value} old`,
  position: (value) => `at the ${value}`,
  aspect: (value) => `facing ${value}`,
  'injured side': (value) => `the ${value} one`,
};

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
  return label || lemma.replace(/(?<=ch|sh|s|x)$/, 'e') + 's';
}

function ofNumber(telling: Fact | Told): Statement {
  const { property, subject, count } = telling.detail;
  const thing =
    isFact(telling) && telling.thing ? telling.thing.name.replace(/^The /, 'the ') : undefined;
  const things = subject === undefined && !count ? '' : thingsCounted(telling);
  if (property === 'count') {
    const counted = pluralIn(telling);
    const isPlace = isFact(telling) && telling.thing?.kind === 'place' && !telling.own;
    return {
      opening: `The number of ${counted}${isPlace ? ` at ${thing}` : ''} is`,
      phrased: asItIs,
    };
  }
  const isWay = !telling.detail.frame && /^(?:mile|kilomet|km|league)/.test(things);
  const opening =
    property === 'sum'
      ? 'The sum is'
      : isWay
        ? 'The distance is'
        : `${capitalised(thing ?? 'it')} measures`;
  return { opening, phrased: (value) => `${value} ${things}`.trim() };
}

/** How to say what a telling gives, in a novelist's words. */
export function statementOf(telling: Fact | Told): Statement {
  const { family, bound } = slotOf(telling.detail);
  const { property } = telling.detail;
  if (family === 'count') return ofNumber(telling);
  const phrased = PHRASINGS[property];
  const isOfThing = telling.hosts.length > 0 && (phrased ?? (bound && property !== 'house number'));
  if (property === 'side')
    return {
      opening: `It is`,
      phrased: (value) => `the ${value} ${wordAt(telling.reading, telling.detail.subject ?? -1)}`,
    };
  if (!isOfThing)
    return { opening: `The ${property} in “${clauseOf(telling)}” is`, phrased: asItIs };
  const thing = thingIn(telling);
  const isItsName =
    thing.toLowerCase().includes(valueIn(telling).toLowerCase()) || telling.detail.frame === 'firm';
  if (isItsName && property === 'kind') return { opening: 'It is', phrased: withArticle };
  if (isItsName && property === 'name') return { opening: 'The name is', phrased: asItIs };
  const subject = property === 'injured side' ? thing.replace(/(?<= )(?=\S+$)/, 'injured ') : thing;
  return {
    opening: `${capitalised(subject.replaceAll("'", '’'))} ${isSeveral(telling) ? 'are' : 'is'}`,
    phrased: phrased ?? asItIs,
  };
}

/** What was understood from canon's words. */
export function meaningOf(fact: Fact): string {
  const { opening, phrased } = statementOf(fact);
  return `${opening} ${fact.detail.rough && fact.detail.count ? 'about ' : ''}${phrased(valueIn(fact))}`;
}
