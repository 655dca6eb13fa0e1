import { memoised } from '../text/memo';
import type { Range, Sourced, Span } from '../text/source';
import { looksEnglish } from '../text/words';
import type { WrittenDate } from '../time/written-date';
import type { StoryDate } from '../time/story-date';

export interface SceneDate extends StoryDate {
  /** Every source but `inferred` is the writer's own statement. */
  source: 'frontmatter' | 'dateline' | 'index' | 'inferred';
  /** Where it is written or, if inferred, the cue that it rests on. */
  span: Span;
  /** For an inferred date, the chain of reasons in a writer's words. */
  reasons?: readonly string[];
  /** The last day of a scene that has an `end:` or a `duration:`. */
  through?: number;
}

/** A value of frontmatter. `text` is as typed, without its quotation marks. */
export interface Field extends Sourced<unknown> {
  text: string;
}

/** A range in a document: one file may hold many scenes. */
export interface Scene {
  /** Unique in the project. */
  id: string;
  /** The scene's place in `Project.storyScenes`. */
  order: number;
  /** The whole scene, with its frontmatter. */
  span: Span;
  /** Where the prose is. */
  body: Span;
  /**
   * The text of `body`, offset for offset, with markup, headings and the writer's comments turned
   * to spaces. Empty for a planned scene.
   */
  prose: string;
  /** It has a beat sheet, which `span` points at, and no draft. */
  planned: boolean;
  chapter: number | undefined;
  /** Its place in the chapter, from 1. */
  number: number;
  chapterTitle: string | undefined;
  title: string | undefined;
  /** As the writer typed it; `characterNamed` finds the person. */
  pov: string | undefined;
  location: string | undefined;
  status: string | undefined;
  words: number;
  /** The lines between the frontmatter's fences; undefined if the scene has none of its own. */
  frontmatter: Range | undefined;
  /** By lower-case key. */
  fields: ReadonlyMap<string, Field>;
  /** The date header or dateline that opens the prose. Its ranges are offsets in the file. */
  dateline: WrittenDate | undefined;
  date: SceneDate | undefined;
  /** In a book with no dates at all, a provisional day to draw it on. No rule uses it. */
  reckoned?: SceneDate;
  /** The thread of story time that it is on; empty for the main one. */
  strand: string;
  /** It steps back a little on purpose, and the story goes on from there. */
  meanwhile?: boolean;
  flashback: boolean;
  /** What a dream or an unreliable narrator says is not held against canon. */
  telling: 'plain' | 'dream' | 'unreliable';
}

export type DatedScene = Scene & { date: SceneDate };

export function isDated(scene: Scene): scene is DatedScene {
  return scene.date !== undefined;
}

/** "Chapter 3, scene 2"; in a book without chapters, its title or its id. */
export function sceneName(scene: Pick<Scene, 'id' | 'chapter' | 'number' | 'title'>): string {
  if (scene.chapter !== undefined) return `Chapter ${scene.chapter}, scene ${scene.number}`;
  return scene.title ? `“${scene.title}”` : scene.id;
}

/** `sceneName` for the middle of a sentence. */
export function sceneNameInline(scene: Parameters<typeof sceneName>[0]): string {
  return sceneName(scene).replace(/^Chapter/, 'chapter');
}

export function sceneIdOf(chapter: number, number: number): string {
  return `ch${String(chapter).padStart(2, '0')}_s${String(number).padStart(2, '0')}`;
}

export const isInEnglish = memoised(({ prose }: Scene) => looksEnglish(prose));
