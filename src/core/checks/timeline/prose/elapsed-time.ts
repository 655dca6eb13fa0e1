import {
  daysToldOf,
  isWrittenUp,
  momentAt,
  plainlyTold,
} from '../../../project/dating/scene-clock';
import type { Project } from '../../../project/project';
import { type DatedScene, isDated, sceneName } from '../../../project/scene';
import { fromBook, perScene, positionsOf, readingOf, spanOf } from '../../../prose';
import { type ElapsedClaim, elapsedIn } from '../../../prose/claims/time/elapsed';
import { wordsIn } from '../../../prose/claims/time/phrases';
import { hasWord, isNarration, leadUp } from '../../../prose/claims/time/setting';
import { describeDate } from '../../../time/describe-date';
import type { Days } from '../../../time/story-date';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { basisOf } from '../dates/date-evidence';
import { amountInWords, describeApart, describeGap } from './amount-wording';
import { backstoryOf } from './backstory';
import { A_YEAR, disagreement, gapTo } from './meant-event';
import { quoted, rewording } from './passages';
import { birthsIn } from './story-events';

const [PAST, PRESENT] = [wordsIn('was|said'), wordsIn('is|says')];
const MOST_WORDS = 12;
const BABY = wordsIn('baby|infant|newborn');

/** A narrator who says "forty years ago" counts from the telling, not from the scene. */
function isHindsight(project: Project, scene: DatedScene, { spoken, speech, value }: ElapsedClaim) {
  const reading = readingOf(project, scene);
  const told = (words: ReadonlySet<string>) =>
    positionsOf(reading, words).filter((at) => isNarration(reading, at)).length;
  const isMemoir =
    reading.mentions.some(({ form }) => form === 'first-person') && told(PAST) >= told(PRESENT);
  return (
    spoken &&
    !speech &&
    value.days >= A_YEAR &&
    isMemoir &&
    !isWrittenUp(project, scene) &&
    !scene.dateline
  );
}

const babiesBy = fromBook((project, { first, last }: Days) =>
  birthsIn(project)
    .filter(({ days }) => days.first <= last && first - days.last < 2 * A_YEAR)
    .map(({ baby }) => baby),
);

/** Only a baby's age is given in weeks, so a doubtful "she" is the one baby that the passage names. */
function withBaby(project: Project, scene: DatedScene, claim: ElapsedClaim): ElapsedClaim {
  const { kind, who } = claim.subject;
  if (
    kind?.name !== 'birth' ||
    claim.value.unit === 'year' ||
    (typeof who === 'object' && who.named)
  )
    return claim;
  const reading = readingOf(project, scene);
  const passage = leadUp(reading, claim.index);

  const names = new Set(babiesBy(project, scene.date));
  const isNamed = (baby: string) =>
    hasWord(reading, passage, names.size === 1 ? new Set([baby, ...BABY]) : new Set([baby]));
  const name = [...names].find(isNamed);
  return name
    ? { ...claim, subject: { ...claim.subject, who: undefined, names: new Set([name]) } }
    : claim;
}

/** The start of a note or a sentence, enough to know it by. */
function briefly(text: string): string {
  const words = text.replace(/[.,;:\s]+$/, '').split(/\s+/);
  return words.length > MOST_WORDS ? `${words.slice(0, MOST_WORDS).join(' ')}…` : words.join(' ');
}

function problemOf(project: Project, scene: DatedScene, claim: ElapsedClaim): Problem[] {
  const isAtDate = claim.spoken && !claim.speech;
  const now = (isAtDate ? momentAt : daysToldOf)(project, scene, claim.index);
  const found = now && disagreement(project, scene, claim, now);
  if (!found || (isHindsight(project, scene, claim) && claim.value.least > found.gap.most))
    return [];
  const { event } = found;
  // A guess at the event and a guess at the date make no finding.
  if (event.basis === 'prose' && scene.date.source === 'inferred') return [];
  const gap = gapTo(claim, scene.date, event);
  const when = describeDate(project.calendar, {
    first: Math.round(event.days.first),
    last: Math.round(event.days.last),
  });
  const side = claim.property === 'since' ? 'after' : 'before';
  const right =
    gap.most >= 1 && gap.most - gap.least <= gap.most / 4
      ? amountInWords((gap.least + gap.most) / 2)
      : undefined;
  const canReword = right && claim.value.form === 'count' && event.text !== '';
  return [
    {
      type: 'elapsed_mismatch',
      severity: 'MINOR',
      sceneId: scene.id,
      description: `${sceneName(scene)} says ${quoted(scene, claim.range)}, but it is set ${describeApart(gap, side)} “${briefly(event.text)}”.`,
      evidence: {
        expected: `${describeGap(gap)} (${when}, and the scene is dated ${describeDate(project.calendar, scene.date)})`,
        found: quoted(scene, claim.range),
        source: `${event.span.file} > ${event.text}`,
      },
      suggestion: `Change ${quoted(scene, claim.range)} to ${right ? `“${right}”` : `fit ${describeGap(gap)}`}, or correct one of the two dates.`,
      span: spanOf(scene, claim.range),
      related: [
        { span: event.span, label: event.label },
        { span: scene.date.span, label: 'The scene’s date' },
      ],
      fixes: canReword ? [rewording(project, scene, claim.range, right)] : [],
      basis: basisOf(scene, event.basis === 'canon' ? undefined : event.scene),
    },
  ];
}

const problemsIn = perScene((project, scene) =>
  isDated(scene)
    ? elapsedIn(readingOf(project, scene)).flatMap((claim) =>
        problemOf(project, scene, withBaby(project, scene, claim)),
      )
    : [],
);

export const elapsedTime: Rule = {
  id: 'elapsed-time',
  checker: 'timeline',
  description: '“Three weeks ago” and the like, against the dates of the scene and of the event.',
  readsProse: true,
  check: (project) => plainlyTold(project).flatMap((scene) => problemsIn(project, scene)),
  understands: (project) =>
    backstoryOf(project)
      .filter(({ summary }) => summary.people.size > 0)
      .map(({ span, summary }) => ({
        span,
        meaning: `When the ${[...summary.kinds][0]?.name} of ${[...summary.people].join(' and ')} was`,
      })),
};
