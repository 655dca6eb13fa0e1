import { labelled } from '../../project/outline';
import type { Pacing } from '../events/kinds';
import { fromOutline, type Offer, stated } from './offer';
import type { Setting } from './setting';

const WORDS_AT: Record<Pacing, number> = { Fast: 900, Medium: 1300, Slow: 1700 };
const PACES: readonly (readonly [Pacing, RegExp])[] = [
  ['Medium', /medium|moderate|steady/i],
  ['Fast', /fast|quick|brisk|urgent|breakneck/i],
  ['Slow', /slow|quiet|gentle|deliberate|leisurely/i],
];

export const pacingIn = (text: string) => PACES.find(([, words]) => words.test(text))?.[0];

/** The scene's job if the outline names it, then its main event, then the job that its place suggests. */
function guesses({ scene: { job, main, stage } }: Setting, key: 'pacing' | 'emotion'): Offer[] {
  const isStrong =
    (main?.kind?.weight ?? 0) >= 8 && job?.id !== 'aftermath' && job?.id !== 'climax';
  const [first, second] =
    job && !isStrong && (job.isStated || !main?.inline || job.id === 'aftermath')
      ? [job, main?.kind]
      : [main?.kind, job];
  return [first?.[key], second?.[key], stage[key]].flatMap((text, rank) =>
    text ? stated('suggested', text, undefined, 50 - rank) : [],
  );
}

export function targetEmotion(setting: Setting): Offer[] {
  const lines = [...setting.scene.fields, ...setting.scene.part.fields];
  return [
    ...fromOutline(labelled(lines, /emotion|^mood|^tone|^feeling/i)),
    ...guesses(setting, 'emotion'),
  ];
}

export function pacing(setting: Setting): Offer[] {
  const line = labelled([...setting.scene.fields, ...setting.scene.part.fields], /^pac(e|ing)/i);
  const pace = line && pacingIn(line.text);
  return [
    ...(line && pace ? [stated('outline', pace, line.span)] : []),
    ...guesses(setting, 'pacing'),
    ...PACES.map(([pace]) => stated('suggested', pace, undefined, 1)),
  ];
}

const roundly = (words: number) => (words < 100 ? words : Math.round(words / 10) * 10);

/** The length to aim at, and where the figure comes from. */
function lengthOf(setting: Setting): { words: number; source: Offer['source'] } {
  const { scene, book } = setting;
  if (scene.targetWords) return { words: scene.targetWords, source: 'outline' };
  if (scene.draft && scene.draft.words >= 100) {
    return { words: Math.round(scene.draft.words / 100) * 100, source: 'draft' };
  }
  if (scene.part.targetWords) {
    const peers = book.scenesOf(scene.part).length;
    return { words: roundly(scene.part.targetWords / peers), source: 'outline' };
  }
  return {
    words: WORDS_AT[pacingIn(pacing(setting)[0]?.text ?? '') ?? 'Medium'],
    source: 'suggested',
  };
}

export function estimatedLength(setting: Setting): Offer[] {
  const { words, source } = lengthOf(setting);
  return [stated(source, `${words} words`, source === 'outline' ? setting.scene.span : undefined)];
}
