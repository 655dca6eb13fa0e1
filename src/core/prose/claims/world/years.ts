import { claimAt, objectOf, subjectOf, sure } from '../..';
import { memoised } from '../../../text/memo';
import type { Reading } from '../../reading';
import type { Claim } from '../claim';
import { numeralsIn } from './figures';
import { carriesMeaning, termAt } from './terms';
import { around, isTagged, isWord, personAt, skipping, wordAt } from './tokens';
import { cue } from './vocabulary';

/** Something that is given a year. */
export interface Happening {
  /** The term of its verb or, for "the flood of 1902", of its noun. */
  what: string;
  /** A person's name, or the term of the thing that it happened to. */
  who: string | undefined;
  /** The term of the verb's object. */
  object: string | undefined;
  /** The token of `what`. */
  at: number;
}

export type YearClaim = Claim<Happening, 'year', number> & { at: number };

const VERB_REACH = 12;

function partyAt(reading: Reading, index: number | undefined): string | undefined {
  if (index === undefined) return undefined;
  const person = personAt(reading, index);
  if (person?.named) return person.name;
  return carriesMeaning(reading, index) ? termAt(reading, index) : undefined;
}

function nounHappening(reading: Reading, at: number): Happening | undefined {
  if (!isTagged(reading, at, 'NOUN', 'PROPN') || cue.times.has(reading.tokens[at]))
    return undefined;
  const isSingular = !wordAt(reading, at).endsWith('s');
  const what = termAt(reading, at);
  return isSingular ? { what, who: undefined, object: undefined, at } : undefined;
}

/** Notes drop the subject: "Joined the force in 1990" is said of the entry's own person. */
function verbHappening(reading: Reading, preposition: number): Happening | undefined {
  const { from } = around(reading, preposition, VERB_REACH);
  const isVerb = (at: number) =>
    isTagged(reading, at, 'VERB') || isWord(reading, at, 'dead', 'married');
  const opensNote = (at: number) => at === from && wordAt(reading, at).endsWith('ed');
  const isBreak = (at: number) => isWord(reading, at, ';', 'and', 'but', 'until', 'before');
  const ends = (at: number) => at < from || isVerb(at) || opensNote(at) || isBreak(at);
  const at = skipping(preposition - 1, -1, (index) => !ends(index));
  return at < from || isBreak(at) ? undefined : happeningOfVerb(reading, at);
}

export function happeningOfVerb(reading: Reading, at: number): Happening {
  const subject = subjectOf(reading, at);
  const who = subject ? partyAt(reading, subject.head) : sure(reading.implied)?.name;
  const object = partyAt(reading, objectOf(reading, at)?.head);
  return { what: wordAt(reading, at) === 'born' ? 'born' : termAt(reading, at), who, object, at };
}

function happeningsAt(reading: Reading, year: number): (Happening | undefined)[] {
  const before = wordAt(reading, year - 1);
  if (before === 'the') return [nounHappening(reading, year + 1)];
  // "in March 1902", "in the spring of 1902", "on 3 May, 1902".
  const isDatePart = (at: number): boolean =>
    cue.months.has(reading.tokens[at]) ||
    cue.times.has(reading.tokens[at]) ||
    isTagged(reading, at, 'NUM') ||
    (isWord(reading, at, 'of', 'the', ',') &&
      isDatePart(isWord(reading, at, 'the') ? at + 1 : at - 1));
  const isDateJoint = (at: number) => at > year - 6 && isDatePart(at);
  const opener = skipping(year - 1, -1, (at) => isDateJoint(at) || wordAt(reading, at) === 'back');
  if (wordAt(reading, opener) === 'of') return [nounHappening(reading, opener - 1)];
  if (isWord(reading, opener, 'born', 'died', 'founded', 'built', 'married')) {
    return [verbHappening(reading, opener + 1)];
  }
  if (!isWord(reading, opener, 'in', 'on', 'since')) return [];
  const isEvent =
    cue.events.has(reading.tokens[opener - 1]) && !isTagged(reading, opener - 1, 'VERB');
  return [isEvent ? nounHappening(reading, opener - 1) : verbHappening(reading, opener)];
}

export const yearsIn = memoised((reading: Reading): readonly YearClaim[] =>
  numeralsIn(reading).flatMap((numeral) => {
    if (!numeral.yearLike || isWord(reading, numeral.to, '-', '—', 'or')) return [];
    return happeningsAt(reading, numeral.from).flatMap((subject) => {
      if (!subject) return [];
      const claim = claimAt(reading, numeral, { subject, property: 'year', value: numeral.value });
      return { ...claim, at: numeral.from };
    });
  }),
);
