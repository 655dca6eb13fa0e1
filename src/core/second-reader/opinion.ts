import { type Analysis, gravestFirst } from '../analysis';
import { sifted } from '../checks/dismissed';
import { type Checker, type Finding, type Problem, TIMELINE_TYPES } from '../checks/finding';
import { inReadingOrder, toFindings } from '../checks/run-rules';
import { sceneWithId } from '../project/lookup';
import type { Project } from '../project/project';
import { groupedBy } from '../text/grouping';
import { sentenceAround } from '../text/location';
import { type Notice, overlaps } from '../text/source';

const SECOND_READER = 'second-reader';

/** What the model found in one state of the book. */
export interface Opinion {
  project: Project;
  problems: readonly Problem[];
  notices: readonly Notice[];
}

const checkerOf = ({ type }: Problem) =>
  TIMELINE_TYPES.some((each) => each === type) ? 'timeline' : 'canon';

/** The rules' analysis with the model's findings added, apart from those that a rule has made too. */
export function withOpinion(rules: Analysis, opinion: Opinion, only?: Checker): Analysis {
  const { project } = rules;
  const textOf = (file: string) => project.folder.files.get(file)?.text;
  const ruled = groupedBy(
    [...rules.findings, ...rules.dismissed.map(({ finding }) => finding)],
    ({ sceneId }) => sceneId,
  );
  // Until a changed file is read again, positions in it mean nothing.
  const isCurrent = ({ span, related, sceneId }: Problem) =>
    sceneWithId(project, sceneId) &&
    [span, ...related.map((other) => other.span)].every(
      ({ file }) => textOf(file) === opinion.project.folder.files.get(file)?.text,
    );
  const isRepeat = ({ sceneId, span, type, related: [canon] }: Problem) => {
    const sentence = sentenceAround(textOf(span.file) ?? '', span);
    const citesSame = ({ related }: Finding) =>
      related.some(
        (other) => other.span.file === canon?.span.file && overlaps(other.span, canon.span),
      );
    return ruled
      .get(sceneId)
      ?.some(
        (finding) =>
          overlaps(finding.span, sentence) &&
          (finding.type === type || citesSame(finding) || overlaps(finding.span, span)),
      );
  };
  const fresh = opinion.problems.filter(
    (problem) =>
      (only ?? checkerOf(problem)) === checkerOf(problem) &&
      isCurrent(problem) &&
      !isRepeat(problem),
  );
  const found = [...groupedBy(fresh, checkerOf)].flatMap(([checker, problems]) =>
    toFindings(project, { id: SECOND_READER, checker }, problems),
  );
  const { findings, dismissed } = sifted(project, found);
  return {
    ...rules,
    findings: inReadingOrder(project, [...rules.findings, ...findings]),
    dismissed: [...rules.dismissed, ...dismissed],
    notices: gravestFirst([...rules.notices, ...opinion.notices]),
  };
}
