import { replacingIn } from '../../../edits/change-set';
import { redatingScene } from '../../../edits/redate-scene';
import { tiedTimeline } from '../../../events/tied-timeline';
import type { Anchor } from '../../../project/canon';
import type { Project } from '../../../project/project';
import { type DatedScene, isDated, sceneName } from '../../../project/scene';
import { noticeAt } from '../../../text/source';
import { counted } from '../../../text/wording';
import { isBefore, isOneDay, shareADay } from '../../../time/story-date';
import type { Fix, Problem } from '../../finding';
import type { Rule } from '../../rule';
import { asEvidence, basisOf, dateSpanOf, inFull, offered } from './date-evidence';

function fixesFor(project: Project, { date }: Anchor, scene: DatedScene): Fix[] {
  if (!isOneDay(date.value) || !isOneDay(scene.date)) return [];
  const { calendar, folder } = project;
  const toScenes = () => ({
    label: `Move the anchor to ${calendar.format(scene.date.first, 'long')}`,
    edits: [replacingIn(folder, date.span, calendar.format(scene.date.first, 'iso'))],
  });
  const toAnchors = () => ({
    label: `Date the scene ${calendar.format(date.value.first, 'long')}`,
    edits: redatingScene(project, scene, date.value.first),
  });
  return [
    ...offered('text', toAnchors),
    ...(date.span.end > date.span.start ? offered('canon', toScenes) : []),
  ];
}

function problemOf(
  project: Project,
  anchor: Anchor,
  scene: DatedScene,
  reported: boolean,
): Problem {
  const { event, date, span } = anchor;
  const [fixed, dated] = [
    inFull(project, date.value),
    inFull(project, { ...scene.date, minute: undefined }),
  ];
  return {
    type: 'anchor_violation',
    severity: 'CRITICAL',
    sceneId: scene.id,
    description: reported
      ? `${sceneName(scene)} tells of “${event.text}” on ${dated}, but canon has that happen later, on ${fixed}.`
      : `${sceneName(scene)} is dated ${dated}, but canon fixes “${event.text}” on ${fixed}.`,
    evidence: {
      expected: `${asEvidence(project, date.value)}${reported ? ' or later' : ''}`,
      found: asEvidence(project, scene.date),
      source: `${span.file} > Anchor Dates > ${event.text}`,
    },
    suggestion: `Date the scene ${fixed}${reported ? ' or later' : ''}, or change the anchor if the story has moved.`,
    span: dateSpanOf(scene),
    related: [{ span, label: 'Canon' }],
    fixes: fixesFor(project, anchor, scene),
    subject: event.text,
    basis: basisOf(scene),
  };
}

export const anchorDate: Rule = {
  id: 'anchor-date',
  checker: 'timeline',
  description: 'A scene falls on the date that canon fixes for its event.',
  readsProse: false,
  *check(project, notify) {
    const { anchors } = tiedTimeline(project);
    const confirmed = new Set(
      anchors.flatMap(({ anchor, tie: { scene } }) =>
        scene?.date && shareADay(scene.date, anchor.date.value) ? [scene] : [],
      ),
    );
    const blamed = new Set<DatedScene>();
    const opening = project.scenes.find((scene) => scene.date && !scene.flashback)?.date;
    for (const { anchor, tie, reported } of anchors) {
      const { scene } = tie;
      const { event, date } = anchor;
      const unchecked = (cause: string) =>
        notify({
          ...noticeAt('INFO', event.span, `The anchor “${event.text}” was not checked. ${cause}`),
          event: tie.key,
        });
      // What happened before the story opens is backstory, which a scene at most recalls.
      const isBackstory =
        !event.sceneId &&
        tie.by !== 'pin' &&
        !scene?.flashback &&
        opening &&
        isBefore(date.value, opening);
      if (isBackstory) continue;
      if (!scene) {
        unchecked(
          event.sceneId
            ? tie.reason
            : 'No scene surely holds it. Choose its scene in the window, or put the scene’s id in its row.',
        );
      } else if (!isDated(scene) || scene.date.source === 'inferred') {
        unchecked(`${scene.id} has no date of its own.`);
      } else if (
        shareADay(scene.date, date.value) ||
        (reported && isBefore(date.value, scene.date))
      )
        continue;
      else if (confirmed.has(scene)) {
        const days = counted(Math.abs(date.value.first - scene.date.first), 'day');
        unchecked(
          `${scene.id} keeps another anchor, ${days} from this one, so it is taken to cover both.`,
        );
      } else if (!blamed.has(scene)) {
        blamed.add(scene);
        yield problemOf(project, anchor, scene, reported);
      }
    }
  },
  understands: (project) =>
    tiedTimeline(project).anchors.flatMap(({ anchor, tie: { scene } }) =>
      scene?.date
        ? [
            {
              span: anchor.span,
              meaning: `${sceneName(scene)} is on ${inFull(project, anchor.date.value)}`,
            },
          ]
        : [],
    ),
};
