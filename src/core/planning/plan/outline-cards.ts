import type { CanonLine } from '../../project/canon';
import { labelled, type Outline, type OutlineScene } from '../../project/outline';
import type { Project } from '../../project/project';
import { groupedBy } from '../../text/grouping';
import { sentencesOf } from '../events/sentences';
import type { PlanRecord } from '../record';
import { type Card, emptyCard, type PlanChapter } from './card';
import { diaryCards, entriesByChapter } from './diary';
import { MOST_SCENES, splitChapter } from './split';

const USUAL_SCENE_WORDS = 1300;
const STORY_LABEL = /^(summary|synopsis|description|what happens|plot|action|events?)$/i;
export const GOAL_LABEL = /goal|purpose/i;

/** Without events of its own, a part's summary or goal is all that is known to happen in it. */
function eventsOf(part: Pick<OutlineScene, 'events' | 'fields'>): readonly CanonLine[] {
  if (part.events.length > 0) return part.events;
  const summary = part.fields.filter(({ label }) => STORY_LABEL.test(label));
  return summary.length > 0 ? summary : [labelled(part.fields, GOAL_LABEL) ?? []].flat();
}

/** Key events with no chapters: each is a scene, and a part has as few chapters as will hold them. */
function chaptersOfParts(outline: Outline): PlanChapter[] {
  const loose = outline.fields.filter(({ label, headings }) =>
    /\b(events|beats|scenes|plot)\b/i.test([label, ...headings].join(' ')),
  );
  const parts = outline.acts.some(({ events }) => events.length > 0)
    ? outline.acts.map((act) => ({ act, title: act.title, events: eventsOf(act) }))
    : [{ act: undefined, title: outline.title ?? '', events: loose }];
  return parts
    .flatMap(({ act, title, events }) => {
      const count = Math.ceil(events.length / MOST_SCENES);
      const edge = (index: number) => Math.round((index * events.length) / count);
      return Array.from({ length: count }, (_, index) => ({
        act,
        title: count > 1 ? `${title} (${index + 1} of ${count})`.trim() : title,
        span: act?.span,
        fields: [],
        events: events.slice(edge(index), edge(index + 1)),
        targetWords: act?.targetWords && Math.round(act.targetWords / count),
      }));
    })
    .map((chapter, index) => ({ ...chapter, number: index + 1 }));
}

function listedCard(project: Project, chapter: number, scene: OutlineScene): Card {
  const { title, span, fields, targetWords } = scene;
  const events = eventsOf(scene).flatMap(({ text }) => sentencesOf(project, text));
  return { ...emptyCard('', chapter, 'listed'), title, span, fields, targetWords, events };
}

function usualSceneWords({ chapters }: Outline): number {
  const targets = chapters.flatMap(({ scenes }) =>
    scenes.flatMap((scene) => scene.targetWords ?? []),
  );
  return targets.sort((a, b) => a - b)[targets.length >> 1] ?? USUAL_SCENE_WORDS;
}

/**
 * How drafts bear on the number of a chapter's scenes. One that the writer has left behind has the
 * scenes it has; any other has at least those.
 */
function counterFor(project: Project, record: PlanRecord) {
  const drafts = groupedBy(project.scenes, ({ chapter }) => chapter);
  const lastDrafted = project.scenes.at(-1)?.chapter ?? 0;
  const sheets = groupedBy(Object.keys(record.sheets), (id) => Number(/\d+/.exec(id)?.[0]));
  const outlined = groupedBy(record.outlined, ({ chapter }) => chapter);
  return (chapter: number, natural: number) => {
    const scenes = drafts.get(chapter) ?? [];
    const reach = Math.max(0, ...scenes.map(({ number }) => number));
    const planned = sheets.get(chapter)?.length ?? 0;
    // Drafting from the sheets must not redraw the chapter that they were made from.
    if (reach > 0 && reach <= planned) return outlined.get(chapter)?.length ?? natural;
    return reach > 0 && chapter < lastDrafted ? reach : Math.max(reach, natural);
  };
}

/** The chapters and scenes that the outline and the diary plan call for. Keys are given later. */
export function outlineCards(project: Project, outline: Outline, record: PlanRecord) {
  const byParts = outline.chapters.length === 0;
  // Two chapters with one number would share their sheets' names.
  const listed = groupedBy(outline.chapters, ({ number }) => number);
  const chapters = byParts
    ? chaptersOfParts(outline)
    : [...listed.values()].flatMap((twins) =>
        twins.slice(0, 1).map((chapter) => ({
          ...chapter,
          act: outline.acts[chapter.act ?? -1],
          events: twins.flatMap(eventsOf),
        })),
      );
  const entries = entriesByChapter(project, chapters);
  for (const number of entries.keys()) {
    if (!chapters.some((chapter) => chapter.number === number)) chapters.push(bareChapter(number));
  }
  chapters.sort((a, b) => a.number - b.number);

  const sceneWords = usualSceneWords(outline);
  const countIn = counterFor(project, record);
  const cards = chapters.flatMap((chapter): Card[] => {
    const scenes = listed.get(chapter.number)?.flatMap(({ scenes }) => scenes) ?? [];
    const days = entries.get(chapter.number) ?? [];
    const own = scenes.map((scene) => listedCard(project, chapter.number, scene));
    if (days.length > 0) {
      const diary = diaryCards(project, chapter, days);
      const dated = own.map((card, index) => ({ ...card, entry: days[index] }));
      return [...dated, ...diary.slice(own.length)];
    }
    if (own.length > 0) return own;
    const count = (natural: number) =>
      countIn(chapter.number, byParts ? Math.max(natural, chapter.events.length) : natural);
    return splitChapter(project, chapter, { sceneWords, count });
  });
  return { chapters, cards };
}

export function bareChapter(number: number, title = ''): PlanChapter {
  const [act, span, targetWords] = [undefined, undefined, undefined];
  return { number, title, act, span, targetWords, fields: [], events: [] };
}
