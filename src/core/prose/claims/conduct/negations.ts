import { sentenceOf } from '../..';
import type { Reading, TokenRange } from '../../reading';
import {
  indexesIn,
  isTagged,
  isWord,
  nameFrom,
  only,
  singular,
  skipping,
  wordAt,
} from '../world/tokens';
import { isTangible } from '../world/noun-kinds';
import { presenceOf } from './acts';
import { cue } from './cues';
import { nounsFrom } from './noun-lists';
import { type Ban, banAt, restFrom, whoDoes } from './statements';

import { absences, actsRuledOut, lacking, past, placeAt, together } from './ruled-out';

export function negatedVerb(reading: Reading, negator: TokenRange): Ban[] {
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
  // "Tea, never coffee", "hopeless at sums".
  const isNoun =
    isWord(reading, negator.from - 1, ',') &&
    isTangible(wordAt(reading, verb)) &&
    isTagged(reading, verb + 1, 'PUNCT');
  if (isNoun || isWord(reading, negator.to - 1, 'at')) {
    const bans = lacking(reading, verb, who);
    if (bans.length > 0 || !wordAt(reading, verb).endsWith('ing')) return bans;
  }
  // "Never official business" and "never half-hearted" have no verb.
  const isModifier =
    wordAt(reading, verb + 1) === '-' ||
    (auxiliary === undefined &&
      isTagged(reading, verb, 'NOUN') &&
      isTagged(reading, verb + 1, 'NOUN') &&
      !wordAt(reading, verb).endsWith('s'));
  if (!isVerb || isModifier || (isNot && auxiliary === undefined)) return [];
  const word = wordAt(reading, verb);
  const isDirect = verb === negator.to && negator.to === negator.from + 1;
  // "Is not told" is done to the person, and "Do not soften her" is a note to the writer.
  const isBarred = cue.entering.has(reading.tokens[verb]) && who !== 'entry';
  const isPassive =
    isDirect && isWord(reading, auxiliary ?? -1, 'be') && !word.endsWith('ing') && !isBarred;
  const isNoteToSelf = who === 'entry' && wordAt(reading, auxiliary ?? -1) === 'do';
  // "Is not dreaming" is of a moment, and "meant to warn, never to entertain" of a purpose.
  const isOfAMoment =
    isDirect &&
    isNot &&
    wordAt(reading, auxiliary ?? -1) === 'is' &&
    word.endsWith('ing') &&
    isTagged(reading, verb + 1, 'PUNCT');
  const isPurpose =
    wordAt(reading, negator.to) === 'to' && isWord(reading, negator.from - 1, ',', '—');
  if (isPassive || isNoteToSelf || isOfAMoment || isPurpose) return [];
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
  // "She does not go to college" tells the plot, unless the act is a known habit.
  const isPlot =
    wordAt(reading, auxiliary ?? -1) === 'does' &&
    isDirect &&
    (who === 'entry' || isTagged(reading, who === 'anyone' ? -1 : who, 'PRON', 'PROPN'));
  const isPerfect = isWord(reading, auxiliary ?? -1, 'have') && !isUnable;
  // "Has never flown" and "has not written to Tom" are how things stand; "has never smoked" is a habit.
  const isRecord = ({ kind, act, manner }: Ban) =>
    isPerfect && kind === 'act' && (!act.familiar || !!act.venture || manner !== '');
  const isVow = isWord(reading, verb + 1, 'foot');
  return together(reading, who, actsRuledOut(reading, verb, who))
    .filter(({ act }) => !isHistory && (act.familiar || !isPast) && (!act.faculty || isLasting))
    .filter(({ act, until, kind }) => !isPlot || act.familiar || until || kind === 'presence')
    .filter(({ act, manner }) => !act.faculty || manner === '')
    .map((ban) => ({ ...ban, record: isRecord(ban) && (isVow ? 'shunned' : 'untried') }));
}

export function negatedNoun(reading: Reading, no: number): Ban[] {
  const isNobody = wordAt(reading, no) === 'nobody' || wordAt(reading, no + 1) === 'one';
  const nouns = isNobody
    ? [only(wordAt(reading, no) === 'no' ? no + 1 : no)]
    : nounsFrom(reading, no + 1);
  const [first, end] = [nouns[0], nouns.at(-1)?.to ?? 0];
  if (!first || isWord(reading, no + 1, 'longer', 'more', 'other')) return [];
  // The second "no" of "has no gas and no water" was read with the first.
  const earlier = indexesIn({ from: sentenceOf(reading, no).from, to: no }).findLast(
    (at) => wordAt(reading, at) === 'no',
  );
  const isListed = earlier && nounsFrom(reading, earlier + 1).some(({ from }) => from >= no);
  if (
    isListed &&
    isTagged(reading, earlier - 1, 'VERB', 'AUX') &&
    !isTagged(reading, end, 'VERB', 'AUX')
  )
    return [];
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
      inPassing: !ban.where && !isHad && !(wordAt(reading, before) === ':' && ban.act.familiar),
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
  // That no pupil has a telephone leaves the masters theirs.
  const isGeneral = isAnyone || cue.dwellings.has(reading.tokens[first.to - 1]);
  return bans
    .filter(({ kind }) => kind === 'act' || isGeneral)
    .map((ban) => ({
      ...ban,
      where: where ?? ban.where,
      ...(ban.kind === 'presence' && { who: 'entry' }),
    }));
}
