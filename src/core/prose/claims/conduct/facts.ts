import { kinWord, mentionAt, stancesAt, whoIs } from '../..';
import { memoised } from '../../../text/memo';
import type { Person, Reading, Tag, TokenRange } from '../../reading';
import { carriesMeaning, positionsOfTerm, termAt } from '../world/terms';
import {
  indexesIn,
  isCapitalised,
  isTagged,
  isWord,
  singular,
  skipping,
  wordAt,
} from '../world/tokens';
import { once } from '../world/vocabulary';
import { cue } from './cues';
import { Words } from './signs';
import { statementAround } from './statements';
import TABLE from './words/echoes.json';

/** A word of a fact, with the other words that would let it out. */
export interface Notion {
  term: string;
  echoes: readonly Words[];
  /** It is said of everybody, all the time, and gives nothing away by itself. */
  commonplace: boolean;
  /** It opens a name, as “Black” does in “Black Rock”, and is nothing without its capital. */
  proper: boolean;
  /** It names somebody by what they do, as "thief" does, so prose may tell it with a verb. */
  agentive: boolean;
}

/** One statement of the notes, without its wording. */
export interface Fact {
  /** Whom it is about, if that is somebody in canon. */
  subject: Person | undefined;
  /** The term of the common noun that the notes call them by, as prose may too: "her mother". */
  calledBy: string | undefined;
  /** The other canon people in it. */
  people: readonly Person[];
  notions: readonly Notion[];
  /** The notions of what it is about, if that is a thing. */
  topic: readonly Notion[];
  /** What is said of the subject: its verb or, after a verb such as "to be", the word that matters. */
  crux: Notion | undefined;
  /** A light verb that leads to the crux: the "left" of "left her the farm". */
  lead: Notion | undefined;
  /** The preposition after the crux: the "in" of "hidden in the clock". */
  joint: string | undefined;
  /** The subject does the crux, rather than suffering it or being it. */
  active: boolean;
  /** The crux is a word of kinship, which prose may turn round. */
  kinship: boolean;
  /** The crux is a verb, and is over and done. */
  past: boolean;
  /** The name that it gives somebody: "the porter's name is Ames". */
  name: string | undefined;
  /** It ends on whom it is done to, who is not among `people`: "killed himself", "in love with her". */
  hasTarget: boolean;
  /** The subject has the crux, and is not it: "has a daughter". */
  isHad: boolean;
  denied: boolean;
  /** It is itself a pretence or an allegation, or has an "if" in it. */
  hedged: boolean;
  /** How many tokens the notes take to say it. */
  length: number;
}

/** A table of `echoes.json` by each word of its keys. A value is compiled when it is first wanted. */
export function tableOf(rows: Readonly<Record<string, string>>) {
  const table = new Map<string, (() => Words)[]>();
  for (const [keys, choices] of Object.entries(rows)) {
    const words = once(() => new Words(choices, true));
    for (const key of keys.split(' ')) table.set(key, [...(table.get(key) ?? []), words]);
  }
  return (reading: Reading, at: number, other = ''): Words[] => {
    const { word = '', lemma = '' } = reading.tokens[at] ?? {};
    const found = [other, word, lemma, singular(word)].map((key) => table.get(key)).find(Boolean);
    return (found ?? []).map((words) => words());
  };
}

const echoesOf = once(() => tableOf(TABLE.echoes));

export function notionAt(reading: Reading, at: number): Notion {
  // Prose spells out a sum, so it is known by its being money.
  const token = reading.tokens[at];
  const phrase = /^\p{Sc}$/u.test(wordAt(reading, at - 1))
    ? 'money'
    : `${token?.lemma}_${wordAt(reading, at + 1)}`;
  const echoes = echoesOf()(reading, at, phrase);
  const isPhrasal = echoes[0] !== echoesOf()(reading, at)[0];
  return {
    term: isPhrasal && phrase !== 'money' ? phrase : termAt(reading, at),
    echoes,
    proper:
      at > 0 &&
      isTagged(reading, at, 'PROPN') &&
      isCapitalised(reading, at) &&
      isCapitalised(reading, at + 1),
    agentive:
      cue.agents.has(token) || (isTagged(reading, at, 'NOUN') && /[eo]r$/.test(token?.lemma ?? '')),
    commonplace:
      !isPhrasal && (cue.light.has(token) || (echoes.length === 0 && cue.plain.has(token))),
  };
}

/** Where a text has a notion, in order. */
export const positionsOfNotion = memoised(({ term, echoes, proper }: Notion) =>
  memoised((reading: Reading): readonly number[] => {
    const own = positionsOfTerm(reading, term).filter(
      (at) => !proper || isCapitalised(reading, at),
    );
    const echoed = echoes.flatMap((words) => words.allIn(reading).map(({ from }) => from));
    return echoed.length > 0 ? [...new Set([...own, ...echoed])].sort((a, b) => a - b) : own;
  }),
);

/** A line of notes has few people in it, so the likelier is nearly always right. */
const LIKELY = 0.5;

export function canonPersonAt(reading: Reading, at: number): Person | undefined {
  const mention = mentionAt(reading, at);
  const link =
    mention && (mention.head === at || mention.form === 'name') ? whoIs(mention) : undefined;
  return link?.person.inCanon && link.confidence >= LIKELY ? link.person : undefined;
}

/** The tagger takes the verb of "Tom runs the shop" for a noun. */
function verbIn(reading: Reading, range: TokenRange): number | undefined {
  const followsName = (at: number, ...tags: Tag[]) =>
    isTagged(reading, at, ...tags) && isTagged(reading, at - 1, 'PROPN') && at > range.from;
  return (
    indexesIn(range).find(
      (at) =>
        isTagged(reading, at, 'VERB', 'AUX') ||
        (wordAt(reading, at) === 'as' && followsName(at, 'ADP', 'SCONJ')),
    ) ?? indexesIn(range).find((at) => followsName(at, 'NOUN'))
  );
}

function factOf(reading: Reading, head: TokenRange, rest: TokenRange, knower: string): Fact {
  const isName = (at: number) =>
    mentionAt(reading, at)?.form === 'name' && canonPersonAt(reading, at) !== undefined;
  const isMeant = (at: number) =>
    !isName(at) &&
    !cue.framing.has(reading.tokens[at]) &&
    !cue.intending.at(reading, at) &&
    (carriesMeaning(reading, at) ||
      (isWord(reading, at, 'come', 'go', 'will') && !isTagged(reading, at, 'AUX')));
  const peopleIn = (range: TokenRange) =>
    indexesIn(range)
      .filter((at) => isName(at) || isTagged(reading, at, 'PRON'))
      .flatMap((at) => canonPersonAt(reading, at) ?? []);
  const isCleft = wordAt(reading, head.from) === 'it';
  const isPlain = !indexesIn(head).some((at) => isTagged(reading, at, 'ADP'));
  const named = isCleft
    ? peopleIn(rest)[0]
    : isPlain
      ? canonPersonAt(reading, head.to - 1)
      : undefined;
  const notions = new Map(
    [...(named && !isCleft ? [] : indexesIn(head)), ...indexesIn(rest)]
      .filter(isMeant)
      .map((at) => [at, notionAt(reading, at)]),
  );
  const said = indexesIn(rest).filter((at) => notions.has(at));
  const first =
    said.find((at) => !cue.light.has(reading.tokens[at]) && wordAt(reading, at + 1) !== "'s") ??
    said[0];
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
  const isNaming = words.some((at) => isWord(reading, at, 'name', 'called'));
  return {
    subject: named,
    calledBy: named && !isCleft && isMeant(head.to - 1) ? termAt(reading, head.to - 1) : undefined,
    people: [...new Set(others)],
    notions: [...notions.values()],
    topic: named ? [] : indexesIn(head).flatMap((at) => notions.get(at) ?? []),
    crux: notions.get(crux ?? -1),
    joint:
      crux !== undefined &&
      crux + 2 < rest.to &&
      isTagged(reading, crux + 1, 'ADP', 'PART') &&
      !isTagged(reading, crux + 2, 'NUM')
        ? wordAt(reading, crux + 1)
        : undefined,
    lead:
      said[0] !== first && cue.light.has(reading.tokens[said[0] ?? -1])
        ? notions.get(said[0] ?? -1)
        : undefined,
    active: isVerb && (wordAt(reading, first).endsWith('ing') || !isWord(reading, first - 1, 'be')),
    kinship: kinWord(wordAt(reading, crux ?? -1)) !== undefined,
    past:
      isVerb &&
      !/(?:ing|s)$/.test(wordAt(reading, first)) &&
      !isWord(reading, first - 1, 'to', 'will'),
    name:
      isNaming && isTagged(reading, rest.to - 1, 'PROPN')
        ? wordAt(reading, rest.to - 1)
        : undefined,
    hasTarget: /^(?:him|her|them)(?:self|selves)?$/.test(wordAt(reading, rest.to - 1)),
    isHad:
      crux !== undefined && isWord(reading, crux - 2, 'have') && isTagged(reading, crux - 1, 'DET'),
    denied: words.some((at) => isWord(reading, at, 'not', 'never', 'no', 'cannot')),
    hedged:
      stancesAt(reading, rest.to - 1).includes('pretence') ||
      words.some((at) => isWord(reading, at, 'if', 'unless')),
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
  // Whoever repeats an allegation has heard it, whether or not they say who made it.
  const allegation = cue.alleging.at(reading, opening);
  if (allegation)
    return factsIn(reading, { ...range, from: allegation.to }, knower).map((fact) => ({
      ...fact,
      hedged: true,
    }));
  const joints = indexesIn({ from: opening, to: range.to }).filter(isJoint);
  let head = { from: range.from, to: opening };
  return [opening - 1, ...joints].map((joint, index) => {
    const part = { from: joint + 1, to: joints[index] ?? range.to };
    const verb = index > 0 && isWord(reading, part.from, 'that') && verbIn(reading, part);
    if (verb) head = { from: part.from + 1, to: verb };
    return factOf(reading, head, { from: verb || part.from, to: part.to }, knower);
  });
}

/** A whole text, such as an event of the timeline, as facts. */
export const wholeFactsOf = memoised((reading: Reading): readonly Fact[] =>
  factsIn(reading, { from: 0, to: reading.tokens.length }, ''),
);

/** The most words of meaning in a denial that prose could be expected to echo. */
const LONGEST_DENIAL = 5;

/** The plain statements that something is not so, each as the fact that it denies. */
export const denialsIn = memoised((reading: Reading) =>
  [...cue.negators.allIn(reading), ...cue.nobody.allIn(reading)].flatMap(({ from: negator }) => {
    const statement = statementAround(reading, negator);
    const isBreak = (at: number) =>
      isWord(reading, at, ',', ':', '(', '—', 'and', 'but', 'because', 'so', 'which');
    const from = skipping(negator, -1, (at) => at >= statement.from && !isBreak(at)) + 1;
    const end = skipping(negator, 1, (at) => at < statement.to && !isBreak(at));
    const words = { from, to: isTagged(reading, end - 1, 'PUNCT') ? end - 1 : end };
    const isHedged =
      cue.exceptions.firstIn(reading, words) ??
      cue.subordinating.firstIn(reading, words) ??
      cue.excepting.firstIn(reading, statement) ??
      cue.timing.firstIn(reading, statement);
    const fact = factsIn(reading, words, '').find(({ denied }) => denied);
    // "Not all gulls nest here" allows that some do, and "it" may be anything.
    const isVague =
      isWord(reading, negator + 1, 'all', 'every', 'just', 'merely', 'two') ||
      indexesIn(words).some((at) =>
        isWord(reading, at, 'there')
          ? at === from || isWord(reading, at + 1, 'to')
          : /^(?:it|them|they)$/.test(wordAt(reading, at)),
      );
    if (isHedged || isVague || !fact?.crux) return [];
    const { subject, topic, notions, crux } = fact;
    const isTelling =
      (subject ?? topic[0]) && !crux.commonplace && notions.length <= LONGEST_DENIAL;
    return isTelling ? { fact, words } : [];
  }),
);
