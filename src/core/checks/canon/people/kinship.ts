import { kinRuledOut, tiesOf } from '../../../cast/family';
import { kinName } from '../../../cast/kin-paths';
import { kinTestimony } from '../../../cast/kinship';
import { rangeOf, spanOf } from '../../../prose';
import type { Rule } from '../../rule';
import { againstCanon } from './against-canon';

export const kinship: Rule = {
  id: 'kinship',
  checker: 'canon',
  description: 'A relative who is called something that canon’s family tree rules out.',
  readsProse: true,
  understands: (project) => [
    ...tiesOf(project).map(({ span, relative, of, term }) => ({
      span,
      meaning: term
        ? `${relative.name} is ${of.name}’s ${kinName(term, term.sex ?? relative.sex)}`
        : `${relative.name} and ${of.name} are not kin, unless canon says so elsewhere`,
    })),
    ...project.canon.characters.flatMap((character) =>
      kinRuledOut(project, character).map((denial) => ({
        span: denial.span,
        meaning: `${character.name} has no ${kinName(denial, denial.sex)}`,
      })),
    ),
  ],
  check: (project) =>
    againstCanon(project, kinTestimony(project), ({ sighting, person, of }, fact) => {
      const { claim, scene, reading, words } = sighting;
      const { from, to } = claim.tokens;
      // "Younger" goes with the word that it stands before.
      const hasRank = claim.value.seniority && /^(older|younger) /.test(fact.rightWord ?? '');
      const span = hasRank
        ? spanOf(scene, rangeOf(reading, { from: from - 1, to }))
        : sighting.span;
      const called = `${hasRank ? `${claim.value.seniority} ` : ''}${words.toLowerCase()}`;
      const isNoun = reading.tokens[to]?.word !== 'to' || reading.tokens[from]?.tag === 'NOUN';
      const opening =
        person === of
          ? `${of.name}’s ${called} is spoken of here`
          : `${person.name} ${fact.isInferred ? 'seems to be' : 'is'} called ${of.name}’s ${called} here`;
      return {
        severity: 'CRITICAL',
        key: `${of.name} ${claim.value.path}`,
        description: `${opening}, but in canon ${fact.meaning}.`,
        expected: fact.meaning,
        otherwise: 'update the relationship in canon',
        inText:
          fact.rightWord && isNoun && !fact.rightWord.includes(' or ')
            ? { span, word: fact.rightWord }
            : undefined,
        inCanon: fact.isDirect && !hasRank ? { span: fact.span, word: called } : undefined,
        characters: [...new Set([person.name, of.name])],
        basis: fact.isInferred ? 'inference' : 'rule',
      };
    }),
};
