import { doersOf, mentionAt } from '../..';
import { besideStranger } from './newcomers';
import { isCapitalised } from '../../passage/tokens';
import type { Reading, TokenRange } from '../../reading';
import { boundLinks, isJoiner, isName, nounAfter, possessorBefore, runStart } from './described';
import { coatClaims } from './coats';
import { COLOURING, epithetsIn } from './epithet-words';
import { describedBy } from './epithets';
import type { LookClaim } from './features';
import { handClaims } from './handedness';
import { noted, type Note, personClaim } from './person-claim';
import { type Feature, type Look, SCALES } from './scales';
import { statureClaims } from './stature';
import { around, holds, Vocabulary, wordAt, wordSet } from './vocabulary';
import words from './words/looks.json';

const CHILDREN = wordSet(words.children);
const NEEDS_PAUSE = wordSet(words.needsPause);
const CURT = wordSet('sharp dry curt cold brusque rude abrupt snappish irritable');
const GROWING = wordSet('grow become get go turn now newly freshly');
const RELATIVE = wordSet('too less more seem feel look enough');
const FIGURE_NOUNS = new Vocabulary<string>(words.figureNouns);

function adjectiveClaim(
  reading: Reading,
  term: TokenRange,
  property: Feature,
  points: readonly string[],
  note?: Note,
): LookClaim[] {
  const word = wordAt(reading, term.from);
  const isCompound = wordAt(reading, term.from - 1) === '-' && property !== 'beard';
  const isNickname = note && isCapitalised(reading.tokens[term.from]) && isName(reading, term.to);
  if (wordAt(reading, term.to) === '-' || isCompound || isNickname) return [];
  // "Gaunt with pain", "she bearded the lion", "he was short and sharp".
  const isPassing =
    !note && wordAt(reading, term.to) === 'with' && reading.tokens[term.to + 1]?.tag === 'NOUN';
  const isDeed = word === 'bearded' && /^(DET|PRON)$/.test(reading.tokens[term.to]?.tag ?? '');
  const isCurt = word === 'short' && holds(reading, around(reading, term.from, 2), CURT);
  // "Five feet tall" is short, and "ten short" is a count.
  const isMeasure =
    /^(tall|short)$/.test(word) &&
    wordAt(reading, term.from - 1) !== ',' &&
    reading.tokens
      .slice(around(reading, term.from, 2).from, term.from)
      .some(({ tag }) => tag === 'NUM');
  if (isPassing || isDeed || isCurt || isMeasure) return [];
  const noun = nounAfter(reading, term.to);
  // Anybody may be called big or heavy by whoever looks up at them, or carries them.
  if (
    !note &&
    /^(big|huge|large|heavy|broad|narrow|enormous|massive)$/.test(word) &&
    (noun === undefined || wordAt(reading, runStart(reading, term.from) - 1) === 'the')
  )
    return [];
  // "The little man" is often only fond or scornful.
  if (word === 'little' && wordAt(reading, runStart(reading, term.from) - 1) !== 'a') return [];
  // "Too short to reach".
  const isHindrance = word === 'short' && /^(reach|see)$/.test(wordAt(reading, term.to + 1));
  if (NEEDS_PAUSE.has(word)) {
    // "Short of breath", "a small boy".
    const pauses =
      reading.tokens[term.to]?.tag === 'PUNCT' ||
      /^(as|for|that)$/.test(wordAt(reading, term.to)) ||
      isHindrance ||
      isJoiner(reading, term.to);
    const ends = term.to === reading.tokens.length;
    const isIdiom = /^(on|of|with|to)$/.test(wordAt(reading, term.to));
    if (
      noun === undefined
        ? !pauses && !ends && (!note || isIdiom)
        : CHILDREN.has(wordAt(reading, noun))
    )
      return [];
  }
  // Anybody is small from far enough away, so "small and…" needs another word for the figure.
  const goesOn = word === 'small' && !note && noun === undefined && isJoiner(reading, term.to);
  if (
    goesOn &&
    SCALES.build.vocabulary.in(reading, around(reading, term.to, 4)).length === 0 &&
    !holds(reading, around(reading, term.to, 2), wordSet('round neat dark fair square'))
  )
    return [];
  const lead = { from: around(reading, term.from, 3).from, to: term.from };
  if (holds(reading, lead, RELATIVE) && !isHindrance) return [];
  // "He signed left-handed" is how he did it this once.
  const verb = reading.tokens[term.from - 1];
  if (property === 'hand' && !note && verb?.tag === 'VERB') return [];
  const own = mentionAt(reading, term.to - 1);
  const isNoun = !note && own?.head === term.to - 1 && own.form === 'description';
  const isVerb = word.startsWith('tower') && word !== 'towering';
  const described = isVerb
    ? doersOf(reading, term.from)
    : isNoun
      ? besideStranger(reading, own.links, term.from)
      : describedBy(reading, term, note);
  // What can only be said of a person is said of the clause's subject, however it is put.
  const isPersonal =
    !note &&
    noun === undefined &&
    (property === 'hand' || property === 'beard') &&
    !isJoiner(reading, term.from - 1);
  const subject = described.length === 0 && isPersonal ? doersOf(reading, term.from) : described;
  if (subject.length === 0) return [];
  const manner = holds(reading, lead, GROWING) ? 'changed' : 'stated';
  const moodIndex = term.from - (wordAt(reading, term.from - 1) === 'as' ? 2 : 0);
  return [personClaim(reading, term, { subject, property, value: { points, manner } }, moodIndex)];
}

const adjectiveClaims = (reading: Reading, note?: Note): LookClaim[] =>
  epithetsIn(reading, note).flatMap((term) =>
    adjectiveClaim(reading, term, term.feature, term.value.split(' '), note),
  );

/** "His paunch", "her great height". */
function nounClaims(reading: Reading, note?: Note): LookClaim[] {
  return FIGURE_NOUNS.in(reading).flatMap((term) => {
    const owner = possessorBefore(reading, runStart(reading, term.from));
    const subject = note ? noted(reading) : owner && boundLinks(reading, owner);
    if (
      !subject ||
      wordAt(reading, term.to) === 'of' ||
      (note && term.to - term.from === 1 && term.value === 'stocky fat')
    )
      return [];
    const property = /tall|short/.test(term.value) ? 'height' : 'build';
    const value: Look = { points: term.value.split(' '), manner: 'implied' };
    return [personClaim(reading, term, { subject, property, value })];
  });
}

/** What is said of a whole person: height, build, handedness, and "bald", "blonde" or "bearded". */
export function figureOf(reading: Reading, note?: Note): LookClaim[] {
  // Under "Eyes", "small" is said of the eyes.
  if (
    note &&
    /^(eyes?|hair|beard|face|voice|nose|skin|hands|cloth|dress|complexion|manner|temper|personal|charact)/.test(
      note.label,
    )
  ) {
    return adjectiveClaims(reading, note).filter(
      ({ property, tokens }) =>
        property !== 'height' && property !== 'build' && !COLOURING.at(reading, tokens.from),
    );
  }
  return [
    ...adjectiveClaims(reading, note),
    ...nounClaims(reading, note),
    ...coatClaims(reading, note),
    ...statureClaims(reading, note),
    ...handClaims(reading, note),
  ];
}
