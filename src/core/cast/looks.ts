import type { Character } from '../project/canon';
import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { isWithin } from '../prose/claims/people/body';
import type { LookClaim } from '../prose/claims/people/features';
import { type Feature, isGrey, type Look, looksAgree } from '../prose/claims/people/scales';
import { groupedBy } from '../text/grouping';
import { memoised } from '../text/memo';
import { FULL_GROWN, mayHaveAged, NEARLY_GROWN } from './ageing';
import { ageIn, yearsIntoStory } from './ages';
import { canDifferBy, inchesOf } from './heights';
import { isSaidInEarnest } from './looks-in-talk';
import { recognised } from './recognition';
import { hurtsIn } from './marks';
import { daysSince, isLongAgo, placeOf } from './moments';
import { changesShape } from './natures';
import { type Citation, citing, entryOf, notesOn, perCharacter, type ReadNote } from './notes';
import {
  BEYOND_DOUBT,
  isNarratedOrRecalled,
  type Ruling,
  settled,
  type Sighting,
  sightings,
  surePerson,
  type Testimony,
} from './sightings';
import { weighDescription } from './descriptions';
import { holdsIn, type Timing, timingAt } from './timing';
import { fromBook, perItem, rangeOf, sentenceOf } from '../prose';
import { nounAfter } from '../prose/claims/people/described';
import { valuesIn } from '../prose/claims/people/values';
import { wordAt } from '../prose/claims/people/vocabulary';
import type { TokenRange } from '../prose/reading';

export interface LookFact extends Citation {
  feature: Feature;
  look: Look;
  timing: Timing;
}

export const FEATURE_LABELS: Record<Feature, string> = {
  hair: 'Hair',
  length: 'Hair length',
  texture: 'Hair texture',
  fullness: 'Hair thickness',
  eyes: 'Eyes',
  skin: 'Skin',
  complexion: 'Complexion',
  tooth: 'False tooth',
  beard: 'Facial hair',
  beardColour: 'Beard',
  height: 'Height',
  build: 'Build',
  hand: 'Handedness',
  sight: 'Sight',
  glasses: 'Glasses',
  coat: 'Coat',
};

/** That somebody has hair at all is worth saying only against a bald head. */
const isBareHair = ({ manner, points }: Look) => manner === 'implied' && points.length === 3;

/** "Brown at home, red on the stage, and black in the last act": the later colours are allowed too. */
function alternativesTo(fact: LookFact, note: ReadNote): LookFact[] {
  const { reading, looks } = note;
  const { feature } = fact;
  const own = looks.find(({ range }) => range.start + note.line.span.start === fact.span.start);
  if (!own || (feature !== 'hair' && feature !== 'beardColour')) return [];
  const { to } = sentenceOf(reading, own.tokens.from);
  const opensItem = ({ from }: TokenRange) =>
    /^(,|and|or|then|later)$/.test(wordAt(reading, from - 1));
  const isOfNothingElse = ({ to: end }: TokenRange) =>
    nounAfter(reading, end) === undefined &&
    !looks.some(
      ({ property, tokens }) =>
        property === 'eyes' && tokens.from > own.tokens.from && tokens.from < end,
    );
  return valuesIn(reading, feature, { from: own.tokens.to, to })
    .filter((value) => opensItem(value) && isOfNothingElse(value))
    .filter(({ from }) => !looks.some(({ tokens }) => tokens.from <= from && from < tokens.to))
    .map((value) => ({
      ...fact,
      ...citing(note, rangeOf(reading, value)),
      look: { points: value.points, manner: 'partial' },
    }));
}

export const looksOf = perCharacter((project, character): LookFact[] =>
  notesOn(project, character).flatMap((note) =>
    note.looks
      .filter(
        ({ subject, mood, value }) =>
          subject[0]?.person.name === character.name && mood !== 'negated' && !isBareHair(value),
      )
      .map(({ property, value, range, tokens }) => ({
        ...citing(note, range),
        feature: property,
        look: value,
        timing: timingAt(project, note.reading, tokens.from, value.manner === 'changed'),
      }))
      .flatMap((fact) => [fact, ...alternativesTo(fact, note)]),
  ),
);

/** For this long a dye or a cut hides what was there before. After that it may have grown out. */
const DAYS_A_CHANGE_SHOWS = 21;

function supersedes(change: LookFact, earlier: LookFact, scene: Scene): boolean {
  const { from, until, lasting } = change.timing;
  if (!from || change.look.manner === 'partial' || holdsIn(change.timing, scene) !== 'yes')
    return false;
  if (change.line === earlier.line && change.span.start < earlier.span.start) return false;
  const since = earlier.timing.from;
  if (since && (!from.scene || placeOf(from.scene, since) !== 'after')) return false;
  const days = daysSince(from, scene);
  const chapters = (scene.chapter ?? Infinity) - (from.chapter ?? 0);
  const isFresh = days === undefined ? chapters <= 1 : days <= DAYS_A_CHANGE_SHOWS;
  return lasting || isFresh || (!until && isGrey(change.look));
}

/** What canon allows of a feature in a scene, with what surely holds first. Empty if nothing surely does. */
export function looksIn(
  project: Project,
  character: Character,
  feature: Feature,
  scene: Scene,
): LookFact[] {
  const facts = looksOf(project, character).filter((fact) => fact.feature === feature);
  const allowed = facts.filter(
    (fact) =>
      holdsIn(fact.timing, scene) !== 'no' &&
      (!fact.timing.bygone || scene.flashback) &&
      !facts.some((other) => supersedes(other, fact, scene)),
  );
  const isFirm = (fact: LookFact) =>
    fact.look.manner !== 'partial' && holdsIn(fact.timing, scene) === 'yes';
  // A dye that canon does not say lasts is allowed ever after, but is likely only for a while.
  const isRecent = ({ timing: { from, until } }: LookFact) => !!from && !!until;
  // "Bleaches it white in chapter 2; it comes back brown": the later word holds once that chapter is over.
  const lateness = ({ timing: { from }, span }: LookFact) =>
    from && placeOf(scene, from) === 'after' ? span.start : 0;
  const isOneTelling = (a: LookFact, b: LookFact) =>
    a.line === b.line && !!a.timing.from && !!b.timing.from;
  const firm = allowed
    .filter(isFirm)
    .sort(
      (a, b) =>
        Number(isRecent(b)) - Number(isRecent(a)) ||
        (isOneTelling(a, b) ? lateness(b) - lateness(a) : 0),
    );
  return firm.length > 0 ? [...firm, ...allowed.filter((fact) => !isFirm(fact))] : [];
}

/** The changes that the prose itself tells of, by person and feature: a dye, a shave, a wig. */
const changesTold = memoised((project: Project) => {
  const changes = new Map<string, Sighting<LookClaim>[]>();
  for (const sighting of sightings.looks(project)) {
    const { subject, property, value, mood } = sighting.claim;
    if (value.manner !== 'changed' || mood === 'negated') continue;
    for (const { person } of subject.slice(0, 2)) {
      const key = `${person.name} ${property}`;
      changes.set(key, [...(changes.get(key) ?? []), sighting]);
    }
  }
  return changes;
});

/** The prose has told, after `since` and by this scene, of a change that would explain what it now says. */
export const isToldChange = fromBook(
  (
    project: Project,
    name: string,
    { claim, scene }: Sighting<LookClaim>,
    since?: Scene,
  ): boolean => {
    const told = (changesTold(project).get(`${name} ${claim.property}`) ?? []).filter(
      (change) => change.scene.order <= scene.order && change.scene.order >= (since?.order ?? 0),
    );
    return told.some(
      (change) =>
        change.scene !== since && looksAgree(claim.property, change.claim.value, claim.value),
    );
  },
);

const LIFELONG: readonly Feature[] = ['eyes', 'hand'];
/** Said of anybody in passing, and so worth keeping only where canon has a word on it. */
const INCIDENTAL: readonly Feature[] = ['coat', 'sight', 'complexion'];

/** Anybody writes with the other hand while canon, or the prose so far, gives them a bad arm. */
function hasHurtArm(project: Project, character: Character, scene: Scene): boolean {
  const isTold = sightings
    .marks(project)
    .some(
      ({ claim: { subject, value }, scene: { order } }) =>
        order <= scene.order &&
        value.kind === 'injury' &&
        isWithin(value.part, 'arm') &&
        subject[0]?.person.name === character.name,
    );
  return isTold || hurtsIn(project, character, scene).length > 0;
}

/** "A head taller than me" is held to the heights of both. A child's may be any. */
function rulingOnComparison(
  project: Project,
  { claim, scene }: Sighting<LookClaim>,
  name: string,
): Ruling<LookFact> {
  const { than } = claim.value;
  const pair = [
    claim.subject.find(({ person }) => person.name === name)?.person,
    surePerson(settled(than?.other ?? [])),
  ];
  const [own, other] = pair.map((person) => {
    const character = person && entryOf(project, person.name);
    if (!character || isLongAgo(project, scene)) return undefined;
    const facts = looksIn(project, character, 'height', scene);
    const looks = facts.map(({ look }) => look);
    const isGrowing = (ageIn(project, character, scene)?.most ?? FULL_GROWN) < NEARLY_GROWN;
    return isGrowing && !looks.some(({ inches }) => inches)
      ? undefined
      : { facts, inches: inchesOf(looks, person) };
  });
  const [fact] = own?.facts ?? [];
  if (!than || !own || !other || !fact || claim.value.past) return undefined;
  return canDifferBy(own.inches, other.inches, than.inches) ? undefined : { agrees: false, fact };
}

function rulingOn(project: Project, sighting: Sighting<LookClaim>, name: string): Ruling<LookFact> {
  const character = entryOf(project, name);
  const { claim, scene } = sighting;
  if (claim.value.than) return rulingOnComparison(project, sighting, name);
  const facts = character ? looksIn(project, character, claim.property, scene) : [];
  const isShorn = character && claim.property === 'length' && claim.value.points.join() === 'bald';
  const first = facts[0] ?? (isShorn ? looksIn(project, character, 'hair', scene)[0] : undefined);
  if (!character || !first) return undefined;
  const fitting = facts.find(({ look }) => looksAgree(claim.property, look, claim.value));
  if (fitting) return { agrees: true, fact: fitting };
  const { past } = claim.value;
  const years = past
    ? -Infinity
    : (yearsIntoStory(project, scene) ?? (isLongAgo(project, scene) ? -Infinity : 0));
  const age = ageIn(project, character, scene)?.least;
  const isExplained =
    changesShape(character) ||
    (past === 'youth' && !LIFELONG.includes(claim.property)) ||
    isToldChange(project, name, sighting, first.timing.from?.scene) ||
    mayHaveAged(claim.property, first.look, claim.value, years, age) ||
    (claim.property === 'hand' &&
      claim.value.manner === 'implied' &&
      hasHurtArm(project, character, scene));
  return isExplained ? undefined : { agrees: false, fact: first };
}

/** A slip is of one thing. A doubtful portrait that is wrong in two of these is of somebody else. */
const TRAITS = [/^(hair|length|texture)$/, /^eyes$/, /^(height|build)$/, /^beard/];

function withoutStrangers(testimony: readonly Testimony<LookClaim, LookFact>[]) {
  const portraitOf = ({ person, sighting: { scene, reading, claim } }: Testimony) =>
    `${person.name} ${scene.id} ${sentenceOf(reading, claim.tokens.from).paragraph}`;
  const faults = groupedBy(
    testimony.filter(
      ({ fact, sighting: { claim } }) =>
        fact?.feature === claim.property && !looksAgree(claim.property, fact.look, claim.value),
    ),
    portraitOf,
  );
  return testimony.map((said): Testimony<LookClaim, LookFact> => {
    const wrong = faults.get(portraitOf(said)) ?? [];
    const traits = TRAITS.filter((trait) =>
      wrong.some(({ sighting }) => trait.test(sighting.claim.property)),
    );
    const isDoubtful = (said.sighting.claim.subject[0]?.confidence ?? 0) < BEYOND_DOUBT;
    // If the colour of the hair makes it somebody else's, so are its curls.
    const isAnothers = traits.length > 1 || wrong.some(({ verdict }) => verdict === 'unsure');
    return isDoubtful && isAnothers ? { ...said, verdict: 'unsure' } : said;
  });
}

const weighed = perItem((project, said: Sighting<LookClaim>) => {
  const { manner } = said.claim.value;
  if (manner !== 'stated' && manner !== 'implied') return [];
  if (!isNarratedOrRecalled(said) && !isSaidInEarnest(project, said)) return [];
  const sighting = recognised(project, said);
  return weighDescription(sighting, (name) => rulingOn(project, sighting, name));
});

/** Every description in the narration, and each colour given in earnest talk, weighed against canon. */
export const lookTestimony = memoised((project: Project): Testimony<LookClaim, LookFact>[] =>
  withoutStrangers(
    sightings
      .looks(project)
      .flatMap((sighting) => weighed(project, sighting))
      .filter(
        ({
          sighting: {
            claim: { value, property, speech },
          },
          verdict,
        }) =>
          verdict === 'disagrees' ||
          !(
            isBareHair(value) ||
            value.than ||
            value.past ||
            ((speech ?? INCIDENTAL.includes(property)) && verdict !== 'agrees')
          ),
      ),
  ),
);
