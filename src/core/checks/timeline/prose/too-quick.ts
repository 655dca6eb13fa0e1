import { type DurationRule, sourceOfRule } from '../../../project/canon';
import type { Project } from '../../../project/project';
import { type Scene, sceneName } from '../../../project/scene';
import { fromNotes, readingOf, readingOfLine, spanOf } from '../../../prose';
import { wordsIn } from '../../../prose/claims/time/phrases';
import { hasWord, leadUp } from '../../../prose/claims/time/setting';
import type { Range } from '../../../text/source';
import { describeDays } from '../../../time/duration';
import type { Problem, Related, Severity } from '../../finding';
import { basisOf } from '../dates/date-evidence';
import MARVELS from './marvels.json';
import { quoted } from './passages';

export type Process = 'healing' | 'travel' | 'pregnancy' | 'training';

const MARVELLOUS = wordsIn(MARVELS.means);
const EVERYDAY = wordsIn(MARVELS.everydayMeans);
const MEANS = new Set([...MARVELLOUS, ...EVERYDAY]);
const DENIAL = wordsIn(MARVELS.denial);

/** Canon gives the world magic or machines that speed a process up. */
export function hasShortCut(project: Project, process: Process): boolean {
  const { world, premise, characters } = project.canon;
  const topic = wordsIn(MARVELS[process]);
  const entries = [...world.terms, ...world.objects, ...characters];
  const lines = [...world.lines, ...premise, ...entries.flatMap((entry) => entry.lines)];
  return lines.some((line) => {
    if (
      !line.text
        .toLowerCase()
        .split(/\W+/)
        .some((word) => MEANS.has(word)) &&
      !/magic|tech/i.test(line.headings.join())
    )
      return false;
    const reading = readingOfLine(project, line);
    return reading.sentences.some(
      (sentence) => hasWord(reading, sentence, topic) && !hasWord(reading, sentence, DENIAL),
    );
  });
}

/** A gate or a tank is no marvel, unless the notes on the world speak of one. */
const meansIn = fromNotes(({ canon: { world, premise } }): ReadonlySet<string> => {
  const entries = [...world.terms, ...world.objects];
  const texts = [...world.lines, ...premise, ...entries.flatMap(({ lines }) => lines)].map(
    ({ text }) => text,
  );
  const words = [...texts, ...entries.map(({ name }) => name)].join(' ').toLowerCase().split(/\W+/);
  return new Set([...MARVELLOUS, ...words.filter((word) => EVERYDAY.has(word))]);
});

/** The passage itself puts it down to magic or a machine. */
export function isExplained(project: Project, scene: Scene, index: number): boolean {
  const reading = readingOf(project, scene);
  return hasWord(reading, leadUp(reading, index), meansIn(project));
}

/** What a process should take: by a Duration Rule, or else by our own reckoning. */
export interface Yardstick {
  /** "a broken bone to heal", or the rule's own words. */
  process: string;
  leastDays: number;
  rule: DurationRule | undefined;
}

export function yardstickOf(rule: DurationRule): Yardstick {
  return { process: `“${rule.process.text}”`, leastDays: rule.minimum?.days ?? 0, rule };
}

/** Below half is serious. Only canon's own figures are held to more closely than that. */
export function shortfall({ leastDays, rule }: Yardstick, days: number): Severity | undefined {
  if (days < leastDays / 2) return 'MAJOR';
  const grace = leastDays >= 1 ? 1 : 0;
  return rule && days < leastDays - grace ? 'MINOR' : undefined;
}

interface Haste {
  scene: Scene;
  range: Range;
  yardstick: Yardstick;
  severity: Severity;
  /** Completes "Chapter 2, scene 1 …": "has the wrist healed 3 days after it was hurt". */
  says: string;
  /** The time that the story gives it. */
  taken: string;
  start?: Related & { scene: Scene | undefined };
  characters?: readonly string[];
}

export function tooQuick({
  scene,
  range,
  yardstick,
  severity,
  says,
  taken,
  start,
  characters,
}: Haste): Problem {
  const { process, leastDays, rule } = yardstick;
  const least = rule?.minimum?.text ?? describeDays(leastDays);
  return {
    type: 'unrealistic_span',
    severity,
    sceneId: scene.id,
    description: `${sceneName(scene)} ${says}, but ${rule ? 'canon allows' : 'it takes'} at least ${least} for ${process}.`,
    evidence: {
      expected: `At least ${least} for ${process}`,
      found: `${taken}: ${quoted(scene, range)}`,
      source: rule ? sourceOfRule(rule) : 'The usual time; canon has no Duration Rule for it',
    },
    suggestion: `Allow at least ${least}, or show it still under way here. If it is quicker in your world, ${rule ? 'change the Duration Rule' : 'add a Duration Rule to your timeline'}.`,
    span: spanOf(scene, range),
    related: [
      ...(rule ? [{ span: rule.span, label: 'Canon' }] : []),
      ...(start ? [{ span: start.span, label: start.label }] : []),
    ],
    characters: characters ?? [],
    basis: basisOf(start && scene, start?.scene),
  };
}
