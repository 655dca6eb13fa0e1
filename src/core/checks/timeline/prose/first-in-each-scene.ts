import { plainlyTold } from '../../../project/dating/scene-clock';
import type { Project } from '../../../project/project';
import type { Scene } from '../../../project/scene';
import { readingOf } from '../../../prose';
import type { Reading } from '../../../prose/reading';
import type { Problem } from '../../finding';

/**
 * The first problem in each scene with the end of a process, such as a wound that has healed. A
 * book in which no such process starts is not searched.
 */
export function firstInEachScene<Start, Claim>(
  project: Project,
  starts: readonly Start[],
  claimsIn: (reading: Reading) => readonly Claim[],
  problemOf: (project: Project, scene: Scene, claim: Claim, starts: readonly Start[]) => Problem[],
): Problem[] {
  if (starts.length === 0) return [];
  return plainlyTold(project).flatMap((scene) =>
    claimsIn(readingOf(project, scene))
      .flatMap((claim) => problemOf(project, scene, claim, starts))
      .slice(0, 1),
  );
}
