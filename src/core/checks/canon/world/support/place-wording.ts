import { textOf } from '../../../../prose';
import { compassPoint } from '../../../../prose/claims/world/geography';
import { cue } from '../../../../prose/claims/world/vocabulary';
import type { Reading } from '../../../../prose/reading';
import type { Located } from './geography';

/** Completes "Rye is …". */
export function whereabouts({ claim, from }: Located, reading: Reading): string {
  switch (claim.property) {
    case 'shore':
      return claim.value === 'coastal' ? 'on the coast' : 'inland';
    case 'bearing':
      return `${compassPoint(claim.value.degrees)} of ${from}`;
    case 'distance': {
      const { number, noun } = claim.value.count;
      const length = textOf(reading, { from: number.from, to: noun + 1 }).toLowerCase();
      return from ? `${length} from ${from}` : `${length} away`;
    }
    case 'situation': {
      const { feature, name } = claim.value;
      if (feature === 'in') return `in ${name}`;
      if (cue.sides.has({ word: feature, lemma: feature })) return `on the ${name} ${feature}`;
      return feature === 'near'
        ? `at or near ${name}`
        : feature === 'river'
          ? `on the ${name}`
          : `on ${name}`;
    }
  }
}
