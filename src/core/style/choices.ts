import { z } from 'zod';
import type { ChangeSet } from '../edits/change-set';
import type { Project } from '../project/project';
import { settingsSection } from '../project/settings';

/** A `name` is one that the prose does not show to be any of the others. */
export const ENTRY_KINDS = ['person', 'place', 'term', 'name'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

const schema = z.object({
  /** Forms that are listed under another entry, by that entry's name. */
  merged: z.array(z.object({ form: z.string(), into: z.string() })).default([]),
  /** Forms that are entries of their own, and no slip for anything. */
  apart: z.array(z.string()).default([]),
  /** Spellings that the writer has settled on. */
  right: z.array(z.string()).default([]),
  /** What a name outside canon is, where the prose misleads. */
  kinds: z.array(z.object({ name: z.string(), kind: z.enum(ENTRY_KINDS) })).optional(),
  /** Names given up by Rename. `kept` marks the sentences where the writer left one standing. */
  retired: z
    .array(z.object({ name: z.string(), now: z.string(), kept: z.array(z.string()).default([]) }))
    .default([]),
});

export type StyleChoices = z.infer<typeof schema>;

/** The style sheet's part of throughline.json. */
export const styleChoices = settingsSection<StyleChoices>('style', schema, schema.parse({}));

export function choosing(
  project: Project,
  label: string,
  change: (choices: StyleChoices) => Partial<StyleChoices>,
): ChangeSet {
  const choices = styleChoices.read(project.settings);
  return { label, ...styleChoices.write(project, { ...choices, ...change(choices) }) };
}

export function merging(project: Project, forms: readonly string[], into: string): ChangeSet {
  return choosing(project, `Merge “${forms[0]}” into “${into}”`, ({ merged, apart }) => ({
    merged: [
      ...merged.filter(({ form }) => !forms.includes(form) && form !== into),
      ...forms.map((form) => ({ form, into })),
    ],
    apart: apart.filter((form) => !forms.includes(form)),
  }));
}

export function splitting(project: Project, form: string): ChangeSet {
  return choosing(project, `Make “${form}” an entry of its own`, ({ merged, apart, right }) => ({
    merged: merged.filter((each) => each.form !== form),
    apart: [...new Set([...apart, form])],
    right: right.filter((each) => each !== form),
  }));
}

export function settingKind(project: Project, name: string, kind: EntryKind): ChangeSet {
  return choosing(project, `List “${name}” as a ${kind}`, ({ kinds = [] }) => ({
    kinds: [...kinds.filter((each) => each.name !== name), { name, kind }],
  }));
}

/** `siblings` are the other forms of its entry, which lose the mark. */
export function settingRightForm(
  project: Project,
  form: string,
  siblings: readonly string[],
): ChangeSet {
  return choosing(project, `Make “${form}” the right form`, ({ right }) => ({
    right: [...right.filter((each) => each !== form && !siblings.includes(each)), form],
  }));
}
