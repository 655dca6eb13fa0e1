import { isTied, type Tie } from '../../../events/tie';
import { tiedTimeline } from '../../../events/tied-timeline';
import type { Rule } from '../../rule';
import { areTied } from './date-evidence';
import { brokenOrder, orderOf } from './tie-order';

const ruleOf = (event: Tie, bar: Tie) =>
  `“${event.event.text}” cannot happen until “${bar.event.text}”`;

export const notUntil: Rule = {
  id: 'not-until',
  checker: 'timeline',
  description: 'An event under Must Not Happen Until waits for its scene, date and prerequisite.',
  readsProse: false,
  *check(project, notify) {
    for (const { embargo, event, bars } of tiedTimeline(project).embargoes) {
      const needed = bars.some(isTied) ? [event] : [event, ...bars];
      if (!areTied(needed, 'the date that it must wait for', notify, 'INFO')) continue;
      const { reason, span } = embargo;
      const heading = 'Must Not Happen Until';
      yield* bars
        .filter(isTied)
        .flatMap((bar) =>
          brokenOrder(project, bar, event, { rule: ruleOf(event, bar), heading, reason, span }),
        )
        .slice(0, 1);
    }
  },
  understands: (project) =>
    tiedTimeline(project).embargoes.flatMap(({ embargo: { span }, event, bars }) =>
      bars
        .filter((bar) => orderOf(bar, event) !== 'unknown')
        .map((bar) => ({ span, meaning: ruleOf(event, bar) })),
    ),
};
