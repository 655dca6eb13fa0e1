import { isTied, type Tie } from '../../../events/tie';
import { tiedTimeline } from '../../../events/tied-timeline';
import type { Ordering } from '../../../project/canon';
import type { Project } from '../../../project/project';
import { noticeAt } from '../../../text/source';
import type { Rule } from '../../rule';
import { areTied } from './date-evidence';
import { brokenOrder, orderOf } from './tie-order';

interface Pair {
  ordering: Ordering;
  before: Tie;
  after: Tie;
}

const HEADINGS = { 'must-precede': 'Must Happen Before', sequence: 'Known Sequences' };

/** The stated constraints first. A sequence's untied steps are passed over, to join those around. */
function pairsOf(project: Project): Pair[] {
  const { orderings } = tiedTimeline(project);
  const steps: Pair[] = [];
  for (const pair of orderings.filter(({ ordering }) => ordering.kind === 'sequence')) {
    const last = steps.at(-1);
    const bridges =
      last?.after.key === pair.before.key && !isTied(pair.before) && isTied(last.before);
    steps.push(bridges ? { ...pair, before: last.before } : pair);
  }
  return [...orderings.filter(({ ordering }) => ordering.kind !== 'sequence'), ...steps];
}

const ruleOf = ({ before, after }: Pair) =>
  `“${before.event.text}” must happen before “${after.event.text}”`;

export const eventOrder: Rule = {
  id: 'event-order',
  checker: 'timeline',
  description: 'Events keep the order of Must Happen Before and Known Sequences.',
  readsProse: false,
  *check(project, notify) {
    const reported = new Set<string>();
    for (const pair of pairsOf(project)) {
      const { before, after, ordering } = pair;
      if (!areTied([before, after], 'its place in canon’s order of events', notify)) continue;
      if (orderOf(before, after) === 'unknown') {
        notify({
          ...noticeAt(
            'INFO',
            ordering.span,
            `It was not checked that ${ruleOf(pair).replace('must happen', 'happens')}: their dates do not settle it. Date both scenes.`,
          ),
          skipped: true,
        });
      }
      const { reason, span, kind } = ordering;
      for (const problem of brokenOrder(project, before, after, {
        rule: ruleOf(pair),
        heading: HEADINGS[kind],
        reason,
        span,
      })) {
        // A sequence that only repeats a constraint's finding adds nothing.
        if (kind === 'must-precede' || !reported.has(problem.sceneId)) yield problem;
        reported.add(problem.sceneId);
      }
    }
  },
  understands: (project) =>
    pairsOf(project)
      .filter(({ before, after }) => orderOf(before, after) !== 'unknown')
      .flatMap((pair) =>
        [pair.ordering.span, pair.before.event.span].map((span) => ({
          span,
          meaning: ruleOf(pair),
        })),
      ),
};
