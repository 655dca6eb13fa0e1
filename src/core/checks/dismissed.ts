import { fileAt } from '../edits/change-set';
import type { Project } from '../project/project';
import { fingerprint } from '../text/fingerprint';
import { groupedBy } from '../text/grouping';
import type { Notify } from '../text/source';
import { type Dismissal, dismissals, sentenceOf } from './choices';
import type { Finding } from './finding';

export interface Sifted {
  /** In reading order, without the dismissed. */
  findings: readonly Finding[];
  dismissed: readonly { finding: Finding; dismissal: Dismissal }[];
}

/**
 * A later release may mark a few words more or fewer for the same slip, which changes its id. The
 * dismissal still holds while the sentence is unchanged. One from before `sentence` was stored is known by its id.
 */
function outlasts(project: Project, { id, words, sentence }: Dismissal, finding: Finding): boolean {
  const { rule, subject, span } = finding;
  const now = sentenceOf(project, finding);
  if (!words || !now.includes(words)) return false;
  if (id === fingerprint(rule, subject, words, now)) return true;
  const marked = fileAt(project.folder, span.file).text.slice(span.start, span.end);
  return sentence === fingerprint(now) && (marked.includes(words) || words.includes(marked));
}

/** Parts the findings that the writer has dismissed from the rest. */
export function sifted(project: Project, found: readonly Finding[], notify?: Notify): Sifted {
  const stored = dismissals.read(project.settings, notify);
  const byId = new Map(stored.map((entry) => [entry.id, entry]));
  const ids = new Set(found.map(({ id }) => id));
  const unmatched = groupedBy(
    stored.filter(({ id }) => !ids.has(id)),
    ({ rule }) => rule,
  );
  const findings: Finding[] = [];
  const dismissed = found.flatMap((finding) => {
    const dismissal =
      byId.get(finding.id) ??
      unmatched.get(finding.rule)?.find((entry) => outlasts(project, entry, finding));
    if (!dismissal) findings.push(finding);
    return dismissal ? [{ finding, dismissal }] : [];
  });
  return { findings, dismissed };
}
