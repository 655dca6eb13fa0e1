import { fileAt, replacingIn } from '../../../edits/change-set';
import type { OutlineChapter } from '../../../project/outline';
import type { Project } from '../../../project/project';
import type { Scene } from '../../../project/scene';
import { groupedBy } from '../../../text/grouping';
import type { Span } from '../../../text/source';
import { counted, folded } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';

/** A chapter that the outline and the manuscript both give a title. */
interface Titled {
  planned: OutlineChapter;
  scene: Scene;
  title: string;
}

const keyOf = (title: string) =>
  folded(title)
    .replace(/&/g, 'and')
    .replace(/[^\p{L}\p{N} ]/gu, '')
    .replace(/^(?:the|an?) /, '');

function titledChapters(project: Project): Titled[] {
  const scenes = groupedBy(project.scenes, ({ chapter }) => chapter);
  return (project.outline?.chapters ?? []).flatMap((planned) => {
    const [scene] = scenes.get(planned.number) ?? [];
    return scene?.chapterTitle && planned.title
      ? { planned, scene, title: scene.chapterTitle }
      : [];
  });
}

function differs({ planned, title }: Titled): boolean {
  const [ours, theirs] = [keyOf(title), keyOf(planned.title)];
  return !ours.includes(theirs) && !theirs.includes(ours);
}

/** The title where it is typed or, if a file's name gives it, the start of the scene. */
function spanOfTitle(project: Project, { scene, title }: Titled): Span {
  const { file, start: bodyStart, end } = scene.body;
  const start = fileAt(project.folder, file).text.lastIndexOf(
    title,
    Math.min(end, bodyStart + title.length + 80),
  );
  return start < 0
    ? { file, start: bodyStart, end: bodyStart }
    : { file, start, end: start + title.length };
}

const MOST_RELATED = 5;

function problemOf(
  project: Project,
  first: Titled,
  stale: readonly Titled[],
  all: readonly Titled[],
): Problem {
  const { planned, scene, title } = first;
  const movedTo = all.find((other) => keyOf(other.title) === keyOf(planned.title));
  const rest =
    stale.length > 1
      ? ` ${counted(stale.length - 1, 'later title differs', 'later titles differ')} too.`
      : '';
  return {
    type: 'story_fact',
    severity: 'MINOR',
    sceneId: scene.id,
    span: spanOfTitle(project, first),
    description: movedTo
      ? `The outline has “${planned.title}” as chapter ${planned.number}, but it is now chapter ${movedTo.planned.number}.${rest}`
      : `Chapter ${planned.number} is “${title}”, but the outline calls it “${planned.title}”.${rest}`,
    evidence: {
      expected: planned.title,
      found: title,
      source: `${planned.span.file} > Chapter ${planned.number}`,
    },
    suggestion: movedTo
      ? 'The outline looks out of date: renumber its chapters to follow the manuscript.'
      : `The outline looks out of date: change its title to “${title}”.`,
    related: stale
      .slice(0, MOST_RELATED)
      .map((one) => ({ span: one.planned.span, label: 'Outline' })),
    // Where chapters have moved, a new title would sit over another chapter's events.
    fixes: movedTo
      ? []
      : [
          {
            kind: 'canon',
            label:
              stale.length > 1 ? 'Update the outline’s titles' : `Update the outline to “${title}”`,
            edits: stale.map((one) => replacingIn(project.folder, one.planned.span, one.title)),
          },
        ],
  };
}

export const staleTitle: Rule = {
  id: 'stale-title',
  checker: 'canon',
  description: 'The outline gives a chapter another title or number than the manuscript does.',
  readsProse: false,
  check(project) {
    const all = titledChapters(project);
    const titles = new Set(all.map(({ title }) => keyOf(title)));
    const byCause = groupedBy(all.filter(differs), ({ planned }) =>
      titles.has(keyOf(planned.title)),
    );
    return [...byCause.values()].flatMap((stale) =>
      stale[0] ? problemOf(project, stale[0], stale, all) : [],
    );
  },
};
