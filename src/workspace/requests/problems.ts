import { z } from 'zod';
import type { Analysis } from '../../core/analysis';
import { dismissing, restoring, rulesOff, switchingRule } from '../../core/checks/choices';
import type { Finding, Fix, Related } from '../../core/checks/finding';
import { RULES } from '../../core/checks/rules';
import { edited, fileAt, Refusal } from '../../core/edits/change-set';
import { proofsOf } from '../../core/edits/proof';
import { requireScene } from '../../core/edits/require-scene';
import { settingMarks } from '../../core/edits/scene-fields';
import { pinning } from '../../core/events/pins';
import { eventTies } from '../../core/events/tied-timeline';
import { sceneAt, sceneWithId } from '../../core/project/lookup';
import type { Project } from '../../core/project/project';
import { excerptOf, excerptWithin } from '../../core/text/excerpt';
import { linesAround, locate } from '../../core/text/location';
import { extractOf, openingParagraphs } from '../../core/text/extract';
import { contains, type Folder, overlaps, type Span } from '../../core/text/source';
import { command, query } from './define';

const id = z.string();
const OPENING = 900;
const MARGIN_REACH = 80;

function openFinding({ findings }: Analysis, id: string): Finding {
  const finding = findings.find((finding) => finding.id === id);
  if (!finding) throw new Refusal('That problem is no longer there, so nothing was changed.');
  return finding;
}

/** Another program's file has no lines that its writer would know. */
function lineOf({ folder }: Project, span: Span): number | undefined {
  const file = fileAt(folder, span.file);
  return file.readOnly ? undefined : locate(file, span).line;
}

function isAboutDate(project: Project, { checker, sceneId, span }: Finding): boolean {
  const { date, dateline, span: whole } = sceneWithId(project, sceneId) ?? {};
  const places = [
    date?.source !== 'inferred' && date?.span.file === span.file && date.span,
    dateline,
  ];
  return (
    checker === 'timeline' &&
    whole?.file === span.file &&
    places.some((place) => place && overlaps(place, span))
  );
}

/** A fix that the writer must make in another program: its proofs, and the words to paste there. */
function correctionOf(folder: Folder, { edits = [] }: Fix) {
  const file = fileAt(folder, edits[0]?.file ?? '');
  const own = edits.filter((edit) => edit.file === file.path).toSorted((a, b) => a.start - b.start);
  const after = edited(file.text, own);
  const untouched = file.text.length - (own.at(-1)?.end ?? 0);
  return {
    proofs: proofsOf(file, own),
    text: after.slice(own[0]?.start, after.length - untouched),
  };
}

function marginNote(project: Project, { label, span }: Related) {
  const file = fileAt(project.folder, span.file);
  const excerpt = excerptOf(file.text, span, MARGIN_REACH);
  return { label, span, excerpt, line: lineOf(project, span) };
}

/** A sentence among its neighbours, or else a field or a line of notes above the scene's opening. */
function passageFor(project: Project, { span, sceneId }: Finding) {
  const { text } = fileAt(project.folder, span.file);
  const holder = sceneAt(project, span);
  if (holder && contains(holder.body, span)) {
    return { isField: false, passage: extractOf(text, span, holder.body) };
  }
  const focus = excerptWithin(text, linesAround(text, span), span, OPENING);
  const after = openingOf(project, sceneId);
  return { isField: holder !== undefined, passage: { before: [], focus, after } };
}

function openingOf(project: Project, sceneId: string): string[] {
  const body = sceneWithId(project, sceneId)?.body;
  if (!body) return [];
  return openingParagraphs(
    fileAt(project.folder, body.file).text.slice(body.start, body.end),
    OPENING,
  );
}

export const problemsQueries = {
  /** Open or dismissed; undefined once it is mended. */
  finding: query(z.object({ id }), ({ analysis: { project, findings, dismissed } }, args) => {
    const open = findings.find(({ id }) => id === args.id);
    const finding = open ?? dismissed.find(({ finding }) => finding.id === args.id)?.finding;
    if (!finding) return undefined;
    const { readOnly } = fileAt(project.folder, finding.span.file);
    const byHand = finding.fixes.filter(({ edits }) =>
      edits?.some(({ file }) => fileAt(project.folder, file).readOnly),
    );
    return {
      ...finding,
      ...passageFor(project, finding),
      isDismissed: !open,
      readOnly,
      /** The marked words are the scene's date, which could be changed. */
      isAboutDate: !readOnly && isAboutDate(project, finding),
      line: lineOf(project, finding.span),
      correction: byHand[0] && correctionOf(project.folder, byHand[0]),
      related: finding.related.map((related) => marginNote(project, related)),
      fixes: finding.fixes
        .filter((fix) => !byHand.includes(fix))
        .map(({ kind, label }) => ({ kind, label })),
    };
  }),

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
