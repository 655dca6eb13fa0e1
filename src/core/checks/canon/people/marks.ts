import { asNamedBy, compareMarks, describeMark, marksOf, markTestimony } from '../../../cast/marks';
import { rangeOf, spanOf, type TokenRange } from '../../../prose';
import type { Rule } from '../../rule';
import { againstCanon, type Charge } from './against-canon';

const OTHER_SIDE = { left: 'right', right: 'left' };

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
      const match = compareMarks(known, said);
      const spanAt = (tokens: TokenRange) => spanOf(scene, rangeOf(reading, tokens));
      const mends: Pick<Charge, 'inText' | 'inCanon'> = {};
      if (match === 'side' && said.side && known.side) {
        mends.inText = { span: sighting.span, word: OTHER_SIDE[said.side] };
        mends.inCanon = { span: fact.span, word: OTHER_SIDE[known.side] };
      } else if (match === 'motif' && said.motif && known.motif && fact.motifSpan) {
        const { index, word } = said.motif;
        mends.inText = { span: spanAt({ from: index, to: index + 1 }), word: known.motif.word };
        mends.inCanon = { span: fact.motifSpan, word };
      } else if (match === 'place') {
        if (!said.side) mends.inText = { span: spanAt(said.partTokens), word: known.part };
        mends.inCanon = { span: fact.partSpan, word: said.part };
      }
      return {
        severity: 'MAJOR',
        key: `${said.kind} ${match === 'side' ? said.side : said.part}`,
        description: `${person.name} has ${describeMark(said)} here, but in canon ${describeMark(known)}.`,
        expected: `${person.name} has ${describeMark(known)}`,
        otherwise: match === 'clear' ? 'update canon' : 'add to canon that there are two',
        ...mends,
      };
    }),
};
