import { positionsOf, sentenceOf, textOf } from '../..';
import { memoised } from '../../../text/memo';
import type { Reading, TokenRange } from '../../reading';
import { isTangible } from '../world/noun-kinds';
import { gistOf } from '../world/terms';
import {
  around,
  indexesIn,
  isTagged,
  isWord,
  nameFrom,
  only,
  personAt,
  singular,
  skipping,
  wordAt,
} from '../world/tokens';
import {
  type Act,
  actsAt,
  actsCalled,
  presenceOf,
  shunningOf,
  soundingOf,
  speaking,
  traitsIn,
} from './acts';
import { cue } from './cues';
import { nounsFrom } from './noun-lists';
import { type Ban, banAt, narrowingFrom, restFrom, statementAround, whoDoes } from './statements';
import type { Vocabulary } from '../world/vocabulary';

const ABSTRACT = /(?:[st]ion|ment|ness|it(?:y|ie)|[ae]nce|ing|ship)s?$/;

function past(reading: Reading, index: number, fillers: Vocabulary): number {
  let at = index;
  for (let filler; (filler = fillers.at(reading, at));) at = filler.to;
  return at;
}

function placeAt(reading: Reading, at: number): TokenRange | undefined {
  if (!isWord(reading, at, 'in', 'on', 'at', 'aboard', 'inside', 'within')) return undefined;
  const from = skipping(at + 1, 1, (on) => isWord(reading, on, 'the', 'this', 'whole', 'entire'));
  return nameFrom(reading, from) ?? nounsFrom(reading, from)[0];
}

function absences(reading: Reading, nouns: readonly TokenRange[], who: Ban['who']): Ban[] {
  const end = past(reading, nouns.at(-1)?.to ?? 0, cue.existing);
  const offered = isWord(reading, end - 1, 'be') && cue.offered.has(reading.tokens[end]);
  // "Balls are held at Almack's, and no wine is served there".
  const isThere = isWord(reading, end + Number(offered), 'there');
  const named = isThere
    ? reading.tokens.findIndex(({ tag }, at) => tag === 'PROPN' && at < end)
    : -1;
  const where = placeAt(reading, end + Number(offered)) ?? nameFrom(reading, named);
  const isNarrowed =
    !where &&
    isTagged(reading, end, 'ADP', 'SCONJ', 'PART', 'PRON', 'ADV') &&
    !isWord(reading, end, 'here', 'there', 'until', 'till', 'since', 'so', 'because', 'yet', 'now');
  const rest = restFrom(reading, where?.to ?? end);
  if (isNarrowed || cue.excepting.firstIn(reading, rest)) return [];
  return nouns.flatMap((noun) => {
    const act = presenceOf(reading, noun);
    const head = noun.to - 1;
    const word = wordAt(reading, head);
    const isCounted = singular(word) !== word && !ABSTRACT.test(word);
    const isThing =
      isTangible(singular(word)) ||
      isCounted ||
      isTagged(reading, head, 'PROPN') ||
      cue.officials.has(reading.tokens[head]);
    // "There is no water on the plain", but travellers bring theirs.
    const isCarried = cue.portable.has(reading.tokens[head]);
    return act.familiar || (isThing && !isCarried)
      ? banAt(reading, head, { kind: 'presence', who, act, where })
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
    const isListed = (at: number) => isWord(reading, at, 'or', 'nor');
    const isAlike = wordAt(reading, verb).endsWith('s') === wordAt(reading, first).endsWith('s');
    const listGoesOn =
      isListed(verb - 1) ||
      (verb > end && isAlike && indexesIn(restFrom(reading, verb)).some(isListed));
    if (!listGoesOn || !isTagged(reading, verb, 'VERB', 'NOUN')) break;
  }
  const lacks = isWord(reading, first, 'have') ? nounsFrom(reading, first + 1) : [];
  const narrowing = narrowingFrom(reading, end);
  return [
    ...(narrowing ? acts : []).map((act) =>
      banAt(reading, first, { kind: 'act', who, act, ...narrowing }),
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
  const auxiliary = isTagged(reading, negator.from - 1, 'AUX') ? negator.from - 1 : undefined;
  const isNot = reading.tokens[negator.from]?.lemma === 'not' && negator.to === negator.from + 1;
  const who = whoDoes(reading, auxiliary ?? negator.from);
  let verb = past(reading, negator.to, cue.managing);
  if (
    isWord(reading, verb, 'be') &&
    wordAt(reading, verb + 1) !== 'to' &&
    cue.managing.at(reading, verb + 1)
  )
    verb = past(reading, verb + 1, cue.managing);
  // "Not a word of French", "not a swimmer".
  if (isNot && isWord(reading, verb, 'a', 'an', 'one', 'any')) {
    const from = cue.least.at(reading, verb)?.to ?? verb + 1;
    const isThere = isWord(reading, negator.from - 2, 'there');
    return isThere
      ? absences(
          reading,
          nounsFrom(reading, from + Number(isWord(reading, from, 'single'))),
          'entry',
        )
      : lacking(reading, from, who);
  }
  // "Has neither gas nor water".
  if (wordAt(reading, negator.from) === 'neither' && isWord(reading, negator.from - 1, 'have'))
    return absences(reading, nounsFrom(reading, verb), who);
  // "It never snows".
  if (
    isWord(reading, verb, 'snow', 'snows', 'rain', 'rains') &&
    !cue.exceptions.firstIn(reading, restFrom(reading, verb))
  )
    return isWord(reading, verb + 1, 'in', 'before', 'until', 'after')
      ? []
      : [
          banAt(reading, verb, {
            kind: 'presence',
            who: 'entry',
            act: { ...presenceOf(reading, only(verb)), label: singular(wordAt(reading, verb)) },
          }),
        ];
  const isVerb =
    isTagged(reading, verb, 'VERB', 'NOUN', 'AUX') || isWord(reading, verb, 'own', 'open');
  if (!isVerb || (isNot && auxiliary === undefined)) return [];
  const word = wordAt(reading, verb);
  const isDirect = verb === negator.to && negator.to === negator.from + 1;
  // "Is not told" is done to the person, and "Do not soften her" is a note to the writer.
  const isPassive = isDirect && isWord(reading, auxiliary ?? -1, 'be') && !word.endsWith('ing');
  const isNoteToSelf = who === 'entry' && wordAt(reading, auxiliary ?? -1) === 'do';
  if (isPassive || isNoteToSelf) return [];
  // "Did not go" is history, but "never smoked" is a habit.
  const isHistory = isDirect && wordAt(reading, auxiliary ?? -1) === 'did';
  const isPast =
    isDirect &&
    auxiliary === undefined &&
    !/s$|ing$/.test(word) &&
    word !== reading.tokens[verb]?.lemma;
  const isUnable = cue.unable.firstIn(reading, { from: negator.from - 1, to: verb }) !== undefined;
  const isAbsolute = isWord(reading, verb + 1, '.', ';', '');
  const isLasting =
    isUnable || isAbsolute || cue.acquiring.firstIn(reading, restFrom(reading, verb)) !== undefined;
  return together(reading, who, actsRuledOut(reading, verb, who)).filter(
    ({ act }) => !isHistory && (act.familiar || !isPast) && (!act.faculty || isLasting),
  );
}

/** What somebody does not do who has none of some things, or has given them up. */
function lacking(reading: Reading, index: number, who: Ban['who']): Ban[] {
  const nouns = nounsFrom(reading, index);
  const end = nouns.at(-1)?.to ?? index;
  const isExcepted = cue.excepting.firstIn(reading, restFrom(reading, end));
  const isNarrowed = isWord(reading, end, 'on', 'in', 'at', 'with', 'before', 'during', 'when');
  if (isExcepted || (isNarrowed && !/^\d/.test(wordAt(reading, end + 1)))) return [];
  return nouns
    .flatMap((noun) => actsCalled(reading, noun))
    .map((act) => banAt(reading, index, { kind: 'act', who, act }));
}

function negatedNoun(reading: Reading, no: number): Ban[] {
  const isNobody = wordAt(reading, no) === 'nobody' || wordAt(reading, no + 1) === 'one';
  const nouns = isNobody
    ? [only(wordAt(reading, no) === 'no' ? no + 1 : no)]
    : nounsFrom(reading, no + 1);
  const [first, end] = [nouns[0], nouns.at(-1)?.to ?? 0];
  if (!first || isWord(reading, no + 1, 'longer', 'more', 'other')) return [];
  const lead = skipping(no - 1, -1, (at) => isTagged(reading, at, 'ADV'));
  const before = lead >= sentenceOf(reading, no).from ? lead : -1;
  if (isWord(reading, before, 'be', "'s")) {
    const isThere = indexesIn({ from: before - 3, to: before }).some((at) =>
      isWord(reading, at, 'there'),
    );
    return isThere
      ? absences(reading, nouns, 'entry')
      : lacking(reading, no + 1, whoDoes(reading, before));
  }
  // "The town has one shop and no traffic lights".
  const isHad = indexesIn({ from: sentenceOf(reading, no).from, to: no }).some((at) =>
    isWord(reading, at, 'has', 'there'),
  );
  const passing = () => [
    ...absences(reading, nouns, 'entry').map((ban) => ({
      ...ban,
      inPassing: !ban.where && !isHad,
    })),
    ...lacking(reading, no + 1, 'entry'),
  ];
  if (isWord(reading, before, 'with')) return passing();
  if (isTagged(reading, before, 'VERB', 'AUX') || /^\w+s$/.test(wordAt(reading, before))) {
    const who = whoDoes(reading, before);
    if (isNobody) return actsRuledOut(reading, before, who).filter(({ act }) => act.familiar);
    const isPhrase = isWord(reading, before, 'have') && isWord(reading, end, 'of', 'for');
    return isPhrase ? lacking(reading, no + 1, who) : actsRuledOut(reading, before, who);
  }
  if (before >= 0 && !isTagged(reading, before, 'PUNCT', 'CCONJ')) return [];
  // "No" opens the statement: "No trees", "No tree grows there", "No house in Rye has a telephone".
  const where = placeAt(reading, end);
  const verb = past(reading, where?.to ?? end, cue.permitting);
  const main = skipping(
    verb,
    1,
    (at) => isTagged(reading, at, 'AUX', 'ADV') && isTagged(reading, at + 1, 'VERB', 'AUX', 'ADV'),
  );
  // "Nobody has ever seen her cry".
  if (
    isNobody &&
    cue.witnessed.has(reading.tokens[main]) &&
    isWord(reading, main + 1, 'him', 'her')
  )
    return actsRuledOut(reading, main + 2, 'entry').filter(({ act }) => act.familiar);
  // "No engine runs", "No telegraph reaches Rye".
  const goesOn = isWord(reading, main + 1, 'on', 'in', 'at', 'to', 'here', 'there', 'anywhere');
  const reached = isWord(reading, main, 'reach', 'serve') ? nameFrom(reading, main + 1) : undefined;
  const isAbility = indexesIn({ from: end, to: main }).some((at) =>
    isWord(reading, at, 'can', 'may'),
  );
  if (
    !isNobody &&
    !isAbility &&
    cue.supplying.has(reading.tokens[main]) &&
    (goesOn || reached || isTagged(reading, main + 1, 'PUNCT'))
  ) {
    const place = where ?? reached ?? placeAt(reading, main + 1);
    const isNarrowed =
      (goesOn && !place && isTagged(reading, main + 1, 'ADP')) ||
      cue.excepting.firstIn(reading, restFrom(reading, main));
    const isKnown = ({ act }: Ban) => !isNarrowed && (act.familiar || !reached);
    return nouns
      .map((noun) =>
        banAt(reading, no, {
          kind: 'presence',
          who: 'entry',
          act: presenceOf(reading, noun),
          where: place,
        }),
      )
      .filter(isKnown);
  }
  const isStatement = isTagged(reading, verb, 'VERB', 'AUX') && !cue.existing.at(reading, verb);
  if (main > verb && isWord(reading, main - 1, 'be') && !cue.offered.has(reading.tokens[main]))
    return [];
  if (main > verb && (isAbility || cue.exceptions.firstIn(reading, restFrom(reading, main))))
    return [];
  if (!isStatement) return isNobody ? [] : passing();
  const isAnyone = isNobody || cue.people.has(reading.tokens[first.to - 1]);
  const bans = actsRuledOut(reading, verb, isAnyone ? 'anyone' : first.to - 1);
  return bans.map((ban) => ({ ...ban, where, ...(ban.kind === 'presence' && { who: 'entry' }) }));
}

/** The nouns that open a statement and end at a token. */
function nounsBefore(reading: Reading, index: number): TokenRange[] {
  const nouns = nounsFrom(reading, statementAround(reading, index).from);
  const end = nouns.at(-1)?.to ?? 0;
  const beyond = isWord(reading, end, 'with') ? nounsFrom(reading, end + 1).at(-1)?.to : end;
  return beyond === index ? nouns : [];
}

/** "Engines are banned", "Gunpowder does not exist". */
function banned(reading: Reading, { from, to }: TokenRange): Ban[] {
  if (
    cue.excepting.firstIn(reading, restFrom(reading, to)) ??
    isWord(reading, to, 'to', 'for', 'from')
  )
    return [];
  const where = placeAt(reading, to);
  return nounsBefore(reading, from).map((noun) =>
    banAt(reading, from, { kind: 'presence', who: 'entry', act: presenceOf(reading, noun), where }),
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

function traitBans(reading: Reading): Ban[] {
  return traitsIn(reading).flatMap(({ act, words }) => {
    const { from } = statementAround(reading, words.from);
    const lead = { from: Math.max(from, words.from - 3), to: words.from };
    const isOfAThing =
      isTagged(reading, words.to - 1, 'ADJ') &&
      isTagged(reading, words.to, 'NOUN') &&
      !isWord(reading, from, 'a', 'an');
    const isDenied =
      cue.lapsed.firstIn(reading, lead) && !/anything|touched/.test(textOf(reading, words));
    if (isDenied || isOfAThing) return [];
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
    return banAt(reading, words.from, { kind: 'act', who, act });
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
  const isWithout = wordAt(reading, at) === 'without' && isWord(reading, at - 1, 'be');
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

/** All that a line of canon rules out in so many words. */
export const bansIn = memoised((reading: Reading): readonly Ban[] => {
  const at = (words: Vocabulary, read: (reading: Reading, found: TokenRange) => Ban[]) =>
    words.allIn(reading).flatMap((found) => read(reading, found));
  return [
    ...traitBans(reading),
    ...at(cue.negators, negatedVerb),
    ...positionsOf(reading, ['no', 'nobody']).flatMap((no) => negatedNoun(reading, no)),
    ...positionsOf(reading, ['last']).flatMap((last) => lastOfItsKind(reading, last)),
    ...positionsOf(reading, ['free', 'without']).flatMap((word) => doneWithout(reading, word)),
    ...at(cue.aversions, aversion),
    ...at(cue.quitting, givenUp),
    ...at(cue.banned, banned),
    ...at(cue.monolingual, onlyLanguage),
    ...at(cue.silent, silenced),
  ];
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
