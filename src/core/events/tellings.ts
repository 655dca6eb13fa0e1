import type { Anchor, CanonEvent } from '../project/canon';
import { outlineOf, sceneWithId } from '../project/lookup';
import type { DiaryEntry } from '../project/outline';
import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { memoised } from '../text/memo';
import type { Span } from '../text/source';
import type { StoryDate } from '../time/story-date';
import { type EventWord, eventWords, personFinder } from './event-words';

/** A sentence of the writer's notes that puts an event in a scene or on a date. */
export interface Telling {
  text: string;
  span: Span;
  words: readonly EventWord[];
  by: 'anchor' | 'event' | 'outline';
  scene: Scene | undefined;
  date: StoryDate | undefined;
}

export const wordsReader = memoised((project: Project) => {
  const personNamed = personFinder(project.canon.characters);
  return (text: string) => eventWords(text, personNamed);
});

/** The scene that drafts each entry of the diary plan. */
export const diaryScenes = memoised((project: Project): Map<DiaryEntry, Scene> => {
  const numberOf = ({ fields, id, order }: Scene) =>
    Number(fields.get('entry_number')?.text ?? /^entry\D*(\d+)$/i.exec(id)?.[1] ?? order + 1);
  const byNumber = new Map(project.storyScenes.map((scene) => [numberOf(scene), scene]));
  return new Map(
    project.diaryPlan.flatMap((entry) => {
      const scene = byNumber.get(entry.number);
      return scene ? [[entry, scene]] : [];
    }),
  );
});

/** Every event that canon's rules name. */
function ruledEvents({ canon: { timeline } }: Project): CanonEvent[] {
  return [
    ...timeline.orderings.flatMap(({ before, after }) => [before, after]),
    ...timeline.embargoes.flatMap(({ event, prerequisite }) =>
      prerequisite ? [event, prerequisite] : [event],
    ),
  ];
}

const ONLY_REPORTED =
  /\b(?:reported|mentioned|recalled|remembered|recounted|referred to|revealed|learn(?:ed|t)|heard of|told|described)\b(?! (?:in|as|by) (?:a )?flashback)(?: (?:of|about|only|later|afterwards?))*(?: (?:in|by|to|the next)\b|[.;,]|$)|\boff-?(?:stage|page|screen)\b|\bbackstory\b|\b(?:not|never) (?:shown|seen|narrated|dramati[sz]ed|on the page)\b|\bbetween (?:the )?(?:scenes|chapters)\b/i;

/** Whether an anchor's notes say that its scene only tells of the event, and so does not date it. */
export function isOnlyReported({ notes }: Anchor, scene: Scene | undefined): boolean {
  return !scene?.flashback && ONLY_REPORTED.test(notes);
}

/** The surest kind first. */
const tellingsOf = memoised((project: Project): Telling[] => {
  const wordsOf = wordsReader(project);
  const told = (
    by: Telling['by'],
    { text, span }: Pick<Telling, 'text' | 'span'>,
    scene?: Scene,
    date?: StoryDate,
  ) =>
    text.split(/(?<=[\p{Ll})]{3}[.!?])\s+|;\s+/u).map((sentence): Telling => ({
      text: sentence,
      span,
      words: wordsOf(sentence),
      by,
      scene,
      date,
    }));
  const sceneOf = ({ sceneId }: CanonEvent) => sceneWithId(project, sceneId);
  const { anchors, events } = project.canon.timeline;
  return [
    ...anchors.flatMap((anchor) => {
      const scene = sceneOf(anchor.event);
      return told(
        'anchor',
        anchor.event,
        isOnlyReported(anchor, scene) ? undefined : scene,
        anchor.date.value,
      );
    }),
    ...[...project.state.events, ...events].flatMap(({ event, date }) =>
      told('event', event, sceneOf(event), date),
    ),
    ...ruledEvents(project).flatMap((event) =>
      sceneOf(event) ? told('event', event, sceneOf(event)) : [],
    ),
    ...project.storyScenes.flatMap((scene) => {
      const outlined = outlineOf(project, scene);
      const lines = outlined
        ? [...outlined.events, { text: outlined.title, span: outlined.span }]
        : [];
      return lines.flatMap((line) => told('outline', line, scene));
    }),
    ...[...diaryScenes(project)].flatMap(([{ summary, span }, scene]) =>
      told('outline', { text: summary, span }, scene),
    ),
  ].filter(({ words, scene, date }) => words.length > 0 && (scene ?? date));
});

const tellingsByKey = memoised((project: Project) => {
  const index = new Map<string, Telling[]>();
  for (const telling of tellingsOf(project)) {
    for (const key of new Set(telling.words.map((word) => word.key))) {
      const tellings = index.get(key);
      if (tellings) tellings.push(telling);
      else index.set(key, [telling]);
    }
  }
  return index;
});

export function tellingsWith(project: Project, key: string): readonly Telling[] {
  return tellingsByKey(project).get(key) ?? [];
}
