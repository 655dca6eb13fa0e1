import { clauseAround, doersOf, mentionAt, positionsOf } from '../..';
import { isCapitalised } from '../../passage/tokens';
import type { Reading, TokenRange } from '../../reading';
import {
  boundLinks,
  describedBy,
  isJoiner,
  isName,
  nounAfter,
  ownersOfPhrase,
  possessorBefore,
  runStart,
} from './described';
import type { LookClaim } from './features';
import { noted, type Note, personClaim } from './person-claim';
import { type Feature, type Look, SCALES } from './scales';
import { ANIMALS } from './slots';
import { statureClaims } from './stature';
import { valuesIn } from './values';
import { around, holds, Vocabulary, wordAt, wordSet } from './vocabulary';
import words from './words/looks.json';

const CHILDREN = wordSet(words.children);
const NEEDS_PAUSE = wordSet(words.needsPause);
const WRITING = wordSet(words.writing);
const AWKWARD = wordSet(words.awkward);
const GROWING = wordSet('grow become get go turn now newly freshly');
const RELATIVE = wordSet('too less more seem feel look enough');
const HAIR_COLOURS = wordSet(words.hairColourWords);
const REDHEADS = new Vocabulary({ red: words.redheads });
const FIGURE_NOUNS = new Vocabulary<string>(words.figureNouns);
const DOMINANT = wordSet(words.dominant);
const BALDNESS = wordSet('bald balding hairless');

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
  const noun = nounAfter(reading, term.to);
  // A short chin is no short person, and "the little man" is often only fond or scornful.
  const isOfFace = noun !== undefined && /^(chin|jaw|pate|scalp)$/.test(wordAt(reading, noun));
  if (isOfFace && (property === 'height' || property === 'build')) return [];
  // Anybody may be called big or heavy by whoever looks up at them, or carries them.
  if (
    !note &&
    /^(big|huge|large|heavy|broad|narrow|enormous|massive)$/.test(word) &&
    (noun === undefined || wordAt(reading, runStart(reading, term.from) - 1) === 'the')
  )
    return [];
  if (word === 'little' && wordAt(reading, runStart(reading, term.from) - 1) !== 'a') return [];
  if (NEEDS_PAUSE.has(word)) {
    // "Short of breath", "a small boy".
    const pauses =
      reading.tokens[term.to]?.tag === 'PUNCT' ||
      /^(as|for)$/.test(wordAt(reading, term.to)) ||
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
  if (goesOn && SCALES.build.vocabulary.in(reading, around(reading, term.to, 4)).length === 0)
    return [];
  const lead = { from: around(reading, term.from, 3).from, to: term.from };
  if (holds(reading, lead, RELATIVE)) return [];
  const own = mentionAt(reading, term.to - 1);
  const isNoun = !note && own?.head === term.to - 1 && own.form === 'description';
  const isVerb = word.startsWith('tower') && word !== 'towering';
  const described = isVerb
    ? doersOf(reading, term.from)
    : isNoun
      ? own.links
      : describedBy(reading, term, note);
  // What can only be said of a person is said of the clause's subject, however it is put.
  const isPersonal = !note && noun === undefined && (property === 'hand' || property === 'beard');
  const subject = described.length === 0 && isPersonal ? doersOf(reading, term.from) : described;
  if (subject.length === 0) return [];
  const manner = holds(reading, lead, GROWING) ? 'changed' : 'stated';
  const moodIndex = term.from - (wordAt(reading, term.from - 1) === 'as' ? 2 : 0);
  return [personClaim(reading, term, { subject, property, value: { points, manner } }, moodIndex)];
}

function adjectiveClaims(reading: Reading, note?: Note): LookClaim[] {
  const plain = (['height', 'build', 'beard', 'hand'] as const).flatMap((feature) =>
    SCALES[feature].vocabulary.in(reading).map((term) => ({ ...term, feature })),
  );
  const bald = SCALES.length.vocabulary
    .in(reading)
    .filter(({ from }) => BALDNESS.has(wordAt(reading, from)))
    .map((term) => ({ ...term, feature: 'length' as const }));
  const red = REDHEADS.in(reading).map((term) => ({ ...term, feature: 'hair' as const }));
  const coloured = positionsOf(reading, HAIR_COLOURS).flatMap((index) => {
    const range = { from: around(reading, index, 2).from, to: index + 1 };
    const value = valuesIn(reading, 'hair', range).find(({ to }) => to === range.to);
    if (!value || isName(reading, index)) return [];
    return [{ ...value, value: value.points.join(' '), feature: 'hair' as const }];
  });
  // Only a note's "blind" is of the eyes: in prose it is as often rage or folly.
  const blind = (note ? positionsOf(reading, ['blind']) : [])
    .filter(
      (from) => !/^(in|to|about|spot|drunk|eye|left|right|with)$/.test(wordAt(reading, from + 1)),
    )
    .filter(
      (from) =>
        !holds(
          reading,
          { from: from - 2, to: from },
          wordSet('half nearly almost colour color go partly legally'),
        ),
    )
    .map((at) => ({
      from: at - Number(wordAt(reading, at - 1) === 'stone'),
      to: at + 1,
      value: 'blind',
      feature: 'sight' as const,
    }));
  return [...plain, ...bald, ...red, ...coloured, ...blind].flatMap((term) =>
    adjectiveClaim(reading, term, term.feature, term.value.split(' '), note),
  );
}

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

/** "A white terrier" in a note, "the black dog" in the prose. */
function animalClaims(reading: Reading, note?: Note): LookClaim[] {
  return positionsOf(reading, ANIMALS).flatMap((noun) => {
    const lead = { from: around(reading, noun, 4).from, to: noun };
    const article = reading.tokens
      .slice(lead.from, noun)
      .findLastIndex(({ tag }) => tag === 'DET' || tag === 'ADP' || tag === 'PUNCT');
    const values = valuesIn(reading, 'coat', { from: lead.from + article + 1, to: noun });
    const [previous, first] = [
      wordAt(reading, lead.from + article - 1),
      wordAt(reading, lead.from + article),
    ];
    // Somebody who has a white dog is not white.
    const isOwn =
      !/^(has|with|and|owns|keeps|rides|of|her|his|their)$/.test(previous) &&
      !/^(with|of)$/.test(first) &&
      !holds(reading, lead, wordSet('his her their'));
    const isAlone =
      !note ||
      note.label === '' ||
      /^(role|description|physical|appearance|breed|species|looks?)$/.test(note.label);
    const subject = note
      ? isOwn && isAlone
        ? noted(reading)
        : []
      : (mentionAt(reading, noun)?.links ?? []);
    if (subject.length === 0) return [];
    return values.map(({ points, manner, ...tokens }) =>
      personClaim(reading, tokens, {
        subject,
        property: 'coat' as const,
        value: { points, manner },
      }),
    );
  });
}

/** The hand that somebody writes with. */
function handClaims(reading: Reading, note?: Note): LookClaim[] {
  if (note && /^(dominant )?hand(edness)?$/.test(note.label)) {
    const points = [wordAt(reading, 0)].filter((word) => word === 'left' || word === 'right');
    const said = {
      subject: noted(reading),
      property: 'hand',
      value: { points, manner: 'stated' },
    } as const;
    return points.length > 0 ? [personClaim(reading, { from: 0, to: 1 }, said)] : [];
  }
  return positionsOf(reading, ['hand']).flatMap((hand) => {
    const side = wordAt(reading, hand - 1);
    if (side !== 'left' && side !== 'right') return [];
    const writes =
      DOMINANT.has(wordAt(reading, hand - 2)) ||
      (['with', 'in'].includes(wordAt(reading, hand - 3)) &&
        holds(reading, clauseAround(reading, hand), WRITING));
    if (!writes || holds(reading, around(reading, hand, 20), AWKWARD)) return [];
    const subject = note ? noted(reading) : ownersOfPhrase(reading, hand - 1, hand);
    const value: Look = { points: [side], manner: 'implied' };
    return [
      personClaim(reading, { from: hand - 1, to: hand }, { subject, property: 'hand', value }),
    ];
  });
}

/** What is said of a whole person: height, build, handedness, and "bald", "blonde" or "bearded". */
export function figureOf(reading: Reading, note?: Note): LookClaim[] {
  // Under "Eyes", "small" is said of the eyes.
  if (note && /^(eyes?|hair|beard|face|voice|nose|skin|hands|cloth|dress)/.test(note.label)) {
    return adjectiveClaims(reading, note).filter(
      ({ property }) => property !== 'height' && property !== 'build',
    );
  }
  return [
    ...adjectiveClaims(reading, note),
    ...nounClaims(reading, note),
    ...animalClaims(reading, note),
    ...statureClaims(reading, note),
    ...handClaims(reading, note),
  ];
}
