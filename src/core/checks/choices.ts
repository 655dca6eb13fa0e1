import { z } from 'zod';
import { type ChangeSet, combined, fileAt } from '../edits/change-set';
import type { Project } from '../project/project';
import { settingsSection } from '../project/settings';
import { fingerprint } from '../text/fingerprint';
import { sentenceAround } from '../text/location';
import type { Finding } from './finding';

const dismissal = z.looseObject({
  id: z.string(),
  /** `intentional`: the writer means it. `misread`: the rule got the passage wrong. */
  as: z.enum(['intentional', 'misread']),
  reason: z.string().optional(),
  /** These find the problem again if a later release gives it another id. */
  rule: z.string().optional(),
  words: z.string().optional(),
  /** A fingerprint of the sentence. */
  sentence: z.string().optional(),
});
export type Dismissal = z.infer<typeof dismissal>;

export const dismissals = settingsSection('dismissed', z.array(dismissal), []);
export const rulesOff = settingsSection('rulesOff', z.array(z.string()), []);

export function sentenceOf({ folder }: Project, { span }: Finding): string {
  const { text } = fileAt(folder, span.file);
  const { start, end } = sentenceAround(text, span);
  return text.slice(start, end);
}

function without(project: Project, id: string): Dismissal[] {
  return dismissals.read(project.settings).filter((entry) => entry.id !== id);
}

export function dismissing(
  project: Project,
  finding: Finding,
  as: Dismissal['as'],
  reason?: string,
): ChangeSet {
  const { id, rule, span } = finding;
  const words = fileAt(project.folder, span.file).text.slice(span.start, span.end).slice(0, 120);
  const sentence = fingerprint(sentenceOf(project, finding));
  const entry = { id, as, ...(reason?.trim() && { reason: reason.trim() }), rule, words, sentence };
  return combined(`Mark as ${as}`, dismissals.write(project, [...without(project, id), entry]));
}

export function restoring(project: Project, id: string): ChangeSet {
  return combined('Restore a problem', dismissals.write(project, without(project, id)));
}

export function switchingRule(project: Project, rule: string, isOn: boolean): ChangeSet {
  const others = rulesOff.read(project.settings).filter((id) => id !== rule);
  const label = `Switch ${isOn ? 'on' : 'off'} ${rule}`;
  return combined(label, rulesOff.write(project, isOn ? others : [...others, rule]));
}
