import {
  clauseAround,
  doersOf,
  mentionAt,
  objectOf,
  ownersOf,
  positionsOf,
  stancesAt,
  subjectOf,
} from '../..';
import type { Mention, Reading, TokenRange } from '../../reading';
import { noted, type Note, personClaim, type PersonClaim } from './person-claim';
import { around, holds, wordAt, wordSet } from './vocabulary';
import words from './words/life.json';

/** `event` is a death as it happens; `report` is one that lies behind: "had died", "his grave". */
export type DeathClaim = PersonClaim<'death', 'event' | 'report'>;

/** `acts` is somebody doing a thing in the scene; `spoken of` is talk of them in the present tense. */
export type LifeClaim = PersonClaim<'life', 'acts' | 'spoken of'>;

const DYING = wordSet(words.deaths);
const KILLING = wordSet(words.killings);
const SLAIN = wordSet(words.slain);
const REMAINS = wordSet(words.remains);
const FIGURATIVE = wordSet(words.figurativeDeath);
const LOOKS_BACK = wordSet(words.looksBack);
const HABITUAL = wordSet(words.habitual);
const SUBORDINATORS = wordSet(words.subordinators);
const BUSINESS = wordSet(words.business);
const NOWADAYS = wordSet(words.nowadays);
const GONE = wordSet(`dead deceased late poor ${words.deaths} ${words.slain} ${words.remains}`);
const ANCHORS = [...DYING, ...KILLING, ...SLAIN, ...REMAINS, 'dead', 'deceased', 'passed'];

/** The auxiliary before a participle or an adjective, past any adverbs and "found". */
function auxiliaryBefore(reading: Reading, index: number): number | undefined {
  let before = index - 1;
  while (
    reading.tokens[before]?.tag === 'ADV' ||
    /^(found|shot|stone)$/.test(wordAt(reading, before))
  )
    before--;
  const lemma = reading.tokens[before]?.lemma ?? '';
  return ['be', 'lie', 'lay', 'fall', 'drop'].includes(lemma) ? before : undefined;
}

function victimAt(reading: Reading, index: number) {
  const { word = '', lemma = '', tag } = reading.tokens[index] ?? {};
  const isEarlier = stancesAt(reading, index).includes('earlier');
  const told = isEarlier || /buri|cremat/.test(word) ? 'report' : 'event';
  if (REMAINS.has(word) && tag !== 'VERB') {
    const isOwned = wordAt(reading, index - 1) === "'s" && !/^(wake|death|murder)$/.test(word);
    const isPast = /^(since|after)$/.test(
      wordAt(reading, (mentionAt(reading, index - 2)?.from ?? 0) - 1),
    );
    const holdsNow =
      (isOwned || (isPast && word !== 'wake')) && reading.tokens[index + 1]?.tag !== 'NOUN';
    return holdsNow ? ({ subject: ownersOf(reading, index), value: 'report' } as const) : undefined;
  }
  const auxiliary = auxiliaryBefore(reading, index);
  if (word === 'dead' || SLAIN.has(word)) {
    if (auxiliary !== undefined && word !== 'destroyed') {
      const isLoose =
        word === 'buried' && /^(in|under|beneath|alive|up)$/.test(wordAt(reading, index + 1));
      const value = word === 'dead' ? 'report' : told;
      return isLoose ? undefined : ({ subject: doersOf(reading, auxiliary), value } as const);
    }
    if (word === 'dead') return undefined;
  }
  if (word.endsWith('ing') || wordAt(reading, index - 1) === 'to') return undefined;
  const victim = KILLING.has(lemma) && lemma !== 'hang' ? objectOf(reading, index) : undefined;
  if (victim)
    return {
      subject: victim.mention?.possessive ? [] : (victim.mention?.links ?? []),
      value: told,
    } as const;
  const passesAway = word === 'passed' && wordAt(reading, index + 1) === 'away';
  const dies =
    (DYING.has(lemma) && !/^(down|out|away)$/.test(wordAt(reading, index + 1))) || passesAway;
  return dies ? ({ subject: doersOf(reading, index), value: told } as const) : undefined;
}

/** A note may drop the subject, "Drowned in 1835", or give it to another, "Her parents died". */
function victimInNote(reading: Reading, index: number) {
  const { word = '', lemma = '' } = reading.tokens[index] ?? {};
  if (!DYING.has(lemma) && !SLAIN.has(word) && !/^(dead|deceased|dies|died)$/.test(word))
    return undefined;
  let start = auxiliaryBefore(reading, index) ?? index;
  while (
    reading.tokens[start - 1]?.tag === 'ADV' ||
    /^(found|shot|long|has|will)$/.test(wordAt(reading, start - 1))
  )
    start--;
  const before = start > around(reading, index, 8).from ? reading.tokens[start - 1] : undefined;
  const opensItem = !before || before.tag === 'PUNCT' || /^(and|but|then)$/.test(before.word);
  const hasObject =
    SLAIN.has(word) &&
    start === index &&
    /^(DET|PRON|PROPN|NUM|NOUN)$/.test(reading.tokens[index + 1]?.tag ?? '');
  const isDated = holds(
    reading,
    { from: index + 1, to: index + 5 },
    wordSet('year month week day night winter summer spring autumn'),
  );
  if (holds(reading, { from: start, to: index }, wordSet('nearly almost half'))) return undefined;
  if (
    (hasObject && !(isDated && !/^(a|the|his|her)$/.test(wordAt(reading, index + 1)))) ||
    wordAt(reading, index + 1) === '-' ||
    before?.word === '-'
  )
    return undefined;
  if (word === 'dead' && /^(NOUN|ADJ)$/.test(reading.tokens[index + 1]?.tag ?? ''))
    return undefined;
  if (!opensItem) return before.word === 'who' ? undefined : victimAt(reading, index);
  // In "Her husband, killed at sea, …" and "Has a son (dead)" it is the other who died.
  const other = /^[,(]$/.test(before?.word ?? '') ? mentionAt(reading, start - 2) : undefined;
  const isAnother =
    other &&
    (other.owner?.links[0]?.person.name === reading.viewpoint?.name ||
      /^(has|had|a)$/i.test(wordAt(reading, other.from)));
  return isAnother ? undefined : ({ subject: noted(reading), value: 'event' } as const);
}

export function deathClaims(reading: Reading, note?: Note): DeathClaim[] {
  if (note && /^(died|dies|killed|(date of )?death( date)?)$/.test(note.label)) {
    const said = { subject: noted(reading), property: 'death', value: 'event' } as const;
    const isDenied = /^(no|n|none|never|alive|—|-)?$/.test(wordAt(reading, 0));
    return isDenied ? [] : [personClaim(reading, { from: 0, to: 1 }, said)];
  }
  return positionsOf(reading, ANCHORS).flatMap((index) => {
    const victim = note ? victimInNote(reading, index) : victimAt(reading, index);
    const near = around(reading, index, 3);
    if (!victim?.subject.length || (!note && holds(reading, near, FIGURATIVE))) return [];
    return [personClaim(reading, { from: index, to: index + 1 }, { ...victim, property: 'death' })];
  });
}

/** The first verb whose subject a mention is: after it, past an aside, or before it as in "said Tom". */
function verbOf(reading: Reading, mention: Mention): number | undefined {
  const { from, to } = around(reading, mention.to - 1, 10);
  const order = [
    mention.from - 1,
    ...Array.from({ length: to - mention.to }, (_, step) => mention.to + step),
  ];
  return order.find((index) => {
    const tag = index >= from ? reading.tokens[index]?.tag : undefined;
    return (tag === 'VERB' || tag === 'AUX') && subjectOf(reading, index)?.mention === mention;
  });
}

/** This sentence and the two before it, within their paragraph. */
function leadUp({ tokens, sentences }: Reading, index: number): TokenRange {
  const own = tokens[index]?.sentence ?? 0;
  const first = [own - 2, own - 1].find(
    (at) => sentences[at]?.paragraph === sentences[own]?.paragraph,
  );
  return { from: sentences[first ?? own]?.from ?? 0, to: sentences[own]?.to ?? 0 };
}

/** "The chair Ron made", "as Ron said": such a clause may lie at any time. "That night Ron…" is none. */
function isSubordinate(reading: Reading, start: number): boolean {
  const lead = reading.tokens.slice(around(reading, start, 8).from, start);
  const opener = lead.at(-1);
  if (opener?.tag !== 'NOUN') return SUBORDINATORS.has(opener?.word ?? '');
  const phrase = lead.slice(
    lead.findLastIndex(({ tag }) => tag === 'PUNCT' || tag === 'CCONJ') + 1,
  );
  const setsTheScene =
    phrase[0]?.tag === 'ADP' || /^(that|this|next|one|later)$/.test(phrase[0]?.word ?? '');
  return !setsTheScene || phrase.some(({ tag }) => tag === 'VERB' || tag === 'AUX');
}

function acts(reading: Reading, mention: Mention, verb: number): boolean {
  const isAuxiliary = reading.tokens[verb]?.lemma === 'be';
  const next = reading.tokens[verb + 1];
  const isThere =
    isAuxiliary && /^(there|here|at the)\b/.test(`${next?.word} ${wordAt(reading, verb + 2)}`);
  const main = isAuxiliary && next?.word.endsWith('ing') ? next : reading.tokens[verb];
  const isOngoing =
    main === next && !/^(dying|lying|missing|nothing|something|everything)$/.test(next?.word ?? '');
  if (!isThere && !isOngoing && !BUSINESS.has(main?.lemma ?? '')) return false;
  if (verb > mention.to && holds(reading, { from: mention.to, to: verb }, wordSet('who that')))
    return false;
  if (isSubordinate(reading, Math.min(mention.from, verb))) return false;
  if (holds(reading, clauseAround(reading, verb), HABITUAL)) return false;
  return (
    stancesAt(reading, verb).every((stance) => stance === 'plain') &&
    !holds(reading, leadUp(reading, verb), LOOKS_BACK)
  );
}

function isSpokenOfAsLiving(reading: Reading, verb: number): boolean {
  const [word, next] = [wordAt(reading, verb), wordAt(reading, verb + 1)];
  const sentence = around(reading, verb, 30);
  const isBeing = word === 'is' || word === "'s";
  const isPresent = isBeing || (word.endsWith('s') && word !== 'was');
  const isOngoing =
    isBeing &&
    next.endsWith('ing') &&
    !/^(lying|watching|looking|resting|sleeping|turning|spinning|smiling|waiting|nothing|missing)$/.test(
      next,
    );
  const isCurrent =
    isOngoing || (isPresent && !isBeing && word !== 'has' && holds(reading, sentence, NOWADAYS));
  // Somebody who has not heard is soon told.
  const soon = { from: sentence.from, to: sentence.to + 80 };
  return isCurrent && !holds(reading, soon, GONE) && !holds(reading, sentence, LOOKS_BACK);
}

/** Signs of life in people who are named. */
export function lifeClaims(reading: Reading): LifeClaim[] {
  return reading.mentions.flatMap((mention): LifeClaim[] => {
    if (mention.possessive || (mention.form !== 'name' && mention.form !== 'relation')) return [];
    const verb = verbOf(reading, mention);
    if (verb === undefined) return [];
    const said = { subject: mention.links, property: 'life', value: 'acts' } as const;
    const claim = personClaim(reading, mention, said, verb);
    if (!claim.speech) return acts(reading, mention, verb) ? [claim] : [];
    return isSpokenOfAsLiving(reading, verb) ? [{ ...claim, value: 'spoken of' }] : [];
  });
}
