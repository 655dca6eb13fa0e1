import { settingMarks } from '../../../edits/scene-fields';
import { tiedTimeline } from '../../../events/tied-timeline';
import { describeOffer, isOrdered, strandOfferOf } from '../../../project/dating/strands';
import type { Project } from '../../../project/project';
import { type DatedScene, type Scene, sceneName, sceneNameInline } from '../../../project/scene';
import { sumOf } from '../../../text/grouping';
import { memoised } from '../../../text/memo';
import { noticeAt, type Notify } from '../../../text/source';
import { counted } from '../../../text/wording';
import { describeDays } from '../../../time/duration';
import { daysBetween, isOneDay, shareADay } from '../../../time/story-date';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { asEvidence, basisOf, dateSpanOf, inFull, offered, relatedScene } from './date-evidence';
import { momentOf, type OutOfLine, outOfLine } from './out-of-line';

const A_YEAR = 366;

/** Each run of scenes that should move forward: a strand, up to a step back that is marked as meant. */
function strandsOf(project: Project): DatedScene[][] {
  const offered = strandOfferOf(project)?.strands;
  const runs: DatedScene[][] = [];
  const open = new Map<string, DatedScene[]>();
  for (const scene of project.storyScenes) {
    const strand = offered?.get(scene) ?? scene.strand;
    if (scene.meanwhile) open.delete(strand);
    if (!isOrdered(scene)) continue;
    const run = open.get(strand) ?? [];
    if (run.push(scene) === 1) runs.push(run);
    open.set(strand, run);
  }
  return runs;
}

function noteStrands(project: Project, notify: Notify): void {
  const offer = strandOfferOf(project);
  if (!offer) return;
  const message = `${describeOffer(offer)} Order was checked within each. To settle it, make them strands in the Story time view, or add a “timeline:” line to each scene.`;
  notify({ level: 'INFO', message });
}

/** The scenes whose dates are out of line. Other rules lay the blame on them too. */
export const scenesOutOfLine = memoised((project: Project): OutOfLine[] => {
  const trust = new Map<Scene, number>();
  for (const { anchor, tie, reported } of tiedTimeline(project).anchors) {
    if (!tie.scene?.date || reported || trust.get(tie.scene) === 1) continue;
    trust.set(tie.scene, shareADay(tie.scene.date, anchor.date.value) ? 1 : -1);
  }
  return strandsOf(project).flatMap((strand) =>
    outOfLine(strand, (scene) => trust.get(scene) ?? 0),
  );
});

function problemOf(project: Project, { scene, other, is, followers }: OutOfLine): Problem {
  const [own, others] = [momentOf(scene), momentOf(other)];
  const { least } = is === 'early' ? daysBetween(own, others) : daysBetween(others, own);
  const isRough = !isOneDay(own) || !isOneDay(others);
  const gap = isRough
    ? `${inFull(project, own)},`
    : least > 0
      ? describeDays(least)
      : `the same day, but timed`;
  const relation =
    is === 'early' ? 'before the scene it follows' : 'after the scene that follows it';
  const company = followers
    ? ` So ${followers === 1 ? 'is the next scene' : `are the next ${counted(followers, 'scene')}`}.`
    : '';
  const bound = `${inFull(project, others)} or ${is === 'early' ? 'later' : 'earlier'}`;
  const asFlashback = () => settingMarks(project, scene, { flashback: true }, 'Mark as flashback');
  const asMeanwhile = () =>
    settingMarks(project, scene, { meanwhile: true }, 'Mark as “meanwhile”');
  return {
    type: 'timeline_reversal',
    severity: 'CRITICAL',
    sceneId: scene.id,
    description: `${sceneName(scene)} is dated ${gap} ${relation}.${company}`,
    evidence: {
      expected: `${asEvidence(project, others)} or ${is === 'early' ? 'later' : 'earlier'}`,
      found: asEvidence(project, own),
      source: `${is === 'early' ? 'Previous' : 'Next'} scene: ${other.id}, in ${other.span.file}`,
    },
    suggestion: `Date it ${bound}, or correct the date of ${sceneNameInline(other)}.${is === 'early' ? ' If it looks back on purpose, mark it as a flashback, or as “meanwhile” if it runs alongside the scene before.' : ''}`,
    span: (own.first === others.first && scene.fields.get('time')?.span) || dateSpanOf(scene),
    related: [relatedScene(other)],
    fixes: is === 'early' ? [...offered('mark', asFlashback), ...offered('mark', asMeanwhile)] : [],
    basis: basisOf(scene, other),
  };
}

function noteLongGaps(project: Project, notify: Notify): void {
  const blamed = new Set(scenesOutOfLine(project).map(({ scene }) => scene));
  for (const strand of strandsOf(project)) {
    strand
      .filter((scene) => !blamed.has(scene))
      .forEach((scene, index, inLine) => {
        const previous = inLine[index - 1];
        const days = previous ? daysBetween(previous.date, scene.date).least : 0;
        if (!previous || days < A_YEAR) return;
        const listed = sumOf(project.canon.timeline.gaps, ({ from, to }) =>
          Math.max(
            0,
            Math.min(to.last, scene.date.first) - Math.max(from.first, previous.date.last),
          ),
        );
        if (days - listed < A_YEAR && listed > 0) return;
        const message = `A gap of ${describeDays(days)} lies between ${previous.id} and ${scene.id}. If it is meant, list it under Time Gaps in canon’s timeline.`;
        notify(noticeAt('INFO', dateSpanOf(scene), message));
      });
  }
}

export const dateOrder: Rule = {
  id: 'date-order',
  checker: 'timeline',
  description: 'Dates run forward in reading order, except in flashbacks.',
  readsProse: false,
  check(project, notify) {
    noteStrands(project, notify);
    noteLongGaps(project, notify);
    return scenesOutOfLine(project).map((entry) => problemOf(project, entry));
  },
};
