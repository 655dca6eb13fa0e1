import type { Project } from '../../../../../project/project';
import { positionsOf, stancesAt, textOf } from '../../../../../prose';
import { detailsIn } from '../../../../../prose/claims/world/details';
import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import { numeralsIn } from '../../../../../prose/claims/world/figures';
import { anyAgree, qualityOf, type Quality } from '../../../../../prose/claims/world/qualities';
import { originsIn } from '../../../../../prose/claims/world/origins';
import { positionsOfTerm } from '../../../../../prose/claims/world/terms';
import type { Reading } from '../../../../../prose/reading';
import { notesOf } from '../notes';
import { plainScenes, type ReadScene } from '../sightings';
import {
  around,
  indexesIn,
  isCapitalised,
  isGiven,
  isTagged,
  isWord,
  wordAt,
} from '../../../../../prose/claims/world/tokens';
import { bestOf, groupedBy } from '../../../../../text/grouping';
import { memoised } from '../../../../../text/memo';
import type { Range } from '../../../../../text/source';
import { agreement, placeFactsOf, type PlaceSighting, placeSightingsOf } from '../geography';
import { type Evidence, evidenceOf, sharedHost, totalOf } from './evidence';
import { agree, areAlternatives, slotOf } from './slots';
import { type Fact, factsOf, isFact, type Telling, type Told, toldIn } from './tellings';

/** A passage that gives something another value than canon, or another passage, does. */
export interface Conflict<Other extends Fact | Told = Fact | Told> {
  told: Told;
  other: Other;
  /** The passages that bear the other out. */
  witnesses: readonly Told[];
  evidence: Evidence;
}

export const ENOUGH = 5.25;

/** The sentence paints the thing or replaces it. */
function isChanging({ reading, detail }: Telling): boolean {
  const change = thingWords.changing.firstIn(reading, around(reading, detail.words.from, 14));
  if (
    !change ||
    wordAt(reading, change.from - 1) === '-' ||
    (wordAt(reading, change.from) === 'paint' && !isTagged(reading, change.from, 'VERB'))
  )
    return false;
  // "Was painted red" only says what colour it is.
  return !(
    wordAt(reading, change.from) === 'painted' &&
    isWord(reading, change.from - 1, 'was', 'is', 'were', 'are', ',', 'all', 'and')
  );
}

/** The text itself says so, of the thing as it now is, and in no light that tints it. */
export function isPlainlySaid(told: Told): boolean {
  const { reading, detail, scene } = told;
  const { property, words, count } = detail;
  if (slotOf(detail).family === 'quality') {
    if (
      detail.speech ||
      isChanging(told) ||
      (detail.mood !== 'asserted' && (detail.mood !== 'remembered' || detail.predicated))
    )
      return false;
    const isTinted =
      detail.predicated &&
      (thingWords.tinting.firstIn(reading, around(reading, words.from, 10)) ??
        thingWords.turning.has(reading.tokens[words.from - 1]));
    return property !== 'colour' || (!scene.flashback && !isTinted);
  }
  if (scene.flashback) return false;
  if (
    detail.mood === 'asserted' ||
    detail.mood === 'remembered' ||
    property === 'date' ||
    property === 'name'
  )
    return true;
  // "There should be nine" and "all nine would go" still say how many there are.
  const isForeseen = stancesAt(reading, words.from).every((stance) =>
    /^(?:condition|future|wish|hearsay)$/.test(stance),
  );
  if (property === 'sum')
    return isForeseen && !stancesAt(reading, words.from).includes('condition');
  return (
    count !== undefined &&
    (isGiven(reading, words.from) || (count.extent === 'whole' && isForeseen))
  );
}

/** "Red and white", "from Hull to Leith and on to Bergen": the other value is there too. */
function hasItToo({ reading, detail }: Telling, other: Telling): boolean {
  const { value } = other.detail;
  const { from, to } = around(
    reading,
    detail.words.from,
    slotOf(detail).family === 'quality' ? 6 : 25,
  );
  const isQuality = (at: number) => {
    const values = qualityOf(reading.tokens[at])?.[detail.property as keyof Quality];
    return (
      values &&
      typeof value !== 'number' &&
      anyAgree(values, value) &&
      !anyAgree(values, detail.value as string[])
    );
  };
  if (slotOf(detail).family === 'quality' && detail.property !== 'floor')
    return indexesIn({ from, to }).some(isQuality);
  return detailsIn(reading).some(
    (near) =>
      near.words.from >= from &&
      near.words.to <= to &&
      near.property === detail.property &&
      agree(near, other.detail),
  );
}

/** Canon gives the passage's value too, in the same line or entry: a brass clasp on a leather book. */
function isAlsoIn(project: Project, fact: Fact, { detail }: Told): boolean {
  return factsOf(project).some(
    (near) =>
      (near.note === fact.note || (near.thing && near.thing === fact.thing)) &&
      near.detail.property === detail.property &&
      areAlternatives(near.detail, detail) &&
      agree(near.detail, detail) &&
      !agree(near.detail, fact.detail),
  );
}

/** Two hundred a week for three weeks is six hundred. */
function isProduct(told: Told, other: Telling): boolean {
  const ratio = Number(told.detail.value) / Number(other.detail.value);
  const hasFactor = ({ reading, detail }: Telling) =>
    numeralsIn(reading).some(
      ({ from, value }) =>
        Math.abs(from - detail.words.from) < 8 &&
        from !== detail.words.from &&
        (value === ratio || value === 1 / ratio),
    );
  return hasFactor(told) || hasFactor(other);
}

function valuesAmong(tellings: readonly Telling[]): number {
  const values: Telling[] = [];
  for (const one of tellings)
    if (!values.some(({ detail }) => agree(detail, one.detail))) values.push(one);
  return values.length;
}

/** The tellings of a property by what they are said of. */
function indexOf<One extends Telling>(tellings: readonly One[]) {
  const keysOf = ({ detail, hosts }: Telling) =>
    slotOf(detail).bound
      ? [...new Set(hosts.map(({ key }) => `${detail.property} ${key}`))]
      : [detail.property];
  const byKey = groupedBy(
    tellings.flatMap((one) => keysOf(one).map((key) => ({ key, one }))),
    ({ key }) => key,
  );
  return (telling: Telling): One[] => {
    const all = keysOf(telling)
      .flatMap((key) => byKey.get(key) ?? [])
      .map(({ one }) => one);
    return [...new Set(all)].filter(
      (one) => one !== telling && areAlternatives(one.detail, telling.detail),
    );
  };
}

/** Between two scenes a thing may be painted or replaced, and a count may fall. */
function hasChanged(project: Project, told: Told, other: Told, kin: readonly Told[]): boolean {
  const { reading, detail, scene } = told;
  const { family } = slotOf(detail);
  if (family === 'count')
    return (
      thingWords.recounting.firstIn(reading, around(reading, detail.words.from, 8)) !== undefined
    );
  // One may go to one place today and another tomorrow.
  if (family !== 'quality')
    return (
      (detail.property === 'place' && detail.frame !== 'from' && !sharedHost(told, other)) ||
      detail.frame === 'to'
    );
  const [first = 0, last = 0] = [scene.order, other.scene.order].sort((a, b) => a - b);
  const noun = sharedHost(told, other)?.[0].key ?? '';
  const isReplacedIn = (read: ReadScene) =>
    positionsOfTerm(read.reading, noun).some((at) =>
      thingWords.kept.firstIn(read.reading, { from: at - 2, to: at }),
    );
  return (
    kin.some(isChanging) ||
    plainScenes(project).some(
      (read) => read.scene.order >= first && read.scene.order <= last && isReplacedIn(read),
    )
  );
}

/** A name that the book uses again, or that canon has anywhere, belongs to something else. */
function isStray(project: Project, { reading, detail, scene }: Told): boolean {
  const word = wordAt(reading, detail.words.to - 1);
  const usesIn = (text: Reading) =>
    positionsOf(text, [word]).filter((at) => isCapitalised(text, at)).length;
  const name = textOf(reading, detail.words);
  return (
    !notesOf(project).some(
      ({ line, entry }) => line.text.includes(name) || entry?.name.includes(name),
    ) && plainScenes(project).every((read) => usesIn(read.reading) <= Number(read.scene === scene))
  );
}

/** What is told more often than this happens again and again, or is of many things. */
const MOST_TELLINGS = 40;

export const weighed = memoised((project: Project) => {
  const [factsLike, toldLike] = [indexOf(factsOf(project)), indexOf(toldIn(project))];
  return toldIn(project).flatMap((told) => {
    const slot = slotOf(told.detail);
    const facts = factsLike(told);
    if (slot.passing && facts.length === 0) return [];
    const peers = toldLike(told).filter((peer) => !slot.bound || sharedHost(told, peer));
    const kin = peers.filter((peer) => (sharedHost(told, peer)?.[1].certainty ?? 0) > 0.8);
    const drifting = slot.passing
      ? []
      : peers.length > MOST_TELLINGS
        ? kin.length > MOST_TELLINGS
          ? []
          : kin
        : peers;
    const differs = (other: Telling) => !agree(told.detail, other.detail);
    const rivals = [...facts, ...drifting.filter(({ scene }) => scene !== told.scene)].filter(
      differs,
    );
    const conflicts = rivals.flatMap((other): Conflict[] => {
      const strangers = kin.filter((peer) => differs(peer) && !agree(peer.detail, other.detail));
      const evidence = evidenceOf(project, told, other, valuesAmong(strangers));
      if (totalOf(evidence) < ENOUGH - 3) return [];
      const isOf = (one: Told, telling: Fact | Told) =>
        totalOf(evidenceOf(project, one, telling, 0));
      const witnesses = peers.filter(
        (peer) =>
          peer !== other && agree(peer.detail, other.detail) && isOf(peer, other) >= ENOUGH - 2,
      );
      // "Pistol" agrees with a Webley and with a Luger, and so bears out neither.
      const allies = [...facts, ...peers].filter(
        (ally) => !differs(ally) && !agree(ally.detail, other.detail),
      );
      const support = Math.max(0, ...allies.filter(isFact).map((ally) => isOf(told, ally)));
      const isListed = isFact(other) && isAlsoIn(project, other, told);
      const again = allies.filter(
        (ally): ally is Told => !isFact(ally) && isOf(told, ally) >= ENOUGH - 3,
      );
      const isRepeated = again.some(({ scene }) => scene !== told.scene);
      if (
        isListed ||
        (slot.family === 'count' && isProduct(told, other)) ||
        support > Math.min(ENOUGH + 2, totalOf(evidence) - 2) ||
        hasItToo(told, other) ||
        !isPlainlySaid(told)
      )
        return [];
      if (again.some((ally) => isChanging(ally) && ally.scene.order <= told.scene.order)) return [];
      if (!isFact(other)) {
        const isFirst = told.scene.order < other.scene.order;
        const scenes = new Set([other, ...witnesses].map(({ scene }) => scene));
        if (
          isRepeated ||
          scenes.has(told.scene) ||
          (isFirst && scenes.size < 2) ||
          !isPlainlySaid(other) ||
          hasItToo(other, told)
        )
          return [];
        if (hasChanged(project, told, other, kin)) return [];
        evidence.drift = -1;
      }
      evidence.witnesses = witnesses.length > 0 ? (isRepeated ? -4 : 1) : 0;
      evidence.known = support > 0 ? -1.5 : 0;
      if (slot.family === 'name') evidence.stray = isStray(project, told) ? 1.5 : -5;
      return [{ told, other, witnesses, evidence }];
    });
    const best = bestOf(
      conflicts,
      ({ other, evidence }) =>
        totalOf(evidence) + (isFact(other) && totalOf(evidence) >= ENOUGH ? 100 : 0),
    );
    return best ?? [];
  });
});

/** Birthplaces, and where one named place lies from another, are judged by rules of their own. */
function isLeftToOthers(project: Project, { told, other }: Conflict): boolean {
  const { reading, range } = told;
  const isHere = (one: { range: Range }) => one.range.start === range.start;
  const isJudged = (sighting: PlaceSighting) =>
    isFact(other)
      ? placeFactsOf(project).some((fact) => agreement(sighting, fact) !== undefined)
      : sighting.claim.property === 'distance' && sighting.claim.value.from !== undefined;
  return (
    (isFact(other) && originsIn(reading).some(isHere)) ||
    placeSightingsOf(project).some(
      (sighting) => sighting.reading === reading && isHere(sighting) && isJudged(sighting),
    )
  );
}

/** Every passage that is at odds with canon or with another, once. */
export const conflictsIn = memoised((project: Project): readonly Conflict[] => {
  const sure = weighed(project).filter(
    (conflict) => totalOf(conflict.evidence) >= ENOUGH && !isLeftToOthers(project, conflict),
  );
  // "Red brick" against "yellow weatherboard" is one slip, not two.
  const bySentence = groupedBy(
    sure,
    ({ told: { scene, reading, detail } }) =>
      `${scene.id} ${reading.tokens[detail.words.from]?.sentence} ${slotOf(detail).family}`,
  );
  return [...bySentence.values()].flatMap(
    (same) => bestOf(same, ({ other }) => Number(isFact(other))) ?? [],
  );
});
