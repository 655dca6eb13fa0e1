import type { Finding } from '../../core/checks/finding';
import { fileAt } from '../../core/edits/change-set';
import { outlineOf } from '../../core/project/lookup';
import type { Project } from '../../core/project/project';
import type { Scene } from '../../core/project/scene';
import { viewpointsOf } from '../../core/story/viewpoints';
import { excerptOf } from '../../core/text/excerpt';
import { sumOf } from '../../core/text/grouping';
import type { ChapterSummary, FindingSummary, SceneSummary, Summary } from '../../ipc/summary';
import type { Novel } from '../../workspace/novel';

const NOT_NOTES = ['manuscript', 'sheet', 'state', 'ignored'];

function sceneSummary(project: Project, scene: Scene): SceneSummary {
  const { id, order, span, planned, chapter, number, location, words, strand, flashback, telling } =
    scene;
  const { date } = scene;
  return {
    ...{ id, order, span, planned, chapter, number, location, words, strand, flashback, telling },
    title: scene.title ?? (outlineOf(project, scene)?.title || undefined),
    pov: scene.pov && viewpointsOf(project).get(scene.pov)?.name,
    date: date && {
      first: date.first,
      last: date.last,
      precision: date.precision,
      minute: date.minute,
      source: date.source,
    },
  };
}

function chaptersOf({ storyScenes, outline }: Project): ChapterSummary[] {
  const outlined = new Map(outline?.chapters.map((chapter) => [chapter.number, chapter]));
  const chapters: (ChapterSummary & { sceneIds: string[] })[] = [];
  for (const { id, chapter: number, chapterTitle } of storyScenes) {
    const last = chapters.at(-1);
    if (last && last.number === number) {
      last.sceneIds.push(id);
      continue;
    }
    const planned = outlined.get(number ?? NaN);
    const act = outline?.acts[planned?.act ?? -1]?.title;
    chapters.push({
      number,
      title: chapterTitle ?? (planned?.title || undefined),
      act,
      sceneIds: [id],
    });
  }
  return chapters;
}

function findingSummary(project: Project, finding: Finding): FindingSummary {
  const {
    id,
    rule,
    checker,
    type,
    severity,
    sceneId,
    description,
    span,
    characters,
    basis,
    evidence,
  } = finding;
  return {
    ...{
      id,
      rule,
      checker,
      type,
      severity,
      sceneId,
      description,
      span,
      characters,
      basis,
      evidence,
    },
    excerpt: excerptOf(fileAt(project.folder, span.file).text, span, 36),
  };
}

export function summarise(novel: Novel, isPartial: boolean): Summary {
  const { project, findings, dismissed, notices } = novel.analysis;
  return {
    revision: novel.revision,
    isPartial,
    title: project.title,
    hasAlternatives: project.alternatives.length > 0,
    noNovel: project.noNovel,
    format: project.format,
    calendar: project.calendar.spec,
    words: sumOf(project.scenes, ({ words }) => words),
    scenes: project.storyScenes.map((scene) => sceneSummary(project, scene)),
    chapters: chaptersOf(project),
    cast: project.canon.characters.map(({ name, aliases }) => ({ name, aliases })),
    viewpoints: [...new Set(viewpointsOf(project).values())].map(
      ({ name, shortName, initial, hue }) => ({
        name,
        initial,
        short: shortName,
        slot: hue,
      }),
    ),
    notes: project.documents
      .filter(({ role }) => !NOT_NOTES.includes(role))
      .map(({ file, role }) => ({ file: file.path, role })),
    findings: findings.map((finding) => findingSummary(project, finding)),
    dismissed: dismissed.map(({ finding, dismissal }) => ({
      ...findingSummary(project, finding),
      verdict: dismissal.as,
      reason: dismissal.reason,
    })),
    notices,
    undoLabel: novel.undoLabel,
    redoLabel: novel.redoLabel,
  };
}
