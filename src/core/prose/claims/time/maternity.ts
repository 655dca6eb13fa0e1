import { claimAt, mentionsIn, subjectOf, sure, whoIs } from '../..';
import { memoised } from '../../../text/memo';
import type { Person, Reading, TokenRange } from '../../reading';
import type { Claim } from '../claim';
import { amountsIn } from './amounts';
import DATA from './maternity.json';
import { phraseLists, phrases } from './phrases';
import { isElsewhen, isStated, leadUp, surroundings } from './setting';

/** How far a pregnancy has come, in days. */
export interface Stage {
  least: number;
  most: number;
}

export type PregnancyClaim = Claim<Person | undefined, 'carrying' | 'delivered', Stage> & {
  index: number;
};

export interface Milestone {
  /** What the child does: "walk". */
  name: string;
  /** The earliest that children do it. */
  months: number;
}

export type MilestoneClaim = Claim<Person, 'does', Milestone> & { index: number };

const CUES = phraseLists(DATA.cues);
const MILESTONES = DATA.milestones.map(({ phrases: list, ...milestone }) => ({
  milestone,
  phrases: phrases(list),
}));
const IS = phrases(['@be @nearly*']);
const FULL_TERM = 43 * 7;

/** The woman last named or meant before a token, in its sentence. */
function motherAt(reading: Reading, range: TokenRange): Person | undefined {
  const sentence = surroundings(reading, range.from);
  const people = mentionsIn(reading, { from: sentence.from, to: range.to }).map((mention) =>
    sure(whoIs(mention)),
  );
  return people.findLast((person) => person?.named && person.sex !== 'male');
}

function statedStages(reading: Reading): (TokenRange & Stage)[] {
  return amountsIn(reading).flatMap((amount) => {
    if (
      amount.form !== 'count' ||
      !['week', 'month'].includes(amount.unit) ||
      amount.days > FULL_TERM
    )
      return [];
    const along = CUES.along.startingAt(reading, amount.to);
    const isPlain = along && !['gone', 'along'].includes(reading.tokens[along.from]?.word ?? '');
    const ends = ['PUNCT', 'CCONJ'].includes(reading.tokens[amount.to]?.tag ?? '');
    const copula = IS.endingBefore(reading, amount.from);
    const isBare = (along ?? ends) && copula && subjectOf(reading, copula.from)?.mention;
    if (!isPlain && !(isBare && CUES.topic.within(reading, leadUp(reading, amount.from))))
      return [];
    const slack = amount.unit === 'week' ? 7 : 25;
    return [
      {
        from: amount.from,
        to: along?.to ?? amount.to,
        least: amount.days - slack,
        most: amount.days + slack,
      },
    ];
  });
}

/** How far along each pregnancy in a text is, in order of position. */
export const pregnanciesIn = memoised((reading: Reading): readonly PregnancyClaim[] => {
  const worded = (['discovered', 'born', 'heavy', 'kicking'] as const).flatMap((cue) => {
    const [least = 0, most = 0] = DATA.weeks[cue].map((weeks) => weeks * 7);
    return CUES[cue]
      .foundIn(reading)
      .map((range) => ({ ...range, least, most, isBirth: cue === 'born' }));
  });
  return [...statedStages(reading).map((stage) => ({ ...stage, isBirth: false })), ...worded]
    .filter(
      ({ from }) =>
        isStated(reading, from, 'earlier', 'hearsay', 'habit') && !isElsewhen(reading, from),
    )
    .filter(({ from, isBirth }) => !(isBirth && CUES.early.within(reading, leadUp(reading, from))))
    .map(({ least, most, isBirth, ...range }) => ({
      ...claimAt(reading, range, {
        subject: motherAt(reading, range),
        property: isBirth ? ('delivered' as const) : ('carrying' as const),
        value: { least, most },
      }),
      index: range.from,
    }))
    .sort((a, b) => a.index - b.index);
});

/** What people do in a text that a newborn could not. */
export const milestonesIn = memoised((reading: Reading): readonly MilestoneClaim[] =>
  MILESTONES.flatMap(({ milestone, phrases: wordings }) =>
    wordings.foundIn(reading).flatMap((range) => {
      // In "Pim spent the day toddling" the verb's nearest noun is not its subject.
      const [first] = mentionsIn(reading, {
        from: surroundings(reading, range.from).from,
        to: range.from,
      });
      const subject = sure(whoIs(subjectOf(reading, range.from)?.mention ?? first));
      if (!subject || !isStated(reading, range.from, 'earlier')) return [];
      const claim = claimAt(reading, range, {
        subject,
        property: 'does',
        value: milestone,
      } as const);
      return [{ ...claim, index: range.from }];
    }),
  ),
);
