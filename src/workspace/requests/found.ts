import { z } from 'zod';
import { fileAt, Refusal } from '../../core/edits/change-set';
import { textureOf } from '../../core/formats/discover/texture';
import { manuscriptOf } from '../../core/formats/layout';
import {
  choosingAmong,
  layoutChoices,
  settingOrder,
  settingRole,
} from '../../core/formats/layout-choices';
import { ROLES } from '../../core/project/project';
import { firstWords } from '../../core/text/excerpt';
import { groupedBy } from '../../core/text/grouping';
import { command, query } from './define';

const OPENING_LENGTH = 420;

export const foundQueries = {
  found: query(z.object({}), ({ analysis: { project } }) => {
    const { documents, scenes, folder, layout, alternatives, settings } = project;
    const scenesOf = groupedBy(scenes, ({ span }) => span.file);
    const { roles = {} } = layoutChoices.read(settings);
    const files = documents.map(({ file, role, reason, title }) => ({
      path: file.path,
      title,
      role,
      reason,
      isChosen: Object.hasOwn(roles, file.path),
      words: textureOf(file).words,
      scenes: scenesOf.get(file.path)?.length ?? 0,
      readOnly: file.readOnly,
    }));
    const unread = folder.notices.flatMap(({ file = '', message }) =>
      folder.unread.has(file) ? [{ path: file, message }] : [],
    );
    return { layout, alternatives, files, unread };
  }),
  fileOpening: query(z.object({ path: z.string() }), ({ folder }, { path }) =>
    firstWords(folder.files.get(path)?.text.trim() ?? '', OPENING_LENGTH),
  ),
};

export const foundCommands = {
  setFileRole: command(
    z.object({ path: z.string(), role: z.enum(ROLES).optional() }),
    ({ project }, { path, role }) => settingRole(project, fileAt(project.folder, path).path, role),
  ),
  moveFile: command(
    z.object({ path: z.string(), place: z.int().min(0) }),
    ({ project }, { path, place }) => {
      const others = manuscriptOf(project)
        .map(({ file }) => file.path)
        .filter((other) => other !== path);
      return settingOrder(project, others.toSpliced(place, 0, fileAt(project.folder, path).path));
    },
  ),
  chooseDraft: command(
    z.object({ key: z.string(), path: z.string() }),
    ({ project }, { key, path }) => {
      const choice = project.alternatives.find((alternatives) => alternatives.key === key);
      if (!choice?.options.some((option) => option.path === path))
        throw new Refusal(`${path} is no longer among the drafts.`);
      return choosingAmong(project, choice, path);
    },
  ),
};
