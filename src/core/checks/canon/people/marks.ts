import { asNamedBy, compareMarks, describeMark, marksOf, markTestimony } from '../../../cast/marks';
import { rangeOf, spanOf } from '../../../prose';
import type { Rule } from '../../rule';
import { againstCanon } from './against-canon';

export const marks: Rule = {
  id: 'marks',
  checker: 'canon',
  description:
    'A scar, tattoo, injury or lost limb on another side or part of the body than in canon.',
  readsProse: true,
  understands: (project) =>
    project.canon.characters.flatMap((character) =>
      marksOf(project, character).map(({ span, mark }) => ({
        span,
        meaning: `${character.name} has ${describeMark(mark)}`,
      })),
    ),
  check: (project) =>
    againstCanon(project, markTestimony(project), ({ sighting, person }, fact) => {
      const { claim, scene, reading } = sighting;
      const [said, known] = [asNamedBy(fact, claim.value), fact.mark];
      const isSide = compareMarks(known, said) === 'side';
      const otherSide = said.side === 'left' ? 'right' : 'left';
      const partSpan = spanOf(scene, rangeOf(reading, said.partTokens));
      return {
        severity: 'MAJOR',
        key: `${said.kind} ${isSide ? said.side : said.part}`,
        description: `${person.name} has ${describeMark(said)} here, but in canon ${describeMark(known)}.`,
        expected: `${person.name} has ${describeMark(known)}`,
        otherwise: 'add to canon that there are two',
        inText:
          isSide && !said.side
            ? undefined
            : isSide
              ? { span: sighting.span, word: otherSide }
              : said.side
                ? undefined
                : { span: partSpan, word: known.part },
        inCanon:
          isSide && !said.side
            ? undefined
            : isSide
              ? { span: fact.span, word: known.side === 'left' ? 'right' : 'left' }
              : { span: fact.partSpan, word: said.part },
      };
    }),
};
