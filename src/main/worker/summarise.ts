import type { Finding } from '../../core/checks/finding';
import { fileAt } from '../../core/edits/change-set';
import { describeOffer, strandOfferOf } from '../../core/project/dating/strands';
import { wordsInBook } from '../../core/project/lookup';
import type { Project } from '../../core/project/project';
import type { Scene } from '../../core/project/scene';
import { viewpointsOf } from '../../core/story/viewpoints';
import { excerptOf } from '../../core/text/excerpt';
import {
  type ChapterSummary,
  DATE_FIELDS,
  FINDING_FIELDS,
  type FindingSummary,
  SCENE_FIELDS,
  type SceneSummary,
  type Summary,
} from '../../ipc/summary';
import type { Novel } from '../../workspace/novel';

const NOT_NOTES = ['manuscript', 'sheet', 'state', 'ignored'];

function picked<Whole, Field extends keyof Whole>(whole: Whole, fields: readonly Field[]) {
  const part = {} as Pick<Whole, Field>;
  for (const field of fields) part[field] = whole[field];
  return part;
}

function sceneSummary(project: Project, scene: Scene): SceneSummary {
  return {
    ...picked(scene, SCENE_FIELDS),
    pov: scene.pov && viewpointsOf(project).get(scene.pov)?.name,
    date: scene.date && picked(scene.date, DATE_FIELDS),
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

function findingSummary({ folder }: Project, finding: Finding): FindingSummary {
  const { span } = finding;
  return {
    ...picked(finding, FINDING_FIELDS),
    excerpt: excerptOf(fileAt(folder, span.file).text, span, 36),
  };
}

export function summarise(novel: Novel, isPartial: boolean): Summary {
  const { project, findings, dismissed, notices } = novel.analysis;
  const offer = strandOfferOf(project);
  return {
    isLastSeen: false,
    isPartial,
    title: project.title,
    hasAlternatives: project.alternatives.length > 0,
    noNovel: project.noNovel,
    calendar: project.calendar.spec,
    words: wordsInBook(project),
    scenes: project.storyScenes.map((scene) => sceneSummary(project, scene)),
    chapters: chaptersOf(project),
    cast: project.canon.characters.map(({ name, aliases }) => ({ name, aliases })),
    viewpoints: [...new Set(viewpointsOf(project).values())],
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
    strandOffer: offer && describeOffer(offer),
    undoLabel: novel.undoLabel,
    redoLabel: novel.redoLabel,
  };
}
