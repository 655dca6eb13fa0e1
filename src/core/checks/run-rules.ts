import { fileAt } from '../edits/change-set';
import type { Project } from '../project/project';
import { sceneWithId } from '../project/lookup';
import { fingerprint } from '../text/fingerprint';
import { sentenceAround } from '../text/location';
import type { Notify } from '../text/source';
import { messageOf } from '../text/wording';
import type { Finding, Problem } from './finding';
import type { Rule } from './rule';

type Reporter = Pick<Rule, 'id' | 'checker'>;

/** Gives a reporter's problems their ids and defaults. */
export function toFindings(
  project: Project,
  rule: Reporter,
  problems: Iterable<Problem>,
): Finding[] {
  const seen = new Map<string, number>();
  return Array.from(problems, ({ subject = '', basis = 'rule', ...problem }) => {
    const { text } = fileAt(project.folder, problem.span.file);
    const { start, end } = sentenceAround(text, problem.span);
    const marked = text.slice(problem.span.start, problem.span.end);
    const key = fingerprint(rule.id, subject, marked, text.slice(start, end));
    const repeats = seen.get(key) ?? 0;
    seen.set(key, repeats + 1);
    return {
      ...problem,
      id: repeats ? `${key}-${repeats}` : key,
      rule: rule.id,
      checker: rule.checker,
      basis,
      severity:
        basis === 'inference' && problem.severity === 'CRITICAL' ? 'MAJOR' : problem.severity,
      fixes: problem.fixes ?? [],
      characters: problem.characters ?? [],
    };
  });
}

export function inReadingOrder(project: Project, findings: readonly Finding[]): Finding[] {
  const orderOf = (finding: Finding) => sceneWithId(project, finding.sceneId)?.order ?? -1;
  return findings.toSorted((a, b) => orderOf(a) - orderOf(b) || a.span.start - b.span.start);
}

/** A rule that throws costs a notice, and the others still run. */
export function runRules(project: Project, rules: readonly Rule[], notify: Notify): Finding[] {
  const findings = rules.flatMap((rule) => {
    try {
      return toFindings(project, rule, rule.check(project, notify));
    } catch (error) {
      notify({
        level: 'ERROR',
        message: `The rule “${rule.id}” failed (${messageOf(error)}), so this was not checked: ${rule.description}`,
      });
      return [];
    }
  });
  return inReadingOrder(project, findings);
}
