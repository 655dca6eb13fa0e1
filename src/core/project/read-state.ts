import { type JsonValue, parseJson } from '../formats/json';
import { noticeAt, type Notify, type SourceFile } from '../text/source';
import type { DateReader } from '../time/date-reader';
import { findTime } from '../time/find-date';
import type { Anchor, CanonEvent, DatedEvent, Ordering, Relationship } from './canon';
import { sceneIdsIn, withoutSceneIds } from './scene-ids';
import {
  type CharacterState,
  type IndexedScene,
  type KnownFact,
  type State,
  STATE_FILES,
} from './state';

export type StateJson = Record<keyof typeof STATE_FILES, JsonValue | undefined>;

export function parseStateFiles(files: readonly SourceFile[], notify: Notify): StateJson {
  const rootOf = (path: string) => {
    const file = files.find((candidate) => candidate.path.toLowerCase() === path);
    const { root, notice } = file ? parseJson(file) : {};
    if (notice) notify(notice);
    return root;
  };
  return {
    story: rootOf(STATE_FILES.story),
    characters: rootOf(STATE_FILES.characters),
    timeline: rootOf(STATE_FILES.timeline),
    style: rootOf(STATE_FILES.style),
  };
}

function sceneIndexOf({ story }: StateJson): IndexedScene[] {
  return (story?.at('scene_index')?.items ?? []).flatMap((entry) => {
    const id = entry.at('id', 'scene_id')?.text;
    const date = entry.at('date');
    if (!id) return [];
    const [status, pov] = [entry.at('status')?.text, entry.at('pov')?.text];
    return [
      {
        id,
        status,
        pov,
        date: date?.text ? { value: date.text, span: date.span } : undefined,
        span: entry.span,
      },
    ];
  });
}

function charactersOf(root: JsonValue | undefined): CharacterState[] {
  const [people, voices, arcs] = ['characters', 'voice_notes', 'arc_notes'].map(
    (key) => new Map(root?.at(key)?.entries),
  );
  const mentioned = new Map([...(arcs ?? []), ...(voices ?? []), ...(people ?? [])]);
  return Array.from(mentioned, ([key, { span }]) => {
    const [person, arc] = [people?.get(key), arcs?.get(key)];
    return {
      name: person?.at('name')?.text ?? key,
      role: person?.at('role')?.text,
      arcStage: person?.at('arc_stage')?.text,
      voice:
        voices
          ?.get(key)
          ?.entries.flatMap(([, list]) => list.items.flatMap((item) => item.text ?? [])) ?? [],
      want: arc?.at('want')?.text,
      need: arc?.at('need')?.text,
      lie: arc?.at('lie_believed')?.text,
      truth: arc?.at('truth_learned')?.text,
      span,
    };
  });
}

function knowledgeOf(root: JsonValue | undefined): KnownFact[] {
  return (root?.at('knowledge_timeline')?.entries ?? []).flatMap(([character, facts]) =>
    facts.items.flatMap((entry) => {
      const fact = entry.at('fact');
      const [learnedScene, source] = [entry.at('learned_scene')?.text, entry.at('source')?.text];
      return fact?.text
        ? [{ character, fact: fact.text, learnedScene, source, span: fact.span }]
        : [];
    }),
  );
}

function eventOf(words: JsonValue | undefined, scene?: JsonValue): CanonEvent | undefined {
  if (!words?.text) return undefined;
  return {
    text: withoutSceneIds(words.text),
    span: words.span,
    sceneId: scene?.text ?? sceneIdsIn(words.text)[0],
  };
}

function dateOf(entry: JsonValue, dates: DateReader, notify: Notify) {
  const written = entry.at('date');
  if (!written?.text) return undefined;
  const { date, fault } = dates.read(written.text);
  const { span } = written;
  if (!date)
    notify(
      noticeAt(
        'WARNING',
        span,
        `An entry of ${span.file} was not checked: “${written.text}” ${fault}`,
      ),
    );
  const minute = findTime(entry.at('time')?.text ?? '');
  return date && { value: minute === undefined ? date : { ...date, minute }, span };
}

export function readState(json: StateJson, dates: DateReader, notify: Notify): State {
  const events = (json.timeline?.at('events')?.items ?? []).flatMap((entry): DatedEvent[] => {
    const event = eventOf(entry.at('description', 'event'), entry.at('scene_id'));
    return event
      ? [{ event, date: dateOf(entry, dates, notify)?.value, type: entry.at('type')?.text }]
      : [];
  });
  return {
    title: json.story?.at('project')?.at('title')?.text,
    format: json.story?.at('project')?.at('format')?.text,
    sceneIndex: sceneIndexOf(json),
    characters: charactersOf(json.characters),
    knowledge: knowledgeOf(json.characters),
    events,
    style: { pov: json.style?.at('pov')?.text },
  };
}

/** What the state files add to canon. */
export interface StateCanon {
  anchors: Anchor[];
  orderings: Ordering[];
  relationships: Relationship[];
}

export function readStateCanon(
  { timeline, characters }: StateJson,
  dates: DateReader,
  notify: Notify,
): StateCanon {
  return {
    anchors: (timeline?.at('anchors')?.items ?? []).flatMap((entry) => {
      const event = eventOf(entry.at('event', 'description'), entry.at('scene_id'));
      const date = dateOf(entry, dates, notify);
      return event && date ? [{ event, date, notes: '', span: entry.span }] : [];
    }),
    orderings: (timeline?.at('constraints')?.items ?? []).flatMap((entry): Ordering[] => {
      const [before, after] = [eventOf(entry.at('before')), eventOf(entry.at('after'))];
      const reason = entry.at('reason')?.text ?? '';
      return before && after
        ? [{ kind: 'must-precede', before, after, reason, span: entry.span }]
        : [];
    }),
    relationships: (characters?.at('relationships')?.items ?? []).flatMap((entry) => {
      const [from, kind, to] = ['char_a', 'type', 'char_b'].map((key) => entry.at(key)?.text);
      return from && kind && to
        ? [{ from, kind, to, notes: entry.at('status')?.text ?? '', span: entry.span }]
        : [];
    }),
  };
}
