import { z } from 'zod';
import { addingFact, addingPerson } from '../../core/cast/additions';
import { bondsOf } from '../../core/cast/dossier/bonds';
import { castListOf } from '../../core/cast/dossier/cast-list';
import { dossierOf, snapshotOf } from '../../core/cast/dossier/person';
import { thingDossierOf, thingListOf } from '../../core/cast/dossier/things';
import { sceneWithId } from '../../core/project/lookup';
import { command, query } from './define';

/** Words that stay on one line of the notes. */
const line = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .regex(/^[^\n\r]*$/);

export const charactersQueries = {
  castList: query(z.object({}), ({ analysis: { project } }) => ({
    people: castListOf(project),
    things: thingListOf(project),
    bonds: bondsOf(project),
  })),
  dossier: query(
    z.object({ name: z.string() }),
    ({ analysis }, { name }) => dossierOf(analysis.project, name) ?? null,
  ),
  snapshot: query(
    z.object({ name: z.string(), sceneId: z.string() }),
    ({ analysis: { project } }, { name, sceneId }) => {
      const scene = sceneWithId(project, sceneId);
      return scene ? { name, ...snapshotOf(project, name, scene) } : null;
    },
  ),
  thingDossier: query(
    z.object({ name: z.string() }),
    ({ analysis }, { name }) => thingDossierOf(analysis.project, name) ?? null,
  ),
};

export const charactersCommands = {
  addPerson: command(
    z.object({ name: line, role: line.optional() }),
    ({ project }, { name, role }) =>
      addingPerson(project, name, role ? [{ label: 'Role', text: role }] : []),
  ),
  addFact: command(
    z.object({ name: line, label: line, text: line }),
    ({ project }, { name, ...fact }) => addingFact(project, name, fact),
  ),
};
