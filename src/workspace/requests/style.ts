import { z } from 'zod';
import { recurringNumbers } from '../../core/checks/canon/world/number-index';
import { fileAt } from '../../core/edits/change-set';
import { nicknamesOf, placesOfRename, renaming } from '../../core/edits/rename';
import type { Project } from '../../core/project/project';
import {
  ENTRY_KINDS,
  merging,
  settingKind,
  settingRightForm,
  splitting,
} from '../../core/style/choices';
import { styleEntries } from '../../core/style/entries';
import { numberKey, styleSheetOf } from '../../core/style/sheet';
import { spanOfUse } from '../../core/style/spellings';
import { styleSheetMarkdown } from '../../core/style/tables';
import { excerptOf } from '../../core/text/excerpt';
import type { Span } from '../../core/text/source';
import { command, query } from './define';

const rename = z.object({
  key: z.string(),
  name: z.string(),
  nicknames: z.array(z.object({ from: z.string(), to: z.string() })),
});

const excerptAt = ({ folder }: Project, span: Span) =>
  excerptOf(fileAt(folder, span.file).text, span);

export const styleQueries = {
  styleSheet: query(z.object({}), ({ analysis }) => styleSheetOf(analysis.project)),

  /** The passages of an entry, of one of its forms, or of a number. */
  stylePassages: query(
    z.object({ key: z.string(), form: z.string().optional(), limit: z.number() }),
    ({ analysis: { project } }, { key, form, limit }) => {
      const entry = styleEntries(project).find((each) => each.key === key);
      const uses = entry
        ? (entry.forms.find(({ text }) => text === form) ?? entry).uses.map((use) => ({
            sceneId: use.scene.id,
            span: spanOfUse(use),
          }))
        : (recurringNumbers(project).find((number) => numberKey(number) === key)?.uses ?? []);
      return {
        total: uses.length,
        passages: uses
          .slice(0, limit)
          .map((use) => ({ ...use, excerpt: excerptAt(project, use.span) })),
      };
    },
  ),

  nicknames: query(z.object({ key: z.string() }), ({ analysis: { project } }, { key }) =>
    styleEntries(project)
      .filter((entry) => entry.key === key)
      .flatMap(nicknamesOf),
  ),

  renamePlaces: query(rename, ({ analysis: { project } }, args) =>
    placesOfRename(project, args).map(({ id, span, text, doubt }) => ({
      id,
      file: span.file,
      text,
      doubt,
      readOnly: fileAt(project.folder, span.file).readOnly,
      excerpt: excerptAt(project, span),
    })),
  ),

  exportStyleSheet: query(z.object({}), ({ analysis: { project } }) => ({
    fileName: 'Style sheet.md',
    text: styleSheetMarkdown(project),
  })),
};

export const styleCommands = {
  mergeForms: command(
    z.object({ forms: z.array(z.string()).min(1), into: z.string() }),
    ({ project }, { forms, into }) => merging(project, forms, into),
  ),
  splitForm: command(z.object({ form: z.string() }), ({ project }, { form }) =>
    splitting(project, form),
  ),
  setEntryKind: command(
    z.object({ name: z.string(), kind: z.enum(ENTRY_KINDS) }),
    ({ project }, { name, kind }) => settingKind(project, name, kind),
  ),
  setRightForm: command(
    z.object({ form: z.string(), siblings: z.array(z.string()) }),
    ({ project }, { form, siblings }) => settingRightForm(project, form, siblings),
  ),
  rename: command(
    rename.extend({ chosen: z.array(z.string()) }),
    ({ project }, { chosen, ...args }) => renaming(project, args, chosen),
  ),
};
