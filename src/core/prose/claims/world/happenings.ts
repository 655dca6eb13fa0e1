import {
  kinWord,
  mentionAt,
  mentionsIn,
  nounPhraseAt,
  objectOf,
  quotationAt,
  subjectOf,
  sure,
  whoIs,
} from '../..';
import type { Reading, TokenRange } from '../../reading';
import { carriesMeaning, termAt } from './terms';
import { around, indexesIn, isTagged, isWord, wordAt } from './tokens';
import { cue, vocabulary } from './vocabulary';
import WORDS from './words/happenings.json';

/** Something that may be given a year. */
export interface Happening {
  /** One word for all the ways of saying it: `fire` for "burned down" and "the blaze". */
  what: string;
  /** `public` is a flood, `once` a birth, `turn` a move; `other` is any other noun or verb. */
  kind: 'public' | 'once' | 'turn' | 'other';
  /** The names of the people, or the terms of the things, that it happened to. */
  parties: readonly string[];
  /** What else it concerns: the place left, the firm joined. */
  complements: readonly string[];
  /** The token of its noun or verb. */
  at: number;
  /** It is one of several: "the second flood". */
  isRepeat: boolean;
}

const CLASSES = (
  [
    ['public', WORDS.public],
    ['once', WORDS.once],
    ['turn', WORDS.turns],
  ] as const
).flatMap(([kind, table]) =>
  Object.entries<string>(table).map(([what, words]) => ({ kind, what, words: vocabulary(words) })),
);
const DONE_TO = vocabulary(WORDS.doneTo);
const AGAIN = vocabulary(WORDS.again);
export const LIGHT_VERBS = vocabulary(WORDS.light);

export function classAt(reading: Reading, at: number) {
  if (!isTagged(reading, at, 'NOUN', 'PROPN', 'VERB', 'ADJ')) return undefined;
  // "She found it" founds nothing, and "the storm struck" is no strike.
  if (
    wordAt(reading, at) === 'found' ||
    (isWord(reading, at, 'strike') && isTagged(reading, at, 'VERB'))
  )
    return undefined;
  const found = CLASSES.find(({ words }) => words.at(reading, at));
  // "The fall of 1902" and "the end of 1902" are times, and people fall and fail often.
  const isEveryday = isWord(reading, at, 'end', 'fall', 'fail', 'break', 'sign');
  const isOfThing = () =>
    isTagged(reading, at, 'VERB') &&
    !subjectOf(reading, at)?.mention &&
    !isWord(reading, at + 1, 'out');
  return isEveryday && !isOfThing() ? undefined : found;
}

/** A person who can be followed from scene to scene: by name, or as somebody's mother. */
function personIn(reading: Reading, index: number): string | undefined {
  const mention = mentionAt(reading, index);
  const person = mention && index >= mention.head ? sure(whoIs(mention)) : undefined;
  return person && (person.named || mention?.form === 'relation') ? person.name : undefined;
}

/** The person that a phrase means, or else the words that tell its thing from others. */
function partiesOf(reading: Reading, head: number | undefined): string[] {
  if (head === undefined) return [];
  if (wordAt(reading, head) === 'we') {
    const speaker = quotationAt(reading, head);
    return [(speaker ? sure(speaker.speaker) : reading.viewpoint)?.name ?? []].flat();
  }
  const person = personIn(reading, head);
  if (person) return [person];
  if (mentionAt(reading, head)?.form === 'relation') return [wordAt(reading, head)];
  if (mentionAt(reading, head)?.head === head || cue.times.has(reading.tokens[head])) return [];
  const { from } = nounPhraseAt(reading, head) ?? { from: head };
  const words = indexesIn({ from, to: head + 1 }).filter(
    (at) =>
      isTagged(reading, at, 'NOUN', 'PROPN', 'ADJ') &&
      carriesMeaning(reading, at) &&
      !isWord(reading, at, 'old', 'great', 'big', 'little'),
  );
  return words.includes(head) ? [words.map((at) => termAt(reading, at)).join(' ')] : [];
}

function complementsOf(reading: Reading, at: number): string[] {
  const joint = indexesIn({ from: at + 1, to: at + 3 }).find((index) =>
    isWord(reading, index, 'to', 'of', 'at', 'in', 'from'),
  );
  const direct = isTagged(reading, at, 'VERB') ? objectOf(reading, at)?.head : undefined;
  const head = direct ?? (joint === undefined ? undefined : nounPhraseAt(reading, joint + 1)?.head);
  const isHere = isWord(reading, at + 1, 'here');
  return isHere
    ? ['here']
    : cue.months.has(reading.tokens[head ?? -1])
      ? []
      : partiesOf(reading, head);
}

function partiesOfNoun(reading: Reading, at: number): string[] {
  const { from } = nounPhraseAt(reading, at) ?? { from: at };
  const owner = mentionsIn(reading, { from, to: at }).findLast(({ possessive }) => possessive);
  if (owner) return partiesOf(reading, owner.head);
  const modifier = at - (wordAt(reading, at - 1) === "'s" ? 2 : 1);
  const isNamed =
    modifier >= from &&
    isTagged(reading, modifier, 'NOUN', 'PROPN') &&
    carriesMeaning(reading, modifier);
  return isNamed
    ? [termAt(reading, modifier)]
    : isWord(reading, at + 1, 'of', 'at')
      ? complementsOf(reading, at)
      : [];
}

/** Notes drop the subject: "Joined the force in 1990" is said of the entry's own person. */
function partiesOfVerb(reading: Reading, at: number, what: string): string[] {
  const subject = subjectOf(reading, at);
  const own = subject
    ? partiesOf(reading, subject.head)
    : [sure(reading.implied)?.name ?? []].flat();
  const object = partiesOf(reading, objectOf(reading, at)?.head);
  if (what === 'wedding') {
    const fellow =
      subject && isWord(reading, subject.from - 1, 'and')
        ? subject.from - 2
        : subject && isWord(reading, subject.to, 'and')
          ? subject.to + 1
          : undefined;
    return [
      ...own,
      ...partiesOf(reading, fellow),
      ...(isWord(reading, at + 1, 'to') ? complementsOf(reading, at) : object),
    ];
  }
  return DONE_TO.has(reading.tokens[at]) && object.length > 0 ? object : own;
}

export function happeningAt(reading: Reading, at: number): Happening {
  const { what = termAt(reading, at), kind = 'other' } = classAt(reading, at) ?? {};
  const isVerb =
    isTagged(reading, at, 'VERB', 'AUX') ||
    /(?:ed|born|built|dead)$/.test(wordAt(reading, at)) ||
    (wordAt(reading, at).endsWith('s') && personIn(reading, at - 1) !== undefined);
  const near: TokenRange = around(reading, at, isVerb ? 2 : 3);
  return {
    what,
    kind,
    parties: isVerb ? partiesOfVerb(reading, at, what) : partiesOfNoun(reading, at),
    complements: isVerb ? complementsOf(reading, at) : [],
    at,
    isRepeat:
      AGAIN.firstIn(reading, isVerb ? near : { from: near.from, to: at }) !== undefined &&
      !(isVerb && isWord(reading, at - 1, 'first')),
  };
}

/** "The mill" may be "Harbury mill", but "the north tower" is not "the south tower". */
function mayBeOne(a: string, b: string): boolean {
  const isWithin = (part: string, whole: string) =>
    part === part.toLowerCase() && ` ${whole} `.includes(` ${part} `);
  // A bare "mother" may be anybody's, so only one that is known is matched to it.
  return (a === b && !kinWord(a)) || (a !== b && (isWithin(a, b) || isWithin(b, a)));
}

const share = (ours: readonly string[], theirs: readonly string[]) =>
  ours.some((a) => theirs.some((b) => mayBeOne(a, b)));

/** Whether two happenings of one `what` are one event. */
export function isSameEvent(a: Happening, b: Happening): boolean {
  if (a.isRepeat || b.isRepeat) return false;
  const isShared = share(a.parties, b.parties);
  if (a.kind === 'turn') return isShared && share(a.complements, b.complements);
  if (a.what === 'wedding' && a.parties.length > 1 && b.parties.length > 1)
    return a.parties.every((party) => b.parties.includes(party));
  if (a.kind === 'once' && isShared) return true;
  const areBare = a.parties.length === 0 && b.parties.length === 0;
  if (a.kind === 'public') return isShared || a.parties.length === 0 || b.parties.length === 0;
  return a.kind === 'once' ? areBare && /^(?:wreck|collapse)$/.test(a.what) : false;
}
