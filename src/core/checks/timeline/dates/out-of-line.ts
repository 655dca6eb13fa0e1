import type { DatedScene } from '../../../project/scene';
import { isBefore, isOneDay, type StoryDate } from '../../../time/story-date';

export interface OutOfLine {
  scene: DatedScene;
  /** The neighbour in reading order that it is at odds with. */
  other: DatedScene;
  /** `early`: before a scene that it follows. `late`: after a scene that follows it. */
  is: 'early' | 'late';
  /** How many scenes after it step back with it. */
  followers: number;
}

/** On one day only a time that the writer set down as the scene's decides: a dateline's may be when it was written. */
export function momentOf({ date, fields }: DatedScene): StoryDate {
  const isStated = fields.has('time') || /\d:\d\d/.test(fields.get('date')?.text ?? '');
  return isStated ? date : { ...date, minute: undefined };
}

/** The hours that `time: evening` may mean. Night is left out, since it lies at both ends of a day. */
const PARTS_OF_DAY: readonly [words: RegExp, earliest: number, latest: number][] = [
  [/\b(?:dawn|daybreak|sunrise)\b/i, 3, 9],
  [/\bmorning\b/i, 0, 11.99],
  [/\bafternoon\b/i, 12, 18],
  [/\b(?:evening|dusk|sunset)\b/i, 15.5, 24],
];

function hoursOf(scene: DatedScene): { earliest: number; latest: number } {
  const { minute } = momentOf(scene);
  if (minute !== undefined) return { earliest: minute / 60, latest: minute / 60 };
  const named = PARTS_OF_DAY.filter(([words]) => words.test(scene.fields.get('time')?.text ?? ''));
  return { earliest: named[0]?.[1] ?? 0, latest: named.at(-1)?.[2] ?? 24 };
}

function precedes(a: DatedScene | undefined, b: DatedScene | undefined): boolean {
  if (!a || !b) return false;
  const isSameDay = isOneDay(a.date) && isOneDay(b.date) && a.date.first === b.date.first;
  return isSameDay ? hoursOf(a).latest < hoursOf(b).earliest : isBefore(a.date, b.date);
}

/**
 * The scenes to blame for a strand's steps back, one for each wrong date. `trust` is above zero
 * for a date that canon confirms, and below for one that it contradicts.
 */
export function outOfLine(
  scenes: readonly DatedScene[],
  trust: (scene: DatedScene) => number,
): OutOfLine[] {
  const found: OutOfLine[] = [];
  const kept: DatedScene[] = [];
  for (let index = 0; index < scenes.length; index++) {
    const [scene, previous] = [scenes[index], kept.at(-1)];
    if (!scene) continue;
    if (!previous || !precedes(scene, previous)) {
      // A vaguer date than the last adds nothing, and would hide it from the next scene.
      if (!previous || scene.date.first >= previous.date.first) kept.push(scene);
      continue;
    }
    // Whichever side has fewer scenes at odds with the other is the one out of line.
    let reach = 1;
    while (precedes(scene, kept.at(-1 - reach)) && precedes(scenes[index + reach], previous))
      reach++;
    const earlierAreFewer =
      !precedes(scene, kept.at(-1 - reach)) && precedes(scenes[index + reach], previous);
    const lean = trust(scene) - trust(previous);
    const isLoneLate =
      !precedes(scene, kept.at(-2)) && (lean > 0 || (lean === 0 && earlierAreFewer));
    if (isLoneLate) {
      found.push({ scene: previous, other: scene, is: 'late', followers: 0 });
      kept.splice(-1, 1, scene);
    } else if (earlierAreFewer && lean >= 0) {
      // The story steps back and goes on from there.
      found.push({ scene, other: previous, is: 'early', followers: 0 });
      kept.splice(-reach, reach, scene);
    } else {
      const first = index;
      while (precedes(scenes[index + 1], previous) && !precedes(scenes[index + 1], scenes[index]))
        index++;
      found.push({ scene, other: previous, is: 'early', followers: index - first });
    }
  }
  return found;
}
