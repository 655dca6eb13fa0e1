import { placesToRename, sentenceMark } from '../../../edits/rename-places';
import { sceneAt } from '../../../project/lookup';
import { SETTINGS_FILE } from '../../../project/settings';
import { styleChoices } from '../../../style/choices';
import { groupedBy } from '../../../text/grouping';
import type { Rule } from '../../rule';
import { formerNames } from './former-names';
import { quoted, respelling } from './respelling';

export const retiredName: Rule = {
  id: 'retired-name',
  checker: 'canon',
  description: 'A name that was given up, with Rename or in canon, has come back.',
  readsProse: true,
  *check(project, notify) {
    const { retired } = styleChoices.read(project.settings, notify);
    const manuscript = project.documents.filter(({ role }) => role === 'manuscript');
    const noted = formerNames(project).filter(
      (one) => !retired.some(({ name }) => name === one.name),
    );
    for (const { name, now, kept, line } of [
      ...retired.map((one) => ({ ...one, line: undefined })),
      ...noted.map((one) => ({ ...one, kept: [] as string[] })),
    ]) {
      const places = placesToRename(project, [{ from: name, to: now }], {
        documents: manuscript,
      }).filter(({ doubt, span }) => !doubt && !kept.includes(sentenceMark(project.folder, span)));
      const person = project.canon.characters.find((each) =>
        [each.name, ...each.aliases].some((text) => text.includes(now)),
      );
      for (const [scene, inScene] of groupedBy(places, ({ span }) => sceneAt(project, span))) {
        for (const [text, same] of groupedBy(inScene, (place) => place.text)) {
          const [span, ...others] = same.map((place) => place.span);
          if (!scene || !span) continue;
          yield {
            type: person ? 'character_fact' : 'story_fact',
            severity: 'MAJOR',
            sceneId: scene.id,
            description: `“${name}” was renamed “${now}”, but the old name is used here.`,
            evidence: {
              expected: now,
              found: quoted(project, span),
              source: line?.span.file ?? SETTINGS_FILE,
            },
            suggestion: `Change “${name}” to “${now}”.`,
            span,
            related: line ? [{ span: line.span, label: 'Canon' }] : [],
            fixes: [respelling(project, [span, ...others], text)],
            characters: person ? [person.name] : [],
          };
        }
      }
    }
  },
  understands: (project) =>
    formerNames(project).map(({ name, now, line }) => ({
      span: line.span,
      meaning: `“${name}” is an old name for “${now}”`,
    })),
};
