import type { Project } from '../project/project';
import { type Age, type AgeClaim, GROWN_UP } from '../prose/claims/people/age-time';
import { memoised } from '../text/memo';
import { type AgeFact, ageIn, agesOf, type Years } from './ages';
import { weighDescription } from './descriptions';
import { mayBeLying } from './in-earnest';
import { DAYS_A_YEAR, presentScenes } from './moments';
import { isAgeless } from './natures';
import { type Citation, entryOf } from './notes';
import { recognised } from './recognition';
import {
  BEYOND_DOUBT,
  peopleNear,
  type Ruling,
  type Sighting,
  sightings,
  surePerson,
  type Testimony,
} from './sightings';
import { perItem } from '../prose';

/** The years by which a stated age misses, or 0. An earlier age can only miss by being too high. */
export function yearsOff(said: Age, known: Years, isEarlier: boolean): number {
  return Math.max(0, said.least - known.most, isEarlier ? 0 : known.least - said.most);
}

/** Of somebody's years, the least share that a slip leaves them: a child's, and a grown person's. */
const [NEAR_A_CHILD, NEAR_AN_ADULT] = [0.55, 0.72];
const OLDEST_CHILD = 14;

/** Where the words leave it open, an age far below the known one is a memory, and one near it a slip. */
export function isEarlierAge({ value, mood, speech }: AgeClaim, known?: Years): boolean {
  // "So I'm twelve, and Dad hands me the keys": an anecdote is told in the present tense.
  if (speech && known && known.least > GROWN_UP && value.most < known.least / 2) return true;
  if (value.time !== 'either' || mood === 'remembered')
    return value.time === 'earlier' || mood === 'remembered';
  const share = known && known.least <= OLDEST_CHILD ? NEAR_A_CHILD : NEAR_AN_ADULT;
  if (!known || value.most < known.least * share) return true;
  return !value.isAside && value.most < GROWN_UP && known.least > GROWN_UP;
}

/** People joke that they are a hundred. */
const OLDEST_IN_EARNEST = 99;

function isInEarnest(project: Project, sighting: Sighting<AgeClaim>): boolean {
  const { claim, scene } = sighting;
  if (scene.telling !== 'plain' || (claim.mood !== 'asserted' && claim.mood !== 'remembered'))
    return false;
  if (!claim.speech) return true;
  const { least, time } = claim.value;
  if (least > OLDEST_IN_EARNEST || (isOfAnother(claim) && time !== 'now')) return false;
  return !mayBeLying(project, sighting);
}

const isOfAnother = ({ speech, subject }: AgeClaim) =>
  !!speech && speech.speaker?.person.name !== subject[0]?.person.name;

/** The years by which an age may miss and still pass. */
function graceOf(claim: AgeClaim, isLoose: boolean): number {
  const { least, most } = claim.value;
  // People guess in round figures at the age of others.
  if (isOfAnother(claim) && (least < most || least % 10 === 0)) return Math.max(1, most / 8);
  return isLoose || (claim.speech && least % 5 === 0) ? 1 : 0;
}

/** Turns "ten years older than Tom" into an age, by Tom's. */
function inYearsOfAge(project: Project, sighting: Sighting<AgeClaim>): Sighting<AgeClaim>[] {
  const { claim, scene } = sighting;
  const { than, least, most } = claim.value;
  if (!than) return [sighting];
  const other = entryOf(project, surePerson(than)?.name ?? '');
  const theirs = other && ageIn(project, other, scene);
  if (!theirs) return [];
  const value = {
    ...claim.value,
    least: Math.max(0, theirs.least + least - 1),
    most: theirs.most + most + 1,
  };
  return [{ ...sighting, claim: { ...claim, value } }];
}

function spansYears(project: Project): boolean {
  const scenes = presentScenes(project);
  return (scenes.at(-1)?.date.last ?? Infinity) - (scenes[0]?.date.first ?? 0) > DAYS_A_YEAR;
}

function rulingOn(
  project: Project,
  { claim, scene }: Sighting<AgeClaim>,
  name: string,
): Ruling<Citation> {
  const character = entryOf(project, name);
  const known = character && ageIn(project, character, scene);
  if (!known) return undefined;
  // The doubt over a birthday is grace enough. A single figure that no date fixes gets a year.
  const isLoose = known.rough && (known.least === known.most || spansYears(project));
  const grace = graceOf(claim, isLoose);
  const agrees = yearsOff(claim.value, known, isEarlierAge(claim, known)) <= grace;
  // An age that they may once have been says nothing for them, or against another.
  const isMoot =
    agrees && yearsOff(claim.value, known, false) > grace && claim.value.time === 'either';
  return isMoot ? undefined : { agrees, fact: known.fact };
}

/** A name leaves no doubt of who is meant. */
const NAMED = 0.98;

/** A slip is within this factor of the right age. Where it is sure who is meant, its square is allowed. */
const FURTHEST_SLIP = 1.6;

/** "He" is probably somebody else where the age is far from his, or is the very one that canon gives another. */
function isAnothersAge(project: Project, { sighting, person, verdict }: Testimony<AgeClaim>) {
  const { subject, value, speech } = sighting.claim;
  if (verdict !== 'disagrees' || (subject[0]?.confidence ?? 0) >= NAMED) return false;
  const character = entryOf(project, person.name);
  const known = (character && ageIn(project, character, sighting.scene)) ?? value;
  const factor = Math.max(value.least / known.most, known.least / value.most);
  const isSure = (subject[0]?.confidence ?? 0) >= BEYOND_DOUBT;
  if (factor > FURTHEST_SLIP ** (isSure ? 2 : 1)) return true;
  const near = peopleNear(sighting, Infinity).filter(({ sex }) => !sex || sex === person.sex);
  const isTheirs = ({ age }: AgeFact) => age.least === value.least && age.most === value.most;
  return project.canon.characters
    .filter(({ name }) => name !== person.name && (speech ?? near.some((one) => one.name === name)))
    .some((other) => agesOf(project, other).some(isTheirs));
}

const weighed = perItem((project, told: Sighting<AgeClaim>) =>
  (isInEarnest(project, told) ? inYearsOfAge(project, recognised(project, told)) : [])
    .flatMap((sighting) => weighDescription(sighting, (name) => rulingOn(project, sighting, name)))
    .map((said): Testimony<AgeClaim> =>
      isAnothersAge(project, said) || isAgeless(entryOf(project, said.person.name))
        ? { ...said, verdict: 'unsure' }
        : said,
    ),
);

/** Every age in the narration, and each that a speaker gives in earnest, weighed against canon. */
export const ageTestimony = memoised((project: Project): Testimony<AgeClaim>[] =>
  sightings
    .ages(project)
    .flatMap((sighting) => weighed(project, sighting))
    .filter(
      ({ sighting: { claim }, verdict }) =>
        verdict === 'disagrees' ||
        (verdict === 'agrees' && claim.value.time === 'either') ||
        !isEarlierAge(claim),
    ),
);
