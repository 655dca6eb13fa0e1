import type { Detail } from '../../../../../prose/claims/world/details';
import { placesAreApart } from '../../../../../prose/claims/world/gazetteer';
import { anyAgree } from '../../../../../prose/claims/world/qualities';
import { folded } from '../../../../../text/wording';
import SLOTS from './slots.json';

/** How the details of one property are compared. */
export interface Slot {
  /** Says which rules report it. */
  family: string;
  /** Two tellings must be of the same noun. Otherwise their other words may tie them. */
  bound: boolean;
  /** Added to the evidence that two tellings are of one fact: less where a book has many by chance. */
  weight: number;
  /** It is new on each occasion, so only canon can fix it. */
  passing: boolean;
}

const slots = new Map<string, Slot>(
  Object.entries(SLOTS.slots).map(([property, slot]) => [property, { ...SLOTS.usual, ...slot }]),
);

export function slotOf({ property }: Detail): Slot {
  return slots.get(property) ?? SLOTS.usual;
}

/** 199 others and oneself make two hundred; six weeks may be forty days. */
const LEEWAY = { exact: 1.006, time: 1.15, rough: 1.43, roughTime: 1.6 };
const MEASURED = new Set(['count', 'sum', 'measure', 'length of time', 'age']);

function areNear(a: Detail, b: Detail): boolean {
  const ratio = Number(a.value) / Number(b.value);
  if (!MEASURED.has(a.property)) return ratio === 1;
  const isTime = slotOf(a).family !== 'count';
  const [exact, rough] = isTime ? [LEEWAY.time, LEEWAY.roughTime] : [LEEWAY.exact, LEEWAY.rough];
  return Math.max(ratio, 1 / ratio) <= (a.rough || b.rough ? rough : exact);
}

const NAMED = new Set(['name', 'place', 'street']);

/** Whether one thing may have both values. */
export function agree(a: Detail, b: Detail): boolean {
  if (typeof a.value === 'number' || typeof b.value === 'number') return areNear(a, b);
  if (!NAMED.has(a.property)) return anyAgree(a.value, b.value);
  const [one, other] = [folded(a.value.join()), folded(b.value.join())];
  if (one.includes(other) || other.includes(one)) return true;
  // A slip in half of a person's name has a rule of its own.
  if (a.frame === 'in full') return one.split(' ').some((word) => other.split(' ').includes(word));
  return a.property === 'place' && placesAreApart(one, other) === false;
}

const rootsOf = ({ value }: Detail) =>
  typeof value === 'number' ? [] : value.map((kind) => kind.split('/')[0] ?? kind);

/** Whether two details answer one question. A spaniel is no terrier, but it is no Volvo either. */
export function areAlternatives(a: Detail, b: Detail): boolean {
  if (a.frame !== b.frame && (slotOf(a).family !== 'count' || (a.frame && b.frame))) return false;
  return a.property !== 'kind' || anyAgree(rootsOf(a), rootsOf(b));
}
