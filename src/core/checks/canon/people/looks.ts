import { type LookFact, looksOf, lookTestimony } from '../../../cast/looks';
import type { Feature } from '../../../prose/claims/people/scales';
import type { Rule } from '../../rule';
import { againstCanon } from './against-canon';
import { adjectiveFor, isMeasure, isReplaceable, predicateFor } from '../../../cast/wording';

/** These change easily, or are in the eye of the beholder. */
const SLIGHT: readonly Feature[] = [
  'texture',
  'fullness',
  'build',
  'skin',
  'complexion',
  'glasses',
];
const FIXED: readonly Feature[] = ['eyes', 'height', 'hand', 'skin', 'sight', 'coat'];

const meaningOf = (name: string, { feature, look, words }: LookFact) =>
  `${name} ${look.manner === 'partial' ? 'in part ' : ''}${predicateFor(feature, look, words)}`;

export const looks: Rule = {
  id: 'looks',
  checker: 'canon',
  description: 'Hair, eyes, skin, beard, height, build or handedness that differs from canon.',
  readsProse: true,
  understands: (project) =>
    project.canon.characters.flatMap((character) =>
      looksOf(project, character).map((fact) => ({
        span: fact.span,
        meaning:
          meaningOf(character.name, fact) +
          ((fact.timing.from ?? fact.timing.until ?? fact.timing.loose)
            ? ' for part of the story'
            : ''),
      })),
    ),
  check: (project) =>
    againstCanon(project, lookTestimony(project), ({ sighting, person }, fact) => {
      const { property, value } = sighting.claim;
      const isBald = [value, fact.look].some(({ points }) => /^(bald|shaved)$/.test(points.join()));
      const canSwap =
        isReplaceable(sighting, fact.words) && fact.look.manner !== 'implied' && !isBald;
      return {
        severity:
          SLIGHT.includes(property) || (property === 'length' && !isBald) ? 'MINOR' : 'MAJOR',
        key: `${property} ${value.points[0]}`,
        description: `${person.name} ${predicateFor(property, value, sighting.words)} here, but in canon ${predicateFor(fact.feature, fact.look, fact.words)}.`,
        expected: meaningOf(person.name, fact),
        otherwise: FIXED.includes(property)
          ? 'update canon'
          : 'tell of the change in an earlier scene',
        inText: canSwap
          ? { span: sighting.span, word: adjectiveFor(property, fact.look, fact.words) }
          : undefined,
        inCanon:
          value.manner === 'stated' &&
          fact.look.manner !== 'implied' &&
          !isBald &&
          (!isMeasure(fact.words) || isMeasure(sighting.words))
            ? { span: fact.span, word: adjectiveFor(property, value, sighting.words) }
            : undefined,
      };
    }),
};
