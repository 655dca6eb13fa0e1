import { placesToRename, sentenceMark } from '../../../edits/rename-places';
import { sceneAt } from '../../../project/lookup';
import { SETTINGS_FILE } from '../../../project/settings';
import { styleChoices } from '../../../style/choices';
import { groupedBy } from '../../../text/grouping';
import type { Rule } from '../../rule';
import { quoted, respelling } from './respelling';

export const retiredName: Rule = {
  id: 'retired-name',
  checker: 'canon',
  description: 'A name that was given up with Rename has come back.',
  readsProse: true,
  *check(project, notify) {
    const { retired } = styleChoices.read(project.settings, notify);
    const manuscript = project.documents.filter(({ role }) => role === 'manuscript');
    for (const { name, now, kept } of retired) {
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
            evidence: { expected: now, found: quoted(project, span), source: SETTINGS_FILE },
            suggestion: `Change “${name}” to “${now}”.`,
            span,
            related: [],
            fixes: [respelling(project, [span, ...others], text)],
            characters: person ? [person.name] : [],
          };
        }
      }
    }
  },
};
