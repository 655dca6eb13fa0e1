import { eventWords } from '../../events/event-words';
import { noticeAt, type Notify } from '../../text/source';
import { folded, listed } from '../../text/wording';
import type { Calendar } from '../../time/calendar';
import { describeWhen } from '../../time/describe-date';
import { type RelativeDate, shifted } from '../../time/relative-dates';
import { onDay, type StoryDate } from '../../time/story-date';
import type { CanonEvent } from '../canon';
import { idKey } from '../lookup';
import { type Field, type Scene, type SceneDate, sceneNameInline } from '../scene';
import { completedDate } from './date-scenes';
import { dateFieldOf, relativeDateOf } from './statements';
import type { DateReader } from '../../time/date-reader';

export interface NamedEvent {
  event: CanonEvent;
  date: StoryDate | undefined;
}

/** A scene whose `date:` counts from another scene, given by its place, or from a date. */
interface Link {
  field: Field;
  relative: RelativeDate;
  base: number | StoryDate | { fault: string };
}

const keysOf = (text: string) => eventWords(text, () => undefined).map(({ key }) => key);

function baseFinder(scenes: readonly Scene[], events: readonly NamedEvent[], dates: DateReader) {
  const places = new Map<string, number>();
  scenes.forEach(({ id, title, chapter }, place) => {
    if (title) places.set(folded(title), place);
    // "After chapter 3" is after its last scene.
    places.set(idKey(`chapter ${chapter}`), place).set(idKey(id), place);
  });
  const worded = events.map((named) => ({ ...named, keys: new Set(keysOf(named.event.text)) }));
  return (name: string): Link['base'] => {
    const bare = name.replace(/^[["“']+|[\]"”']+$/g, '');
    const known = places.get(idKey(bare)) ?? places.get(folded(bare)) ?? dates.read(bare).date;
    if (known !== undefined) return known;
    const keys = keysOf(bare);
    const matches = worded.filter(
      (named) => keys.length > 0 && keys.every((key) => named.keys.has(key)),
    );
    const exact = matches.filter((named) => named.keys.size === keys.length);
    const bases = (exact.length > 0 ? exact : matches).flatMap(
      ({ event, date }) => date ?? places.get(idKey(event.sceneId ?? '')) ?? [],
    );
    const distinct = new Set(
      bases.map((base) => (typeof base === 'number' ? `scene ${base}` : base.first)),
    );
    if (distinct.size === 1 && bases[0] !== undefined) return bases[0];
    const fault =
      distinct.size > 1
        ? `could count from ${listed([...new Set(matches.map(({ event }) => `“${event.text}”`))], 3)}. Name one in full.`
        : 'names no scene, and no event of the timeline. Count from a scene’s id, as in “2 weeks after ch03_s01”, or from an event as the timeline words it.';
    return { fault };
  };
}

function linksOf(
  scenes: readonly Scene[],
  events: readonly NamedEvent[],
  dates: DateReader,
): Map<number, Link> {
  const links = new Map<number, Link>();
  const previous = new Map<string, number>();
  let find: ReturnType<typeof baseFinder> | undefined;
  scenes.forEach((scene, place) => {
    const field = dateFieldOf(scene.fields);
    const relative = relativeDateOf(scene.fields);
    if (field && relative) {
      const before =
        scene.flashback && scenes[place - 1]?.flashback
          ? place - 1
          : (previous.get(scene.strand) ?? place - 1);
      const base = relative.from
        ? (find ??= baseFinder(scenes, events, dates))(relative.from)
        : before;
      links.set(place, {
        field,
        relative,
        base:
          base === -1
            ? { fault: 'counts from the scene before it, and there is none. Give this one a date.' }
            : base,
      });
    }
    if (!scene.flashback) previous.set(scene.strand, place);
  });
  return links;
}

function dateFrom(
  calendar: Calendar,
  { field, relative }: Link,
  base: StoryDate,
  from: Scene | undefined,
): SceneDate {
  const through = relative.direction > 0 ? from?.date?.through : undefined;
  const date = {
    ...shifted(calendar, through === undefined ? base : onDay(through), relative),
    span: field.span,
  };
  if (from?.date?.source !== 'inferred') return { ...date, source: 'frontmatter' };
  const reasons = [
    ...(from.date.reasons ?? []).slice(0, 4),
    `So ${sceneNameInline(from)} is set ${describeWhen(calendar, base)}, and this scene is dated “${field.text}”.`,
  ];
  return { ...date, source: 'inferred', reasons };
}

/** Dates the scenes whose `date:` counts from elsewhere. Says why any that is left could not be. */
export function withRelativeDates(
  given: readonly Scene[],
  events: readonly NamedEvent[],
  dates: DateReader,
  notify: Notify,
): Scene[] {
  const scenes = [...given];
  const links = linksOf(scenes, events, dates);
  const refuse = (place: number, { field }: Link, cause: string) =>
    notify(
      noticeAt(
        'WARNING',
        field.span,
        `${scenes[place]?.id} is left undated: “${field.text}” in ${field.span.file} ${cause}`,
      ),
    );

  for (const start of [...links.keys()]) {
    // Follow the chain back to something settled, then date it forwards.
    const chain = new Map<number, Link>();
    let place: Link['base'] = start;
    for (let link; typeof place === 'number' && (link = links.get(place)); place = link.base) {
      chain.set(place, link);
      links.delete(place);
    }
    const [first] = chain;
    if (first && typeof place === 'number' && chain.has(place)) {
      const loop = [...chain.keys()].slice([...chain.keys()].indexOf(place));
      const ids = loop.map((each) => scenes[each]?.id ?? '');
      const cause =
        ids.length > 1
          ? `is part of a loop: ${listed(ids, 6)} count from each other.`
          : 'counts from itself, which is a loop.';
      refuse(place, chain.get(place) ?? first[1], `${cause} Give one scene a date of its own.`);
      continue;
    }
    for (const [at, link] of [...chain].reverse()) {
      const from = typeof link.base === 'number' ? scenes[link.base] : undefined;
      const base = typeof link.base === 'number' ? from?.date : link.base;
      const scene = scenes[at];
      if (base && 'first' in base && scene) {
        scenes[at] = {
          ...scene,
          date: completedDate(scene, dateFrom(dates.calendar, link, base, from), dates, notify),
        };
      } else if (base && 'fault' in base) refuse(at, link, base.fault);
      else if (!from || !relativeDateOf(from.fields)) {
        refuse(at, link, `counts from ${from?.id}, which has no date. Give that scene one.`);
      }
    }
  }
  return scenes;
}
