import type { Analysis } from '../../core/analysis';
import type { Finding, Fix, Related } from '../../core/checks/finding';
import { edited, fileAt } from '../../core/edits/change-set';
import { proofsOf } from '../../core/edits/proof';
import { sceneAt, sceneWithId } from '../../core/project/lookup';
import type { Project } from '../../core/project/project';
import { excerptOf, excerptWithin } from '../../core/text/excerpt';
import { extractOf, openingParagraphs } from '../../core/text/extract';
import { linesAround, locate } from '../../core/text/location';
import { contains, type Folder, overlaps, type Span } from '../../core/text/source';

const OPENING = 900;
const MARGIN_REACH = 80;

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

export function openingOf(project: Project, sceneId: string): string[] {
  const body = sceneWithId(project, sceneId)?.body;
  if (!body) return [];
  return openingParagraphs(
    fileAt(project.folder, body.file).text.slice(body.start, body.end),
    OPENING,
  );
}

/** All that the window shows of a finding, open or dismissed; undefined once it is mended. */
export function findingDetail({ project, findings, dismissed }: Analysis, wanted: string) {
  const open = findings.find(({ id }) => id === wanted);
  const finding = open ?? dismissed.find(({ finding }) => finding.id === wanted)?.finding;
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
}
