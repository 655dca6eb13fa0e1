import type { Character } from '../project/canon';
import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import type { Feature } from '../prose/claims/people/scales';
import type { Span } from '../text/source';
import { describeYears, likelyAgeIn, type Years } from './ages';
import { type Death, deathOf, isDeadIn } from './deaths';
import { FEATURE_LABELS, looksIn } from './looks';
import { describeMark, hurtsIn, marksOf } from './marks';
import { placeOf } from './moments';
import { holdsIn } from './timing';
import { predicateFor } from './wording';

/** What is true of a person as of one scene. */
export interface PersonState {
  /** Undefined if canon gives none, and for the dead and the unborn. */
  age: (Years & { text: string }) | undefined;
  /** `dying` in the scene of their death. */
  life: 'unborn' | 'alive' | 'dying' | 'dead';
  death: Death | undefined;
  /** `text` is "brown" and `phrase` "brown hair"; `changed` if it is not how they began the story. */
  looks: {
    feature: Feature;
    label: string;
    text: string;
    phrase: string;
    changed: boolean;
    span: Span;
  }[];
  /** What lasts: scars, tattoos and losses. */
  marks: { text: string; span: Span }[];
  hurts: { text: string; sinceScene: string | undefined; span: Span }[];
}

function lifeIn(
  death: Death | undefined,
  scene: Scene,
  age: Years | undefined,
): PersonState['life'] {
  if (age && age.most < 0) return 'unborn';
  if (!death) return 'alive';
  if (isDeadIn(death, death.moment, scene)) return 'dead';
  return death.sceneId !== undefined && placeOf(scene, death.moment) === 'during'
    ? 'dying'
    : 'alive';
}

export function stateOf(project: Project, character: Character, scene: Scene): PersonState {
  const years = likelyAgeIn(project, character, scene);
  const death = deathOf(project, character);
  const life = lifeIn(death, scene, years);
  const hasAge = years && (life === 'alive' || life === 'dying');
  return {
    age: hasAge ? { least: years.least, most: years.most, text: describeYears(years) } : undefined,
    life,
    death,
    looks: (Object.entries(FEATURE_LABELS) as [Feature, string][]).flatMap(([feature, label]) => {
      const [fact] = looksIn(project, character, feature, scene);
      const changed = fact?.timing.from !== undefined;
      if (!fact) return [];
      const phrase = predicateFor(feature, fact.look, fact.words).replace(/^(has|is) /, '');
      return [{ feature, label, text: fact.words.toLowerCase(), phrase, changed, span: fact.span }];
    }),
    marks: marksOf(project, character)
      .filter(({ mark, timing }) => mark.kind !== 'injury' && holdsIn(timing, scene) === 'yes')
      .map(({ mark, span }) => ({ text: describeMark(mark), span })),
    hurts: hurtsIn(project, character, scene).map(({ mark, timing, span }) => ({
      text: describeMark(mark),
      sinceScene: timing.from?.scene?.id,
      span,
    })),
  };
}
