import { plainText } from '../../formats/markdown/mask';
import { NUMBER_PATTERN } from '../../text/numbers';
import { isBefore } from '../../time/story-date';
import type { Scene, SceneDate } from '../scene';

const AMOUNT = `(?:(?:${NUMBER_PATTERN}|an?|some|several|many|few|half|long|nearly|almost|about|over|hundred) ){0,4}`;
const PERIOD = '(?:hour|day|night|week|fortnight|month|year|decade|summer|winter|spring|autumn)s?';
const LOOKING_BACK = `${AMOUNT}${PERIOD} (?:ago|earlier|before|previously|prior|back)|long ago|the previous ${PERIOD}|earlier that ${PERIOD}`;

const MARKER = new RegExp(
  `^[[(]?(?:flashback\\b|(?:earlier|before|then|memory|${LOOKING_BACK})[\\s.…:]*(?:[\\])]|$))|[[(:–—-] ?flashback[\\])]?$|^\\[earlier\\b|^[[(]?(?:회상|回想|回忆)`,
  'i',
);
const CUE = new RegExp(
  `(?:^|^(?:it|that|this) (?:was|had been|happened) |^[^.!?]{0,60}, )(?:${LOOKING_BACK})\\b|^\\S+ (?:still |could )?(?:remember(?:ed|s)?|recall(?:ed|s)?|thought back)\\b|^(?:back )?when \\S+ (?:was|were) (?:a (?:child|girl|boy)|young|little|small|${NUMBER_PATTERN})\\b`,
  'i',
);

/** A `marker` is a label such as "[Earlier]"; a `cue` is an opening such as "Three years ago, …". */
export function flashbackSign(text: string): 'marker' | 'cue' | undefined {
  const blocks = text
    .slice(0, 800)
    .split(/\n\s*\n|\n(?<=^#.*\n)/m)
    .map((block) => plainText(block).replace(/^#+ /, ''))
    .filter(Boolean);
  const firstLong = blocks.findIndex((block) => block.length > 60);
  const opening = blocks.slice(0, firstLong < 0 ? 3 : Math.min(3, firstLong + 1));
  if (opening.some((block) => MARKER.test(block))) return 'marker';
  return opening.some((block) => CUE.test(block)) ? 'cue' : undefined;
}

/**
 * Scenes in the present often open on a memory, so a cue makes a flashback only of a scene whose
 * date steps back.
 */
export function withCuedFlashbacks(scenes: readonly Scene[], cued: ReadonlySet<string>): Scene[] {
  const latest = new Map<string, SceneDate>();
  return scenes.map((scene) => {
    if (!scene.date || scene.flashback) return scene;
    const previous = latest.get(scene.strand);
    if (previous && cued.has(scene.id) && isBefore(scene.date, previous)) {
      return { ...scene, flashback: true };
    }
    latest.set(scene.strand, scene.date);
    return scene;
  });
}
