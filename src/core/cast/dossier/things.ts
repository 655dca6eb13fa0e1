import { thingDossiers } from '../../coverage/dossiers';
import { fileAt } from '../../edits/change-set';
import type { Project } from '../../project/project';
import { excerptOf } from '../../text/excerpt';
import { counted } from '../../text/wording';
import type { ThingDossier } from './dossier';
import { atOddsFirst, EXCERPT_REACH } from './fact-rows';

export function thingListOf(project: Project) {
  return thingDossiers(project).map(({ name, kind, sceneIds }) => ({
    name,
    group: kind,
    caption:
      sceneIds.length > 0 ? `Named in ${counted(sceneIds.length, 'scene')}` : 'Not named yet',
  }));
}

export function thingDossierOf(project: Project, name: string): ThingDossier | undefined {
  const thing = thingDossiers(project).find((each) => each.name === name);
  const { places, objects } = project.canon.world;
  if (!thing) return undefined;
  return {
    name,
    entry: thing.span,
    description: [...places, ...objects].find(({ span }) => span === thing.span)?.lines[0]?.text,
    sceneIds: thing.sceneIds,
    facts: thing.facts.map(({ label, canon, passages }) => ({
      label,
      canon: canon ? [canon] : [],
      passages: atOddsFirst(
        passages.map((passage) => {
          const { text } = fileAt(project.folder, passage.span.file);
          return { ...passage, excerpt: excerptOf(text, passage.span, EXCERPT_REACH) };
        }),
      ),
    })),
  };
}
