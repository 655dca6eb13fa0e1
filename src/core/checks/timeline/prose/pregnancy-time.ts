import { sourceOfRule } from '../../../project/canon';
import { daysToldOf, plainlyTold } from '../../../project/dating/scene-clock';
import type { Project } from '../../../project/project';
import { type Scene, sceneName, sceneNameInline } from '../../../project/scene';
import { readingOf, spanOf } from '../../../prose';
import { pregnanciesIn, type PregnancyClaim } from '../../../prose/claims/time/maternity';
import { describeDays } from '../../../time/duration';
import { type Days, gapBetween } from '../../../time/story-date';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { describeGap } from './amount-wording';
import { rulesOn, understoodRules } from './duration-rules';
import { quoted } from './passages';
import { hasShortCut, isExplained, tooQuick, type Yardstick } from './too-quick';

interface Report {
  scene: Scene;
  claim: PregnancyClaim;
  days: Days;
}

const A_WEEK = 7;
/** Less than this is within what people round by. */
const LEAST_SHORTFALL = 3 * A_WEEK;

function problemOf(project: Project, earlier: Report, { scene, claim, days }: Report): Problem[] {
  const mother = claim.subject ?? earlier.claim.subject;
  const read = rulesOn(project, 'pregnancy').find(
    ({ people }) => people.size === 0 || !mother || people.has(mother.name),
  );
  if ((!read && hasShortCut(project, 'pregnancy')) || isExplained(project, scene, claim.index))
    return [];
  const isBirth = claim.property === 'delivered';
  const reached = isBirth ? (read?.rule.minimum?.days ?? claim.value.least) : claim.value.least;
  const needed = reached - earlier.claim.value.most;
  const gap = gapBetween(earlier.days, days);
  if (gap.most < 0 || needed - gap.most < LEAST_SHORTFALL) return [];
  const isBelowHalf = gap.most < needed / 2;
  if (!isBelowHalf && isBirth && !read) return [];
  const step = `a pregnancy to go from ${quoted(earlier.scene, earlier.claim.range)} to ${isBirth ? 'the birth' : quoted(scene, claim.range)}`;
  const yardstick: Yardstick = { process: step, leastDays: needed, rule: undefined };
  const problem = tooQuick({
    scene,
    range: claim.range,
    yardstick,
    severity: isBelowHalf ? 'MAJOR' : 'MINOR',
    says: `is set ${describeGap(gap)} after ${sceneNameInline(earlier.scene)}`,
    taken: describeDays(gap.most),
    start: {
      scene: earlier.scene,
      label: sceneName(earlier.scene),
      span: spanOf(earlier.scene, earlier.claim.range),
    },
    characters: mother ? [mother.name] : [],
  });
  if (!read || !isBirth) return [problem];
  const source = sourceOfRule(read.rule);
  const related = [...problem.related, { span: read.rule.span, label: 'Canon' }];
  return [{ ...problem, evidence: { ...problem.evidence, source }, related }];
}

export const pregnancyTime: Rule = {
  id: 'pregnancy-time',
  checker: 'timeline',
  description: 'A pregnancy that runs ahead of the calendar.',
  readsProse: true,
  *check(project) {
    const reports = plainlyTold(project).flatMap((scene) =>
      pregnanciesIn(readingOf(project, scene)).flatMap((claim) => {
        const days = daysToldOf(project, scene, claim.index);
        return days ? [{ scene, claim, days }] : [];
      }),
    );
    const mothers = new Set(
      reports.flatMap(({ claim }) =>
        claim.property === 'carrying' ? (claim.subject?.name ?? []) : [],
      ),
    );
    // In a book with one pregnancy, an unsure "she" can only be that woman.
    const onlyMother = mothers.size <= 1 ? ([...mothers][0] ?? '') : undefined;
    const known = new Map<string, Report>();
    for (const report of reports) {
      const mother = report.claim.subject?.name ?? onlyMother;
      if (mother === undefined) continue;
      const earlier = known.get(mother);
      const problems =
        earlier && earlier.scene !== report.scene ? problemOf(project, earlier, report) : [];
      yield* problems;
      if (report.claim.property === 'delivered') known.delete(mother);
      else if (
        problems.length === 0 &&
        report.claim.value.most <=
          (earlier?.claim.value.most ?? Infinity) +
            gapBetween(earlier?.days ?? report.days, report.days).most
      )
        known.set(mother, report);
    }
  },
  understands: (project) => understoodRules(project, 'pregnancy'),
};
