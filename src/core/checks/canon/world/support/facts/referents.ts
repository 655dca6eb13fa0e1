import { mentionAt, nounPhraseAt, personNoun } from '../../../../../prose';
import type { Detail } from '../../../../../prose/claims/world/details';
import { isPossessed } from '../../../../../prose/claims/world/details/runs';
import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import { isTangible, looserNouns } from '../../../../../prose/claims/world/noun-kinds';
import { isEveryday } from '../../../../../prose/claims/world/commonest';
import { qualityOf, widerNouns } from '../../../../../prose/claims/world/qualities';
import { termFor } from '../../../../../prose/claims/world/terms';
import {
  around,
  indexesIn,
  isCapitalised,
  isTagged,
  isWord,
  personAt,
  singular,
  skipping,
  wordAt,
} from '../../../../../prose/claims/world/tokens';
import { cue } from '../../../../../prose/claims/world/vocabulary';
import { memoisedByWord } from '../../../../../text/memo';
import type { Reading } from '../../../../../prose/reading';

/** A noun or a name that a detail may be said of. */
export interface Host {
  /** A noun's term, or the words of a name after `NAME`. */
  key: string;
  /** Its token, if it has one. */
  at: number | undefined;
  /** From 0 to 1. */
  certainty: number;
  /** It is not the text's own word, but a wider one: "dog" for a spaniel. */
  wider: boolean;
  /** It may be a person's name, or nothing solid, so only canon can vouch for its being a thing. */
  doubtful?: boolean;
}

const NAME = '#';
export const isName = ({ key }: Host) => key.startsWith(NAME);
export const nameKey = (words: readonly string[]) => NAME + words.map(singular).join(' ');

const WIDER_CERTAINTY = 0.85;
/** How likely "it" is to mean the likeliest thing before it, the next, and so on. */
const CERTAINTIES = [0.95, 0.82, 0.7];
const SENTENCE_DOUBT = 0.85;
const PRONOUN_REACH = 40;
const GOVERNED_DISTANCE = 16;

/** A floor is a surface, but so is the side of anything. */
const widerTermsOf = memoisedByWord((noun) => {
  const looser = qualityOf({ word: noun, lemma: noun })
    ? []
    : looserNouns(noun).filter((word) => word !== 'surface');
  return [...new Set([...widerNouns(noun), ...looser].map(termFor))];
});

export function hostsOfNoun(noun: string, at: number | undefined, certainty: number): Host[] {
  const doubtful = !isThingNoun(noun);
  return [
    { key: termFor(noun), at, certainty, wider: false, doubtful },
    ...widerTermsOf(noun).map((key) => ({
      key,
      at,
      certainty: certainty * WIDER_CERTAINTY,
      wider: true,
      doubtful,
    })),
  ];
}

const ABSTRACT = /(?:[ts]ion|[ae]nce|ness|ment|ity|ship|ism|ing)$/;
const SOLID = [
  thingWords.lasting,
  thingWords.buildings,
  thingWords.commonplace,
  thingWords.clothes,
];

/** Something that can be touched or walked into, and is not mere stuff. */
export const isSolid = memoisedByWord((word: string): boolean => {
  const token = { word, lemma: word };
  if (
    thingWords.shapeless.has(token) ||
    (qualityOf(token)?.material && !thingWords.lasting.has(token))
  )
    return false;
  return (
    isTangible(word) ||
    SOLID.some((list) => list.has(token)) ||
    widerNouns(word).length > 0 ||
    personNoun(word) !== undefined
  );
});

/** A rare word is more often a thing that no list has than an idea. */
export const isThingNoun = memoisedByWord((word): boolean => {
  const token = { word, lemma: word };
  const isStuff = thingWords.shapeless.has(token) || qualityOf(token)?.material !== undefined;
  return isSolid(word) || !(isStuff || isEveryday(word) || ABSTRACT.test(word));
});

const isNameAt = (reading: Reading, at: number) =>
  isTagged(reading, at, 'PROPN') &&
  isCapitalised(reading, at) &&
  !qualityOf(reading.tokens[at])?.kind;

function isTitled(reading: Reading, at: number): boolean {
  const before = at - (wordAt(reading, at - 1) === '.' ? 2 : 1);
  return /^(?:mrs?|ms|miss|dr)\.?$/.test(wordAt(reading, before));
}

function hostsAt(reading: Reading, at: number, certainty: number): Host[] {
  const token = reading.tokens[at];
  // What three storeys are built of is not what a floor is laid with.
  if (!token || token.tag === 'PRON' || /^stor(?:e?y|ie)/.test(token.word)) return [];
  // "Her blue muslin" is a dress, but "the blue muslin" may be a curtain.
  if (
    qualityOf(token)?.material?.[0]?.startsWith('cloth') &&
    (!isPossessed(reading, at) || isTagged(reading, at + 1, 'NOUN'))
  )
    return hostsOfNoun(token.word, at, certainty).slice(0, 1);
  if (!isCapitalised(reading, at) || qualityOf(token)?.kind)
    return hostsOfNoun(
      qualityOf(token) || token.word.endsWith('er') ? singular(token.word) : token.lemma,
      at,
      certainty,
    );
  // "A Fiat Panda" is a Fiat.
  if (qualityOf(reading.tokens[at - 1])?.kind && isCapitalised(reading, at - 1))
    return hostsOfNoun(wordAt(reading, at - 1), at, certainty);
  // Mr Hall is no building, whether or not canon has him.
  if (personAt(reading, at)?.inCanon || isTitled(reading, at)) return [];
  const isPart = (on: number) =>
    isCapitalised(reading, on) && isTagged(reading, on, 'PROPN', 'ADJ', 'NOUN', 'NUM');
  const words = indexesIn({ from: skipping(at - 1, -1, isPart) + 1, to: at + 1 }).map((on) =>
    wordAt(reading, on),
  );
  const isSort =
    token.tag !== 'PROPN' || thingWords.buildings.has(token) || thingWords.lasting.has(token);
  // A plural that opens a sentence is no name.
  const isName = token.tag === 'PROPN' || (token.tag === 'NOUN' && token.word === token.lemma);
  return [
    ...(isName
      ? [
          {
            key: nameKey(words),
            at,
            certainty,
            wider: false,
            doubtful: !isSort && (words.length < 2 || mentionAt(reading, at) !== undefined),
          },
        ]
      : []),
    ...(isSort ? hostsOfNoun(token.lemma, at, certainty) : []),
  ];
}

/** A preposition governs the noun: "it" seldom means the yard of "the van stood in the yard". */
function isGoverned(reading: Reading, noun: number): boolean {
  const before = (nounPhraseAt(reading, noun)?.from ?? noun) - 1;
  return (
    isTagged(reading, before, 'ADP') &&
    !thingWords.particles.has(reading.tokens[before]) &&
    !isWord(reading, before + 1, 'a', 'an')
  );
}

/** The things last spoken of before a token, the likeliest first. Only a boat, a car or a beast is "she". */
function thingsBefore(reading: Reading, index: number, isLiving: boolean): number[] {
  const things: number[] = [];
  for (let at = index - 1; at >= Math.max(0, index - PRONOUN_REACH); at--) {
    const token = reading.tokens[at];
    // After "the sky" or "the water", it is they that have the colour.
    if (things.length === 0 && isWord(reading, at - 1, 'the') && thingWords.expanses.has(token))
      break;
    const isHead =
      isTagged(reading, at, 'NOUN', 'PROPN') && !isTagged(reading, at + 1, 'NOUN', 'PROPN');
    if (
      !token ||
      !isHead ||
      !/^\p{L}{2}\D*$/u.test(token.word) ||
      thingWords.body.has(token) ||
      thingWords.ambient.has(token) ||
      isWord(reading, (nounPhraseAt(reading, at)?.from ?? at) - 1, 'like')
    )
      continue;
    const isPerson =
      token.tag === 'PROPN' ? personAt(reading, at)?.inCanon : personNoun(token.lemma);
    if (isPerson && isLiving && things.length > 0) break;
    const quality = qualityOf(token);
    const isThing =
      token.tag === 'PROPN'
        ? !cue.weekdays.has(token) && !cue.months.has(token)
        : isThingNoun(token.lemma);
    if (isPerson || (quality && !quality.kind) || !isThing) continue;
    if (
      !isLiving ||
      isCapitalised(reading, at) ||
      quality?.kind ||
      thingWords.christened.has(token)
    )
      things.push(at);
  }
  const distance = (at: number) => index - at + (isGoverned(reading, at) ? GOVERNED_DISTANCE : 0);
  return things.sort((a, b) => distance(a) - distance(b)).slice(0, CERTAINTIES.length);
}

/** In "he showed the car. She had seen it. It was red", the last "it" looks back from the first. */
function firstOfChain(reading: Reading, pronoun: number): number {
  if (wordAt(reading, pronoun) !== 'it') return pronoun;
  const isPassed = (at: number) =>
    at >= 0 &&
    wordAt(reading, at) !== 'it' &&
    !(isTagged(reading, at, 'NOUN') && isThingNoun(reading.tokens[at]?.lemma ?? ''));
  let first = pronoun;
  for (
    let at = skipping(first - 1, -1, isPassed);
    wordAt(reading, at) === 'it' && pronoun - at < 2 * PRONOUN_REACH;
    at = skipping(at - 1, -1, isPassed)
  )
    first = at;
  return first;
}

const FEATURE_REACH = 5;

/** "Her face was like a poppy, round and brown"; "saw her eyes in it, green and wide". */
function isOfFeature(reading: Reading, index: number): boolean {
  const { from } = around(reading, index, PRONOUN_REACH);
  const isFeature = (at: number) =>
    isTagged(reading, at, 'NOUN') && thingWords.body.has(reading.tokens[at]);
  const before = indexesIn({ from, to: index });
  const isSubject =
    isWord(reading, from, 'his', 'her', 'my') &&
    isFeature(nounPhraseAt(reading, from)?.head ?? -1) &&
    before.some((at) => isWord(reading, at, 'be'));
  const isMaterial = qualityOf(reading.tokens[index])?.colour === undefined;
  return isSubject || (!isMaterial && before.slice(-FEATURE_REACH).some(isFeature));
}

export const isPronounAt = (reading: Reading, at: number) =>
  thingWords.standIns.has(reading.tokens[at]);

/** Everything that a detail may be said of. */
export function hostsOf(
  reading: Reading,
  { subject, noun, guessed, words, person, property }: Detail,
): Host[] {
  if (person) return [{ key: `${NAME}${person}`, at: subject, certainty: 1, wider: false }];
  if (noun) {
    const isOfPeople =
      noun !== 'storey' && personNoun(reading.tokens[subject ?? -1]?.lemma ?? '') !== undefined;
    const isPopulace = thingWords.populace.has(reading.tokens[subject ?? -1]);
    const wider = isPopulace ? ['people'] : widerNouns(noun).map(termFor);
    const word = reading.tokens[subject ?? -1]?.lemma ?? noun;
    const doubtful = property === 'count' && !isOfPeople && !isSolid(word);
    const host = { key: noun, at: subject, certainty: guessed ? 0.75 : 1, wider: false, doubtful };
    return [
      host,
      ...wider.map((key) => ({ ...host, key, certainty: WIDER_CERTAINTY, wider: true })),
    ];
  }
  if (subject !== undefined && !isPronounAt(reading, subject)) return hostsAt(reading, subject, 1);
  if (subject === undefined && !guessed) return [];
  if (subject === undefined && isOfFeature(reading, words.from)) return [];
  const at = subject === undefined ? words.from : firstOfChain(reading, subject);
  const things = thingsBefore(reading, at, isWord(reading, subject ?? -1, 'she', 'he', 'her'));
  return things.flatMap((thing, rank) => {
    const sentences = (reading.tokens[at]?.sentence ?? 0) - (reading.tokens[thing]?.sentence ?? 0);
    // "It" may look back a sentence or two; words with no subject at all seldom do.
    const doubt = subject === undefined ? sentences : Math.max(0, sentences - 1) / 2;
    const isFar = sentences > 0 && (rank > 0 || isNameAt(reading, thing));
    if (
      subject === undefined &&
      (isFar || (!isNameAt(reading, thing) && !isSolid(reading.tokens[thing]?.lemma ?? '')))
    )
      return [];
    return hostsAt(reading, thing, (CERTAINTIES[rank] ?? 0) * SENTENCE_DOUBT ** doubt);
  });
}
