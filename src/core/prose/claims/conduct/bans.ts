import { positionsOf, rangeOf, sentenceOf, subjectOf } from '../..';
import { memoised } from '../../../text/memo';
import type { Range } from '../../../text/source';
import type { Reading, TokenRange } from '../../reading';
import { type Act, actsAt, nounsFrom, presenceOf, takingOf, traitsIn } from './acts';
import { isPlural } from '../world/figures';
import { isTangible } from '../world/noun-kinds';
import { type Gist, gistOf } from '../world/terms';
import {
  around,
  indexesIn,
  isTagged,
  isWord,
  nameFrom,
  only,
  personAt,
  skipping,
  wordAt,
} from '../world/tokens';
import { cue } from '../world/vocabulary';

/** Something that a line of canon rules out. */
export interface Ban {
  kind: 'act' | 'presence';
  /** The token of whoever may not act, or of what lacks the thing; `entry` if it is understood. */
  who: number | 'entry' | 'anyone';
  act: Act;
  /** Terms that narrow it: the harbour of "never swims in the harbour". */
  context: readonly string[];
  /** The canon people whom it is done to or with. */
  people: readonly string[];
  /** The place of "no trees in Rye". */
  where: TokenRange | undefined;
  /** The words that say when it ends, or `opening` if it holds only as the story opens. */
  until: TokenRange | 'opening' | undefined;
  /** The words that say when it starts. */
  since: TokenRange | undefined;
  /** It is only a passing "no X", which is a rule only among rules or in an entry. */
  inPassing: boolean;
  /** It stands in a relative or other subordinate clause, so it is not what the line lays down. */
  subordinate: boolean;
  /** How many tokens its statement has. */
  length: number;
  range: Range;
}

/** From a token to the end of its statement. */
function restFrom(reading: Reading, from: number): TokenRange {
  const { to } = around(reading, from - 1);
  return { from, to: skipping(from, 1, (at) => at < to && wordAt(reading, at) !== ';') };
}

function statementAround(reading: Reading, index: number): TokenRange {
  const { from } = around(reading, index);
  const start = skipping(index, -1, (at) => at >= from && wordAt(reading, at) !== ';') + 1;
  return { from: start, to: restFrom(reading, index + 1).to };
}

function spanOfTime(reading: Reading, index: number): Pick<Ban, 'until' | 'since'> {
  const statement = statementAround(reading, index);
  const after = (...words: string[]) => {
    const at = skipping(
      statement.from,
      1,
      (on) => on < statement.to && !isWord(reading, on, ...words),
    );
    return at < statement.to ? { from: at + 1, to: statement.to } : undefined;
  };
  const opening = cue.opening.firstIn(reading, statement) && 'opening';
  return { until: after('until', 'till') ?? opening, since: after('after', 'from', 'since') };
}

const NOTHING: Gist = { terms: [], people: [] };

/** The words that narrow a ban, as far as its reason or its end. Undefined if it has exceptions. */
function contextFrom(reading: Reading, from: number): Gist | undefined {
  const rest = restFrom(reading, from);
  const stops = [',', '.', ':', '(', '—', 'until', 'till', 'because', 'since', 'and', 'even', 'so'];
  const to = skipping(from, 1, (at) => at < rest.to && !isWord(reading, at, ...stops));
  const exception = cue.exceptions.firstIn(reading, { from, to: Math.min(rest.to, to + 2) });
  if (exception && wordAt(reading, exception.from - 1) !== 'even') return undefined;
  if (cue.settings.at(reading, from) ?? cue.anytime.at(reading, from)) return NOTHING;
  // "Cannot see why" and "never follows through" are other acts.
  const goesOn = cue.subordinating.has(reading.tokens[from]) && !isWord(reading, from, 'because');
  if (from < to && (goesOn || /ly$|^through$/.test(wordAt(reading, from)))) return undefined;
  const isWhen =
    cue.opening.firstIn(reading, { from, to }) ??
    cue.ages.firstIn(reading, { from, to }) ??
    isWord(reading, from, 'after', 'from');
  return isWhen ? NOTHING : gistOf(reading, { from, to });
}

function whoDoes(reading: Reading, verb: number): Ban['who'] {
  const subject = subjectOf(reading, verb);
  return subject && subject.head < verb && subject.head >= statementAround(reading, verb).from
    ? subject.head
    : 'entry';
}

function banOf(
  reading: Reading,
  at: number,
  ban: Pick<Ban, 'kind' | 'who' | 'act'> & Partial<Ban>,
): Ban {
  const statement = statementAround(reading, at);
  const range = rangeOf(reading, statement);
  const joint = indexesIn({ from: statement.from, to: at }).findLast((on) =>
    isWord(reading, on, ',', ':', '—'),
  );
  const subordinate =
    cue.subordinating.firstIn(reading, { from: joint ?? statement.from, to: at }) !== undefined;
  return {
    context: [],
    people: [],
    where: undefined,
    inPassing: false,
    subordinate,
    length: statement.to - statement.from,
    range,
    ...spanOfTime(reading, at),
    ...ban,
  };
}

function placeAfter(reading: Reading, index: number): TokenRange | undefined {
  const at = skipping(
    index,
    1,
    (on) => cue.existing.has(reading.tokens[on]) || isWord(reading, on, 'anywhere', 'left'),
  );
  if (!isWord(reading, at, 'in', 'on', 'at', 'aboard', 'inside', 'within')) return undefined;
  const from = isWord(reading, at + 1, 'the', 'this') ? at + 2 : at + 1;
  return nameFrom(reading, from) ?? nounsFrom(reading, from)[0];
}

function absences(reading: Reading, nouns: readonly TokenRange[], who: Ban['who']): Ban[] {
  const end = nouns.at(-1)?.to ?? 0;
  const where = placeAfter(reading, end);
  const isNarrowed =
    !where &&
    isTagged(reading, end, 'ADP', 'SCONJ', 'PART', 'PRON', 'ADV') &&
    !isWord(reading, end, 'here', 'there', 'anywhere');
  const isTimed = isWord(reading, end, 'until', 'till', 'since');
  const hasException = cue.exceptions.firstIn(reading, restFrom(reading, end));
  if ((isNarrowed && !isTimed) || hasException) return [];
  return nouns.flatMap((noun) => {
    const act = presenceOf(reading, noun);
    const head = noun.to - 1;
    const { lemma = '' } = reading.tokens[head] ?? {};
    const isThing =
      isTangible(lemma) || isPlural(reading, head) || cue.officials.has(reading.tokens[head]);
    return act.familiar || isThing
      ? banOf(reading, head, { kind: 'presence', who, act, where })
      : [];
  });
}

/** "drinks", "eats or drinks", "drink, smoke or swear". */
function actsRuledOut(reading: Reading, first: number, who: Ban['who']): Ban[] {
  const acts: Act[] = [];
  let verb = first;
  let end: number;
  for (;;) {
    const named = actsAt(reading, verb);
    acts.push(...named.acts);
    end = named.to;
    verb = skipping(end, 1, (at) => isWord(reading, at, ',', 'or', 'nor'));
    const listGoesOn =
      isWord(reading, verb - 1, 'or', 'nor') ||
      (verb > end && isWord(reading, actsAt(reading, verb).to, 'or', 'nor'));
    if (!listGoesOn || !isTagged(reading, verb, 'VERB', 'NOUN')) break;
  }
  const context = contextFrom(reading, end);
  if (!context) return [];
  const lacks = isWord(reading, first, 'have') ? nounsFrom(reading, first + 1) : [];
  return [
    ...acts.map((act) =>
      banOf(reading, first, {
        kind: 'act',
        who,
        act,
        context: context.terms,
        people: context.people,
      }),
    ),
    ...absences(reading, lacks, who),
  ];
}

/** "Odile and Tom do not kiss" binds either, with the other. */
function together(reading: Reading, who: Ban['who'], bans: Ban[]): Ban[] {
  const isPair =
    typeof who === 'number' && (isWord(reading, who - 1, 'and') || isWord(reading, who + 1, 'and'));
  const pair = isPair ? gistOf(reading, around(reading, who, 2)).people : [];
  return bans.map((ban) =>
    pair.length > 1 && cue.mutual.has({ word: ban.act.label, lemma: ban.act.label })
      ? { ...ban, people: pair }
      : ban,
  );
}

function negatedVerb(reading: Reading, negator: TokenRange): Ban[] {
  const { tokens } = reading;
  let verb = negator.to;
  for (let filler; (filler = cue.managing.at(reading, verb));) verb = filler.to;
  if (!isTagged(reading, verb, 'VERB', 'NOUN') && !isWord(reading, verb, 'own', 'have', 'open'))
    return [];
  const auxiliary = isTagged(reading, negator.from - 1, 'AUX') ? negator.from - 1 : undefined;
  const isBare = negator.to === negator.from + 1 && wordAt(reading, negator.from) !== 'cannot';
  if (isBare && auxiliary === undefined && tokens[negator.from]?.lemma === 'not') return [];
  // "Did not go" and "never went" are history, and "is not told" is done to the person.
  const isPassive =
    isWord(reading, verb - 1, 'be', 'been') ||
    (isBare && isWord(reading, auxiliary ?? -1, 'be') && verb === negator.to);
  const isPast =
    wordAt(reading, auxiliary ?? -1) === 'did' ||
    (auxiliary === undefined &&
      verb === negator.to &&
      isBare &&
      !/s$/.test(wordAt(reading, verb)) &&
      wordAt(reading, verb) !== tokens[verb]?.lemma);
  const who = whoDoes(reading, auxiliary ?? negator.from);
  const isNoteToSelf = who === 'entry' && wordAt(reading, auxiliary ?? -1) === 'do';
  if (isPassive || isPast || isNoteToSelf) return [];
  // What someone "has never" done, they may do in the story; a habit that we know is another matter.
  const isRecord = isWord(reading, auxiliary ?? -1, 'have') && verb === negator.to;
  const isStopped =
    who !== 'entry' &&
    !personAt(reading, who === 'anyone' ? -1 : who) &&
    indexesIn(restFrom(reading, verb)).some((at) => wordAt(reading, at) === 'since');
  const isUnable = cue.unable.firstIn(reading, { from: negator.from - 1, to: verb }) !== undefined;
  const isLifelong =
    wordAt(reading, negator.from) === 'never' || isWord(reading, verb, 'drink', 'touch', 'smoke');
  return together(reading, who, actsRuledOut(reading, verb, who)).filter(({ act, kind }) => {
    if (act.faculty && !isUnable) return false;
    return !isRecord || isStopped || (isLifelong && (act.familiar || kind === 'presence'));
  });
}

function negatedNoun(reading: Reading, no: number): Ban[] {
  const { tokens } = reading;
  const isNobody = wordAt(reading, no) === 'nobody' || wordAt(reading, no + 1) === 'one';
  const nouns = isNobody
    ? [only(wordAt(reading, no) === 'no' ? no + 1 : no)]
    : nounsFrom(reading, no + 1);
  const [first, end] = [nouns[0], nouns.at(-1)?.to ?? 0];
  if (!first || isWord(reading, no + 1, 'longer', 'more', 'other')) return [];
  const before = no > sentenceOf(reading, no).from ? no - 1 : -1;
  if (isWord(reading, before, 'be') || wordAt(reading, before) === "'s") {
    return wordAt(reading, no - 2) === 'there' ? absences(reading, nouns, 'entry') : [];
  }
  const passing = () =>
    absences(reading, nouns, 'entry').map((ban) => ({ ...ban, inPassing: !ban.where }));
  if (isWord(reading, before, 'with')) return passing();
  if (isTagged(reading, before, 'VERB', 'AUX') || /^\w+s$/.test(wordAt(reading, before))) {
    return isNobody ? [] : actsRuledOut(reading, before, whoDoes(reading, before));
  }
  if (before >= 0 && !isTagged(reading, before, 'PUNCT', 'CCONJ')) return [];
  // "No" opens the statement: "No trees", "No tree grows there", "No house in Rye has a telephone".
  const where = placeAfter(reading, end);
  const verb = skipping(where?.to ?? end, 1, (at) =>
    isWord(reading, at, 'can', 'may', 'ever', 'here', 'there'),
  );
  const isStatement = isTagged(reading, verb, 'VERB', 'AUX') && !cue.existing.has(tokens[verb]);
  if (!isStatement) return isNobody ? [] : passing();
  const bans = actsRuledOut(reading, verb, isNobody ? 'anyone' : first.to - 1);
  return bans.map((ban) => (ban.kind === 'presence' ? { ...ban, who: 'entry', where } : ban));
}

/** "Engines are banned", "Gunpowder does not exist". */
function bannedBefore(reading: Reading, { from }: TokenRange): Ban[] {
  const nouns = nounsFrom(reading, statementAround(reading, from).from);
  return nouns.at(-1)?.to === from
    ? nouns.flatMap((noun) => absences(reading, [noun], 'entry'))
    : [];
}

function traitBans(reading: Reading): Ban[] {
  return traitsIn(reading).flatMap(({ act, words }) => {
    const { from } = statementAround(reading, words.from);
    const isDenied = cue.lapsed.firstIn(reading, {
      from: Math.max(from, words.from - 4),
      to: words.from,
    });
    const isOfAThing =
      isTagged(reading, words.to, 'NOUN') && isTagged(reading, words.to - 1, 'ADJ');
    if (isDenied || isOfAThing) return [];
    const verb = skipping(
      words.from,
      -1,
      (at) => at >= from && !isTagged(reading, at, 'AUX', 'VERB'),
    );
    const isAnother =
      isTagged(reading, verb, 'VERB') &&
      !isWord(reading, verb, 'be', 'become', 'stay', 'remain') &&
      verb < words.from &&
      verb >= from;
    if (isAnother && !isWord(reading, words.from - 1, ',', 'and')) return [];
    const who = verb < from || isAnother ? 'entry' : whoDoes(reading, verb);
    return banOf(reading, words.from, { kind: 'act', who, act });
  });
}

function aversions(reading: Reading, { from, to }: TokenRange): Ban[] {
  const who = whoDoes(reading, isTagged(reading, from - 1, 'AUX') ? from - 1 : from);
  return nounsFrom(reading, to)
    .flatMap((noun) => takingOf(reading, noun))
    .map((act) => banOf(reading, from, { kind: 'act', who, act }));
}

/** All that a line of canon rules out in so many words. */
export const bansIn = memoised((reading: Reading): readonly Ban[] => [
  ...traitBans(reading),
  ...cue.negators.allIn(reading).flatMap((negator) => negatedVerb(reading, negator)),
  ...positionsOf(reading, ['no', 'nobody']).flatMap((no) => negatedNoun(reading, no)),
  ...cue.aversions.allIn(reading).flatMap((words) => aversions(reading, words)),
  ...cue.banned.allIn(reading).flatMap((words) => bannedBefore(reading, words)),
]);

/** An event such as "Odile drives the van" or "The bell is rung", read as something ruled out. */
export function eventAsBans(reading: Reading): Ban[] {
  // The tagger takes the verb of so short a sentence for a noun.
  const followsName = (at: number) =>
    isTagged(reading, at, 'NOUN') && personAt(reading, at - 1)?.inCanon === true;
  const verb = indexesIn({ from: 0, to: reading.tokens.length }).find(
    (at) => isTagged(reading, at, 'VERB') || followsName(at),
  );
  if (verb === undefined) return [];
  const subject = skipping(verb - 1, -1, (at) => isTagged(reading, at, 'AUX', 'ADV'));
  const who = subject < 0 ? 'anyone' : subject;
  return together(reading, who, actsRuledOut(reading, verb, who)).filter(
    ({ kind }) => kind === 'act',
  );
}
