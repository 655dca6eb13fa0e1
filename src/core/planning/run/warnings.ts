import type { Project } from '../../project/project';
import { sceneIdsIn } from '../../project/scene-ids';
import { groupedBy } from '../../text/grouping';
import type { Notice } from '../../text/source';
import { listed } from '../../text/wording';
import { characterOf } from '../events/names';
import { sheetFile } from '../sheet/sheet';
import type { Orphan, WrittenSheet } from './sheet-files';

const SHOWN = 4;

const warning = (message: string, file?: string): Notice => ({ level: 'WARNING', message, file });

function castWarnings(project: Project, sheets: readonly WrittenSheet[]): Notice[] {
  if (project.canon.characters.length === 0) {
    const message =
      'No cast was found, so the sheets know nothing of your people. Describe them in canon/characters.md for better suggestions.';
    return [warning(message, 'canon/characters.md')];
  }
  const strangers = sheets
    .map(({ scene }) => scene)
    .filter(({ pov }) => !characterOf(project, pov.name));
  return [...groupedBy(strangers, ({ pov }) => pov.name)].map(([name, scenes]) =>
    warning(
      `“${name}”, the viewpoint of ${listed(
        scenes.map(({ id }) => id),
        SHOWN,
      )}, is not in the cast. It was kept; add them to canon/characters.md, or correct the name.`,
      scenes[0]?.draft?.span.file ?? project.outline?.file,
    ),
  );
}

function orphanWarning({ id, title, fate, file }: Orphan): Notice[] {
  const gone = `The scene of ${sheetFile(id)} (“${title}”) is no longer in the plan.`;
  if (fate === 'set aside')
    return [
      warning(
        `${gone} Its sheet moves to ${file}; delete it when you have taken what you want.`,
        file,
      ),
    ];
  return fate === 'kept'
    ? [warning(`${gone} Its sheet is kept; delete it, or put the scene back in the outline.`, file)]
    : [];
}

/** Canon ties events to scenes by id, and a renumbered scene leaves those ids pointing elsewhere. */
function staleIdWarnings({ documents }: Project, sheets: readonly WrittenSheet[]): Notice[] {
  const moves = new Map(
    sheets.flatMap(({ scene: { formerId, id } }) =>
      formerId && formerId !== id ? [[formerId, id] as const] : [],
    ),
  );
  const notes = documents.filter(({ role }) =>
    ['characters', 'world', 'timeline', 'premise'].includes(role),
  );
  return notes.flatMap(({ file }) => {
    const stale = [...new Set(sceneIdsIn(file.text))].filter((id) => moves.has(id));
    const changes = listed(
      stale.map((id) => `${id} becomes ${moves.get(id)}`),
      SHOWN,
    );
    return stale.length > 0
      ? warning(
          `${file.path} names scenes whose numbers change: ${changes}. Update the ids there.`,
          file.path,
        )
      : [];
  });
}

export function warningsOf(
  project: Project,
  sheets: readonly WrittenSheet[],
  orphans: readonly Orphan[],
): Notice[] {
  const empty = sheets
    .map(({ scene }) => scene)
    .filter(({ events, draft, title }) => events.length === 0 && !draft && !title);
  const blank = `The outline says nothing of what happens in ${listed(
    empty.map(({ id }) => id),
    SHOWN,
  )}. Add a line for each, or remove the scene in Plan.`;
  return [
    ...castWarnings(project, sheets),
    ...(empty.length > 0 ? [warning(blank, project.outline?.file)] : []),
    ...orphans.flatMap(orphanWarning),
    ...staleIdWarnings(project, sheets),
  ];
}
