import { claimAt, clauseAround, mentionsIn, sure, whoIs } from '../..';
import { memoised } from '../../../text/memo';
import type { Person, Reading, TokenRange } from '../../reading';
import type { Claim } from '../claim';
import { phraseLists, wordsIn } from './phrases';
import { hasWord, isElsewhen, isStated, surroundings } from './setting';
import DATA from './skills.json';

export interface Skill {
  name: string;
  /** The least time in which a beginner becomes good at it. */
  leastDays: number;
}

export type SkillClaim = Claim<Person, 'begins' | 'masters', Skill> & { index: number };

const SKILLS = DATA.skills.map(({ words, ...skill }) => ({ skill, words: wordsIn(words) }));
const CUES = phraseLists(DATA.cues);

export function skillIn(reading: Reading, range: TokenRange): Skill | undefined {
  return SKILLS.find(({ words }) => hasWord(reading, range, words))?.skill;
}

export function speaksOfTraining(reading: Reading): boolean {
  return CUES.training.foundIn(reading).length > 0;
}

/** A diarist leaves out "I", so a sentence with nobody before the cue is the viewpoint's. */
function learnerAt(reading: Reading, cue: TokenRange): Person | undefined {
  const before = { from: surroundings(reading, cue.from).from, to: cue.from };
  const clause = { from: clauseAround(reading, cue.from).from, to: cue.to };
  const isTeaching = reading.tokens[cue.to - 1]?.lemma === 'teach';
  const [pupil] = isTeaching ? mentionsIn(reading, { from: cue.to, to: cue.to + 3 }) : [];
  const own = mentionsIn(reading, before).findLast(
    ({ possessive, to }) => possessive && to === cue.from,
  );
  const mention = pupil ?? own ?? mentionsIn(reading, clause)[0] ?? mentionsIn(reading, before)[0];
  return mention ? sure(whoIs(mention)) : reading.viewpoint;
}

/** Who starts to learn what in a text, and who has it to perfection. */
export const skillsIn = memoised((reading: Reading): readonly SkillClaim[] =>
  (['begins', 'untried', 'masters'] as const).flatMap((cue) =>
    CUES[cue].foundIn(reading).flatMap((range) => {
      const allowed =
        cue === 'untried' ? ['earlier', 'negation', 'habit', 'condition'] : ['earlier', 'simile'];
      if (!isStated(reading, range.from, ...allowed) || isElsewhen(reading, range.from)) return [];
      const near = {
        from: Math.max(clauseAround(reading, range.from).from, range.from - 6),
        to: Math.min(surroundings(reading, range.from).to, range.to + 5),
      };
      const value = skillIn(reading, range) ?? skillIn(reading, near);
      const subject = value && learnerAt(reading, range);
      if (!value || !subject) return [];
      const property = cue === 'masters' ? ('masters' as const) : ('begins' as const);
      return [{ ...claimAt(reading, range, { subject, property, value }), index: range.from }];
    }),
  ),
);
