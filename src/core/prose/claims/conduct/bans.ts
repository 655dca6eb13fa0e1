import { positionsOf, textOf } from '../..';
import { memoised } from '../../../text/memo';
import type { Reading, TokenRange } from '../../reading';
import {
  indexesIn,
  isCapitalised,
  isTagged,
  isWord,
  only,
  personAt,
  skipping,
  wordAt,
} from '../world/tokens';
import {
  lacksIn,
  loathingOf,
  presenceOf,
  shunningOf,
  soundingOf,
  speaking,
  traitsIn,
} from './acts';
import { cue } from './cues';
import { nounsFrom } from './noun-lists';
import { type Ban, banAt, restFrom, statementAround, whoDoes } from './statements';
import type { Vocabulary } from '../world/vocabulary';

import { actsRuledOut, lacking, past, placeAt, together } from './ruled-out';
import { negatedNoun, negatedVerb } from './negations';

/** The nouns that open a statement and end at a token. */
function nounsBefore(reading: Reading, index: number): TokenRange[] {
  const { from } = statementAround(reading, index);
  const goesBack = (at: number) => at >= from && !isWord(reading, at, ':', '—', 'so', 'because');
  const nouns = nounsFrom(reading, skipping(index, -1, goesBack) + 1);
  const end = nouns.at(-1)?.to ?? 0;
  const beyond = isWord(reading, end, 'with') ? nounsFrom(reading, end + 1).at(-1)?.to : end;
  return beyond === index ? nouns : [];
}

/** "Engines are banned", "Gunpowder does not exist". */
function banned(reading: Reading, { from, to }: TokenRange): Ban[] {
  if (
    cue.excepting.firstIn(reading, restFrom(reading, to)) ??
    cue.exceptions.at(reading, to) ??
    isWord(reading, to, 'to', 'for', 'from')
  )
    return [];
  const where = placeAt(reading, to);
  return nounsBefore(reading, from)
    .filter((noun) => !personAt(reading, noun.to - 1)?.inCanon)
    .map((noun) =>
      banAt(reading, from, {
        kind: 'presence',
        who: 'entry',
        act: presenceOf(reading, noun),
        where,
      }),
    );
}

/** "The last shop closed in 2009". */
function lastOfItsKind(reading: Reading, last: number): Ban[] {
  const [noun] = nounsFrom(reading, last + 1);
  if (!noun || !cue.closed.at(reading, noun.to)) return [];
  const act = presenceOf(reading, noun);
  return [banAt(reading, last, { kind: 'presence', who: 'entry', act, acquired: true })];
}

/** "The bells are silent". */
function silenced(reading: Reading, { from }: TokenRange): Ban[] {
  const verb = skipping(from - 1, -1, (at) => isTagged(reading, at, 'AUX', 'ADV', 'VERB')) + 1;
  if (verb === from || cue.negators.firstIn(reading, { from: verb, to: from + 1 })) return [];
  return nounsBefore(reading, verb)
    .filter(({ to }) => isWord(reading, to - 1, 'bell', 'bells', 'clock', 'organ'))
    .map((noun) =>
      banAt(reading, from, { kind: 'presence', who: 'entry', act: soundingOf(reading, noun) }),
    );
}

/** The phrase that a word stands in is owned, or hangs from a preposition. */
function isAnothers(reading: Reading, word: number): boolean {
  const before = skipping(word - 1, -1, (at) => isTagged(reading, at, 'ADJ', 'DET', 'ADV'));
  const isOwned = wordAt(reading, before) === "'s" && !isTagged(reading, before, 'AUX');
  return (
    isOwned || isWord(reading, before, 'his', 'her', 'of', 'to', 'by', 'for', 'from', 'in', 'with')
  );
}

function traitBans(reading: Reading): Ban[] {
  return traitsIn(reading).flatMap(({ act, words, byNature }) => {
    const { from } = statementAround(reading, words.from);
    const lead = { from: Math.max(from, words.from - 3), to: words.from };
    // "Sunny rooms", "wife of meek Tom", "the doctor's patient".
    const isOfAThing =
      (isTagged(reading, words.to - 1, 'ADJ') &&
        isTagged(reading, words.to, 'NOUN', 'PROPN') &&
        !isWord(reading, from, 'a', 'an') &&
        !cue.sitters.has(reading.tokens[words.to])) ||
      (byNature && isAnothers(reading, words.from));
    const isDenied =
      cue.lapsed.firstIn(reading, lead) && !/anything|touched/.test(textOf(reading, words));
    // "Gentle with horses", "blind to his faults" and "deaf in one ear" are narrower.
    const isQualified = byNature
      ? !cue.everyone.at(reading, words.to + 1) &&
        (isTagged(reading, words.to, 'ADP', 'SCONJ') || isWord(reading, words.to, 'but', 'to'))
      : !!act.faculty && cue.partly.at(reading, words.to) !== undefined;
    // "At the Jolly Sailor", "not even to be kind".
    const isNoTrait =
      byNature &&
      ((isCapitalised(reading, words.from) &&
        isCapitalised(reading, words.to) &&
        words.from > from) ||
        textOf(reading, { from: Math.max(from, words.from - 2), to: words.from }) === 'to be');
    // "Calms the horses", "needs someone discreet".
    const isOfOthers =
      byNature &&
      ((isTagged(reading, words.from, 'VERB') &&
        words.to === words.from + 1 &&
        wordAt(reading, words.from).endsWith('s') &&
        isTagged(reading, words.to, 'DET')) ||
        indexesIn({ from, to: words.from }).some((at) =>
          isWord(reading, at, 'someone', 'somebody'),
        ));
    if (isDenied || isNoTrait || isOfOthers || isOfAThing || isQualified) return [];
    const verb = skipping(
      words.from,
      -1,
      (at) => at >= from && !isTagged(reading, at, 'AUX', 'VERB'),
    );
    const isAnother =
      verb >= from &&
      verb < words.from &&
      isTagged(reading, verb, 'VERB') &&
      !isWord(
        reading,
        verb,
        'be',
        'become',
        'stay',
        'remain',
        'drink',
        'take',
        'raise',
        'wear',
        'dress',
      );
    if (isAnother && !isWord(reading, words.from - 1, ',', 'and')) return [];
    const who = verb < from || isAnother ? 'entry' : whoDoes(reading, verb);
    return banAt(reading, words.from, { kind: 'act', who, act, byNature });
  });
}

/** What somebody keeps from who fears or hates the things named at a token. */
export function shunnedFrom(reading: Reading, index: number, who: Ban['who']): Ban[] {
  return nounsFrom(reading, past(reading, index, cue.senses))
    .filter(
      ({ to }) =>
        !isTagged(reading, to, 'ADP', 'VERB', 'PRON') || isWord(reading, to, 'since', 'until'),
    )
    .flatMap((noun) => shunningOf(reading, noun))
    .map((act) => banAt(reading, index, { kind: 'act', who, act }));
}

function aversion(reading: Reading, { from, to }: TokenRange): Ban[] {
  const lead = { from: Math.max(statementAround(reading, from).from, from - 3), to: from };
  return cue.lapsed.firstIn(reading, lead) ? [] : shunnedFrom(reading, to, whoDoes(reading, from));
}

/** "A severe peanut allergy". */
function allergy(reading: Reading, at: number): Ban[] {
  const { from } = statementAround(reading, at);
  const lead = { from, to: at };
  const isOwn = !isAnothers(reading, at - 1) && !cue.lapsed.firstIn(reading, lead);
  if (!isOwn || at === from || !isTagged(reading, at - 1, 'NOUN')) return [];
  const who = whoDoes(reading, indexesIn(lead).findLast((on) => isWord(reading, on, 'have')) ?? at);
  return shunningOf(reading, only(at - 1)).map((act) =>
    banAt(reading, at, { kind: 'act', who, act }),
  );
}

/** "Loves dogs", but not "loves the baker" or "loves Tom". */
function fondness(reading: Reading, { from, to }: TokenRange): Ban[] {
  const lead = { from: Math.max(statementAround(reading, from).from, from - 3), to: from };
  // A "love interest" is a part in the story.
  const isNoun = wordAt(reading, from) === 'love' && !isWord(reading, from - 1, 'i', 'they', 'we');
  if (isNoun || (cue.lapsed.firstIn(reading, lead) ?? !isTagged(reading, to, 'NOUN'))) return [];
  const who = whoDoes(reading, from);
  return nounsFrom(reading, to)
    .filter((noun) => isTagged(reading, noun.to, 'PUNCT', 'CCONJ') || !reading.tokens[noun.to])
    .filter(({ from: start }) => !isWord(reading, start - 1, 'a', 'an'))
    .map((noun) => banAt(reading, from, { kind: 'act', who, act: loathingOf(reading, noun) }));
}

function givenUp(reading: Reading, { from, to }: TokenRange): Ban[] {
  const isTried = isWord(reading, from - 1, 'to', 'not', 'never', 'keep');
  // "Gives up drink" is something that happens in the story.
  const isPlot = /^(?:gives|quits|swears|renounces)$/.test(wordAt(reading, from));
  const bans = isTried || isPlot ? [] : lacking(reading, to, whoDoes(reading, from));
  return bans.map((ban) => ({ ...ban, acquired: true }));
}

/** "The island is car-free", "has been without a telephone since the storm". */
function doneWithout(reading: Reading, at: number): Ban[] {
  const isFree = wordAt(reading, at) === 'free' && wordAt(reading, at - 1) === '-';
  const isWithout =
    wordAt(reading, at) === 'without' &&
    (isWord(reading, at - 1, 'be') || (wordAt(reading, at - 1) === ',' && at < 6));
  const nouns = isFree ? [only(at - 2)] : isWithout ? nounsFrom(reading, at + 1) : [];
  return nouns
    .map((noun) =>
      banAt(reading, at, {
        kind: 'presence',
        who: whoDoes(reading, at),
        act: presenceOf(reading, noun),
      }),
    )
    .filter(({ act }) => act.familiar);
}

/** Who "speaks only Polish" speaks no English. */
function onlyLanguage(reading: Reading, { from, to }: TokenRange): Ban[] {
  const isForeign =
    cue.languages.has(reading.tokens[to]) &&
    !indexesIn(restFrom(reading, to)).some((at) =>
      isWord(reading, at, 'english', 'at', 'to', 'with', 'when'),
    );
  return isForeign
    ? [banAt(reading, from, { kind: 'act', who: whoDoes(reading, from), act: speaking('English') })]
    : [];
}

/** "No telephone at the inn or at the farm" is two bans. */
function atEachPlace(reading: Reading, ban: Ban): Ban[] {
  const next = ban.where && isWord(reading, ban.where.to, 'or', 'nor') ? ban.where.to + 1 : -1;
  const where = placeAt(reading, next);
  return where ? [ban, ...atEachPlace(reading, { ...ban, where })] : [ban];
}

/** "Hates flying, but does it for work", "Gin is illegal, and sold everywhere". */
function isConceded(reading: Reading, { statement }: Ban): boolean {
  const verb = cue.aversions.firstIn(reading, statement) ?? cue.banned.firstIn(reading, statement);
  const turn = verb && cue.conceding.firstIn(reading, { from: verb.to, to: statement.to });
  return !!turn && turn.from > verb.to && !isWord(reading, turn.from - 1, 'not');
}

/** All that a line of canon rules out in so many words. */
export const bansIn = memoised((reading: Reading): readonly Ban[] => {
  const at = (words: Vocabulary, read: (reading: Reading, found: TokenRange) => Ban[]) =>
    words.allIn(reading).flatMap((found) => read(reading, found));
  return [
    ...traitBans(reading),
    ...lacksIn(reading)
      .filter(
        ({ words }) =>
          !isWord(reading, words.to - 1, 'zone', 'spot') || cue.telephony.allIn(reading).length > 0,
      )
      .map(({ act, words }) => banAt(reading, words.from, { kind: 'presence', who: 'entry', act })),
    ...at(cue.negators, negatedVerb),
    ...positionsOf(reading, ['no', 'nobody']).flatMap((no) => negatedNoun(reading, no)),
    ...positionsOf(reading, ['last']).flatMap((last) => lastOfItsKind(reading, last)),
    ...positionsOf(reading, ['free', 'without']).flatMap((word) => doneWithout(reading, word)),
    ...positionsOf(reading, ['allergy', 'phobia']).flatMap((word) => allergy(reading, word)),
    ...at(cue.aversions, aversion).filter((ban) => !isConceded(reading, ban)),
    ...at(cue.liking, fondness),
    ...at(cue.quitting, givenUp),
    ...at(cue.banned, banned).filter((ban) => !isConceded(reading, ban)),
    ...at(cue.monolingual, onlyLanguage),
    ...at(cue.silent, silenced),
  ].flatMap((ban) => atEachPlace(reading, ban));
});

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
