import type { Finding } from '../checks/finding';
import { groupedBy } from '../text/grouping';
import type { StoryProblem } from '../story/story';

export interface Effects {
  mends: StoryProblem[];
  breaks: StoryProblem[];
  /** Problems that the change touches but does not cure, as they would then read. */
  leaves: StoryProblem[];
}

const problemOf = ({ id, severity, description }: Finding): StoryProblem => ({
  id,
  severity,
  description,
});

/** A finding's id follows the date that it marks, so one that outlives a move is known by its rule. */
const kindOf = ({ rule, sceneId, related }: Finding) =>
  [rule, sceneId, related[0]?.span.file].join('\n');

/** What a change does to the book's findings. */
export function effectsOf(before: readonly Finding[], after: readonly Finding[]): Effects {
  const wordingOf = (finding: Finding) => `${kindOf(finding)}\n${finding.description}`;
  const without = (findings: readonly Finding[], others: readonly Finding[]) => {
    const same = new Set(others.map(wordingOf));
    return findings.filter((finding) => !same.has(wordingOf(finding)));
  };
  const gone = groupedBy(without(before, after), kindOf);
  const [breaks, leaves]: [Finding[], Finding[]] = [[], []];
  for (const finding of without(after, before)) {
    (gone.get(kindOf(finding))?.shift() ? leaves : breaks).push(finding);
  }
  return {
    mends: [...gone.values()].flat().map(problemOf),
    breaks: breaks.map(problemOf),
    leaves: leaves.map(problemOf),
  };
}
