import { textOf } from '../../../../prose';
import { compassPoint } from '../../../../prose/claims/world/geography';
import { isWord, skipping } from '../../../../prose/claims/world/tokens';
import { cue } from '../../../../prose/claims/world/vocabulary';
import type { Reading } from '../../../../prose/reading';
import type { Located } from './geography';

/** Completes "Rye is …". */
export function whereabouts({ claim, from }: Located, reading: Reading): string {
  switch (claim.property) {
    case 'shore':
      return claim.value === 'coastal' ? 'on the coast' : 'inland';
    case 'bearing':
      return from
        ? `${compassPoint(claim.value.degrees)} of ${from}`
        : `to the ${compassPoint(claim.value.degrees)}`;
    case 'distance': {
      const { number, noun } = claim.value.count;
      const length = textOf(reading, {
        from: skipping(number.from - 1, -1, (at) => isWord(reading, at, 'a', 'few', 'several')) + 1,
        to: noun + 1,
      }).toLowerCase();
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
