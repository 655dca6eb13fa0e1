import { sourceOfRule } from '../../../project/canon';
import { plainlyTold } from '../../../project/dating/scene-clock';
import type { Project } from '../../../project/project';
import { type Scene, sceneName } from '../../../project/scene';
import { perScene, readingOf, spanOf } from '../../../prose';

import {
  type Journey,
  type UndertakingClaim,
  undertakingsIn,
} from '../../../prose/claims/time/undertakings';
import { describeDays } from '../../../time/duration';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { type ReadRule, understoodRules } from './duration-rules';
import { quoted, rewording, wordsAt } from './passages';
import { rulesTiming } from './timed-by';
import { hasShortCut, isExplained, shortfall, tooQuick, yardstickOf } from './too-quick';

const HOURS_A_DAY = 24;
const LONGEST_SPURT = 5 / HOURS_A_DAY;

function tooSlow(
  project: Project,
  scene: Scene,
  claim: UndertakingClaim,
  { rule }: ReadRule,
): Problem {
  const most = rule.maximum?.text ?? '';
  return {
    type: 'unrealistic_span',
    severity: 'MINOR',
    sceneId: scene.id,
    description: `${sceneName(scene)} gives “${rule.process.text}” ${wordsAt(scene, claim.range)}, but canon allows at most ${most}.`,
    evidence: {
      expected: `At most ${most}`,
      found: quoted(scene, claim.range),
      source: sourceOfRule(rule),
    },
    suggestion: `Change ${quoted(scene, claim.range)} to no more than ${most}, or show what held it up, or change the Duration Rule.`,
    span: spanOf(scene, claim.range),
    related: [{ span: rule.span, label: 'Canon' }],
    fixes: claim.value.form === 'count' ? [rewording(project, scene, claim.range, most)] : [],
  };
}

/** The least time that a stated distance takes by the quickest means that the sentence names. */
function byPace(project: Project, { miles, modes }: Journey) {
  const [mode] = modes.toSorted((a, b) => b.milesAnHour - a.milesAnHour);
  if (!mode || !miles || hasShortCut(project, 'travel')) return undefined;
  const spurt = miles / mode.milesAnHour / HOURS_A_DAY;
  const leastDays = spurt <= LONGEST_SPURT ? spurt : Math.max(spurt, miles / mode.milesADay - 0.5);
  return { process: `${Math.round(miles)} miles ${mode.name}`, leastDays, rule: undefined };
}

function problemOf(project: Project, scene: Scene, claim: UndertakingClaim): Problem[] {
  const { value: amount, subject, range, index } = claim;
  const rules = rulesTiming(project, scene, claim);
  const yardsticks =
    rules.length > 0
      ? rules.map(({ rule }) => yardstickOf(rule))
      : [subject.journey && byPace(project, subject.journey)];
  const [yardstick] = yardsticks.toSorted((a, b) => (a?.leastDays ?? 0) - (b?.leastDays ?? 0));
  if (!yardstick || isExplained(project, scene, index)) return [];
  const days = amount.form === 'count' ? amount.days : amount.most;
  const severity = amount.most < yardstick.leastDays ? shortfall(yardstick, days) : undefined;
  if (!severity) {
    const [rule] = rules;
    const isSlow = rules.every(({ rule: { maximum } }) => maximum && amount.least > maximum.days);
    return rule && isSlow && subject.journey ? [tooSlow(project, scene, claim, rule)] : [];
  }
  const taken = describeDays(days);
  const problem = tooQuick({
    scene,
    range,
    yardstick,
    severity,
    taken,
    says: `gives the ${subject.journey ? 'journey' : 'work'} ${amount.form === 'count' ? `only ${wordsAt(scene, range).toLowerCase().replace(/^the /, 'one ')}` : `at most ${taken}`}`,
  });
  const least = yardstick.rule?.minimum?.text;
  return [
    {
      ...problem,
      fixes: least && amount.form === 'count' ? [rewording(project, scene, range, least)] : [],
    },
  ];
}

const problemsIn = perScene((project, scene) =>
  undertakingsIn(readingOf(project, scene)).flatMap((claim) => problemOf(project, scene, claim)),
);

export const statedDuration: Rule = {
  id: 'stated-duration',
  checker: 'timeline',
  description: 'A journey or other process that the prose gives less time than it takes.',
  readsProse: true,
  check: (project) => plainlyTold(project).flatMap((scene) => problemsIn(project, scene)),
  understands: (project) => [
    ...understoodRules(project, 'travel'),
    ...understoodRules(project, undefined),
  ],
};
