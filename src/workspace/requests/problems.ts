import { z } from 'zod';
import type { Analysis } from '../../core/analysis';
import { dismissing, restoring, rulesOff, switchingRule } from '../../core/checks/choices';
import type { Finding } from '../../core/checks/finding';
import { RULES } from '../../core/checks/rules';
import { Refusal } from '../../core/edits/change-set';
import { requireScene } from '../../core/edits/require-scene';
import { settingMarks } from '../../core/edits/scene-fields';
import { pinning } from '../../core/events/pins';
import { eventTies } from '../../core/events/tied-timeline';
import { command, query } from './define';
import { findingDetail, openingOf } from './finding-detail';

const id = z.string();

function openFinding({ findings }: Analysis, id: string): Finding {
  const finding = findings.find((finding) => finding.id === id);
  if (!finding) throw new Refusal('That problem is no longer there, so nothing was changed.');
  return finding;
}

export const problemsQueries = {
  finding: query(z.object({ id }), ({ analysis }, { id }) => findingDetail(analysis, id)),

  sceneOpening: query(z.object({ id }), ({ analysis }, { id }) => openingOf(analysis.project, id)),

  readableFiles: query(z.object({}), ({ analysis }) => [...analysis.project.folder.files.keys()]),

  /** Those that are tied to no scene come first. */
  eventTies: query(z.object({}), ({ analysis }) =>
    eventTies(analysis.project)
      .map(({ key, event, scene, by, reason }) => ({
        key,
        reason,
        text: event.text,
        sceneId: scene?.id,
        isPinned: by === 'pin',
      }))
      .toSorted((a, b) => Number(a.sceneId !== undefined) - Number(b.sceneId !== undefined)),
  ),

  rules: query(z.object({}), ({ analysis }) => {
    const off = rulesOff.read(analysis.project.settings);
    return RULES.map(({ id, checker, description }) => ({
      id,
      checker,
      description,
      isOn: !off.includes(id),
    }));
  }),
};

export const problemsCommands = {
  fixFinding: command(z.object({ id, label: z.string() }), (analysis, { id, label }) => {
    const fix = openFinding(analysis, id).fixes.find((fix) => fix.label === label);
    if (!fix) throw new Refusal('That fix no longer fits the passage, so nothing was changed.');
    return fix;
  }),

  dismissFinding: command(
    z.object({ id, verdict: z.enum(['intentional', 'misread']), reason: z.string().optional() }),
    (analysis, { id, verdict, reason }) =>
      dismissing(analysis.project, openFinding(analysis, id), verdict, reason),
  ),

  restoreFinding: command(z.object({ id }), ({ project, dismissed }, { id }) =>
    restoring(project, dismissed.find(({ finding }) => finding.id === id)?.dismissal.id ?? id),
  ),

  switchRule: command(z.object({ rule: id, on: z.boolean() }), ({ project }, { rule, on }) =>
    switchingRule(project, rule, on),
  ),

  /** Without a scene, unpins. */
  pinEvent: command(
    z.object({ event: z.string(), sceneId: id.optional() }),
    (analysis, { event, sceneId }) => {
      const text =
        eventTies(analysis.project).find(({ key }) => key === event)?.event.text ?? event;
      return pinning(
        analysis.project,
        text,
        sceneId === undefined ? undefined : requireScene(analysis.project, sceneId),
      );
    },
  ),

  markFlashback: command(z.object({ sceneId: id }), (analysis, { sceneId }) =>
    settingMarks(
      analysis.project,
      requireScene(analysis.project, sceneId),
      { flashback: true },
      'Mark as flashback',
    ),
  ),

  setTelling: command(
    z.object({ sceneId: id, telling: z.enum(['plain', 'dream', 'unreliable']) }),
    (analysis, { sceneId, telling }) => {
      const marks = { dream: telling === 'dream', unreliable: telling === 'unreliable' };
      const label =
        telling === 'plain'
          ? 'Hold the scene to canon'
          : `Mark the scene as ${telling === 'dream' ? 'a dream' : telling}`;
      return settingMarks(analysis.project, requireScene(analysis.project, sceneId), marks, label);
    },
  ),
};
