import { doersOf, ownersOf, positionsOf } from '../..';
import type { Reading, TokenRange } from '../../reading';
import { isSameLimb, isSide, partOf, type Place, placesIn, type Side } from './body';
import { FEATURES, ownersOfPhrase, possessorBefore, runStart } from './described';
import {
  BEARING,
  HELD,
  kindOf,
  KINDS,
  leadOf,
  type MarkKind,
  type Motif,
  motifNear,
  MOTIFS,
  standingOf,
} from './mark-kinds';
import { type Candidates, noted, type Note, personClaim, type PersonClaim } from './person-claim';
import { unmasked } from './masks';
import { sitterAt, TIED } from './sitters';
import { around, holds, type Term, wordAt, wordSet } from './vocabulary';
import data from './words/marks.json';

export interface Mark {
  /** `sound` is a limb that is in use or is called the good one. */
  kind: MarkKind | 'sound';
  part: string;
  side: Side | undefined;
  /** The words for the part, which the claim's range is too when no side is given. */
  partTokens: TokenRange;
  /** `known` is "the scar" or "her scar"; `new` is "a scar" or a wound as it is dealt. */
  standing: 'known' | 'new';
  /** For a sound part, the thing that is on it, which may be a mark by another name: "the swallow". */
  bearing?: string;
  motif?: Motif;
}

export type MarkClaim = PersonClaim<'mark', Mark>;

const UNHURT = wordSet(data.unhurt);
const WITH_BOTH = wordSet(data.withBoth);
/** A limb that is gone may still ache, and a false one is unstrapped. */
const OF_A_LOST_LIMB = wordSet(data.ofALostLimb);
const POCKED = wordSet(data.pocked);

/** Scars, birthmarks, tattoos, losses and injuries, each with its place on the body. */
export function markClaims(reading: Reading, note?: Note): MarkClaim[] {
  return [...placedClaims(reading, note), ...(note ? pockClaims(reading) : pairClaims(reading))];
}

/** "With both hands" needs two of them, and so does folding one's arms. */
function pairClaims(reading: Reading): MarkClaim[] {
  return positionsOf(reading, ['hands', 'arms', 'legs']).flatMap((noun) => {
    const owner = possessorBefore(reading, noun);
    const lead = (owner?.from ?? noun) - 1;
    const isBoth = wordAt(reading, lead) === 'both';
    const isDone = owner && WITH_BOTH.has(reading.tokens[lead]?.lemma ?? '');
    if (!isBoth && !(isDone && doersOf(reading, lead)[0]?.person === owner.links[0]?.person))
      return [];
    const partTokens = { from: noun, to: noun + 1 };
    const part = wordAt(reading, noun).slice(0, -1);
    const value: Mark = { kind: 'sound', part, side: undefined, partTokens, standing: 'new' };
    const subject =
      owner?.links ?? (/^(in|with)$/.test(wordAt(reading, lead - 1)) ? doersOf(reading, lead) : []);
    const tokens = isBoth ? { from: lead, to: noun + 1 } : partTokens;
    return [personClaim(reading, tokens, { subject, property: 'mark', value })];
  });
}

/** A note's "pockmarked" is of the face. */
function pockClaims(reading: Reading): MarkClaim[] {
  return positionsOf(reading, POCKED).map((from) => {
    const partTokens = { from, to: from + 1 };
    const value: Mark = {
      kind: 'scar',
      part: 'face',
      side: undefined,
      partTokens,
      standing: 'known',
    };
    return personClaim(reading, partTokens, { subject: noted(reading), property: 'mark', value });
  });
}

/** What a note takes for granted of a part: the kind that its label names, or a loss of counted fingers. */
function assumedKind(reading: Reading, place: Place, note: Note): Term<MarkKind> | undefined {
  const labelled = (Object.keys(data.kinds) as MarkKind[]).find(
    (kind) => note.label.replace(/s$/, '').replace(/ie$/, 'y') === kind,
  );
  const near = around(reading, place.from, 7);
  const isMaimed =
    partOf(reading, place, undefined) === 'finger' &&
    holds(reading, near, wordSet('one two three four'));
  // "Three short marks on each cheek."
  const isMarked = /^marks?$/.test(wordAt(reading, leadOf(reading, place) - 1));
  const value = labelled ?? (isMaimed ? 'loss' : isMarked ? 'scar' : undefined);
  return value && { from: place.from, to: place.to, value };
}

/** The token for a thing that is on a part: "the swallow on her wrist". */
function borneAt(reading: Reading, place: Place): number | undefined {
  const lead = leadOf(reading, place);
  const { tag, word = '' } = reading.tokens[lead - 1] ?? {};
  const isHeld = HELD.has(wordAt(reading, place.to - 1)) && wordAt(reading, lead) !== 'on';
  const isKnown = /^(the|that)$/.test(wordAt(reading, runStart(reading, lead - 1) - 1));
  const isThing =
    isKnown && (tag === 'NOUN' || MOTIFS.has(word)) && (word === 'patch' || !FEATURES.has(word));
  return BEARING.has(wordAt(reading, lead)) && isThing && !isHeld ? lead - 1 : undefined;
}

function bearersOf(reading: Reading, place: Place, kind: TokenRange | undefined): Candidates {
  const start = runStart(reading, place.part.from);
  const owners = ownersOfPhrase(reading, start, place.part.to - 1);
  if (!kind || possessorBefore(reading, start)) return owners;
  const found = owners.length > 0 ? owners : ownersOf(reading, kind.from);
  return (found[0]?.confidence ?? 0) < TIED ? sitterAt(reading, kind.from) : found;
}

function placedClaims(reading: Reading, note?: Note): MarkClaim[] {
  const marked = new Set(KINDS.in(reading).map(({ from }) => reading.tokens[from]?.sentence));
  const places = placesIn(reading).map((place) => ({
    place,
    told: marked.has(reading.tokens[place.from]?.sentence)
      ? kindOf(reading, place, note)
      : undefined,
  }));
  const sided = places.filter(({ place, told }) => told && place.side !== undefined);
  return places.flatMap(({ place, told }) => {
    const { part, side } = place;
    // In "his left leg was off at the knee" the knee is no second loss.
    const isTold = (other: (typeof places)[number]) =>
      other.told?.from === told?.from && isSameLimb(other.place.part.value, part.value);
    if (told && side === undefined && sided.some(isTold)) return [];
    const kind = told ?? (note && assumedKind(reading, place, note));
    const borne = kind ? undefined : borneAt(reading, place);
    const motifAt = kind?.value === 'tattoo' ? kind.from : borne;
    const motif = motifAt === undefined ? undefined : motifNear(reading, motifAt);
    if (!kind && (note ?? (side === undefined && !motif))) return [];
    if (!kind && holds(reading, around(reading, place.from, 12), OF_A_LOST_LIMB)) return [];
    const isGood = UNHURT.has(wordAt(reading, place.from - 1));
    const sideWord = wordAt(reading, side ?? -1);
    const value: Mark = {
      kind: kind && !isGood ? kind.value : 'sound',
      part: partOf(reading, place, kind),
      side: isSide(sideWord) ? sideWord : undefined,
      partTokens: { from: part.from, to: part.to },
      standing: isGood ? 'known' : kind ? standingOf(reading, kind) : 'new',
      bearing: borne === undefined ? undefined : wordAt(reading, borne),
      motif,
    };
    const subject = note ? noted(reading) : unmasked(reading, bearersOf(reading, place, kind));
    const tokens = side === undefined ? part : { from: side, to: side + 1 };
    // "Wanting two fingers" is no wish.
    const moodIndex = wordAt(reading, kind?.from ?? -1) === 'wanting' ? kind?.from : undefined;
    return [personClaim(reading, tokens, { subject, property: 'mark', value }, moodIndex)];
  });
}
