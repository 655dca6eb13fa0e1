import { wordsInBook } from '../../../../../project/lookup';
import type { Project } from '../../../../../project/project';
import {
  fromBook,
  mentionsIn,
  perItem,
  personNoun,
  positionsOf,
  sentenceOf,
  textOf,
} from '../../../../../prose';
import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import { isCapitalised, wordAt } from '../../../../../prose/claims/world/tokens';
import type { Reading } from '../../../../../prose/reading';
import { bestOf, groupedBy } from '../../../../../text/grouping';
import { memoised } from '../../../../../text/memo';
import { isDiscursive, notesOf } from '../notes';
import { plainScenes } from '../sightings';
import { peopleIn } from '../things';
import { evidenceOf, sharedHosts } from './evidence';
import { hasChanged, hasGoneOn, isChanging } from './objections';
import { ownersIn } from './picking';
import { BY_CHANCE, ENOUGH, type Evidence, RETOLD, RULED_OUT, totalOf } from './points';
import { factsLike, mostAddedTo, type Rivalry, rivalriesIn, toldLike, valuesAmong } from './rivals';
import { agree, slotOf } from './slots';
import { type Fact, isFact, type Told } from './tellings';
import { isTied } from './ties';
import { notedWitnessOf, witnessOf } from './witness';

/** A passage that gives something another value than canon, or another passage, does. */
export interface Conflict extends Rivalry {
  /** The passages that bear the other out. */
  witnesses: readonly Told[];
  evidence: Evidence;
}

/** A name that the book uses again, or that canon has anywhere, belongs to something else. */
const isStray = fromBook((project: Project, { reading, detail, scene }: Told): boolean => {
  const word = wordAt(reading, detail.words.to - 1);
  const usesIn = (text: Reading) =>
    positionsOf(text, [word]).filter((at) => isCapitalised(text, at)).length;
  const name = textOf(reading, detail.words);
  return (
    !notesOf(project).some(
      ({ line, entry }) => line.text.includes(name) || entry?.name.includes(name),
    ) && plainScenes(project).every((read) => usesIn(read.reading) <= Number(read.scene === scene))
  );
});

function isPickedOut({
  noun = 0,
  owner = 0,
  qualifier = 0,
  entry = 0,
  setting = 0,
}: Evidence): boolean {
  return noun > 8 || Math.max(owner, qualifier, entry, setting) > 2;
}

/** A town has many inns, so a new name tells against canon's only beside its noun or its keeper. */
function ofStray(project: Project, { told, other, evidence }: Conflict): number {
  if (!isStray(project, told)) return -5;
  const { reading, detail } = told;
  const isOfThing = isFact(other) && other.note.home !== 'character';
  const keepers = [...ownersIn(other), ...(isOfThing ? peopleIn(other.note) : [])];
  const [actor] = mentionsIn(reading, sentenceOf(reading, detail.words.from));
  const isNameAlone = evidence.article === undefined && isCapitalised(reading, detail.words.to);
  if (!isNameAlone) return 1.5;
  return keepers.includes(actor?.links[0]?.person.name ?? '') ? 2.5 : -1.5;
}

const FEW = 10;

/** Route 7 and Route 9 are two roads, and "sixty letters" need not be "seventeen letters". */
function shareOnlyANoun({ told: { detail }, evidence }: Conflict): boolean {
  const isOfAny =
    detail.property === 'number' ||
    (detail.property === 'count' && detail.count?.extent !== 'whole');
  return isOfAny && !isPickedOut(evidence) && (evidence.words ?? 0) < BY_CHANCE;
}

/** A handful is counted afresh each time, and distances, herds and debts grow and dwindle. */
function ofCountDrift({ told, evidence }: Conflict, other: Told, scenes: number): number {
  const { property, value, count } = told.detail;
  const areWhole = count?.extent === 'whole' && other.detail.count?.extent === 'whole';
  const isOfPeople = personNoun(told.reading.tokens[told.detail.subject ?? -1]?.lemma ?? '');
  const isFew = Math.min(Number(value), Number(other.detail.value)) < FEW;
  const isRetold = (evidence.words ?? 0) > RETOLD && (areWhole || !isOfPeople);
  const isOneGroup = isOfPeople ? (evidence.owner ?? 0) > 2 : areWhole || isPickedOut(evidence);
  // "Six lamps" may be some of "all seven", and "my two uncles" the two who are in the room.
  const isSome =
    (isOfPeople || (other.detail.count?.extent === 'whole' && !areWhole)) &&
    value < other.detail.value;
  // But "all twelve" is not some of the nine that two scenes agree on.
  const isOutvoted =
    scenes > 1 && !isOfPeople && count?.extent === 'whole' && (evidence.words ?? 0) > BY_CHANCE;
  if (isFew && (isSome || (!isRetold && !isOneGroup && !isOutvoted))) return RULED_OUT;
  return scenes < 2 || property !== 'count' ? -4 : -1;
}

/** Of two passages the later is out of line, unless the rest of the book is with it. */
function ofDrift(project: Project, conflict: Conflict, other: Told, isRepeated: boolean): number {
  const { told, witnesses, evidence } = conflict;
  const scenes = new Set([other, ...witnesses].map(({ scene }) => scene));
  const isOutOfLine =
    !isRepeated &&
    !scenes.has(told.scene) &&
    (told.scene.order > other.scene.order || scenes.size > 1);
  if (!isOutOfLine || totalOf(evidence) < ENOUGH - 2 || hasChanged(project, told, other))
    return RULED_OUT;
  if (shareOnlyANoun(conflict)) return RULED_OUT;
  if (slotOf(told.detail).family === 'count') return ofCountDrift(conflict, other, scenes.size);
  if (isPickedOut(evidence) || (evidence.article ?? 0) > 0) return -1;
  // Any two cars are of two makes, and any two mugs of two colours.
  const shared = sharedHosts(told, other);
  if (told.detail.property === 'kind' && shared.every(([ours]) => ours.wider)) return RULED_OUT;
  const isOneOfMany =
    shared.some(([{ at = -1 }]) => thingWords.commonplace.has(told.reading.tokens[at])) ||
    (shared.length > 0 && shared.every(([ours, theirs]) => ours.wider || theirs.wider));
  return isOneOfMany && scenes.size < 2 ? -6 : -1;
}

/** The length, in words, that the points suit. */
const SHORT_BOOK = 30_000;

const lengthOf = fromBook(wordsInBook);

/** Up to this many words, little in a book is like canon by chance. */
const STORY = 12_000;
const MOST_FOR_LENGTH = 2.5;

const ofLength = (project: Project) =>
  Math.min(MOST_FOR_LENGTH, 1.5 * Math.max(0, Math.log(lengthOf(project) / STORY)));

/** A noun comes up by chance, but not as "the brooch" or "all nine casks" that canon has an entry for. */
function mayBeChance({ told: { detail }, other, evidence }: Conflict): boolean {
  const { noun = 0, article = 0 } = evidence;
  const isTheOne = detail.count ? detail.count.extent === 'whole' : noun > ENOUGH && article >= 0;
  return slotOf(detail).bound && !(isFact(other) && other.own && isTheOne);
}

/** A long book, or a bible that is as much plan as fact, has more tellings that are alike by chance. */
function ofChance(project: Project, conflict: Conflict): number {
  const { other, evidence } = conflict;
  if (!isFact(other)) return -Math.max(0, Math.log(lengthOf(project) / SHORT_BOOK));
  if (!isDiscursive(project)) return mayBeChance(conflict) ? -ofLength(project) : 0;
  if (!isPickedOut(evidence) || other.note.home === 'timeline') return -6;
  // A page about a place speaks of much else, and so does a scene that is set there.
  return other.own || isPickedOut({ ...evidence, entry: 0, setting: 0 }) ? -2 : -4;
}

/** Holds a rivalry to the rest of the book: its other values for the thing, and who agrees with whom. */
const weighed = perItem((project: Project, { told, other }: Rivalry): Conflict => {
  const witness = notedWitnessOf(project);
  const pointsFor = (one: Told, telling: Fact | Told) => totalOf(evidenceOf(witness, one, telling));
  const peers = toldLike(project, told);
  const [isWithIt, isWithOther] = [told, other].map(
    (side) =>
      ({ detail }: Fact | Told) =>
        agree(detail, side.detail),
  ) as [(one: Fact | Told) => boolean, (one: Fact | Told) => boolean];
  const kin = peers.filter((peer) =>
    sharedHosts(told, peer).some(([, { certainty }]) => certainty > 0.8),
  );
  const evidence = evidenceOf(
    witness,
    told,
    other,
    valuesAmong(kin.filter((peer) => !isWithIt(peer) && !isWithOther(peer))),
  );
  // "Pistol" agrees with a Webley and with a Luger, and so bears out neither.
  const isAlly = (one: Fact | Told) => isWithIt(one) && !isWithOther(one);
  const allies = factsLike(project, told).filter(isAlly);
  const support = Math.max(0, ...allies.map((fact) => pointsFor(told, fact)));
  // Canon has a sod house and a stone one, and nothing says that the stone one is meant.
  const isEither =
    slotOf(told.detail).bound &&
    support > 0 &&
    !isPickedOut(evidence) &&
    (evidence.words ?? 0) <= RETOLD &&
    allies.some((fact) => sharedHosts(told, fact).some(([a, b]) => !a.wider && !b.wider));
  // Some terrier elsewhere in the book does not bear out "Odile's terrier".
  const isOfIt = (peer: Told) =>
    !isFact(other) || !isPickedOut(evidence) || pointsFor(peer, other) >= ENOUGH - 2;
  const again = peers.filter(
    (peer) =>
      isAlly(peer) && pointsFor(told, peer) >= ENOUGH - (isFact(other) ? 0 : 2) && isOfIt(peer),
  );
  const witnesses = peers.filter(
    (peer) =>
      peer !== other &&
      isWithOther(peer) &&
      !isWithIt(peer) &&
      pointsFor(peer, other) >= ENOUGH - 0.5,
  );
  const isRepeated = again.some(({ scene }) => scene !== told.scene);
  const isChanged = isFact(other)
    ? hasGoneOn(project, told, other) ||
      again.some((ally) => isChanging(ally) && ally.scene.order <= told.scene.order)
    : kin.some(isChanging);
  const conflict = { told, other, witnesses, evidence };
  Object.assign(evidence, {
    changed: isChanged ? RULED_OUT : 0,
    known:
      isEither || support > Math.min(ENOUGH + 2, totalOf(evidence) - 1.5)
        ? RULED_OUT
        : support > ENOUGH - 2
          ? -3
          : 0,
    // If no passage describes canon's thing as canon does, the one that is described is likely it.
    witnesses:
      witnesses.length === 0 ? Number(isFact(other)) / 2 : isRepeated ? -4 : Number(!isFact(other)),
    drift: isFact(other) ? 0 : ofDrift(project, conflict, other, isRepeated),
    chance: ofChance(project, conflict),
    stray: slotOf(told.detail).family === 'name' ? ofStray(project, conflict) : 0,
  });
  return conflict;
});

/** Each passage against the fact, and the other passage, that it is most surely tied to. */
function weighedIn(project: Project): Conflict[] {
  const witness = witnessOf(project);
  const likely = rivalriesIn(project).flatMap((rivalry) => {
    const { told, other } = rivalry;
    const evidence = evidenceOf(witness, told, other);
    const points = totalOf(evidence);
    const isEarlier = !isFact(other) && other.scene.order < told.scene.order;
    return points >= ENOUGH - mostAddedTo(told, other) && isTied(witness, rivalry, evidence)
      ? { rivalry, points: points + Number(isEarlier) / 2 }
      : [];
  });
  return [...groupedBy(likely, ({ rivalry }) => rivalry.told).values()]
    .flatMap((same) => [...groupedBy(same, ({ rivalry }) => isFact(rivalry.other)).values()])
    .flatMap((same) => bestOf(same, ({ points }) => points) ?? [])
    .map(({ rivalry }) => weighed(project, rivalry));
}

/** Every passage that is at odds with canon or with another, once. */
export const conflictsIn = memoised((project: Project): readonly Conflict[] => {
  const sure = weighedIn(project).filter(({ evidence }) => totalOf(evidence) >= ENOUGH);
  // "Red brick" against "yellow weatherboard" is one slip, not two.
  const bySentence = groupedBy(
    sure,
    ({ told: { scene, reading, detail } }) =>
      `${scene.order} ${reading.tokens[detail.words.from]?.sentence} ${slotOf(detail).family}`,
  );
  const firsts = [...bySentence.values()].flatMap(
    (same) =>
      same.find(({ other }) => isFact(other)) ??
      bestOf(same, ({ evidence }) => totalOf(evidence)) ??
      [],
  );
  // "The attic" is a floor and a room.
  return [
    ...groupedBy(firsts, ({ told }) => `${told.scene.order} ${told.range.start}`).values(),
  ].flatMap((same) => same.slice(0, 1));
});
