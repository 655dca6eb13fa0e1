import { mentionAt, objectOf, positionsOf, sentenceOf, stancesAt, subjectOf } from '../..';
import type { Mention, Reading } from '../../reading';
import { possessorBefore } from './described';
import { type Candidates, personClaim, type PersonClaim } from './person-claim';
import { around, holds, wordAt, wordSet } from './vocabulary';
import words from './words/life.json';

/** `event` is a death as it happens; `report` is one that lies behind: "had died", "his grave". */
export interface DeathClaim extends PersonClaim<'death', 'event' | 'report'> {
  /** The subject of "died" or "is dead", which may be a relative with no name. */
  mention?: Mention;
}

const DYING = wordSet(words.deaths);
const KILLING = wordSet(words.killings);
const SLAIN = wordSet(words.slain);
const REMAINS = wordSet(words.remains);
const FIGURATIVE = wordSet(words.figurativeDeath);
const TAKERS = wordSet(words.takers);
const IDIOMS = /^(?:(?:bled|froze|starved|burned|burnt) to death|breathed h(?:is|er) last)$/;
const LONGEST_ASIDE = 10;
const ANCHORS = new Set([
  ...DYING,
  ...KILLING,
  ...SLAIN,
  ...REMAINS,
  'dead',
  'shot',
  'deceased',
  'passed',
  'last',
  ...TAKERS,
]);

/** The auxiliary before a participle or an adjective, past any adverbs and "found". */
function auxiliaryBefore(reading: Reading, index: number): number | undefined {
  let before = index - 1;
  while (
    reading.tokens[before]?.tag === 'ADV' ||
    /^(found|pronounced|shot|stone)$/.test(wordAt(reading, before))
  )
    before--;
  const lemma = reading.tokens[before]?.lemma ?? '';
  return ['be', 'lie', 'lay', 'fall', 'drop'].includes(lemma) ? before : undefined;
}

/** A death is too grave to hang on a far-off subject: nobody else may stand between the two. */
function ownSubjectOf(reading: Reading, verb: number): Candidates {
  const subject = subjectOf(reading, verb);
  if (!subject?.mention || subject.to > verb) return [];
  const between = reading.tokens.slice(subject.mention.to, verb);
  const isBeside = between.every(({ tag }) => tag === 'AUX' || tag === 'ADV');
  const isJoined =
    between.length <= LONGEST_ASIDE &&
    /^(and|,|who)$/.test(
      between.findLast(({ tag }) => tag !== 'AUX' && tag !== 'ADV')?.word ?? '',
    ) &&
    !between.some(
      ({ word, tag }) => tag === 'PROPN' || tag === 'SCONJ' || /^(he|she|they|it)$/.test(word),
    );
  return isBeside || isJoined ? subject.mention.links : [];
}

/** "The fever took Tom", but not "took Tom by surprise" or "took Tom to bed". */
function takenAt(reading: Reading, index: number): Candidates {
  const verb = index + (wordAt(reading, index + 1) === 'had' ? 2 : 1);
  const isOff = `${wordAt(reading, verb)} ${wordAt(reading, verb + 1)}` === 'carried off';
  const victim =
    isOff || /^(took|taken|claimed)$/.test(wordAt(reading, verb))
      ? mentionAt(reading, verb + (isOff ? 2 : 1))
      : undefined;
  const isWhole =
    victim?.form === 'name' &&
    !victim.possessive &&
    /^([.,;]|in|that|the|before|and)$/.test(wordAt(reading, victim.to));
  return isWhole ? victim.links : [];
}

/** "Among those who died at the bridge was Tom". */
function numberedAmong(reading: Reading, index: number): Candidates {
  const { from, to } = around(reading, index, LONGEST_ASIDE);
  if (wordAt(reading, from) !== 'among' || index - from > 4) return [];
  const verb = reading.tokens.slice(index, to).findIndex(({ word }) => /^(was|were)$/.test(word));
  const victim = verb < 0 ? undefined : mentionAt(reading, index + verb + 1);
  return victim?.form === 'name' && !victim.possessive ? victim.links : [];
}

/** A shot may only wound, but not if the next sentence opens on "His body was…". */
function leavesABody(reading: Reading, index: number): boolean {
  const next = sentenceOf(reading, index).to;
  const opening = [0, 1, 2].map((gap) => wordAt(reading, next + gap)).join(' ');
  return /^h(?:is|er) (?:body|corpse) (?:was|lay)$/.test(opening);
}

function victimAt(reading: Reading, index: number) {
  const { word = '', lemma = '', tag } = reading.tokens[index] ?? {};
  // "Had sung one note and died" goes on in the past perfect.
  const isEarlier =
    stancesAt(reading, index).includes('earlier') ||
    (wordAt(reading, index - 1) === 'and' &&
      wordAt(reading, subjectOf(reading, index)?.to ?? -1) === 'had');
  const told = isEarlier || /buri|cremat/.test(word) ? 'report' : 'event';
  if (TAKERS.has(lemma)) {
    const value = wordAt(reading, index + 1) === 'had' ? 'report' : 'event';
    return { subject: takenAt(reading, index), value } as const;
  }
  const isIdiom = IDIOMS.test([-2, -1, 0].map((gap) => wordAt(reading, index + gap)).join(' '));
  if (isIdiom) return { subject: ownSubjectOf(reading, index - 2), value: told } as const;
  const found = word === 'dead' ? mentionAt(reading, index - 1) : undefined;
  if (found && /^(found|pronounced|shot|struck)$/.test(wordAt(reading, found.from - 1)))
    return { subject: found.links, value: 'report' } as const;
  const numbered = REMAINS.has(lemma) ? [] : numberedAmong(reading, index);
  if (numbered.length > 0) return { subject: numbered, value: told } as const;
  if (REMAINS.has(word) && tag !== 'VERB') {
    const isOwned = wordAt(reading, index - 1) === "'s" && !/^(wake|death|murder)$/.test(word);
    const isPast = /^(since|after)$/.test(
      wordAt(reading, (mentionAt(reading, index - 2)?.from ?? 0) - 1),
    );
    const holdsNow =
      (isOwned || (isPast && word !== 'wake')) && reading.tokens[index + 1]?.tag !== 'NOUN';
    return holdsNow
      ? ({ subject: possessorBefore(reading, index)?.links ?? [], value: 'report' } as const)
      : undefined;
  }
  const auxiliary = auxiliaryBefore(reading, index);
  if (word === 'dead' || SLAIN.has(word)) {
    if (auxiliary !== undefined && word !== 'destroyed') {
      const isLoose =
        word === 'buried' && /^(in|under|beneath|alive|up)$/.test(wordAt(reading, index + 1));
      const value = word === 'dead' ? 'report' : told;
      return isLoose ? undefined : ({ subject: ownSubjectOf(reading, auxiliary), value } as const);
    }
    if (word === 'dead') return undefined;
  }
  const isFinite =
    word !== lemma && !word.endsWith('ing') && wordAt(reading, index - 1) !== 'having';
  if (!isFinite || holds(reading, { from: index - 3, to: index }, wordSet('until till unless')))
    return undefined;
  const isFatal = word === 'shot' ? leavesABody(reading, index) : KILLING.has(lemma);
  const victim =
    isFatal && word !== 'hung' && word !== 'hangs' ? objectOf(reading, index) : undefined;
  if (victim)
    return {
      subject: victim.mention?.possessive ? [] : (victim.mention?.links ?? []),
      value: told,
    } as const;
  const passesAway = word === 'passed' && wordAt(reading, index + 1) === 'away';
  const dies =
    (DYING.has(lemma) && !/^(down|out|away)$/.test(wordAt(reading, index + 1))) || passesAway;
  return dies ? ({ subject: ownSubjectOf(reading, index), value: told } as const) : undefined;
}

export function deathClaims(reading: Reading): DeathClaim[] {
  return positionsOf(reading, ANCHORS).flatMap((index) => {
    const victim = victimAt(reading, index);
    if (!victim?.subject.length || holds(reading, around(reading, index, 3), FIGURATIVE)) return [];
    const claim = personClaim(
      reading,
      { from: index, to: index + 1 },
      { ...victim, property: 'death' },
    );
    const subject = subjectOf(reading, index)?.mention;
    return [{ ...claim, mention: subject?.links === victim.subject ? subject : undefined }];
  });
}
