import type { Project } from '../project/project';
import type { NoKinClaim } from '../prose/claims/people/no-kin';
import { memoised } from '../text/memo';
import { deathOf } from './deaths';
import { kinsmenOf } from './family';
import { mayBeLying } from './in-earnest';
import { factOf, type KinFact } from './kin-rulings';
import { isNarrated, type Sighting, sightings, type Testimony, weigh } from './sightings';

/** A note that dates a wedding or a birth, or tells it as still to come. */
const IN_THE_STORY =
  /\d{4}|\b(?:ch\w*\d|chapter|part|marries|weds|born|then|later|from|after|until|secret\w*|unknown|pregnant)\b/i;

function isOwnWord(project: Project, sighting: Sighting<NoKinClaim>): boolean {
  const { claim, scene } = sighting;
  const speaker = claim.speech?.speaker?.person.name;
  const isOwn = speaker !== undefined && speaker === claim.subject[0]?.person.name;
  return (
    isOwn &&
    claim.mood === 'asserted' &&
    scene.telling === 'plain' &&
    !mayBeLying(project, sighting)
  );
}

/** "She was an only child", where canon gives her a living brother. */
export const denialTestimony = memoised((project: Project): Testimony<NoKinClaim, KinFact>[] =>
  sightings
    .noKin(project)
    .filter((sighting) => isNarrated(sighting) || isOwnWord(project, sighting))
    .flatMap((sighting) =>
      weigh(sighting, sighting.claim.subject, (name, { person: of }) => {
        const { path, sex } = sighting.claim.value;
        const [fact] = kinsmenOf(project, name).flatMap(({ person, relations: [first] }) => {
          const isDenied =
            first?.path === path &&
            !first.bond &&
            (path === 'B' || first.ties.length === 1) &&
            (!sex || sex === (first.sex ?? person.sex));
          // Spouses and children may come, and the dead go, in the course of the story.
          const hasAlwaysHad = first?.ties.every(({ line }) => !IN_THE_STORY.test(line.text));
          const isLifelong =
            path === 'S'
              ? hasAlwaysHad
              : (path === 'B' || hasAlwaysHad) && !deathOf(project, person);
          return (isDenied && isLifelong && factOf(first, person, of)) || [];
        });
        return fact && { agrees: false, fact };
      }),
    ),
);
