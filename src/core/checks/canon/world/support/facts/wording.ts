import { textOf } from '../../../../../prose';
import { partNamedBy } from '../../../../../prose/claims/world/details/described';
import { qualityOf, widerNouns } from '../../../../../prose/claims/world/qualities';
import {
  around,
  isTagged,
  isWord,
  singular,
  skipping,
  wordAt,
} from '../../../../../prose/claims/world/tokens';
import { inWords } from '../../../../../text/numbers';
import { numberLike } from '../counts';
import { partIn } from '../things';
import { ownersIn } from './picking';
import { isName } from './referents';
import { slotOf } from './slots';
import { type Fact, isFact, type Telling, type Told } from './tellings';

const CLAUSE_REACH = 7;
const BREAKS = [';', 'but', 'while', '(', ')', '—', 'who', 'which', ',', 'and'];

export function clauseOf({ reading, detail: { words } }: Telling): string {
  const [first, last] = [
    around(reading, words.from, CLAUSE_REACH).from,
    around(reading, words.to - 1, CLAUSE_REACH).to,
  ];
  const isInside = (at: number) =>
    at >= first && at < last && !BREAKS.includes(wordAt(reading, at));
  const clause = {
    from: skipping(words.from - 1, -1, isInside) + 1,
    to: skipping(words.to, 1, isInside),
  };
  return textOf(reading, clause).replace(/[.\s]+$/, '');
}

export const inSentence = (name: string) => name.replace(/^The /, 'the ').replace(/ \(.*\)$/, '');

/** "Odile’s bicycle", "Marram Hall", "the roof of Marram Hall". */
export function thingIn(telling: Fact | Told, joint = 'of'): string {
  const { reading, hosts, detail } = telling;
  const thing = isFact(telling) ? telling.thing : undefined;
  if (thing && isFact(telling) && telling.own) return inSentence(thing.name);
  const stated = hosts.filter(({ wider, at }) => !wider && at !== undefined);
  // In "her car is a red Volvo", the thing is her car.
  const host =
    stated.find(isName) ??
    stated.find(
      (one) => one.at !== detail.words.from && !qualityOf(reading.tokens[one.at ?? -1]),
    ) ??
    hosts[0];
  const at = host?.at ?? detail.words.from;
  if (detail.person) return detail.person;
  const part = isFact(telling) && host?.at === undefined && partIn(telling.note);
  if (part && thing) return `the ${part} of ${inSentence(thing.name)}`;
  if (host && isName(host))
    return textOf(reading, { from: at + 1 - host.key.split(' ').length, to: at + 1 });
  const word = wordAt(reading, at);
  const isKind = at === detail.words.from || /^\p{Lu}/u.test(reading.tokens[at]?.text ?? '');
  const wider = isKind && qualityOf(reading.tokens[at])?.kind ? widerNouns(word)[0] : undefined;
  const isCompound =
    isTagged(reading, at - 1, 'NOUN') &&
    !qualityOf(reading.tokens[at - 1]) &&
    at - 1 >= detail.words.to;
  const compound = isCompound ? `${wordAt(reading, at - 1)} ${word}` : word;
  const isImplied =
    detail.noun !== undefined &&
    slotOf(detail).family !== 'count' &&
    detail.property !== 'injured side';
  const noun = isImplied
    ? /^(?:roof|tree|boat)$/.test(detail.noun ?? '')
      ? detail.noun
      : ((word.endsWith('ed') ? partNamedBy(word) : undefined) ?? word)
    : (wider ?? compound);
  const [owner] = thing ? [] : ownersIn(telling, host);
  return owner
    ? `${owner}’s ${noun}`
    : `the ${noun}${thing ? ` ${joint} ${inSentence(thing.name)}` : ''}`;
}

export function thingsCounted({ reading, detail: { subject, count, noun = '' } }: Telling): string {
  const word = wordAt(reading, subject ?? -1);
  if (noun === 'die' && subject === undefined) return 'dead';
  return noun === 'storey' || !/\p{L}/u.test(word) ? `${count?.subject ?? noun}s` : word;
}

/** What a detail answers: "The colour of Odile’s bicycle". Findings' ids are made from it. */
export function topicOf(telling: Fact | Told): string {
  const { family } = slotOf(telling.detail);
  const { property } = telling.detail;
  const entry = isFact(telling) ? telling.note.entry : undefined;
  if (property === 'sum' && telling.detail.subject === undefined)
    return `The sum in “${clauseOf(telling)}”`;
  if (family === 'count')
    return `The number of ${thingsCounted(telling)}${entry ? ` (${entry.name})` : ''}`;
  const isOfThing = telling.hosts.length > 0 && family !== 'detail';
  if (isOfThing) return `The ${property} of ${thingIn(telling)}`;
  const thing = isFact(telling) ? telling.thing : undefined;
  return `The ${property === 'age at the time' ? 'age' : property} in “${thing ? `${thing.name}: ` : ''}${clauseOf(telling)}”`;
}

/** A telling's words for its value. */
export function valueIn(telling: Fact | Told): string {
  const { reading, detail } = telling;
  if (isFact(telling) && telling.inName) return telling.inName;
  if (detail.property === 'count' && detail.value === 1) return 'one';
  if (detail.count?.extent === 'least') return `at least ${inWords(detail.count.value)}`;
  const words = textOf(reading, detail.words);
  if (detail.property === 'gem') return singular(words.toLowerCase());
  if (detail.property === 'injured side') return words.toLowerCase();
  const isMake = /^\p{Lu}/u.test(reading.tokens[detail.words.to]?.text ?? '');
  const isProper =
    detail.property === 'kind'
      ? isMake || (detail.words.from > 0 && !isWord(reading, detail.words.from - 1, '.'))
      : slotOf(detail).family === 'name';
  return !isProper && /^(?:quality|count)$/.test(slotOf(detail).family)
    ? words.toLowerCase()
    : words;
}

/** The other telling's value, in words that can stand where the passage has its own. */
export function valueFor(told: Told, other: Fact | Told): string {
  const { value } = other.detail;
  const isNumber = slotOf(other.detail).family === 'count' && typeof value === 'number';
  return isNumber ? numberLike(valueIn(told), value, valueIn(other)) : valueIn(other);
}

/** Whether putting one telling's words for the other's leaves a sentence. */
export function areSwappable(told: Told, other: Fact | Told): boolean {
  const { reading, detail } = told;
  const words = [valueIn(told), valueIn(other)];
  if (detail.property === 'cause of death' || wordAt(reading, detail.words.from - 1) === '-')
    return false;
  if (slotOf(detail).family === 'count')
    return !words.some((word) => /^(?:hundred|thousand|dozen|at least|one$)/i.test(word));
  if (detail.property === 'floor')
    return !words.some((word) => /^(?:basement|attic|upstairs)/.test(word));
  // "Granite" cannot stand for "brickwork".
  if (words.some((word) => word.endsWith('work'))) return false;
  const isPlain =
    slotOf(detail).family !== 'detail' || /^(?:place|length of time)$/.test(detail.property);
  const [one, another] = words.map((word) => word.endsWith('s'));
  return (
    (isPlain || one === another) &&
    (detail.noun !== 'roof' || wordAt(reading, detail.words.to) === 'roof')
  );
}
