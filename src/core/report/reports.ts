import type { Analysis } from '../analysis';
import type { Checker, Finding, Severity } from '../checks/finding';
import { fileAt } from '../edits/change-set';
import type { Project } from '../project/project';
import { locate } from '../text/location';
import type { Notice, Span } from '../text/source';
import { type Issue, type Report, reportSchema } from './schema';

const CHECKERS = { timeline: 'timeline-keeper', canon: 'canon-checker' } as const;

const BASES = {
  rule: '',
  inference: ' This rests on something that Throughline worked out, not on what you stated.',
  model: ' This is the local model’s reading.',
};

/** The description, saying what it rests on where that is not a rule. */
export function describedWithBasis({ description, basis }: Finding): string {
  return description + BASES[basis];
}

function issueOf({ folder }: Project, finding: Finding): Issue {
  const { severity, sceneId, type, evidence, suggestion, id, rule, span, related } = finding;
  const located = (place: Span) => locate(fileAt(folder, place.file), place);
  return {
    severity,
    scene_id: sceneId,
    type,
    description: describedWithBasis(finding),
    evidence,
    suggestion,
    id,
    rule,
    location: located(span),
    related: related.map((other) => located(other.span)),
  };
}

export function verdictOn(findings: readonly Finding[]): Report['summary'] {
  const count = (wanted: Severity) => findings.filter(({ severity }) => severity === wanted).length;
  const passed = findings.every(
    ({ severity, basis }) => severity !== 'CRITICAL' || basis === 'model',
  );
  return { critical: count('CRITICAL'), major: count('MAJOR'), minor: count('MINOR'), passed };
}

export function checkersIn(only: Checker | undefined): Checker[] {
  return only ? [only] : ['timeline', 'canon'];
}

export function reportOf({ project, findings }: Analysis, checker: Checker, now: Date): Report {
  const own = findings.filter((finding) => finding.checker === checker);
  const isChecked = ({ date }: Project['scenes'][number]) =>
    checker === 'canon' || (date && date.source !== 'inferred');
  return reportSchema.parse({
    checker: CHECKERS[checker],
    timestamp: now.toISOString(),
    scenes_checked: project.scenes.filter(isChecked).length,
    issues: own.map((finding) => issueOf(project, finding)),
    summary: verdictOn(own),
  });
}

/** A notice as programs get it. */
export function published({ level, message, file }: Notice): Notice {
  return { level, message, ...(file !== undefined && { file }) };
}
