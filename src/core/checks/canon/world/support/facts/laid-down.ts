import { sentenceOf, stancesAt } from '../../../../../prose';
import type { Detail } from '../../../../../prose/claims/world/details';
import { beforePhrase, isPossessed } from '../../../../../prose/claims/world/details/runs';
import { termAt } from '../../../../../prose/claims/world/terms';
import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import {
  isCapitalised,
  isTagged,
  isWord,
  singular,
  wordAt,
} from '../../../../../prose/claims/world/tokens';
import type { Reading, Token } from '../../../../../prose/reading';
import { isField, type Thing } from '../things';
import { lengthAt, type Note } from '../notes';
import { isName, isSolid } from './referents';
import { slotOf } from './slots';
import type { Fact, Telling } from './tellings';

const DENIAL_REACH = 5;
const LONGEST_PLAIN = 16;
const LONGEST_OPENING = 8;

/** The light and the sky are a new colour in every scene. */
export function isAmbient({ reading, detail, hosts: [host] }: Telling): boolean {
  const word = host?.at === undefined ? '' : wordAt(reading, host.at);
  return (
    slotOf(detail).family === 'quality' && thingWords.ambient.has({ word, lemma: singular(word) })
  );
}

/** Notes say "must", "if" and "no more than" of what is fixed. Only a denial or a likeness is not. */
export function isLaidDown(reading: Reading, { words, mood }: Detail): boolean {
  if (mood === 'asserted' || mood === 'remembered') return true;
  const isDenied =
    thingWords.denying.firstIn(reading, { from: words.from - DENIAL_REACH, to: words.from }) !==
    undefined;
  // What follows an entry's name, "is a blue one", only looks like a question.
  const isAsked = wordAt(reading, sentenceOf(reading, words.from).to - 1) === '?';
  return (
    !isDenied &&
    !isAsked &&
    stancesAt(reading, words.from).every((stance) =>
      /^(?:negation|condition|future|habit|earlier|question)$/.test(stance),
    )
  );
}

/** What a note lets fall in passing, of no particular thing: "eats birds", "in one dream". */
export function isIncidental(note: Note, telling: Telling): boolean {
  const { reading, detail, hosts } = telling;
  const { words, property, value } = detail;
  const { family, bound } = slotOf(detail);
  if (isAmbient(telling) || (bound && hosts.length === 0)) return true;
  // "A fourth" and "three of them" do not say how many there are.
  if (detail.count?.extent === 'least' || detail.count?.extent === 'part') return true;
  if (property === 'count')
    return value === 1 && detail.noun !== 'storey' && hosts.every(({ doubtful }) => doubtful);
  if (property === 'kind' && hosts.every(({ at }) => at === words.from))
    return (
      !isPossessed(reading, words.from) &&
      (note.home === 'character' ||
        (!isTagged(reading, words.from, 'PROPN') &&
          !isWord(reading, beforePhrase(reading, words.from), 'the')))
    );
  if (note.home === 'character' && note.line.topic === 'physical' && family === 'quality')
    return hosts.every(({ certainty, doubtful }) => certainty < 1 || doubtful);
  const isOfThing = note.home === 'place' || note.home === 'object' || note.home === 'world';
  return (
    bound &&
    family !== 'count' &&
    !isOfThing &&
    hosts.every((host) => host.doubtful && !isName(host))
  );
}

/** The grammar gives the detail to something that can be touched. */
export function isOfSolid({ reading, hosts }: Telling): boolean {
  return hosts.some(
    ({ at = -1, certainty, doubtful }) =>
      certainty === 1 && !doubtful && isSolid(singular(wordAt(reading, at))),
  );
}

/** The nouns of what people own or live in. */
export function isBelonging(token: Token | undefined): boolean {
  return [thingWords.lasting, thingWords.buildings, thingWords.clothes].some((nouns) =>
    nouns.has(token),
  );
}

/** In an essay, words with no noun of their own are of its subject only where they open it. */
export function isSaidOutright(note: Note, thing: Thing, detail: Detail): boolean {
  const { reading } = note;
  const { words, subject, property } = detail;
  // A list of gear is not a knife.
  if (property === 'kind' && !isWord(reading, beforePhrase(reading, words.from), 'a', 'an'))
    return false;
  const isOpening =
    (note === thing.notes[0] || isField(note)) &&
    words.from < LONGEST_OPENING &&
    sentenceOf(reading, words.from).from === 0;
  return (
    isOpening ||
    thing.nouns.has(termAt(reading, subject ?? -1)) ||
    isCapitalised(reading, subject ?? -1)
  );
}

/** A bible of essays and plans is held only to what it says outright, of a thing that it names. */
export function isPlainFact(fact: Fact): boolean {
  const { reading, detail, hosts, note, thing, own } = fact;
  const { property, words, subject = -1 } = detail;
  const { family, bound } = slotOf(detail);
  if (family !== 'quality' && lengthAt(note, detail.range.start) > LONGEST_PLAIN) return false;
  if (own || note.home === 'premise' || detail.person !== undefined) return true;
  // Any capital may look like a place, and any large number like a sum.
  if (/^(?:place|nationality)$/.test(property) || subject < 0) return false;
  if (!bound) return hosts.some(({ certainty, doubtful }) => certainty === 1 && !doubtful);
  // "The Knife" may be anybody's byname.
  if (property === 'kind') return isPossessed(reading, words.from);
  if (/^(?:injured side|measure|sum)$/.test(property)) return true;
  if (hosts.some((host) => isName(host) && !host.doubtful)) return true;
  return family === 'quality' && !thing ? isBelonging(reading.tokens[subject]) : isOfSolid(fact);
}
