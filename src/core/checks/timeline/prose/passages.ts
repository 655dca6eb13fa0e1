import { replacingIn } from '../../../edits/change-set';
import type { Project } from '../../../project/project';
import type { Scene } from '../../../project/scene';
import { spanOf } from '../../../prose';
import type { Range } from '../../../text/source';
import { casedLike, unwrapped } from '../../../text/wording';
import type { Fix } from '../../finding';

export function wordsAt(scene: Scene, range: Range): string {
  return unwrapped(scene.prose, range);
}

export function quoted(scene: Scene, range: Range): string {
  return `“${wordsAt(scene, range)}”`;
}

/** Puts other words in a passage's place, in the same case. */
export function rewording(project: Project, scene: Scene, range: Range, words: string): Fix {
  const text = casedLike(wordsAt(scene, range), words);
  return {
    kind: 'text',
    label: `Change to “${text}”`,
    edits: [replacingIn(project.folder, spanOf(scene, range), text)],
  };
}
