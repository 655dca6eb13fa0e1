import { doersOf, mentionAt, subjectOf } from '../..';
import { isParticiple, isVerb } from '../../grammar/phrases';
import { personNoun, SUBJECT_PRONOUNS } from '../../lexicon/lexicon';
import { weakened } from '../../participants';
import type { Reading, TokenRange } from '../../reading';
import {
  FEATURES,
  isJoiner,
  isModifier,
  nounAfter,
  ownersOfPhrase,
  personEndingAt,
  possessorBefore,
  runStart,
} from './described';
import { type Candidates, noted, type Note } from './person-claim';
import { SCALES } from './scales';
import { introduced } from './newcomers';
import { SEEING, sitterAt } from './sitters';
import { around, holds, wordAt, wordSet } from './vocabulary';
import words from './words/looks.json';

const BODIES = wordSet(words.bodies);
const ALSO_OF_THINGS = wordSet(`${words.needsPause} ${words.alsoOfThings}`);
const [ONESELF, UP] = [wordSet('herself himself myself'), wordSet('up')];
const POSTURES = wordSet('be stand loom');
const PADDING = wordSet('so as both foot feet inches years bit');
const BEARINGS = wordSet('proud straight erect still firm silent unbowed defiant');
const TEMPERS = wordSet(words.tempers);
const REACH = 12;

function personAt(reading: Reading, noun: number): Candidates {
  const mention = mentionAt(reading, noun);
  // "A small Israeli flag".
  if (mention?.form === 'name' && reading.tokens[mention.to]?.tag === 'NOUN') return [];
  const start = runStart(reading, noun);
  if (BODIES.has(wordAt(reading, noun))) {
    if (possessorBefore(reading, start)) return ownersOfPhrase(reading, start, noun);
    // "The tall figure of the vicar".
    const owner = wordAt(reading, noun + 1) === 'of' ? personEndingAt(reading, noun + 2) : [];
    if (owner[0]?.person.named) return owner;
  }
  if (mention && !mention.possessive && (mention.head === noun || mention.form === 'name')) {
    return mention.links;
  }
  return BODIES.has(wordAt(reading, noun)) ? ownersOfPhrase(reading, start, noun) : [];
}

/** In a note, an item of a list is about its person: "Tall, shy"; "A stout widow"; not "a small flat". */
function describedInNote(reading: Reading, term: TokenRange, noun: number | undefined): Candidates {
  const isPerson = noun === undefined || BODIES.has(wordAt(reading, noun));
  const mention = isPerson ? undefined : mentionAt(reading, noun);
  if (!isPerson && !mention && !personNoun(reading.tokens[noun]?.lemma ?? '')) return [];
  const start = runStart(reading, term.from);
  let before = start - 1;
  if (reading.tokens[before]?.tag === 'DET') before--;
  const token =
    before < around(reading, term.from, REACH + 2).from ? undefined : reading.tokens[before];
  const isListed = reading.tokens
    .slice(Math.max(0, before), term.from)
    .some(({ word }) => /^(,|and|but)$/.test(word));
  if (token?.lemma !== 'be' && token?.lemma !== 'grow') {
    const opensItem = !token || token.tag === 'PUNCT' || isListed;
    return opensItem || (noun !== undefined && isPerson) ? noted(reading) : [];
  }
  if (before === around(reading, before, 1).from) return noted(reading);
  const doers = doersOf(reading, before);
  // "Our narrator is tall."
  return token.sentence === 0 && doers[0]?.person.named === false ? noted(reading) : doers;
}

/** The first token of a string of epithets, past what pads it: "as thin as a lath, and so very tall". */
function epithetsStart(reading: Reading, index: number): number {
  const { from } = around(reading, index, 3 * REACH);
  let start = runStart(reading, index);
  while (start > from) {
    const simile = [3, 4].find(
      (back) =>
        wordAt(reading, start - back) === 'as' && /^an?$/.test(wordAt(reading, start - back + 1)),
    );
    const pads =
      PADDING.has(wordAt(reading, start - 1)) || reading.tokens[start - 1]?.tag === 'NUM';
    if (!simile && !pads) break;
    start = Math.max(from, runStart(reading, start - (simile ?? 1)));
  }
  return start;
}

/** Who is or stands so: "she was", and also "her figure was". */
function bearersOfVerb(reading: Reading, verb: number): Candidates {
  const subject = subjectOf(reading, verb);
  return subject && !subject.mention && BODIES.has(wordAt(reading, subject.head))
    ? personAt(reading, subject.head)
    : doersOf(reading, verb);
}

/** Whether a string of epithets has one that only a person could bear: "lanky", "clean-shaven", "shy". */
function isPersonal(reading: Reading, start: number, term: TokenRange): boolean {
  let to = term.to;
  const end = around(reading, term.from, REACH).to;
  while (to < end && (isModifier(reading, to) || isJoiner(reading, to))) to++;
  if (holds(reading, { from: start, to }, TEMPERS)) return true;
  return [SCALES.height, SCALES.build, SCALES.beard, SCALES.hand].some(({ vocabulary }) =>
    vocabulary
      .in(reading, { from: start, to })
      .some(
        (found) => found.to - found.from > 1 || !ALSO_OF_THINGS.has(wordAt(reading, found.from)),
      ),
  );
}

/** Whom epithets that lead up to no noun describe. */
function describedFreely(reading: Reading, term: TokenRange): Candidates {
  const { tokens } = reading;
  const start = epithetsStart(reading, term.from);
  const sentence = around(reading, term.from, 5 * REACH);
  const ends =
    term.to >= sentence.to - 1 ||
    /^(,|and|but|as|—|;|with)$/.test(wordAt(reading, term.to)) ||
    /^(tall|short)est$/.test(wordAt(reading, term.from));
  if (
    start === sentence.from ||
    (start === sentence.from + 1 && wordAt(reading, start - 1) === 'being')
  ) {
    // "Short as she was".
    if (wordAt(reading, term.to) === 'as' && tokens[term.to + 2]?.lemma === 'be')
      return personEndingAt(reading, term.to + 1);
    const rest = tokens.slice(term.to, sentence.to);
    const verb = rest.findIndex(
      (token, at) =>
        isVerb(token) &&
        (!isParticiple(token) || /^(PROPN|PRON|NOUN)$/.test(rest[at - 1]?.tag ?? '')),
    );
    // "Tall and grave, Odile rose"; or, with no verb, "Tall, with a stoop."
    if (verb >= 0)
      return rest[(subjectOf(reading, term.to + verb)?.from ?? 0) - term.to - 1]?.word === ','
        ? doersOf(reading, term.to + verb)
        : [];
    const isPortrait = isPersonal(reading, start, term) || holds(reading, sentence, FEATURES);
    return ends && isPortrait ? weakened(sitterAt(reading, start), 0.9) : [];
  }
  let lead = start - 1;
  if (tokens[lead]?.tag === 'DET' && lead > sentence.from) {
    // In "a short, bewildered sound" there is a noun to come.
    const isNoun =
      tokens[term.to - 1]?.tag === 'NOUN' ||
      /^(blonde?|brunette|redhead|one|tallest|shortest)$/.test(wordAt(reading, term.to - 1));
    if (!isNoun && tokens[lead - 1]?.lemma !== 'be') return [];
    lead--;
  }
  const before = tokens[lead];
  const verb = before?.word === 'up' ? tokens[lead - 1] : before;
  // "Odile, being short, could not see."
  if (verb?.word === 'being' && wordAt(reading, lead - 1) === ',' && mentionAt(reading, lead - 2))
    return personEndingAt(reading, lead - 2);
  if (
    verb?.lemma === 'be' ||
    (verb?.word === "'s" && SUBJECT_PRONOUNS.has(wordAt(reading, lead - 1)))
  ) {
    // In "the gate by which he waited was tall" the nearest subject is another verb's.
    return tokens[lead - 1]?.tag === 'VERB' && verb.word !== 'being'
      ? []
      : bearersOfVerb(reading, lead);
  }
  // To stand tall is only a way of standing.
  const isListed = isJoiner(reading, term.to) || isJoiner(reading, term.from - 1);
  const isProud = holds(reading, { from: term.to, to: term.to + 3 }, BEARINGS);
  if (POSTURES.has(verb?.lemma ?? '') && isProud && verb?.lemma === 'stand') return [];
  if (POSTURES.has(verb?.lemma ?? '') && isListed) return doersOf(reading, lead);
  if (SUBJECT_PRONOUNS.has(before?.word ?? '')) return personEndingAt(reading, lead);
  // So is drawing oneself up.
  if (
    holds(reading, { from: start - 4, to: start }, ONESELF) &&
    holds(reading, { from: start - 3, to: start }, UP)
  )
    return [];
  const isSetOff = tokens.slice(lead, term.from).some(({ word }) => /^[,—:(]$/.test(word));
  if (!isSetOff || !(ends || wordAt(reading, term.to) === ')')) return [];
  const hostAt = before?.tag === 'PUNCT' ? lead - 1 : lead;
  const host = mentionAt(reading, hostAt);
  if (host && !host.possessive && (host.form !== 'first-person' || before?.tag !== 'PRON')) {
    // After "beside her," the words may go back to the subject.
    const isInPassing = tokens[host.from - 1]?.tag === 'ADP' && host.form !== 'description';
    // "Beside Tom, short and bearded, stood the foreman."
    if (isInPassing && host.from - 1 === sentence.from) return [];
    return isInPassing && host.form !== 'name' ? weakened(doersOf(reading, lead), 0.8) : host.links;
  }
  if (personNoun(tokens[hostAt]?.lemma ?? '') && tokens[hostAt]?.word !== tokens[hostAt]?.lemma)
    return [];
  // "He stood there, tall and grave", but not "he saw the tower, tall and grey".
  const isAfterThing =
    /^(NOUN|PROPN|PRON)$/.test(tokens[hostAt]?.tag ?? '') && before?.word !== 'there';
  const isOfManner =
    before?.tag === 'VERB' &&
    before.word !== 'rose' &&
    ALSO_OF_THINGS.has(wordAt(reading, term.from));
  const isAlone =
    !isJoiner(reading, term.to) && !/^(and|but)$/.test(wordAt(reading, term.from - 1));
  if (
    (isAfterThing || isOfManner || isAlone || before?.word === ':') &&
    !isPersonal(reading, start, term)
  )
    return [];
  const doers = doersOf(reading, lead);
  const isSeen = isAfterThing || holds(reading, { from: sentence.from, to: lead }, SEEING);
  const isOnlooker = isSeen && doers[0]?.person.name === reading.viewpoint?.name;
  return doers.length > 0 && !isOnlooker
    ? weakened(doers, isAfterThing ? 0.9 : 1)
    : weakened(sitterAt(reading, start), 0.8);
}

/** Whom an adjective describes: "a tall man", "she was tall", "Odile, tall and grave,", "Tall, she…". */
export function describedBy(reading: Reading, term: TokenRange, note?: Note): Candidates {
  const noun = nounAfter(reading, term.to);
  // In a note, "Blonde, blue eyes" is two items, while "Short, dark hair" is one.
  const isOfFeature =
    (/^(hair|bun|curls|plaits?|braids?)$/.test(wordAt(reading, noun ?? -1))
      ? /^(short|thin|heavy|wiry)$/
      : /^(short|thin|small|big|large|heavy|narrow|broad|huge)$/
    ).test(wordAt(reading, term.from)) &&
    !isJoiner(reading, term.from - 1) &&
    FEATURES.has(wordAt(reading, noun ?? -1)) &&
    !isPersonal(reading, term.to, term);
  const endsItem = isJoiner(reading, term.to) && !isOfFeature;
  if (note) return describedInNote(reading, term, endsItem ? undefined : noun);
  if (noun === undefined) return introduced(reading, describedFreely(reading, term), term.from);
  // "She went off down the road, a tall figure in black" is still she.
  const article = runStart(reading, term.from) - 1;
  const isApposed =
    /^an?$/.test(wordAt(reading, article)) &&
    wordAt(reading, article - 1) === ',' &&
    BODIES.has(wordAt(reading, noun));
  const own = personAt(reading, noun);
  if (isApposed && !own[0]?.person.named) {
    const opener = mentionAt(reading, article - 2);
    const opens = opener?.from === around(reading, article, REACH).from;
    return opens ? opener.links : doersOf(reading, article - 1);
  }
  const isPredicate = reading.tokens[article - 1]?.lemma === 'be';
  if (!isPredicate) return own;
  // "He was a tall, stooping wreck": whatever the noun, it is he.
  const subject = subjectOf(reading, article - 1)?.mention?.links;
  const isWhole =
    own.length > 0 ||
    /^(thing|one|creature|soul|sort|type)$/.test(wordAt(reading, noun)) ||
    (wordAt(reading, noun + 1) !== "'s" && isPersonal(reading, article + 1, term));
  return introduced(
    reading,
    subject && isWhole && wordAt(reading, noun + 1) !== "'s" ? subject : own,
    term.from,
  );
}
