import { correcting } from '../../../../edits/correction';
import { plainlyTold } from '../../../../project/dating/scene-clock';
import type { Project } from '../../../../project/project';
import { type Scene, sceneName } from '../../../../project/scene';
import { readingOf, spanOf } from '../../../../prose';
import type { Reading } from '../../../../prose/reading';
import { excerptOf } from '../../../../text/excerpt';
import { groupedBy } from '../../../../text/grouping';
import { memoised } from '../../../../text/memo';
import type { Range, Span } from '../../../../text/source';
import { unwrapped } from '../../../../text/wording';
import type { Fix, Problem, Related } from '../../../finding';
import type { Citation } from './notes';

export interface ReadScene {
  scene: Scene;
  reading: Reading;
}

/** Some words of the manuscript. */
export interface Sighting extends ReadScene {
  range: Range;
}

/** The scenes whose word can be taken: not dreams, nor those told unreliably. */
export const plainScenes = memoised((project: Project): readonly ReadScene[] =>
  plainlyTold(project).map((scene) => ({ scene, reading: readingOf(project, scene) })),
);

const QUOTED_REACH = 70;

export function wordsOf({ reading, range }: Sighting): string {
  return unwrapped(reading.text, range);
}

export function quoted({ reading, range }: Sighting): string {
  const { before, marked, after } = excerptOf(reading.text, range, QUOTED_REACH);
  return before + marked + after;
}

export function spanOfSighting({ scene, range }: Sighting): Span {
  return spanOf(scene, range);
}

export function relatedTo(sighting: Sighting): Related {
  return { span: spanOfSighting(sighting), label: sceneName(sighting.scene) };
}

type Grounds = Pick<Problem, 'sceneId' | 'span' | 'evidence' | 'related'>;

/** The parts of a finding that set a passage against a line of the notes. */
export function againstCanon(sighting: Sighting, canon: Citation, label = 'Canon'): Grounds {
  return {
    sceneId: sighting.scene.id,
    span: spanOfSighting(sighting),
    evidence: { expected: canon.quote, found: quoted(sighting), source: canon.source },
    related: [{ span: canon.span, label }],
  };
}

const MOST_RELATED = 5;

/** The parts of a finding that set a passage against others. */
export function againstPassages(
  sighting: Sighting,
  first: Sighting,
  more: readonly Sighting[] = [],
): Grounds {
  const source = `${first.scene.span.file} > ${sceneName(first.scene)}`;
  return {
    sceneId: sighting.scene.id,
    span: spanOfSighting(sighting),
    evidence: { expected: quoted(first), found: quoted(sighting), source },
    related: [first, ...more].slice(0, MOST_RELATED).map(relatedTo),
  };
}

/** Puts `words` in place of a span of the scene or of canon. */
export function rewording(project: Project, kind: Fix['kind'], span: Span, words: string): Fix {
  const label = kind === 'canon' ? `Update canon to “${words}”` : `Change to “${words}”`;
  return { kind, label, edits: correcting(project.folder, span, words) };
}

/** One problem for each marked place. */
export function distinct(problems: readonly Problem[]): Problem[] {
  const byPlace = groupedBy(problems, ({ span }) => `${span.start} ${span.file}`);
  return [...byPlace.values()].flatMap((same) => same.slice(0, 1));
}
