import { kinRuledOut, noKinBy, relativesOf, type Tie, tiesOf } from '../../../cast/family';
import { kinName, lackOf } from '../../../prose/family/kin-paths';
import { denialTestimony } from '../../../cast/kin-denials';
import { kinTestimony } from '../../../cast/kinship';
import type { Project } from '../../../project/project';
import { rangeOf, spanOf } from '../../../prose';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { againstCanon } from './against-canon';

function misnamings(project: Project): Problem[] {
  return againstCanon(project, kinTestimony(project), ({ sighting, person, of }, fact) => {
    const { claim, scene, reading, words } = sighting;
    const { from, to } = claim.tokens;
    // "Younger" goes with the word that it stands before.
    const hasRank = claim.value.seniority && /^(older|younger) /.test(fact.rightWord ?? '');
    const span = hasRank ? spanOf(scene, rangeOf(reading, { from: from - 1, to })) : sighting.span;
    const called = `${hasRank ? `${claim.value.seniority} ` : ''}${words.toLowerCase()}`;
    // Only one singular noun can take another's place.
    const isNoun = !/(ed|s)$/i.test(words) && !claim.value.isTitle;
    const opening =
      person === of
        ? `${of.name}’s ${called} ${claim.value.isPlural ? 'are' : 'is'} spoken of here`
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
      inCanon: fact.isDirect && isNoun && !hasRank ? { span: fact.span, word: called } : undefined,
      characters: [...new Set([person.name, of.name])],
      basis: fact.isInferred ? 'inference' : 'rule',
    };
  });
}

function denials(project: Project): Problem[] {
  return againstCanon(project, denialTestimony(project), ({ sighting, person }, fact) => ({
    severity: 'CRITICAL',
    key: 'none',
    description: `${person.name} ${lackOf(sighting.claim.value)} here, but in canon ${fact.meaning}.`,
    expected: fact.meaning,
    otherwise: 'update the relationship in canon',
  }));
}

function meaningOf(project: Project, tie: Tie): string | undefined {
  const { relative, of, term } = tie;
  if (term) return `${relative.name} is ${of.name}’s ${kinName(term, term.sex ?? relative.sex)}`;
  return relativesOf(project, of.name).has(relative.name) ? undefined : noKinBy(tie);
}

export const kinship: Rule = {
  id: 'kinship',
  checker: 'canon',
  description: 'A relative who is called something that canon’s family tree rules out.',
  readsProse: true,
  understands: (project) => [
    ...tiesOf(project).flatMap((tie) => {
      const meaning = meaningOf(project, tie);
      return meaning ? { span: tie.span, meaning } : [];
    }),
    ...project.canon.characters.flatMap((character) =>
      kinRuledOut(project, character).map((denial) => ({
        span: denial.span,
        meaning: `${character.name} ${lackOf(denial)}`,
      })),
    ),
  ],
  check: (project) => [...misnamings(project), ...denials(project)],
};
