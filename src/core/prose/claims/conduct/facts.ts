import { kinWord, mentionAt, stancesAt } from '../..';
import { memoised } from '../../../text/memo';
import type { Person, Reading, TokenRange } from '../../reading';
import { carriesMeaning, positionsOfTerm, termAt } from '../world/terms';
import { indexesIn, isTagged, isWord, personAt, singular, skipping, wordAt } from '../world/tokens';
import { once } from '../world/vocabulary';
import { cue } from './cues';
import { Words } from './signs';
import TABLE from './words/echoes.json';

/** A word of a fact, with the other words that would let it out. */
export interface Notion {
  term: string;
  echoes: readonly Words[];
  /** It is said of everybody, all the time, and gives nothing away by itself. */
  commonplace: boolean;
}

/** One statement of the notes, without its wording. */
export interface Fact {
  /** Whom it is about, if that is somebody in canon. */
  subject: Person | undefined;
  /** The other canon people in it. */
  people: readonly Person[];
  notions: readonly Notion[];
  /** The notions of what it is about, if that is a thing. */
  topic: readonly Notion[];
  /** What is said of the subject: its verb or, after a verb such as "to be", the word that matters. */
  crux: Notion | undefined;
  /** The subject does the crux, rather than suffering it or being it. */
  active: boolean;
  /** The crux is a word of kinship, which prose may turn round. */
  kinship: boolean;
  denied: boolean;
  /** It is itself about a pretence. */
  pretends: boolean;
  /** How many tokens the notes take to say it. */
  length: number;
}

const echoesByWord = once(() => {
  const table = new Map<string, (() => Words)[]>();
  for (const [keys, choices] of Object.entries(TABLE.echoes)) {
    const words = once(() => new Words(choices, true));
    for (const key of keys.split(' ')) table.set(key, [...(table.get(key) ?? []), words]);
  }
  return table;
});

function notionAt(reading: Reading, at: number): Notion {
  const { word = '', lemma = '' } = reading.tokens[at] ?? {};
  // Prose spells out a sum, so it is known by its being money.
  const sum = isTagged(reading, at - 1, 'SYM') ? 'money' : '';
  const echoes = [sum, word, lemma, singular(word)]
    .map((key) => echoesByWord().get(key))
    .find(Boolean);
  const token = reading.tokens[at];
  return {
    term: termAt(reading, at),
    echoes: (echoes ?? []).map((words) => words()),
    commonplace: !echoes && (cue.plain.has(token) || cue.light.has(token)),
  };
}

/** Where a text has a notion, in order. */
export const positionsOfNotion = memoised(({ term, echoes }: Notion) =>
  memoised((reading: Reading): readonly number[] => {
    const own = positionsOfTerm(reading, term);
    const echoed = echoes.flatMap((words) => words.allIn(reading).map(({ from }) => from));
    return echoed.length > 0 ? [...new Set([...own, ...echoed])].sort((a, b) => a - b) : own;
  }),
);

function canonPersonAt(reading: Reading, at: number): Person | undefined {
  const person = mentionAt(reading, at)?.form === 'description' ? undefined : personAt(reading, at);
  return person?.inCanon ? person : undefined;
}

/** The tagger takes the verb of "Tom runs the shop" for a noun. */
function verbIn(reading: Reading, range: TokenRange): number | undefined {
  const followsName = (at: number) =>
    isTagged(reading, at, 'NOUN') && isTagged(reading, at - 1, 'PROPN') && at > range.from;
  return (
    indexesIn(range).find((at) => isTagged(reading, at, 'VERB', 'AUX')) ??
    indexesIn(range).find(followsName)
  );
}

function factOf(reading: Reading, head: TokenRange, rest: TokenRange, knower: string): Fact {
  const isName = (at: number) =>
    mentionAt(reading, at)?.form === 'name' && canonPersonAt(reading, at) !== undefined;
  const isMeant = (at: number) =>
    !isName(at) &&
    (carriesMeaning(reading, at) ||
      (isWord(reading, at, 'come', 'go', 'will') && !isTagged(reading, at, 'AUX')));
  const peopleIn = (range: TokenRange) =>
    indexesIn(range)
      .filter((at) => isName(at) || isTagged(reading, at, 'PRON'))
      .flatMap((at) => canonPersonAt(reading, at) ?? []);
  const isCleft = wordAt(reading, head.from) === 'it';
  const named = isCleft ? peopleIn(rest)[0] : canonPersonAt(reading, head.to - 1);
  const notions = new Map(
    [...indexesIn(head), ...indexesIn(rest)]
      .filter(isMeant)
      .map((at) => [at, notionAt(reading, at)]),
  );
  const said = indexesIn(rest).filter((at) => notions.has(at));
  const first = said.find((at) => !cue.light.has(reading.tokens[at])) ?? said[0];
  const isVerb =
    first !== undefined &&
    (isTagged(reading, first, 'VERB') || (first === rest.from && !isTagged(reading, first, 'ADJ')));
  // Of "is a secret agent", the last word says most.
  const crux =
    first === undefined || isVerb
      ? first
      : skipping(
          first,
          1,
          (at) => notions.has(at + 1) && isTagged(reading, at + 1, 'NOUN', 'PROPN'),
        );
  const others = [...peopleIn(head), ...peopleIn(rest)].filter(
    (person) => person !== named && person.name !== knower,
  );
  const words = [...indexesIn(head), ...indexesIn(rest)];
  return {
    subject: named,
    people: [...new Set(others)],
    notions: [...notions.values()],
    topic: named ? [] : indexesIn(head).flatMap((at) => notions.get(at) ?? []),
    crux: notions.get(crux ?? -1),
    active: isVerb && (wordAt(reading, first).endsWith('ing') || !isWord(reading, first - 1, 'be')),
    kinship: kinWord(wordAt(reading, crux ?? -1)) !== undefined,
    denied: words.some((at) => isWord(reading, at, 'not', 'never', 'no')),
    pretends: stancesAt(reading, rest.to - 1).includes('pretence'),
    length: words.length,
  };
}

/** The statements of "Tom lied about the key and killed Ann", each with its subject. */
export function factsIn(reading: Reading, range: TokenRange, knower: string): Fact[] {
  const isJoint = (at: number) =>
    wordAt(reading, at) === 'and' &&
    (isWord(reading, at + 1, 'that', 'he', 'she', 'they', 'it', 'a', 'an') ||
      isTagged(reading, at + 1, 'AUX', 'VERB', 'ADJ'));
  const opening = verbIn(reading, range) ?? range.from;
  const joints = indexesIn({ from: opening, to: range.to }).filter(isJoint);
  let head = { from: range.from, to: opening };
  return [opening - 1, ...joints].map((joint, index) => {
    const part = { from: joint + 1, to: joints[index] ?? range.to };
    const verb = index > 0 && isWord(reading, part.from, 'that') && verbIn(reading, part);
    if (verb) head = { from: part.from + 1, to: verb };
    return factOf(reading, head, { from: verb || part.from, to: part.to }, knower);
  });
}
