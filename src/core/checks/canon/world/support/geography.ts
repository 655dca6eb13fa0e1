import type { Project } from '../../../../project/project';
import {
  fromNotes,
  nounPhraseAt,
  perScene,
  readingOf,
  sentenceOf,
  textOf,
} from '../../../../prose';
import {
  type PlaceClaim,
  placeClaimsIn,
  type Situation,
} from '../../../../prose/claims/world/geography';
import { thingWords } from '../../../../prose/claims/world/details/thing-words';
import { placesAreApart } from '../../../../prose/claims/world/gazetteer';
import {
  around,
  isCapitalised,
  isTagged,
  isWord,
  personAt,
  skipping,
} from '../../../../prose/claims/world/tokens';
import { cue } from '../../../../prose/claims/world/vocabulary';
import type { Reading } from '../../../../prose/reading';
import { memoised } from '../../../../text/memo';
import { folded } from '../../../../text/wording';
import { type Note, notesOf } from './notes';
import { isSetAt, placesNamedIn, referencesAt, thingAt } from './references';
import { plainScenes, type ReadScene, type Sighting } from './sightings';

/** A claim about a place, with its places named. */
export interface Located {
  claim: PlaceClaim;
  place: string;
  /** The place that a bearing or a distance is taken from. */
  from: string | undefined;
}

export type PlaceFact = Located & { note: Note };
export type PlaceSighting = Located & Sighting;

function placeAt(
  project: Project,
  reading: Reading,
  index: number | undefined,
): string | undefined {
  if (index === undefined) return undefined;
  const thing = thingAt(project, reading, index);
  if (thing) return thing.name;
  const token = reading.tokens[index];
  const isSort = [thingWords.buildings, thingWords.landforms, cue.settlements].some((words) =>
    words.has(token),
  );
  if (isSort && !isCapitalised(reading, index) && isWord(reading, index - 1, 'the'))
    return `the ${token?.word}`;
  if (!isTagged(reading, index, 'PROPN') || personAt(reading, index)?.inCanon) return undefined;
  const isPart = (at: number) => isTagged(reading, at, 'PROPN') && isCapitalised(reading, at);
  return textOf(reading, { from: skipping(index, -1, isPart) + 1, to: skipping(index, 1, isPart) });
}

function fromOf(project: Project, reading: Reading, { property, value }: PlaceClaim) {
  return property === 'bearing' || property === 'distance'
    ? placeAt(project, reading, value.from)
    : undefined;
}

export const samePlace = (a: string | undefined, b: string | undefined) =>
  a !== undefined &&
  b !== undefined &&
  folded(a).replace(/^the /, '') === folded(b).replace(/^the /, '');

export const placeFactsOf = fromNotes((project: Project): readonly PlaceFact[] =>
  notesOf(project).flatMap((note) => {
    const { reading, entry, home } = note;
    return placeClaimsIn(reading).flatMap((claim) => {
      // A note's first word has a capital whether or not it is a name.
      const isName =
        claim.subject !== undefined &&
        isTagged(reading, claim.subject, 'PROPN') &&
        (sentenceOf(reading, claim.subject).from < claim.subject ||
          isTagged(reading, claim.subject + 1, 'AUX', 'VERB') ||
          thingAt(project, reading, claim.subject) !== undefined);
      const isNearness =
        claim.property === 'situation' && ['near', 'in'].includes(claim.value.feature);
      if (
        isNearness &&
        home !== 'place' &&
        thingAt(project, reading, claim.subject ?? -1)?.kind !== 'place'
      )
        return [];
      const isOwn = !isName;
      const isMeasured = claim.property === 'distance' || claim.property === 'bearing';
      const isOpening =
        reading.tokens[claim.at]?.sentence === 0 ||
        claim.subject === undefined ||
        isWord(reading, claim.subject, 'it');
      const own =
        home === 'place' && isOwn && isOpening && !/signific/i.test(note.line.label)
          ? entry?.name
          : undefined;
      const place =
        own ??
        (isName
          ? placeAt(project, reading, claim.subject)
          : (thingAt(project, reading, claim.subject ?? -1)?.name ??
            (isMeasured && !isCapitalised(reading, claim.subject ?? -1)
              ? placeAt(project, reading, claim.subject)
              : undefined)));
      return place && claim.mood === 'asserted'
        ? { claim, note, place, from: fromOf(project, reading, claim) }
        : [];
    });
  }),
);

/** "The town" is where the scene is set, and "the river" is that of the one place it speaks of. */
function placeUnderstood(project: Project, { scene, reading }: ReadScene, claim: PlaceClaim) {
  const { subject, property, value, at } = claim;
  const isTown =
    subject !== undefined &&
    cue.settlements.has(reading.tokens[subject]) &&
    isWord(reading, nounPhraseAt(reading, subject)?.from ?? -1, 'the');
  const isItsRiver = subject === undefined && property === 'situation' && value.feature === 'river';
  if (!isTown && !isItsRiver) return undefined;
  const setting = project.canon.world.places.filter(({ name }) => isSetAt(scene, name));
  const candidates = setting.length > 0 ? setting : placesNamedIn(project, reading, at);
  const fitting = isTown
    ? candidates.filter(({ name }) =>
        referencesAt(project, reading, subject).some(({ thing }) => thing.name === name),
      )
    : candidates;
  return fitting.length === 1 ? fitting[0]?.name : undefined;
}

/** "The road south to Rye" starts where the scene is set. */
function startOf(
  project: Project,
  { scene }: ReadScene,
  { property, value }: PlaceClaim,
  place: string,
) {
  if ((property !== 'bearing' && property !== 'distance') || value.from !== undefined)
    return undefined;
  const [setting, another] = project.canon.world.places.filter(({ name }) => isSetAt(scene, name));
  return another || samePlace(setting?.name, place) ? undefined : setting?.name;
}

export const placeSightingsIn = perScene((project, scene): PlaceSighting[] => {
  const read = { scene, reading: readingOf(project, scene) };
  return placeClaimsIn(read.reading).flatMap((claim) => {
    // "Still four miles to go" is where a traveller has got to.
    const isUnderway =
      claim.property === 'distance' &&
      thingWords.underway.firstIn(read.reading, around(read.reading, claim.at, 3));
    if (claim.speech || isUnderway) return [];
    const place =
      placeUnderstood(project, read, claim) ?? placeAt(project, read.reading, claim.subject);
    if (!place || claim.mood === 'imagined' || claim.mood === 'negated') return [];
    const from = fromOf(project, read.reading, claim) ?? startOf(project, read, claim, place);
    return { ...read, range: claim.range, claim, place, from };
  });
});

export const placeSightingsOf = memoised((project: Project): readonly PlaceSighting[] =>
  plainScenes(project).flatMap(({ scene }) => placeSightingsIn(project, scene)),
);

/** Distances are told loosely: "a good ten miles" may be eight or twelve. */
const TOLERANCE = { exact: 1.2, rough: 1.5 };

function sameSituation(ours: Situation['value'], theirs: Situation['value']): boolean | undefined {
  const areLoose = [ours, theirs].every(({ feature }) => feature === 'near' || feature === 'in');
  if (!areLoose)
    return ours.feature === theirs.feature ? samePlace(ours.name, theirs.name) : undefined;
  if (samePlace(ours.name, theirs.name)) return true;
  // A house may be in one place and near another, or in a town that we do not know to be in a county.
  const isAlike = ours.feature === theirs.feature;
  const areApart = placesAreApart(ours.name, theirs.name) ?? (isAlike && ours.feature === 'near');
  return areApart && isAlike ? false : undefined;
}

/** How one claim stands to another: undefined if they are not about the same thing. */
export function agreement(ours: Located, theirs: Located): boolean | undefined {
  const [a, b] = [ours.claim, theirs.claim];
  const isSame = samePlace(ours.place, theirs.place);
  const isForward = isSame && samePlace(ours.from, theirs.from);
  const isBackward = samePlace(ours.place, theirs.from) && samePlace(ours.from, theirs.place);
  if (a.property === 'shore' && b.property === 'shore')
    return isSame ? a.value === b.value : undefined;
  if (a.property === 'bearing' && b.property === 'bearing' && (isForward || isBackward)) {
    const turn = Math.abs(a.value.degrees - b.value.degrees - (isBackward ? 180 : 0)) % 360;
    return Math.min(turn, 360 - turn) < 90;
  }
  // With no starting point, only the very opposite is surely wrong.
  if (a.property === 'bearing' && b.property === 'bearing' && isSame && a.value.from === undefined)
    return Math.abs(Math.abs(a.value.degrees - b.value.degrees) - 180) <= 45 ? false : undefined;
  if (a.property === 'distance' && b.property === 'distance') {
    const isFromHome =
      isSame &&
      a.value.from === undefined &&
      (ours.from === undefined || theirs.from === undefined || /^the /.test(theirs.from));
    if (!isForward && !isBackward && !isFromHome) return undefined;
    const ratio = a.value.metres / b.value.metres;
    const tolerance = a.value.rough || b.value.rough ? TOLERANCE.rough : TOLERANCE.exact;
    return Math.max(ratio, 1 / ratio) <= tolerance;
  }
  if (a.property === 'situation' && b.property === 'situation' && isSame)
    return sameSituation(a.value, b.value);
  return undefined;
}
