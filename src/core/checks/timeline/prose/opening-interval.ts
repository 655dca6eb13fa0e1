import {
  datedSceneAfter,
  daysToldOf,
  plainlyTold,
  sceneBefore,
} from '../../../project/dating/scene-clock';
import { isOrdered } from '../../../project/dating/strands';
import type { Project } from '../../../project/project';
import {
  type DatedScene,
  isDated,
  type Scene,
  sceneName,
  sceneNameInline,
} from '../../../project/scene';
import { rangeOf, readingOf, spanOf } from '../../../prose';
import { openingShift, type Shift } from '../../../prose/claims/time/shifts';
import { describeDate } from '../../../time/describe-date';
import { describeDays } from '../../../time/duration';
import { gapBetween } from '../../../time/story-date';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { relatedScene } from '../dates/date-evidence';
import { amountInWords, describeGap } from './amount-wording';
import { quoted, rewording } from './passages';

const FURTHEST_BACK = 12;

/** The scenes that "the next morning" may count from: the last one, and the last of its viewpoint. */
function startingPoints(project: Project, scene: Scene): Scene[] {
  const previous = sceneBefore(project, scene);
  let own = previous;
  for (let steps = 0; own && own.pov !== scene.pov && steps < FURTHEST_BACK; steps++) {
    own = sceneBefore(project, own);
  }
  // A flashback in several scenes counts from its own last one.
  const adjacent = project.storyScenes[scene.order - 1];
  return [...new Set([previous, own?.pov === scene.pov ? own : undefined, adjacent])].filter(
    (each) => each !== undefined,
  );
}

function fits(project: Project, scene: DatedScene, shift: Shift, from: Scene): boolean {
  const start = from.date?.source === 'inferred' ? undefined : daysToldOf(project, from);
  const end = daysToldOf(project, scene, 0);
  if (!start || !end) return true;
  const gap = gapBetween(start, end);
  const sign = shift.most < 0 ? -1 : 1;
  const bounds = shift.amount
    ? [shift.amount.least * sign, shift.amount.most * sign]
    : [shift.least - 1, shift.most + 1];
  // A step back is the concern of the rule on reversals.
  return (
    (sign > 0 && gap.most < 0) ||
    (gap.least <= Math.max(...bounds) && Math.min(...bounds) <= gap.most)
  );
}

function problemOf(project: Project, scene: DatedScene): Problem[] {
  const reading = readingOf(project, scene);
  const shift = openingShift(reading);
  const points = startingPoints(project, scene);
  const from = points.find(({ pov }) => pov === scene.pov) ?? points[0];
  if (!shift || !from?.date || points.some((point) => fits(project, scene, shift, point)))
    return [];
  const isBack = shift.most < 0;
  const gap = isBack ? gapBetween(scene.date, from.date) : gapBetween(from.date, scene.date);
  if (gap.most < 0) return [];
  const range = rangeOf(reading, shift);
  const right = gap.least === gap.most && gap.most > 0 ? amountInWords(gap.most) : undefined;
  const canReword = right && shift.amount?.form === 'count' && shift.to > shift.amount.to;
  const dates = [from.date, scene.date].map((date) => describeDate(project.calendar, date));
  return [
    {
      type: 'elapsed_mismatch',
      severity: 'MINOR',
      sceneId: scene.id,
      description: `${sceneName(scene)} opens with ${quoted(scene, range)}, but it is dated ${describeGap(gap)} ${isBack ? 'before' : 'after'} ${sceneNameInline(from)}.`,
      evidence: {
        expected: `${describeGap(gap)} (${dates.join(' to ')})`,
        found: quoted(scene, range),
        source: `The date of ${sceneNameInline(from)}`,
      },
      suggestion: `Reword ${quoted(scene, range)} to fit ${describeGap(gap)}, or correct one of the two dates.`,
      span: spanOf(scene, range),
      related: [
        { span: from.date.span, label: sceneName(from) },
        { span: scene.date.span, label: 'The scene’s date' },
      ],
      fixes:
        canReword && shift.amount
          ? [rewording(project, scene, rangeOf(reading, shift.amount), right)]
          : [],
    },
  ];
}

/** An undated scene whose opening words would carry it past the next scene that has a date. */
function overshoot(project: Project, scene: DatedScene): Problem[] {
  const [from, next] = [sceneBefore(project, scene), datedSceneAfter(project, scene)];
  if (
    scene.dateline ||
    scene.flashback ||
    !from ||
    !next ||
    !isOrdered(from) ||
    !isOrdered(next) ||
    next.meanwhile
  )
    return [];
  const reading = readingOf(project, scene);
  const shift = openingShift(reading);
  const room = gapBetween(from.date, next.date);
  if (!shift || next.pov !== scene.pov || room.most < 0 || shift.least <= room.most + 1) return [];
  const range = rangeOf(reading, shift);
  const neighbours = `${sceneNameInline(from)} and ${sceneNameInline(next)}`;
  return [
    {
      type: 'elapsed_mismatch',
      severity: 'MINOR',
      sceneId: scene.id,
      description: `${sceneName(scene)} opens with ${quoted(scene, range)}, but the scenes on either side of it are ${describeGap(room)} apart.`,
      evidence: {
        expected: `At most ${describeDays(room.most)}`,
        found: quoted(scene, range),
        source: `The dates of ${neighbours}`,
      },
      suggestion: `Reword ${quoted(scene, range)}, or correct the dates of ${neighbours}.`,
      span: spanOf(scene, range),
      related: [relatedScene(from), relatedScene(next)],
      basis: 'inference',
    },
  ];
}

export const openingInterval: Rule = {
  id: 'opening-interval',
  checker: 'timeline',
  description: 'An opening such as “Three days later”, against the date of the scene before.',
  readsProse: true,
  check: (project) =>
    plainlyTold(project)
      .filter(isDated)
      .flatMap((scene) =>
        (scene.date.source === 'inferred' ? overshoot : problemOf)(project, scene),
      ),
};
