import type { Project } from '../../../../../project/project';
import { fromBook, positionsOf, sentenceOf, stancesAt } from '../../../../../prose';
import { detailsIn } from '../../../../../prose/claims/world/details';
import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import { numeralsIn } from '../../../../../prose/claims/world/figures';
import { originsIn } from '../../../../../prose/claims/world/origins';
import {
  anyAgree,
  PROPERTIES,
  type Quality,
  qualityOf,
} from '../../../../../prose/claims/world/qualities';
import { positionsOfTerm } from '../../../../../prose/claims/world/terms';
import {
  around,
  indexesIn,
  isGiven,
  isTagged,
  isWord,
  skipping,
  wordAt,
} from '../../../../../prose/claims/world/tokens';
import { memoised } from '../../../../../text/memo';
import type { Range } from '../../../../../text/source';
import { agreement, placeFactsOf, type PlaceSighting, placeSightingsIn } from '../geography';
import { type Note, notesByEntry } from '../notes';
import { plainScenes } from '../sightings';
import { sharedHosts } from './evidence';
import { isOneOff } from './one-offs';
import { isOfSomethingElse } from './others';
import { agree, areAlternatives, slotOf } from './slots';
import { type Fact, isFact, type Telling, type Told } from './tellings';

const REACH = { quality: 6, other: 25, factor: 8 };

/** The sentence paints the thing or replaces it. */
export function isChanging({ reading, detail }: Telling): boolean {
  if (slotOf(detail).family !== 'quality') return false;
  const { from, to } = around(reading, detail.words.from, 12);
  const start =
    skipping(detail.words.from, -1, (on) => on >= from && wordAt(reading, on) !== ';') + 1;
  const end = skipping(detail.words.from, 1, (on) => on < to && wordAt(reading, on) !== ';');
  const at = thingWords.changing.firstIn(reading, { from: start, to: end })?.from;
  if (at === undefined || isWord(reading, at - 1, '-', 'a', 'the', 'its')) return false;
  if (wordAt(reading, at) === 'paint') return isTagged(reading, at, 'VERB');
  // "Was painted red" only says what colour it is.
  return (
    wordAt(reading, at) !== 'painted' ||
    !isWord(reading, at - 1, 'was', 'is', 'were', 'are', ',', 'all', 'and')
  );
}

/** How a thing looks is taken only from the narration. */
export const isOnlySpoken = ({ detail }: Telling) =>
  slotOf(detail).family === 'quality' && detail.speech !== undefined;

/** The text itself says so, of the thing as it now is, and in no light that tints it. */
export const isPlainlySaid = memoised((told: Told): boolean => {
  const { reading, detail, scene } = told;
  const { property, words, count } = detail;
  if (isOneOff(told)) return false;
  if (slotOf(detail).family === 'quality') {
    if (isChanging(told) || (property === 'colour' && scene.flashback)) return false;
    // What is said in passing is out of reach of a denial some way back.
    const isDenied =
      thingWords.denying.firstIn(reading, { from: words.from - REACH.quality, to: words.from }) !==
      undefined;
    const isInPassing =
      !detail.predicated &&
      (detail.mood === 'remembered' || (detail.mood === 'negated' && !isDenied));
    return detail.mood === 'asserted' || isInPassing;
  }
  if (scene.flashback) return false;
  if (
    property === 'date' ||
    property === 'serial number' ||
    (property === 'name' && detail.frame !== 'firm') ||
    /^(?:asserted|remembered)$/.test(detail.mood)
  )
    return true;
  // "There should be nine" and "all nine would go" still say how many there are.
  const stances = stancesAt(reading, words.from);
  const isForeseen = stances.every((stance) => /^(?:condition|future|wish|hearsay)$/.test(stance));
  if (property === 'sum') return isForeseen && !stances.includes('condition');
  return (
    count !== undefined &&
    (isGiven(reading, words.from) ||
      ((count.extent === 'whole' || isWord(reading, words.from - 2, 'can', 'could')) && isForeseen))
  );
});

/** "Red and white", "from Hull to Leith and on to Bergen": the other value is there too. */
function hasItToo({ reading, detail }: Telling, { detail: theirs }: Telling): boolean {
  const isQuality = PROPERTIES.some((property) => property === detail.property);
  const { from, to } = around(reading, detail.words.from, isQuality ? REACH.quality : REACH.other);
  if (!isQuality)
    return detailsIn(reading).some(
      (near) =>
        near.words.from >= from &&
        near.words.to <= to &&
        near.property === detail.property &&
        agree(near, theirs),
    );
  return indexesIn({ from, to }).some((at) => {
    const values = qualityOf(reading.tokens[at])?.[detail.property as keyof Quality] ?? [];
    return (
      anyAgree(values, theirs.value as string[]) && !anyAgree(values, detail.value as string[])
    );
  });
}

/** Two hundred a week for three weeks is six hundred. */
function isProduct(told: Telling, other: Telling): boolean {
  const ratio = Number(told.detail.value) / Number(other.detail.value);
  const hasFactor = ({ reading, detail: { words } }: Telling) =>
    numeralsIn(reading).some(
      ({ from, value }) =>
        from !== words.from &&
        Math.abs(from - words.from) < REACH.factor &&
        [ratio, 1 / ratio].includes(value),
    );
  return slotOf(told.detail).family === 'count' && (hasFactor(told) || hasFactor(other));
}

/** "The family has the east wing, and guests the west": the second value needs no noun of its own. */
function isInLine({ reading, detail }: Fact, told: Told): boolean {
  const { value, words } = told.detail;
  if (slotOf(detail).family !== 'detail' || typeof value === 'number') return false;
  const { from, to } = sentenceOf(reading, detail.words.from);
  const isWordOfIt = (at: number) => at >= detail.words.from && at < detail.words.to;
  return (
    words.to === words.from + 1 &&
    positionsOf(reading, [wordAt(told.reading, words.from)]).some(
      (at) => at >= from && at < to && !isWordOfIt(at),
    )
  );
}

/** Canon gives the passage's value too, in the same line or entry: a brass clasp on a leather book. */
function isAlsoIn(project: Project, fact: Fact, told: Told): boolean {
  const { note, reading, detail } = fact;
  const { from, to } = sentenceOf(reading, detail.words.from);
  const word = wordAt(told.reading, told.detail.words.from);
  const isSaidAgain = (near: Note) =>
    note.entry !== undefined &&
    slotOf(detail).family === 'quality' &&
    positionsOf(near.reading, [word]).some((at) => isWord(near.reading, at - 1, 'be'));
  if (isInLine(fact, told)) return true;
  return (note.entry ? (notesByEntry(project).get(note.entry) ?? []) : [note]).some(
    (near) =>
      // "The ones that he gives away are silver."
      isSaidAgain(near) ||
      detailsIn(near.reading).some(
        (one) =>
          one.property === detail.property &&
          (note.entry !== undefined || (one.words.from >= from && one.words.to <= to)) &&
          areAlternatives(one, told.detail) &&
          agree(one, told.detail) &&
          !agree(one, detail) &&
          // A shingled spire does not make a timber church.
          (one.property !== 'material' ||
            one.subject === undefined ||
            wordAt(near.reading, one.words.from) === word),
      ),
  );
}

/** Birthplaces, and where one named place lies from another, are judged by rules of their own. */
function isLeftToOthers(
  project: Project,
  { reading, range, scene }: Told,
  other: Fact | Told,
): boolean {
  if (slotOf(other.detail).family === 'quality') return false;
  const isHere = (one: { range: Range }) => one.range.start === range.start;
  const isJudged = (sighting: PlaceSighting) =>
    isFact(other)
      ? placeFactsOf(project).some((fact) => agreement(sighting, fact) !== undefined)
      : sighting.claim.property === 'distance' && sighting.claim.value.from !== undefined;
  return (
    (isFact(other) && originsIn(reading).some(isHere)) ||
    placeSightingsIn(project, scene).some((sighting) => isHere(sighting) && isJudged(sighting))
  );
}

/** What two tellings themselves show of being no slip, however surely they are of one thing. */
export function areExcused(project: Project, told: Told, other: Fact | Told): boolean {
  if (hasItToo(told, other) || isProduct(told, other) || !isPlainlySaid(told)) return true;
  // "The five that remained" were once more.
  const hasDwindled =
    told.detail.property === 'count' &&
    told.detail.value < other.detail.value &&
    thingWords.remaining.firstIn(told.reading, around(told.reading, told.detail.words.from, 4));
  if (hasDwindled) return true;
  const isExplained = isFact(other)
    ? isOfSomethingElse(told, other) || isAlsoIn(project, other, told)
    : hasItToo(other, told) || !isPlainlySaid(other);
  return isExplained || isLeftToOthers(project, told, other);
}

const A_WEEK = 7;

/** A stay that is still going on is longer in each later scene. */
export function hasGoneOn(project: Project, { scene, detail }: Told, fact: Fact): boolean {
  const [found, days] = [Number(detail.value), Number(fact.detail.value)];
  if (detail.property !== 'length of time' || days <= A_WEEK || found < days) return false;
  const start = project.scenes.find(({ date, flashback }) => date && !flashback)?.date;
  const passed =
    start && scene.date ? scene.date.last - start.first : scene.order > 0 ? days / 2 : 0;
  return found - passed <= days * 1.15;
}

/** Between two scenes a thing may be replaced, a count may fall, and a traveller moves on. */
export const hasChanged = fromBook((project: Project, told: Told, other: Told): boolean => {
  const { reading, detail, scene } = told;
  const { family } = slotOf(detail);
  if (family === 'count')
    return (
      thingWords.recounting.firstIn(reading, around(reading, detail.words.from, 8)) !== undefined
    );
  // "He cut his right hand" is a new injury.
  if (detail.property === 'injured side')
    return (
      thingWords.injuries.has(reading.tokens[detail.words.from - 2]) &&
      isTagged(reading, detail.words.from - 3, 'PRON', 'PROPN', 'CCONJ')
    );
  if (family !== 'quality') return detail.frame === 'to';
  const noun = sharedHosts(told, other)[0]?.[0].key ?? '';
  const [first = 0, last = 0] = [scene.order, other.scene.order].sort((a, b) => a - b);
  return plainScenes(project).some(
    (read) =>
      read.scene.order >= first &&
      read.scene.order <= last &&
      positionsOfTerm(read.reading, noun).some((at) =>
        thingWords.kept.firstIn(read.reading, { from: at - 2, to: at }),
      ),
  );
});
