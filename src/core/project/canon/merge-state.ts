import { noticeAt, type Notify } from '../../text/source';
import { folded } from '../../text/wording';
import type { Calendar } from '../../time/calendar';
import { shareADay } from '../../time/story-date';
import type { Anchor, Canon, Ordering, Relationship } from '../canon';
import { characterNamed, idKey } from '../lookup';
import type { StateCanon } from '../read-state';

function mergedAnchors(
  canon: readonly Anchor[],
  state: readonly Anchor[],
  calendar: Calendar,
  notify: Notify,
): Anchor[] {
  const merged = [...canon];
  const sceneOf = ({ event }: Anchor) => event.sceneId && idKey(event.sceneId);
  const shown = ({ date, event, span }: Anchor) =>
    `${span.file} has ${calendar.format(date.value.first, 'long')}${event.sceneId ? ` in ${event.sceneId}` : ''}`;
  for (const anchor of state) {
    const named = canon.find(({ event }) => folded(event.text) === folded(anchor.event.text));
    const inScene = canon.filter((other) => sceneOf(anchor) && sceneOf(other) === sceneOf(anchor));
    const twin =
      named ?? inScene.find(({ date }) => shareADay(date.value, anchor.date.value)) ?? inScene[0];
    if (!twin) {
      merged.push(anchor);
      continue;
    }
    const scenesDiffer = sceneOf(twin) && sceneOf(anchor) && sceneOf(twin) !== sceneOf(anchor);
    if (scenesDiffer || !shareADay(twin.date.value, anchor.date.value)) {
      const message = `The anchor “${twin.event.text}” is given twice: ${shown(twin)}, and ${shown(anchor)}. The first was used; make the two agree.`;
      notify(noticeAt('WARNING', anchor.date.span, message));
    } else if (!twin.event.sceneId) {
      merged[canon.indexOf(twin)] = {
        ...twin,
        event: { ...twin.event, sceneId: anchor.event.sceneId },
      };
    }
  }
  return merged;
}

function withoutRepeats<T>(
  first: readonly T[],
  second: readonly T[],
  keyOf: (item: T) => string,
): T[] {
  const known = new Set(first.map(keyOf));
  return [...first, ...second.filter((item) => !known.has(keyOf(item)))];
}

/** Adds what only the state files say. Where both speak, canon is the writer's own word. */
export function withState(
  canon: Canon,
  state: StateCanon,
  calendar: Calendar,
  notify: Notify,
): Canon {
  const { timeline, characters, relationships } = canon;
  const orderKey = ({ before, after }: Ordering) => folded(`${before.text}>${after.text}`);
  const pairKey = ({ from, to }: Relationship) =>
    [from, to]
      .map((name) => characterNamed(characters, name)?.name ?? name)
      .sort()
      .join();
  return {
    ...canon,
    relationships: withoutRepeats(relationships, state.relationships, pairKey),
    timeline: {
      ...timeline,
      anchors: mergedAnchors(timeline.anchors, state.anchors, calendar, notify),
      orderings: withoutRepeats(timeline.orderings, state.orderings, orderKey),
    },
  };
}
