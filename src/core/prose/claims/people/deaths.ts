import {
  mentionAt,
  mentionsIn,
  objectOf,
  personNoun,
  positionsOf,
  stancesAt,
  subjectOf,
  sure,
} from '../..';
import type { Mention, Reading } from '../../reading';
import { possessorBefore } from './described';
import { type Candidates, noted, type Note, personClaim, type PersonClaim } from './person-claim';
import { around, holds, Vocabulary, wordAt, wordSet } from './vocabulary';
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
const LONGEST_ASIDE = 10;
const IN_NOTES = new Vocabulary({ death: words.deathsInNotes });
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
  const victim = KILLING.has(lemma) && lemma !== 'hang' ? objectOf(reading, index) : undefined;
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
  if (/^["'“‘]$/.test(before?.text ?? '')) return undefined;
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

/** A note's other ways of saying it: "takes her own life", "Tom's late wife", "d. 1915". */
function deathsByPhrase(reading: Reading): DeathClaim[] {
  const phrases = IN_NOTES.in(reading).filter(({ from, to }) => {
    const lead = { from: around(reading, from, 8).from, to: from };
    const others = mentionsIn(reading, lead).filter(
      ({ links }) => links[0]?.person.name !== reading.viewpoint?.name,
    );
    const pronoun = [from, to - 1].find((index) => /^(her|his|him)$/.test(wordAt(reading, index)));
    const isOwn =
      pronoun !== undefined &&
      sure(mentionAt(reading, pronoun)?.links[0])?.name === reading.viewpoint?.name;
    const isRole =
      !/^(the|murder)$/.test(wordAt(reading, from)) ||
      (lead.to - lead.from <= 1 && reading.tokens[to]?.tag === 'PUNCT');
    // "Her death" may be feared or plotted, unless the note says when it comes.
    const isPlaced =
      wordAt(reading, to - 1) !== 'death' || /^(in|on|at)$/.test(wordAt(reading, to));
    const isTried = holds(reading, lead, wordSet('attempt try nearly almost consider fake'));
    return (
      (pronoun === undefined ? others.length === 0 : isOwn) &&
      isRole &&
      isPlaced &&
      !isTried &&
      wordAt(reading, to) !== "'s"
    );
  });
  const late = positionsOf(reading, ['late', 'dead', 'deceased', 'd', 'd.']).filter((index) => {
    if (wordAt(reading, index).startsWith('d') && wordAt(reading, index).length <= 2) {
      return [1, 2].some((gap) => /^\d{4}$/.test(wordAt(reading, index + gap)));
    }
    const start =
      wordAt(reading, index - 1) === 'the' ? index - 1 : possessorBefore(reading, index)?.from;
    const isRole =
      !!personNoun(wordAt(reading, index + 1)) &&
      (reading.tokens[index + 2]?.tag ?? 'PUNCT') === 'PUNCT';
    return start === 0 && isRole && reading.tokens[0]?.tag !== 'PRON';
  });
  return [...phrases, ...late.map((from) => ({ from, to: from + 1 }))].map((tokens) => ({
    ...personClaim(reading, tokens, {
      subject: noted(reading),
      property: 'death',
      value: 'event',
    } as const),
    mood: 'asserted',
  }));
}

export function deathClaims(reading: Reading, note?: Note): DeathClaim[] {
  if (note && /^(died|dies|killed|(date of )?death( date)?)$/.test(note.label)) {
    const said = { subject: noted(reading), property: 'death', value: 'event' } as const;
    const isDenied = /^(no|n|none|never|alive|—|-)?$/.test(wordAt(reading, 0));
    return isDenied ? [] : [personClaim(reading, { from: 0, to: 1 }, said)];
  }
  return [...(note ? deathsByPhrase(reading) : []), ...deathsByWord(reading, note)];
}

function deathsByWord(reading: Reading, note?: Note): DeathClaim[] {
  return positionsOf(reading, ANCHORS).flatMap((index) => {
    const victim = note ? victimInNote(reading, index) : victimAt(reading, index);
    const near = around(reading, index, 3);
    if (!victim?.subject.length || (!note && holds(reading, near, FIGURATIVE))) return [];
    const claim = personClaim(
      reading,
      { from: index, to: index + 1 },
      { ...victim, property: 'death' },
    );
    const subject = subjectOf(reading, index)?.mention;
    return [{ ...claim, mention: subject?.links === victim.subject ? subject : undefined }];
  });
}
