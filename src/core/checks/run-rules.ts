import { fileAt } from '../edits/change-set';
import type { Project } from '../project/project';
import { sceneWithId } from '../project/lookup';
import { fingerprint } from '../text/fingerprint';
import { sentenceAround } from '../text/location';
import { memoised } from '../text/memo';
import type { Notify, SourceFile, Span } from '../text/source';
import { messageOf } from '../text/wording';
import type { Finding, Problem } from './finding';
import type { Rule } from './rule';

type Reporter = Pick<Rule, 'id' | 'checker'>;

const keysIn = memoised<SourceFile, Map<string, string>>(() => new Map());

/** The same for as long as the marked words and their sentence are, wherever they move. */
function keyOf({ folder }: Project, rule: Reporter, subject: string, span: Span): string {
  const file = fileAt(folder, span.file);
  const place = `${span.start} ${span.end} ${rule.id} ${subject}`;
  let key = keysIn(file).get(place);
  if (key === undefined) {
    const { start, end } = sentenceAround(file.text, span);
    key = fingerprint(
      rule.id,
      subject,
      file.text.slice(span.start, span.end),
      file.text.slice(start, end),
    );
    keysIn(file).set(place, key);
  }
  return key;
}

/** Gives a reporter's problems their ids and defaults. */
export function toFindings(
  project: Project,
  rule: Reporter,
  problems: Iterable<Problem>,
): Finding[] {
  const seen = new Map<string, number>();
  return Array.from(problems, ({ subject = '', basis = 'rule', ...problem }) => {
    const key = keyOf(project, rule, subject, problem.span);
    const repeats = seen.get(key) ?? 0;
    seen.set(key, repeats + 1);
    return {
      ...problem,
      id: repeats ? `${key}-${repeats}` : key,
      subject,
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
  return findings
    .map((finding) => ({ finding, order: sceneWithId(project, finding.sceneId)?.order ?? -1 }))
    .sort((a, b) => a.order - b.order || a.finding.span.start - b.finding.span.start)
    .map(({ finding }) => finding);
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
