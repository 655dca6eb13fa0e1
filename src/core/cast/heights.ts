import type { Look } from '../prose/claims/people/scales';
import type { Person } from '../prose/reading';

/** The inches that a word may stand for, in a woman and in a man. */
const INCHES: Readonly<Record<string, Record<'female' | 'male', [number, number]> | undefined>> = {
  short: { female: [56, 64], male: [60, 68] },
  middling: { female: [63, 67], male: [67, 71] },
  tall: { female: [67, 75], male: [71, 79] },
};
const ANY_ADULT = { female: [58, 73], male: [62, 78] } satisfies (typeof INCHES)[string];

/** The least and most that a grown person may measure, by what canon gives of their height. */
export function inchesOf(looks: readonly Look[], { sex }: Person): [number, number] {
  const measure = looks.find(({ inches }) => inches)?.inches;
  if (measure) return [measure, measure];
  const { female, male } = INCHES[looks[0]?.points[0] ?? ''] ?? ANY_ADULT;
  return sex === 'female' ? female : sex === 'male' ? male : [female[0], male[1]];
}

/** Nobody measures a head or a shoulder to the inch. */
const GRACE = 0.5;

/** Whether one can be taller than the other by so many inches, or shorter if they are negative. */
export function canDifferBy(own: [number, number], other: [number, number], inches: number) {
  const most = inches > 0 ? own[1] - other[0] : other[1] - own[0];
  return most >= Math.abs(inches) * GRACE;
}
