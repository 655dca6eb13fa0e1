import { fileAt, replacingIn } from '../../../edits/change-set';
import { NATIVE_LAYOUT } from '../../../formats/native';
import { chapterHeading } from '../../../project/headings';
import type { OutlineChapter } from '../../../project/outline';
import type { Project } from '../../../project/project';
import type { Scene } from '../../../project/scene';
import { type Span, within } from '../../../text/source';
import { capitalised, counted, folded } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { notesOf } from './support/notes';
import { hasOwnNumbering } from './support/numbering';

/** A chapter that the outline and the manuscript both give a title. */
interface Titled {
  planned: Pick<OutlineChapter, 'number' | 'title' | 'span'>;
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

/** A chapter's title as its first scene has it. One that has none is lent the outline's. */
function titleOf({ folder, layout }: Project, scene: Scene): string | undefined {
  if (layout !== NATIVE_LAYOUT) return scene.chapterTitle;
  const opening = fileAt(folder, scene.body.file).text.slice(
    scene.body.start,
    scene.body.start + 200,
  );
  const heading = /^\s*#+ (.+)/.exec(opening)?.[1];
  return scene.fields.get('chapter_title')?.text ?? (heading && chapterHeading(heading)?.title);
}

function firstScenes(project: Project): Map<number | undefined, Scene> {
  return new Map(
    hasOwnNumbering(project)
      ? project.scenes.toReversed().map((scene) => [scene.chapter, scene])
      : [],
  );
}

function titledChapters(project: Project): Titled[] {
  const scenes = firstScenes(project);
  const titledBy = (read: (scene: Scene) => string | undefined) =>
    (project.outline?.chapters ?? []).flatMap((planned) => {
      const scene = scenes.get(planned.number);
      const title = scene && read(scene);
      return scene && title && isTitle(planned.title) && isTitle(title)
        ? { planned, scene, title }
        : [];
    });
  const own = titledBy((scene) => titleOf(project, scene));
  if (own.length > 0) return own;
  // A scene's title is its chapter's only in a book where the outline shows that it is.
  const borrowed = titledBy(({ title }) => title);
  const planned = new Set(borrowed.map((one) => keyOf(one.planned.title)));
  const kept = borrowed.filter(({ title }) => planned.has(keyOf(title)));
  return 2 * kept.length >= borrowed.length ? borrowed : [];
}

const CITED = /\b(?:chapter|ch\.?) ?(\d+)[,:]? \(?["“]([^"”]+?)[,.]?["”]/dgi;

/** The titles that canon gives with a chapter's number: Chapter 2, “The Ford”. */
function citedChapters(project: Project): Titled[] {
  const scenes = firstScenes(project);
  return notesOf(project).flatMap(({ line, reading }) =>
    [...reading.text.matchAll(CITED)].flatMap((match) => {
      const [start = 0, end = 0] = match.indices?.[2] ?? [];
      const planned = {
        number: Number(match[1]),
        title: match[2] ?? '',
        span: within(line.span, { start, end }),
      };
      const scene = scenes.get(planned.number);
      const title = scene && (titleOf(project, scene) ?? scene.chapterTitle);
      // Words in quotation marks may be the chapter's own, and no title.
      const isLikeTitle = planned.title
        .split(' ')
        .every((word) => word.length < 5 || /^\p{Lu}/u.test(word));
      const isQuoted = project.scenes.some(
        (each) => each.chapter === planned.number && each.prose.includes(planned.title),
      );
      return scene && title && isLikeTitle && !isQuoted ? { planned, scene, title } : [];
    }),
  );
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
  notes: 'the outline' | 'canon',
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
      ? `${capitalised(notes)} has “${planned.title}” as chapter ${planned.number}, but it is now chapter ${movedTo.planned.number}.${rest}`
      : `Chapter ${planned.number} is “${title}”, but ${notes} calls it “${planned.title}”.${rest}`,
    evidence: {
      expected: planned.title,
      found: title,
      source: `${planned.span.file} > Chapter ${planned.number}`,
    },
    suggestion: movedTo
      ? `${capitalised(notes)} looks out of date: renumber its chapters to follow the manuscript.`
      : `${capitalised(notes)} looks out of date: change its title to “${title}”.`,
    related: stale
      .slice(0, MOST_RELATED)
      .map((one) => ({ span: one.planned.span, label: notes === 'canon' ? 'Canon' : 'Outline' })),
    // Where chapters have moved, a new title would sit over another chapter's events.
    fixes: anyMoved
      ? []
      : [
          {
            kind: 'canon',
            label: stale.length > 1 ? `Update ${notes}’s titles` : `Update ${notes} to “${title}”`,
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
  description:
    'The outline or canon gives a chapter another title or number than the manuscript does.',
  readsProse: false,
  check(project) {
    const against = (notes: 'the outline' | 'canon', all: readonly Titled[]) => {
      const stale = all.filter(differs);
      return stale[0] ? [problemOf(project, stale[0], stale, all, notes)] : [];
    };
    return [
      ...against('the outline', titledChapters(project)),
      ...against('canon', citedChapters(project)),
    ];
  },
};
