import { daysToldOf, momentAt, plainlyTold } from '../../../project/dating/scene-clock';

import type { Project } from '../../../project/project';
import { type Scene, sceneName } from '../../../project/scene';
import { readingOf, spanOf } from '../../../prose';
import { type Skill, type SkillClaim, skillIn, skillsIn } from '../../../prose/claims/time/skills';
import { type Days, gapBetween } from '../../../time/story-date';
import type { Problem, Related } from '../../finding';
import type { Rule } from '../../rule';
import { firstInEachScene } from './first-in-each-scene';
import { describeGap } from './amount-wording';
import { type ReadRule, rulesOn, startOf, understoodRules } from './duration-rules';
import { notedEvents } from './story-events';
import { hasShortCut, isExplained, shortfall, tooQuick, yardstickOf } from './too-quick';

/** When somebody was a beginner. */
interface Start extends Related {
  /** Undefined where the notes leave it to be understood. */
  learner: string | undefined;
  skill: Skill | undefined;
  days: Days;
  scene: Scene | undefined;
  rule?: ReadRule;
}

const skillOf = ({ row }: ReadRule) => skillIn(row, { from: 0, to: row.tokens.length });

function startsOf(project: Project): Start[] {
  const told = plainlyTold(project).flatMap((scene) =>
    skillsIn(readingOf(project, scene)).flatMap(({ property, subject, value, index, range }) => {
      const days = property === 'begins' && daysToldOf(project, scene, index);
      const place = { scene, label: sceneName(scene), span: spanOf(scene, range) };
      return days ? [{ ...place, learner: subject.name, skill: value, days }] : [];
    }),
  );
  const firstLessons = notedEvents(project).filter(({ text }) =>
    /\bfirst (?:\w+ )?lesson|\b(?:begins?|starts?) (?:\w+ )?(?:train|learn|lessons)/i.test(text),
  );
  const ruled = rulesOn(project, 'training').flatMap((rule): Start[] => {
    const common = { learner: [...rule.people][0], skill: skillOf(rule), rule };
    const start = startOf(project, rule);
    if (start) return [{ ...common, ...start }];
    return firstLessons.slice(0, 1).map((event) => ({ ...event, ...common }));
  });
  return [...told, ...ruled];
}

function problemOf(
  project: Project,
  scene: Scene,
  claim: SkillClaim,
  starts: readonly Start[],
): Problem[] {
  const { subject, value: skill, index, range } = claim;
  const now = momentAt(project, scene, index);
  if (!now || claim.property !== 'masters' || claim.speech || isExplained(project, scene, index))
    return [];
  const isTheirs = ({ learner, scene: where }: Start) =>
    (learner ?? (where && readingOf(project, where).viewpoint?.name)) === subject.name;
  const [start] = starts
    .filter(
      (each) => isTheirs(each) && (each.skill ?? skill) === skill && each.days.last <= now.last,
    )
    .sort((a, b) => a.days.first - b.days.first);
  const read = start?.rule ?? rulesOn(project, 'training').find((rule) => skillOf(rule) === skill);
  if (!start || start.scene === scene || (!read && hasShortCut(project, 'training'))) return [];
  const yardstick = read
    ? yardstickOf(read.rule)
    : {
        process: `a beginner to master ${skill.name}`,
        leastDays: skill.leastDays,
        rule: undefined,
      };
  const gap = gapBetween(start.days, now);
  const severity = shortfall(yardstick, gap.most);
  const says = `has ${subject.name} expert at ${skill.name} ${describeGap(gap)} after beginning`;
  return severity
    ? [
        tooQuick({
          scene,
          range,
          yardstick,
          severity,
          says,
          taken: describeGap(gap),
          start,
          characters: [subject.name],
        }),
      ]
    : [];
}

export const trainingTime: Rule = {
  id: 'training-time',
  checker: 'timeline',
  description: 'A beginner who becomes expert too soon.',
  readsProse: true,
  check: (project) => firstInEachScene(project, startsOf(project), skillsIn, problemOf),
  understands: (project) => understoodRules(project, 'training'),
};
