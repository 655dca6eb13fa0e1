import { mentionAt, quotationAt, subjectOf } from '../..';
import { pastAdverbs, startsStatement } from '../../grammar/clauses';
import { personNoun } from '../../lexicon/lexicon';
import type { Mention, Reading } from '../../reading';
import {
  isHereAndNow,
  isRetrospect,
  isSubordinate,
  leadUp,
  SAID_OF_THE_DEAD,
  speaksOfDeath,
} from './here-and-now';
import { personClaim, type PersonClaim } from './person-claim';
import {
  isAskedAfter,
  isCurrent,
  isDoneToday,
  isLately,
  isReferredTo,
  isSpokenOfAsLiving,
} from './talk-of-the-living';
import { around, holds, wordAt, wordSet } from './vocabulary';
import words from './words/life.json';

/**
 * `acts` is somebody taking part in the scene. The rest is talk: of what they are doing (`spoken of`),
 * of how they live (`current`), or of what they did `lately` or `today`.
 */
export type LifeClaim = PersonClaim<'life', 'acts' | 'spoken of' | 'current' | 'lately' | 'today'>;

const IN_COMPANY = wordSet(words.inCompany);
const ADDRESSING = wordSet(words.addressing);
const MEETING = wordSet(words.meeting);
const HANDING = wordSet(words.handing);
const EITHER_WAY = wordSet(words.eitherWay);
const PROPS = wordSet(words.props);
const OF_A_LIFE = wordSet(words.ofALife);
const NAMESAKES = wordSet('young baby');
const BESIDE = wordSet('beside behind opposite towards toward');
const AT_A_REMOVE = wordSet('of about for from like');
const WHEREABOUTS =
  /^(?:(?:asleep|awake|seated|there|here|back|outside|downstairs|upstairs|beside|behind|next to|(?:at|by|on) the|in the (?!habit|war|army|navy|ground|right|wrong))\b)/;
const LONGEST_ASIDE = 16;

/** "Tom, Ann and Dora", from its first name. */
function listFrom(reading: Reading, mention: Mention): Mention[] {
  const joiner = wordAt(reading, mention.to);
  const next = /^(,|and)$/.test(joiner) ? mentionAt(reading, mention.to + 1) : undefined;
  const rest = !next || next === mention ? [] : joiner === 'and' ? [next] : listFrom(reading, next);
  return joiner === ',' && rest.length < 2 ? [mention] : [mention, ...rest];
}

/** The verbs whose subject a mention is: after it, past an aside, or before it as in "said Tom". */
function verbsOf(reading: Reading, mention: Mention): number[] {
  const isObject = /^(VERB|ADP)$/.test(reading.tokens[mention.from - 1]?.tag ?? '');
  const subjects = isObject ? [mention] : listFrom(reading, mention);
  const { from, to } = around(reading, mention.to - 1, LONGEST_ASIDE);
  const after = Array.from({ length: to - mention.to }, (_, step) => mention.to + step);
  return [mention.from - 1, ...after].filter((index) => {
    const tag = index >= from ? reading.tokens[index]?.tag : undefined;
    const subject =
      tag === 'VERB' || tag === 'AUX' ? subjectOf(reading, index)?.mention : undefined;
    // "Tom, laughing with them, cracked his whip".
    const endsAside =
      index > mention.to + 2 &&
      !isObject &&
      wordAt(reading, mention.to) === ',' &&
      tag === 'VERB' &&
      wordAt(reading, index).endsWith('ed') &&
      reading.tokens.slice(mention.to + 1, index).findIndex(({ word }) => word === ',') ===
        index - mention.to - 2;
    // "In the doorway stood Tom".
    const isInverted =
      index < mention.from &&
      /^(stood|sat|came)$/.test(wordAt(reading, index)) &&
      reading.tokens[from]?.tag === 'ADP' &&
      !reading.tokens.slice(from, index).some(({ tag }) => tag === 'VERB' || tag === 'AUX');
    return endsAside || isInverted || (subject && subjects.includes(subject));
  });
}

/** "Raised his glass" and "left the room" belong to a scene, as "raised her" and "left the farm" need not. */
function handlesProp(reading: Reading, verb: number): boolean {
  const owner = verb + (reading.tokens[verb + 1]?.tag === 'ADP' ? 2 : 1);
  return (
    EITHER_WAY.has(reading.tokens[verb]?.lemma ?? '') &&
    /^(the|his|her)$/.test(wordAt(reading, owner)) &&
    PROPS.has(wordAt(reading, owner + 1))
  );
}

/** A finite verb for something that only the living do, or "was mending", or "was at the door". */
function isDeed(reading: Reading, verb: number): boolean {
  const [token, next] = [reading.tokens[verb], reading.tokens[verb + 1]];
  if (token?.lemma === 'be' || token?.word === "'s") {
    const at = pastAdverbs(reading.tokens, verb + 1);
    const doing = reading.tokens[at];
    const isThere = WHEREABOUTS.test([1, 2, 3].map((gap) => wordAt(reading, verb + gap)).join(' '));
    return (
      isThere ||
      (!!doing &&
        /(?<!th)ing$/.test(doing.word) &&
        doing.tag !== 'ADJ' &&
        `${doing.word} ${wordAt(reading, at + 1)} ${wordAt(reading, at + 2)}` !== 'going to be' &&
        !SAID_OF_THE_DEAD.has(doing.lemma))
    );
  }
  // "Did a crossword" is a deed, where "did not know" and "did well" are none.
  if (token?.lemma === 'do') return next?.tag === 'DET';
  const isInfinite =
    /^(to|have|be|get)$/.test(reading.tokens[verb - 1]?.lemma ?? '') ||
    /(?<!^s|^r|^br)ing$/.test(token?.word ?? '');
  const isSeeming =
    (token?.lemma === 'look' && (next?.tag === 'ADJ' || next?.word === 'like')) ||
    /^to (have|be)$/.test(`${next?.word} ${wordAt(reading, verb + 2)}`);
  if (token?.tag !== 'VERB' || isInfinite || isSeeming) return false;
  if (SAID_OF_THE_DEAD.has(token.lemma))
    return handlesProp(reading, verb) || isOnTheMove(reading, verb);
  // "Spoke French" and "sold insurance" tell of a life, where "wound the clock" tells of a moment.
  const isBare = /^(NOUN|PROPN)$/.test(next?.tag ?? '') && !mentionAt(reading, verb + 1);
  return !isBare || !OF_A_LIFE.has(token.lemma);
}

/** "Ran upstairs" and "called out", but not "ran the shop" or "called it the Folly". */
function isOnTheMove(reading: Reading, verb: number): boolean {
  const isMoving = /^(run|drive|call)$/.test(reading.tokens[verb]?.lemma ?? '');
  return (
    isMoving &&
    (isTag(reading, verb) ||
      /^(up|down|in|into|out|off|to|from|across|past|by|along|upstairs|downstairs)$/.test(
        wordAt(reading, verb + 1),
      ))
  );
}

/** The verb stands beside a speech, as in "“No,” Tom called". */
function isTag(reading: Reading, verb: number): boolean {
  const { from, to } = around(reading, verb, 4);
  return reading.quotations.some((quotation) => quotation.to > from && quotation.from < to);
}

/** "Tom said that a lady never hurries" may be what he used to say. */
function isSaying(reading: Reading, verb: number): boolean {
  const isReported = wordAt(reading, verb + 1) === 'that' || startsStatement(reading, verb + 1);
  return reading.tokens[verb]?.lemma === 'say' && isReported && !isTag(reading, verb);
}

function acts(reading: Reading, mention: Mention): number | undefined {
  const isCleft =
    wordAt(reading, mention.from - 2) === 'it' && wordAt(reading, mention.to) === 'who';
  const verbs = verbsOf(reading, mention);
  if (verbs[0] === undefined || isSaying(reading, verbs[0])) return undefined;
  const title = mention.form === 'name' ? mentionAt(reading, mention.from - 1) : undefined;
  const start = Math.min(title?.form === 'relation' ? title.from : mention.from, verbs[0]);
  // "…to the fire, where Tom was cracking nuts" goes on with the scene.
  const goesOn =
    /^, (where|while)$/.test(`${wordAt(reading, start - 2)} ${wordAt(reading, start - 1)}`) &&
    reading.tokens[verbs[0]]?.lemma === 'be';
  if ((!goesOn && isSubordinate(reading, start)) || isRetrospect(reading, mention))
    return undefined;
  // "Had come and sat" goes on in the past perfect; an aside with "who" may lie at any time.
  const isEarlier = (verb: number) =>
    verbs.some(
      (other) =>
        other < verb &&
        reading.tokens[other]?.lemma === 'have' &&
        wordAt(reading, other - 1) !== 'who',
    );
  const isAside = (verb: number) => {
    const lead = reading.tokens.slice(mention.to, Math.max(mention.to, verb));
    return (
      !isCleft &&
      /^(who|that)$/.test(lead.findLast(({ word }) => /^(who|that|,)$/.test(word))?.word ?? '')
    );
  };
  return verbs.find(
    (verb) =>
      isDeed(reading, verb) &&
      !isAside(verb) &&
      (!isEarlier(verb) || reading.tokens[verb]?.lemma === 'be') &&
      isHereAndNow(reading, verb),
  );
}

/** "She had tea with Tom", "she asked Tom", "she found Tom splitting logs". */
function isInCompany(reading: Reading, mention: Mention): number | undefined {
  const { from, to } = around(reading, mention.from, 6);
  const lead = reading.tokens.slice(from, mention.from);
  const verb = from + lead.findLastIndex(({ tag }) => tag === 'VERB' || tag === 'AUX');
  const lemma = verb >= from ? (reading.tokens[verb]?.lemma ?? '') : '';
  const isObject = verb === mention.from - 1;
  const isBusy = reading.tokens
    .slice(mention.to, to + 2)
    .some(
      ({ word, lemma, tag }) =>
        tag !== 'ADP' &&
        tag !== 'ADJ' &&
        /(?<!th|morn|even)ing$/.test(word) &&
        !SAID_OF_THE_DEAD.has(lemma),
    );
  const isWith =
    lead.at(-1)?.word === 'with' &&
    holds(reading, { from: Math.max(from, verb), to: mention.from }, IN_COMPANY);
  const isMet = isObject
    ? ADDRESSING.has(lemma) || (/^(find|notice)$/.test(lemma) && isBusy)
    : (lead.at(-1)?.word === 'to' && HANDING.has(lemma)) ||
      /^(joined|greeted|met) by$/.test(`${lead.at(-2)?.word} ${lead.at(-1)?.word}`);
  // To "join" the dead, with no more said, is to die.
  const isEuphemism =
    lemma === 'join' && mention.form === 'relation' && wordAt(reading, mention.to) === '.';
  const isDone = wordAt(reading, verb - 1) !== 'to' && !isEuphemism;
  const doer = isDone && (isWith || isMet) ? subjectOf(reading, verb) : undefined;
  if (!doer || isSubordinate(reading, doer.from) || speaksOfDeath(reading, leadUp(reading, verb)))
    return undefined;
  return isHereAndNow(reading, verb) ? verb : undefined;
}

/** Whether a phrase stands for somebody who is in the scene: who acts, or is looked at, touched or joined. */
export function isOnStage(reading: Reading, mention: Mention): boolean {
  if (acts(reading, mention) !== undefined) return true;
  const { from } = around(reading, mention.from, 8);
  const lead = reading.tokens.slice(from, mention.from);
  const verb = from + lead.findLastIndex(({ tag }) => tag === 'VERB' || tag === 'AUX');
  const isMet =
    verb >= from &&
    (MEETING.has(reading.tokens[verb]?.lemma ?? '') || BESIDE.has(lead.at(-1)?.word ?? ''));
  return (
    isMet &&
    !holds(reading, { from: verb, to: mention.from }, AT_A_REMOVE) &&
    isHereAndNow(reading, verb)
  );
}

/** "Tom's waiting outside" is no possessive. */
function isContracted(reading: Reading, { to }: Mention): boolean {
  const [mark, next, after] = reading.tokens.slice(to, to + 3);
  if (mark?.word !== "'s" || !next) return false;
  return (
    next.tag === 'ADP' ||
    next.word === 'been' ||
    (/^(next|here|there|already|still)$/.test(next.word) && after?.tag !== 'NOUN') ||
    (next.word.endsWith('ing') &&
      /^(ADP|ADV|DET|PRON)$/.test(after?.tag ?? '') &&
      after?.word !== 'of' &&
      next.tag === 'VERB')
  );
}

/** "Young Tom" is called after the dead, and "the Tom Pike" is a boat. */
function isNamesake(reading: Reading, { form, from }: Mention): boolean {
  const first = wordAt(reading, from);
  const isTitled = !!personNoun(first) || reading.tokens[from]?.text === first;
  const lead = wordAt(reading, from - 1);
  return (
    form === 'name' &&
    ([lead, first].some((word) => NAMESAKES.has(word)) || (lead === 'the' && !isTitled))
  );
}

/** The sign of life, if any, in a mention of somebody by name or as a relative. */
export function lifeClaimAt(reading: Reading, mention: Mention): LifeClaim | undefined {
  if (mention.form !== 'name' && mention.form !== 'relation') return undefined;
  if (isNamesake(reading, mention)) return undefined;
  const isSpoken = !!quotationAt(reading, mention.head);
  const said = {
    subject: mention.links,
    property: 'life',
    value: isSpoken ? 'spoken of' : 'acts',
  } as const;
  const end = { ...mention, to: mention.head + 1 };
  if (isContracted(reading, end)) {
    const isAlive = isSpoken
      ? isSpokenOfAsLiving(reading, end.to)
      : isDeed(reading, end.to) && isHereAndNow(reading, end.to);
    return isAlive ? personClaim(reading, end, said, end.to) : undefined;
  }
  if (mention.possessive) return undefined;
  const verb = isSpoken
    ? verbsOf(reading, mention)
        .slice(0, 1)
        .find((index) => isSpokenOfAsLiving(reading, index))
    : (acts(reading, mention) ?? isInCompany(reading, mention));
  if (verb !== undefined) return personClaim(reading, mention, said, verb);
  if (isSpoken && isReferredTo(reading, mention)) return personClaim(reading, mention, said);
  if (isSpoken && isAskedAfter(reading, mention))
    return personClaim(reading, mention, { ...said, value: 'current' });
  // The tagger takes the verb of "Tom lives here" for a noun.
  const first =
    verbsOf(reading, mention)[0] ??
    (wordAt(reading, mention.to) === 'lives' ? mention.to : undefined);
  if (isSpoken && first !== undefined && isCurrent(reading, first))
    return personClaim(reading, mention, { ...said, value: 'current' }, first);
  const isSeen = isSpoken && /^(saw|met)$/.test(wordAt(reading, mention.from - 1));
  const lately = (isSeen ? [mention.from - 1] : verbsOf(reading, mention))
    .slice(0, 1)
    .find((index) => isLately(reading, index));
  if (lately === undefined) return undefined;
  const value = isDoneToday(reading, lately) ? 'today' : 'lately';
  return personClaim(reading, mention, { ...said, value }, lately);
}
