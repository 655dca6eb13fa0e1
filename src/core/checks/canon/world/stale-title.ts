import { fileAt, replacingIn } from '../../../edits/change-set';
import type { OutlineChapter } from '../../../project/outline';
import type { Project } from '../../../project/project';
import type { Scene } from '../../../project/scene';
import { groupedBy } from '../../../text/grouping';
import type { Span } from '../../../text/source';
import { counted, folded } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { hasOwnNumbering } from './support/numbering';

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

const PLACEHOLDER = /^$|\b(?:tbd|tbc|todo|untitled|unknown|working title)\b|^\[|^chapter \w+$/i;
const LONGEST_TITLE = 9;

/** An outline may have a placeholder, or a summary, where the title would be. */
function isTitle(text: string): boolean {
  return !PLACEHOLDER.test(text) && text.split(' ').length <= LONGEST_TITLE;
}

function titledChapters(project: Project): Titled[] {
  if (!hasOwnNumbering(project)) return [];
  const scenes = groupedBy(project.scenes, ({ chapter }) => chapter);
  return (project.outline?.chapters ?? []).flatMap((planned) => {
    const [scene] = scenes.get(planned.number) ?? [];
    return scene?.chapterTitle && isTitle(planned.title) && isTitle(scene.chapterTitle)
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

/** The title within a heading that also holds the chapter's number. */
function spanOfWords({ folder }: Project, heading: Span, title: string): Span {
  const start = fileAt(folder, heading.file).text.lastIndexOf(title, heading.end - title.length);
  return start < heading.start ? heading : { ...heading, start, end: start + title.length };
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
  const titles = new Set(all.map((one) => keyOf(one.title)));
  const anyMoved = stale.some((one) => titles.has(keyOf(one.planned.title)));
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
    fixes: anyMoved
      ? []
      : [
          {
            kind: 'canon',
            label:
              stale.length > 1 ? 'Update the outline’s titles' : `Update the outline to “${title}”`,
            edits: stale.map((one) =>
              replacingIn(
                project.folder,
                spanOfWords(project, one.planned.span, one.planned.title),
                one.title,
              ),
            ),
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
    const stale = all.filter(differs);
    return stale[0] ? [problemOf(project, stale[0], stale, all)] : [];
  },
};
