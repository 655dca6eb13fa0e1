import { ageTestimony, isEarlierAge, yearsOff } from '../../../cast/age-testimony';
import { ageIn, agesAsOf, agesOf, birthOf, describeYears } from '../../../cast/ages';
import { entryOf } from '../../../cast/notes';
import type { Understood } from '../../../coverage/understood';
import type { Project } from '../../../project/project';
import { numberFrom } from '../../../text/numbers';
import type { Rule } from '../../rule';
import { againstCanon } from './against-canon';
import { ageLike } from '../../../cast/wording';

function* understands(project: Project): Iterable<Understood> {
  const asOf = agesAsOf(project);
  if (asOf) yield { span: asOf.line.span, meaning: 'Ages are counted from this date' };
  for (const character of project.canon.characters) {
    const [fact] = agesOf(project, character);
    const birth = birthOf(project, character);
    if (fact)
      yield {
        span: fact.span,
        meaning: `${character.name} is ${fact.age.isStage ? `“${fact.words}”` : describeYears(fact.age)}`,
      };
    if (birth && birth.span.start !== fact?.span.start) {
      yield { span: birth.span, meaning: `${character.name}’s age is counted from this` };
    }
  }
}

export const age: Rule = {
  id: 'age',
  checker: 'canon',
  description: 'An age that does not fit canon and the date of the scene.',
  readsProse: true,
  understands,
  check: (project) =>
    againstCanon(project, ageTestimony(project), ({ sighting, person }, fact) => {
      const { claim, scene, words } = sighting;
      const character = entryOf(project, person.name);
      const known = (character && ageIn(project, character, scene)) ?? claim.value;
      const off = yearsOff(claim.value, known, isEarlierAge(claim, known));
      const when =
        scene.date?.precision === 'day'
          ? ` on ${project.calendar.format(scene.date.first, 'long')}`
          : '';
      const isHigher = claim.value.least > known.most;
      const [typed, inCanon] = [numberFrom(words), numberFrom(fact.words)];
      // Of two ages that the dates allow, canon's own figure is the one that the writer has in mind.
      const right =
        inCanon !== undefined && inCanon >= known.least && inCanon <= known.most
          ? inCanon
          : known.least;
      const other = claim.value.than?.[0]?.person.name;
      const textWord =
        right > 0 && !other && typed !== undefined ? ageLike(words, right) : undefined;
      const isStated =
        !other && typed !== undefined && inCanon !== undefined && inCanon <= known.most;
      const canonWord =
        isStated && inCanon + typed > right
          ? ageLike(fact.words, inCanon + typed - right)
          : undefined;
      return {
        severity: off > 1 ? 'MAJOR' : 'MINOR',
        key: `${isHigher ? '+' : '-'}${Math.round(off / 2)}`,
        description: `${person.name} is ${describeYears(claim.value)} here${other ? `, counting from ${other}’s age` : ''}, but by canon ${known.most < 0 ? 'is not yet born' : `is ${describeYears(known)}`}${when}.`,
        expected: `${person.name} is ${describeYears(known)}${when}`,
        otherwise: 'update the age in canon',
        inText: textWord === undefined ? undefined : { span: sighting.span, word: textWord },
        inCanon: canonWord === undefined ? undefined : { span: fact.span, word: canonWord },
      };
    }),
};
