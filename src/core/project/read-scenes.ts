import { fieldOf } from '../formats/frontmatter';
import type { SceneSource, SceneText } from '../formats/layout';
import { maskToProse, plainText } from '../formats/markdown/mask';
import { bestOf, groupedBy } from '../text/grouping';
import { memoised } from '../text/memo';
import { stemOf } from '../text/paths';
import type { Notify } from '../text/source';
import { countWords } from '../text/words';
import { findDateline } from './dating/dateline';
import { flashbackSign } from './dating/flashback-cues';
import { idKey } from './lookup';
import type { Field, Scene } from './scene';
import { placeInId } from './scene-ids';
import { withoutManner } from './viewpoint';

type Fields = ReadonlyMap<string, Field>;

const MEANWHILE =
  /^\W{0,400}(?:meanwhile|in the meantime|at (?:that|the) same (?:time|moment|hour))\b/i;

function textOf(fields: Fields, ...keys: string[]): string | undefined {
  const field = fieldOf(fields, ...keys);
  if (!field) return undefined;
  const [first] = [field.value].flat(3);
  const text = plainText(
    Array.isArray(field.value) && typeof first === 'string'
      ? first.replace(/.*\|/, '')
      : field.text,
  );
  return /^(none|n\/a|tbd|todo|\[.*\])?$/i.test(text) ? undefined : text;
}

function numberOf(fields: Fields, ...keys: string[]): number | undefined {
  const text = textOf(fields, ...keys) ?? '';
  return /^\d+$/.test(text) ? Number(text) : undefined;
}

function isSet(fields: Fields, key: string): boolean {
  return /^(true|yes|y|on|1)$/i.test(fields.get(key)?.text ?? '');
}

function isMarked(fields: Fields, key: string, kinds: RegExp): boolean {
  const kind = ['type', 'scene_type', 'kind'].map((name) => fields.get(name)?.text ?? '');
  return isSet(fields, key) || kind.some((text) => kinds.test(text));
}

function tellingOf(fields: Fields): Scene['telling'] {
  if (isMarked(fields, 'dream', /^(dream|vision|nightmare)/i)) return 'dream';
  return isMarked(fields, 'unreliable', /^unreliable/i) ? 'unreliable' : 'plain';
}

/** All that a scene's own text says of it. An unchanged source is not read again. */
const sceneOfText = memoised((source: SceneText): { scene: Scene; cued: boolean } => {
  const { file, range, bodyStart, fields } = source;
  const text = file.text.slice(bodyStart, range.end);
  const prose = maskToProse(text);
  // "flashback: false" is the writer's word against any sign in the prose.
  const sign = fields.has('flashback') ? undefined : flashbackSign(text);
  const pov = textOf(fields, 'pov', 'pov_character', 'viewpoint', 'narrator');
  const scene: Scene = {
    id: textOf(fields, 'scene_id') ?? '',
    order: 0,
    span: { file: file.path, ...range },
    body: { file: file.path, start: bodyStart, end: range.end },
    prose,
    planned: false,
    chapter: numberOf(fields, 'chapter'),
    number: numberOf(fields, 'scene') ?? 0,
    chapterTitle: undefined,
    title: textOf(fields, 'title'),
    pov: pov && withoutManner(pov),
    location: textOf(fields, 'location', 'setting', 'place'),
    status: textOf(fields, 'status'),
    words: countWords(prose),
    frontmatter: source.frontmatter,
    fields,
    dateline: findDateline(text, bodyStart),
    date: undefined,
    strand: (textOf(fields, 'timeline', 'strand') ?? '').replace(/^main$/i, ''),
    meanwhile: fields.has('meanwhile') ? isSet(fields, 'meanwhile') : MEANWHILE.test(prose),
    flashback: isMarked(fields, 'flashback', /^(memory|flashback)/i) || sign === 'marker',
    telling: tellingOf(fields),
  };
  return { scene, cued: sign === 'cue' };
});

const sceneFrom = memoised((source: SceneSource): { scene: Scene; cued: boolean } => {
  const { scene, cued } = sceneOfText(source.text);
  const id = scene.id || source.id;
  const place = placeInId(id);
  const placed = {
    id,
    chapter: source.chapter ?? scene.chapter ?? place?.chapter,
    number: source.number ?? (scene.number || (place?.number ?? 0)),
    chapterTitle: source.chapterTitle,
    title: source.title ?? (scene.title === source.chapterTitle ? undefined : scene.title),
  };
  return { scene: { ...scene, ...placed }, cued };
});

function freeId(wanted: string, taken: ReadonlyMap<string, unknown>): string {
  let id = wanted;
  for (let copy = 2; taken.has(id); copy++) id = `${wanted}~${copy}`;
  return id;
}

/** A title over three chapters or more, and over most of the book, is the book's own. */
function withoutRunningHead(scenes: Scene[]): Scene[] {
  const openings = scenes.filter(({ chapter }, at) => chapter !== scenes[at - 1]?.chapter);
  const titled = groupedBy(openings, ({ chapterTitle }) => chapterTitle);
  const [head, chapters = []] = bestOf(titled, ([, own]) => own.length) ?? [];
  if (!head || chapters.length < 3 || chapters.length * 2 <= openings.length) return scenes;
  return scenes.map((scene) =>
    scene.chapterTitle === head ? { ...scene, chapterTitle: undefined } : scene,
  );
}

export interface ReadScenes {
  scenes: Scene[];
  /** The ids of scenes that open on words such as "Three years ago". */
  cued: Set<string>;
}

/** Scenes with unique ids and a number in their chapter, not yet dated. */
export function readScenes(sources: readonly SceneSource[], notify: Notify): ReadScenes {
  const read = sources.map(sceneFrom);
  // Of two files with one id, the one that is named after it keeps it.
  const owners = new Map<string, Scene>();
  for (const { scene } of read) {
    if (!owners.has(scene.id) || stemOf(scene.span.file) === scene.id) owners.set(scene.id, scene);
  }
  const cued = new Set<string>();
  const counts = new Map<number | undefined, number>();
  const scenes = read.map(({ scene, cued: isCued }) => {
    let { id } = scene;
    const { file } = scene.span;
    const owner = owners.get(id);
    if (owner && owner !== scene) {
      owners.set((id = freeId(stemOf(file), owners)), scene);
      const message = `${file} and ${owner.span.file} both have the id ${scene.id}. ${file} was checked as “${id}”; give it an id of its own.`;
      notify({ level: 'WARNING', file, message });
    }
    if (isCued) cued.add(id);
    const number = scene.number || (counts.get(scene.chapter) ?? 0) + 1;
    counts.set(scene.chapter, number);
    return id === scene.id && number === scene.number ? scene : { ...scene, id, number };
  });
  return { scenes: withoutRunningHead(scenes), cued };
}

/** The drafted scenes with, in their places, those that have only a beat sheet. */
export function withPlannedScenes(
  drafted: readonly Scene[],
  sheets: readonly SceneSource[],
): Scene[] {
  if (sheets.length === 0) return [...drafted];
  const taken = new Set(
    drafted.flatMap(({ id, chapter, number }) => [idKey(id), `${chapter}.${number}`]),
  );
  const comesAfter = (a: Scene, b: Scene) =>
    (a.chapter ?? 0) - (b.chapter ?? 0) || a.number - b.number;
  const planned: Scene[] = [];
  for (const { scene } of sheets.map(sceneFrom)) {
    const draft = idKey(scene.fields.get('draft')?.text ?? scene.id);
    const keys = [idKey(scene.id), draft, `${scene.chapter}.${scene.number}`];
    if (scene.chapter === undefined || keys.some((key) => taken.has(key))) continue;
    keys.forEach((key) => taken.add(key));
    const body = { ...scene.body, end: scene.body.start };
    planned.push({ ...scene, planned: true, prose: '', words: 0, body, dateline: undefined });
  }
  // Without chapters, nothing says which drafts the sheets stand for.
  if (drafted.length > 0 && drafted.every(({ chapter }) => chapter === undefined))
    return [...drafted];
  planned.sort(comesAfter);
  let next = 0;
  const merged = drafted.flatMap((scene) => {
    const first = next;
    while (comesAfter(scene, planned[next] ?? scene) > 0) next++;
    return [...planned.slice(first, next), scene];
  });
  return [...merged, ...planned.slice(next)];
}
