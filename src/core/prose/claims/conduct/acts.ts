import { objectOf, textOf } from '../..';
import type { Reading, TokenRange } from '../../reading';
import { kindsOf } from '../world/noun-kinds';
import { synonymsOf } from '../world/terms';
import { isTagged, isWord, personAt, singular, skipping, wordAt } from '../world/tokens';
import { cue, once, Vocabulary } from '../world/vocabulary';
import ACTS from './words/acts.json';

/** One way in which prose shows an act or a thing. */
export interface Sign {
  /** `owned` is any possessive; undefined if the noun alone is the sign. */
  verbs: Vocabulary | 'owned' | undefined;
  /** `none` if the verb must have no object; undefined if it may have any. */
  nouns: Vocabulary | 'none' | undefined;
}

/** Something done, or something that is there. */
export interface Act {
  /** Completes "does not …" or "there is no …". */
  label: string;
  signs: readonly Sign[];
  /** It is in our own table. Otherwise it is known only by canon's words and their synonyms. */
  familiar: boolean;
  /** Seeing, speaking, walking: "does not" is loosely meant of these, and only "cannot" rules them out. */
  faculty?: boolean;
}

const LISTS: Readonly<Record<string, string>> = ACTS.lists;

function choicesIn(text: string): string[] {
  return text
    .trim()
    .split('|')
    .flatMap((choice) =>
      choice.startsWith('$') ? choicesIn(LISTS[choice.slice(1)] ?? '') : choice,
    );
}

const wordsIn = (text: string) => new Vocabulary(choicesIn(text));

/** With their regular past forms, which the tagger does not always trace to the verb. */
function verbsOf(verbs: readonly string[]): Vocabulary {
  return new Vocabulary(verbs.flatMap((verb) => [verb, verb.replace(/e?(?=_|$)/, 'ed')]));
}

function signOf(pattern: string): Sign {
  const [verbs = '', nouns] = pattern.split('+').map((part) => part.trim());
  return {
    verbs: verbs === "'s" ? 'owned' : verbsOf(choicesIn(verbs)),
    nouns: nouns === undefined ? undefined : nouns === '' ? 'none' : wordsIn(nouns),
  };
}

/** An act's signs are compiled only for a book whose canon speaks of it. */
const TABLE = ACTS.acts.map(({ label, traits, named, signs, faculty }) => ({
  traits: traits ? wordsIn(traits) : undefined,
  named: named.map(signOf),
  act: once((): Act => ({ label, signs: signs.map(signOf), familiar: true, faculty })),
}));

const drinks = once(() => wordsIn('@beverage'));
const foods = once(() => wordsIn('$meal|$fish|$shellfish|$dairy|$allergens'));

const ABSENCES = ACTS.absences.map(({ named, signs }) => ({
  named: wordsIn(named),
  nouns: once(() => wordsIn(signs)),
}));

/** The acts that words such as "teetotal" rule out, with where each word stands. */
export function traitsIn(reading: Reading): { act: Act; words: TokenRange }[] {
  return TABLE.flatMap(({ traits, act }) =>
    (traits?.allIn(reading) ?? []).map((words) => ({ act: act(), words })),
  );
}

/** The nouns of "meat, fish or eggs", each with the words before it. */
export function nounsFrom(reading: Reading, index: number): TokenRange[] {
  const nouns: TokenRange[] = [];
  const isNoun = (at: number) => isTagged(reading, at, 'NOUN', 'PROPN');
  for (let at = index; ;) {
    const from = skipping(
      at,
      1,
      (on) => isTagged(reading, on, 'DET') || isWord(reading, on, 'his', 'her'),
    );
    const isInside = (on: number) =>
      isNoun(on) ||
      isTagged(reading, on, 'ADJ') ||
      wordAt(reading, on) === '-' ||
      (on === from &&
        isTagged(reading, on, 'VERB') &&
        (wordAt(reading, on - 1) === 'no' || isTagged(reading, on + 1, 'AUX')));
    const to = skipping(from, 1, isInside);
    const startsClause =
      nouns.length > 0 && isTagged(reading, to, 'AUX') && !isListEnd(reading, from);
    if (to === from || startsClause) return nouns;
    nouns.push({ from, to });
    at = skipping(to, 1, (on) => isWord(reading, on, ',', 'or', 'nor', 'and', 'no'));
    const isListed = skipping(
      to,
      1,
      (on) => on < to + 12 && !isWord(reading, on, 'or', 'nor', 'no', '.', ';'),
    );
    const goesOn = isWord(reading, isListed, 'or', 'nor', 'no') || wordAt(reading, to) === 'and';
    if (at === to || !goesOn) return nouns;
  }
}

function isListEnd(reading: Reading, from: number): boolean {
  return isWord(reading, from - 1, 'or', 'nor');
}

function nounVocabulary(reading: Reading, noun: TokenRange): Vocabulary {
  const { lemma = '' } = reading.tokens[noun.to - 1] ?? {};
  if (noun.to - noun.from > 1) {
    const phrase = reading.tokens.slice(noun.from, noun.to - 1).map(({ word }) => word);
    return new Vocabulary([[...phrase, lemma].join('_')]);
  }
  return new Vocabulary(synonymsOf(singular(lemma)).flatMap(kindsOf).concat(lemma));
}

/** That a thing is there: "firearms" is shown by any pistol. */
export function presenceOf(reading: Reading, noun: TokenRange): Act {
  const known = ABSENCES.find(({ named }) => named.at(reading, noun.from)?.to === noun.to);
  const nouns = known?.nouns() ?? nounVocabulary(reading, noun);
  const label = textOf(reading, noun).toLowerCase();
  return { label, signs: [{ verbs: undefined, nouns }], familiar: known !== undefined };
}

/** The verbs that show what canon's plainer verb rules out. */
const WIDER_VERBS: Readonly<Record<string, string>> = ACTS.widerVerbs;

/** Eating or drinking what somebody is allergic to, or hates. */
export function takingOf(reading: Reading, noun: TokenRange): Act[] {
  const token = reading.tokens[noun.to - 1];
  const isDrink = drinks().has(token);
  if (!isDrink && !foods().has(token)) return [];
  const known = TABLE.filter(({ named }) =>
    named.some(
      ({ verbs, nouns }) =>
        verbs instanceof Vocabulary &&
        verbs.has({ word: 'touch', lemma: 'touch' }) &&
        nouns instanceof Vocabulary &&
        token?.lemma !== 'fish' &&
        !isDrink &&
        nouns.has(token),
    ),
  );
  const signs = [
    { verbs: wordsIn(isDrink ? '$drinking' : '$eating'), nouns: nounVocabulary(reading, noun) },
  ];
  const label = `${isDrink ? 'drink' : 'eat'} ${textOf(reading, noun)}`;
  return known.length > 0 ? known.map(({ act }) => act()) : [{ label, signs, familiar: false }];
}

function namedAs(reading: Reading, verb: number, noun: TokenRange | undefined): Act[] {
  return TABLE.filter(({ named }) =>
    named.some(({ verbs, nouns }) => {
      if (!(verbs instanceof Vocabulary) || !verbs.at(reading, verb)) return false;
      if (!(nouns instanceof Vocabulary)) return noun === undefined;
      return nouns.has(reading.tokens[noun ? noun.to - 1 : verb + 1]);
    }),
  ).map(({ act }) => act());
}

function actWith(reading: Reading, verb: number, noun: TokenRange | undefined): Act[] {
  const familiar = namedAs(reading, verb, noun);
  if (familiar.length > 0) return familiar;
  const token = reading.tokens[verb];
  const wider = WIDER_VERBS[token?.lemma ?? ''];
  if (!token || (!noun && cue.vague.has(token) && token.lemma !== 'meet')) return [];
  if (cue.vague.has(token) && !wider) return [];
  const verbs = verbsOf(wider ? choicesIn(wider) : synonymsOf(token.lemma));
  const nouns = noun && nounVocabulary(reading, noun);
  const isOwning = nouns && isWord(reading, verb, 'have', 'own', 'wear', 'carry');
  const signs: Sign[] = [
    { verbs, nouns },
    ...(isOwning ? [{ verbs: 'owned', nouns } as const] : []),
  ];
  const label = [token.lemma, noun && textOf(reading, noun)].filter(Boolean).join(' ');
  return [{ label, signs, familiar: false }];
}

/** The acts that canon names with a verb and its objects, and where their words end. */
export function actsAt(reading: Reading, verb: number): { acts: Act[]; to: number } {
  if (isWord(reading, verb, 'set') && isWord(reading, verb + 1, 'foot')) {
    const [place] = nounsFrom(reading, verb + 3);
    const signs = place
      ? [
          {
            verbs: verbsOf(choicesIn(WIDER_VERBS.enter ?? '')),
            nouns: nounVocabulary(reading, place),
          },
        ]
      : [];
    return {
      acts: place ? [{ label: `enter the ${textOf(reading, place)}`, signs, familiar: false }] : [],
      to: place?.to ?? verb + 2,
    };
  }
  const next = isWord(reading, verb + 1, 'no', 'any') ? verb + 2 : verb + 1;
  if (cue.anybody.has(reading.tokens[next]) && !isTagged(reading, next + 1, 'NOUN', 'ADJ')) {
    const isVague = cue.vague.has(reading.tokens[verb]) || isWord(reading, next, 'it', 'anything');
    return { acts: isVague ? [] : actWith(reading, verb, undefined), to: next + 1 };
  }
  if (
    isTagged(reading, next, 'PROPN') &&
    personAt(reading, next)?.inCanon &&
    wordAt(reading, next + 1) !== "'s"
  ) {
    return { acts: actWith(reading, verb, undefined), to: next };
  }
  const hasObject = next > verb + 1 || objectOf(reading, verb) !== undefined;
  const nouns = hasObject ? nounsFrom(reading, next) : [];
  if (nouns.length === 0) return { acts: actWith(reading, verb, undefined), to: next };
  const acts = nouns.flatMap((noun) => actWith(reading, verb, noun));
  return { acts, to: nouns.at(-1)?.to ?? next };
}
