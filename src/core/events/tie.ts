import type { CanonEvent } from '../project/canon';
import { sceneWithId } from '../project/lookup';
import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { memoised } from '../text/memo';
import { listed } from '../text/wording';
import type { StoryDate } from '../time/story-date';
import { type EventWord, isPerson } from './event-words';
import { eventKey, pinnedScenes } from './pins';
import { type Telling, tellingsWith, wordsReader } from './tellings';

/** Where and when an event of canon happens. With neither a scene nor a date, it is untied. */
export interface Tie {
  event: CanonEvent;
  /** The same for every mention of the event; pins and notices name it by this. */
  key: string;
  scene: Scene | undefined;
  /** The scene's date or, if it has none, the date that canon gives the event. */
  date: StoryDate | undefined;
  by: 'pin' | 'id' | Telling['by'] | undefined;
  /** Why this scene, or why none, as a sentence for the writer. */
  reason: string;
}

export function isTied({ scene, date }: Tie): boolean {
  return scene !== undefined || date !== undefined;
}

/** 2 for the same words, 1 for a sentence that holds the event, 0 for one that does not. */
function fit(event: readonly EventWord[], { words }: Telling): number {
  const holds = (wanted: EventWord) => (word: EventWord) =>
    word.key === wanted.key &&
    // "Odile's mother dies" is not Odile's death, and "fears the wedding" is no wedding.
    (!word.possessive || wanted.possessive || words.length === event.length) &&
    (!word.after || word.after === wanted.after);
  const places = event.map((wanted) => words.findIndex(holds(wanted)));
  const missing = event.filter((_, index) => places[index] === -1);
  if (missing.length === 0 && words.length === event.length) return 2;
  const found = places.filter((place) => place >= 0);
  const spread = Math.max(...found) - Math.min(...found) + 1;
  // One word proves nothing, and two must stand together. A long event may lose its last word.
  if (found.length < 2 || (found.length === 2 && spread > 2)) return 0;
  const losesLittle =
    found.length >= 3 &&
    missing.length === 1 &&
    missing[0] === event.at(-1) &&
    !isPerson(missing[0]?.key ?? '');
  return Number(missing.length === 0 || (losesLittle && found.length === words.length));
}

const SOURCES: Record<Telling['by'], string> = {
  anchor: 'The anchor',
  event: 'The timeline’s event',
  outline: 'The outline’s line',
};

export function reasonFrom({ by, text }: Telling): string {
  return `${SOURCES[by]} “${text.replace(/\.$/, '')}” tells of it.`;
}

/** The one scene whose outline, taken whole, has the event's doer, deed and every other word. */
function onlySceneWith(project: Project, words: readonly EventWord[]): Scene | undefined {
  const [doer, deed] = words;
  if (words.length < 3 || !doer || !deed) return undefined;
  const acts = ({ words: told }: Telling) => {
    const at = told.findIndex(({ key, possessive }) => key === doer.key && !possessive);
    return at >= 0 && told[at + 1]?.key === deed.key && !told[at + 1]?.after;
  };
  const scenesOf = (tellings: readonly Telling[]) =>
    new Set(tellings.filter(({ by }) => by === 'outline').map(({ scene }) => scene));
  const others = words.slice(2).map(({ key }) => scenesOf(tellingsWith(project, key)));
  const [scene, rival] = [...scenesOf(tellingsWith(project, deed.key).filter(acts))].filter(
    (candidate) => others.every((scenes) => scenes.has(candidate)),
  );
  return rival ? undefined : scene;
}

function byWording(project: Project, event: CanonEvent): Omit<Tie, 'event' | 'key'> {
  const words = wordsReader(project)(event.text);
  const candidates = new Set(words.slice(0, 2).flatMap(({ key }) => tellingsWith(project, key)));
  const fitting = [...candidates].map((telling) => ({ telling, fit: fit(words, telling) }));
  const best = (isWanted: (telling: Telling) => boolean) => {
    const wanted = fitting.filter(({ telling, fit }) => fit > 0 && isWanted(telling));
    const rank = ({ telling, fit }: (typeof wanted)[number]) =>
      2 * fit + Number(telling.by !== 'outline');
    const top = Math.max(...wanted.map(rank));
    return wanted.filter((entry) => rank(entry) === top).map(({ telling }) => telling);
  };
  const inScenes = best(({ scene }) => scene !== undefined);
  const ids = [...new Set(inScenes.flatMap(({ scene }) => scene?.id ?? []))];
  const dated = best(({ date }) => date !== undefined);
  const date =
    new Set(dated.map((telling) => telling.date?.first)).size === 1 ? dated[0]?.date : undefined;
  const telling = ids.length === 1 ? inScenes[0] : date && dated[0];
  if (telling) {
    const scene = ids.length === 1 ? telling.scene : undefined;
    return { scene, date: scene?.date ?? date, by: telling.by, reason: reasonFrom(telling) };
  }
  const only = ids.length ? undefined : onlySceneWith(project, words);
  if (only) {
    return {
      scene: only,
      date: only.date,
      by: 'outline',
      reason: 'The outline of this scene, and of no other, has all of its words.',
    };
  }
  const reason = ids.length
    ? `It could be in ${listed(ids, 4)}.`
    : 'No anchor, dated event or scene of the outline tells of it in those words.';
  return { scene: undefined, date: undefined, by: undefined, reason };
}

/** The tie that the writer made, by a pin or a scene id; undefined if they made none. */
export function statedTie(project: Project, event: CanonEvent): Tie | undefined {
  const key = eventKey(event.text);
  const pinned = pinnedScenes(project).get(key);
  if (pinned)
    return {
      event,
      key,
      scene: pinned,
      date: pinned.date,
      by: 'pin',
      reason: 'You chose this scene.',
    };
  if (!event.sceneId) return undefined;
  const scene = sceneWithId(project, event.sceneId);
  const anchor = project.canon.timeline.anchors.find(
    (other) => other.event.sceneId === event.sceneId && other.event !== event,
  );
  const reason = scene
    ? 'Canon names this scene.'
    : `Canon names ${event.sceneId}, which is not drafted or planned yet.`;
  return { event, key, scene, date: scene?.date ?? anchor?.date.value, by: 'id', reason };
}

const tiesOf = memoised<Project, Map<CanonEvent, Tie>>(() => new Map());

export function tieOf(project: Project, event: CanonEvent): Tie {
  const tie = tiesOf(project).get(event) ??
    statedTie(project, event) ?? { event, key: eventKey(event.text), ...byWording(project, event) };
  tiesOf(project).set(event, tie);
  return tie;
}
