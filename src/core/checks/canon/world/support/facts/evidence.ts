import { kinWord, personNoun } from '../../../../../prose';
import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import { qualityOf } from '../../../../../prose/claims/world/qualities';
import { isCapitalised, isTagged, isWord } from '../../../../../prose/claims/world/tokens';
import { cue } from '../../../../../prose/claims/world/vocabulary';
import { bestOf } from '../../../../../text/grouping';
import { ofContext } from './context';
import { ofPicking } from './picking';
import { type Evidence, type Pair, RULED_OUT, totalOf } from './points';
import { type Host, isName } from './referents';
import { slotOf } from './slots';
import { type Fact, isFact, type Telling, type Told } from './tellings';
import type { Witness } from './witness';

/** Two wider words meet only where it is the kind that differs: a spaniel and a terrier are "the dog". */
export function sharedHosts(told: Telling, other: Telling): [Host, Host][] {
  const isKind = told.detail.property === 'kind';
  const shared: [Host, Host][] = [];
  for (const ours of told.hosts) {
    for (const theirs of other.hosts) {
      const areWider = ours.wider && theirs.wider && (!isKind || ours.key === 'weapon');
      if (ours.key === theirs.key && !areWider) shared.push([ours, theirs]);
    }
  }
  return shared;
}

const LEAST_CERTAINTY = { canon: 0.62, drift: 0.72 };
const GENERAL = [
  thingWords.commonplace,
  thingWords.clothes,
  thingWords.body,
  thingWords.ambient,
  cue.folk,
  thingWords.several,
];

/** A large number that is not round seldom comes up by chance. */
const isTelling = (value: unknown) => typeof value === 'number' && value > 12 && value % 5 !== 0;

/** A name says all; a noun says as much as it is the only one of its kind in the book. */
function ofNoun({ witness, told, other, shared, variety }: Pair): number {
  const { reading, detail } = told;
  const { bound, family } = slotOf(detail);
  const certainty = shared ? shared[0].certainty * shared[1].certainty : 0;
  // Two guesses at what is meant do not make a slip.
  if (!shared || certainty < (isFact(other) ? LEAST_CERTAINTY.canon : LEAST_CERTAINTY.drift))
    return bound ? RULED_OUT : 0;
  const [ours, theirs] = shared;
  const isDoubtful = ours.doubtful === true && !(isFact(other) && (other.own || isName(ours)));
  if (isDoubtful && bound && family !== 'count' && (isName(ours) || !isFact(other) || !other.thing))
    return RULED_OUT;
  if (isName(ours)) return isDoubtful ? 0 : 10 * certainty ** 2;
  const token = reading.tokens[ours.at ?? -1];
  // Somebody may be in many places, at many times.
  const isSomebody =
    isTagged(reading, ours.at ?? -1, 'PRON') ||
    (personNoun(token?.lemma ?? '') && !kinWord(token?.word ?? ''));
  if (!bound && isSomebody) return 0;
  const isUnit = family === 'count' && detail.property !== 'count';
  // A flannel shirt is not a flannel dress.
  const isStuff = (telling: Telling, { at = -1 }: Host) =>
    qualityOf(telling.reading.tokens[at])?.material && isTagged(telling.reading, at + 1, 'NOUN');
  if (isStuff(told, ours) && isStuff(other, theirs)) return RULED_OUT;
  // A book may name any number of hotels.
  if (detail.frame === 'firm') return 2 - variety;
  const isGeneral =
    GENERAL.some((words) => words.has(token)) ||
    (isDoubtful && !isTelling(other.detail.value)) ||
    (family === 'count' && (ours.wider || theirs.wider));
  const isOwn = isFact(other) && other.own;
  const alone = isUnit ? 2.5 : isGeneral ? (isOwn ? 6 : isFact(other) ? 4.25 : 3) : isOwn ? 7.5 : 6;
  // A villa is a house, but two tellings of "villa" need not mind the other houses.
  const theirWords = isOwn ? other.thing?.called : [other.reading.tokens[theirs.at ?? -1]?.lemma];
  const lemma = theirWords?.find((word) => word === token?.lemma);
  const crowd =
    (family === 'count' ? 1 : witness.crowdOf(ours.key, ours.wider ? undefined : lemma)) +
    2 * variety;
  // A book may well have a kayak beside canon's dinghy, but seldom names the make of another car.
  const isOtherSort =
    ours.wider && detail.property === 'kind' && !isCapitalised(reading, detail.words.from);
  return Math.max(0, alone - 1.4 * Math.log(crowd)) * certainty - (isOtherSort ? 2.5 : 0);
}

/** 23 for 32 is a slip of the memory, and seldom a second fact. */
export function areTransposed(one: number, other: number): boolean {
  const [ours, theirs] = [one, other].map((value) => Array.from(String(value)).sort().join(''));
  return one !== other && ours === theirs;
}

/** "The river, six miles to the north" says where it is, and not how far somebody has come. */
function isSituation({ reading, detail: { property, words } }: Telling): boolean {
  return (
    property === 'measure' &&
    isWord(reading, words.from - 1, ',', 'be', 'lie', 'lay', 'stand') &&
    isTagged(reading, words.from - 2, 'NOUN', 'PROPN')
  );
}

/** From here up a number is seldom a chance handful. */
const LARGE = 10;

/** A smaller number may be a part; a like one, or "all nine", is the whole. */
function ofAmount({ told, other }: Pair): number {
  const [ours, theirs] = [told.detail, other.detail];
  const [found, known] = [Number(ours.value), Number(theirs.value)];
  const ratio = Math.max(found / known, known / found);
  if (ours.property === 'length of time') return -2 * Math.max(0, Math.log(ratio) - 2);
  if (slotOf(ours).family !== 'count')
    return ours.property.endsWith('number') && areTransposed(found, known) ? 5 : 0;
  const [extent, usual] = [ours.count?.extent, theirs.count?.extent];
  if (extent === 'part' || usual === 'part' || usual === 'least') return RULED_OUT;
  if (extent === 'least') return found > known && isFact(other) ? 0 : RULED_OUT;
  if (ours.noun === 'storey') return 0.5;
  const isAll = ({ reading, detail }: Telling) =>
    detail.count?.extent === 'whole' ||
    isWord(reading, detail.words.from - 1, 'have') ||
    isWord(reading, (detail.subject ?? -2) + 1, 'live');
  if (found === 1) return ours.count || !isFact(other) ? RULED_OUT : -2;
  if (known === 1) return isFact(other) && isAll(told) ? 0 : -4;
  // "Twenty pupils sat the exam" are some of the pupils.
  const isActing = ({ reading, detail }: Telling) =>
    isTagged(reading, (detail.subject ?? detail.words.from) + 1, 'VERB') ||
    isWord(reading, (detail.subject ?? -2) + 1, 'have');
  if (
    isActing(told) &&
    !isActing(other) &&
    !isAll(told) &&
    (found < known || ours.noun === 'people') &&
    !told.hosts.some(({ key }) => key === 'die')
  )
    return -4.5;
  const size = Math.min(found, known) >= LARGE ? (ratio <= 3 ? 1.5 : 0) : found === 2 ? -2 : -0.5;
  // There cannot be more than all that there are.
  const more = found > known && isFact(other) ? (isAll(other) ? 2.5 : 0.5) : 0;
  const share = isAll(told)
    ? Math.max(1.5, more)
    : found < known &&
        found < LARGE &&
        !isSituation(told) &&
        !told.hosts.some(({ key }) => key === 'die')
      ? -2.5
      : more;
  return (
    size +
    share +
    (areTransposed(found, known) ? 2.5 : 0) -
    (ratio > 4 ? Math.log(ratio / 2) : 0) -
    (ours.rough ? 1 : 0)
  );
}

const OF_ANOTHER = 7;

/** A floor that somebody goes to, or the street of something else, is not where canon's place is. */
function isOfAnother({ told: { reading, detail, hosts }, shared }: Pair): boolean {
  if (shared || !/^(?:floor|street)$/.test(detail.property)) return false;
  const isGoal = isWord(reading, detail.words.from - (detail.property === 'floor' ? 2 : 1), 'to');
  return (
    isGoal ||
    (hosts.some(({ certainty }) => certainty === 1) &&
      !thingWords.buildings.has(reading.tokens[detail.subject ?? -1]))
  );
}

function evidenceBy(pair: Pair): Evidence {
  const first = {
    slot: slotOf(pair.told.detail).weight,
    noun: ofNoun(pair),
    amount: ofAmount(pair),
  };
  if (totalOf(first) < RULED_OUT / 2) return first;
  if (isOfAnother(pair)) first.noun -= OF_ANOTHER;
  const { evidence, counted } = ofPicking(pair);
  return Object.assign(first, evidence, ofContext({ ...pair, counted }));
}

/** Why a passage's detail may be of the same thing as another telling, whatever the two values are. */
export function evidenceOf(
  witness: Witness,
  told: Told,
  other: Fact | Told,
  variety = 0,
): Evidence {
  const shared = sharedHosts(told, other);
  // A synonym is no way round what the noun itself rules out.
  const plain = shared.filter(
    ([ours, theirs]) =>
      !shared.some(
        ([a, b]) =>
          a.at === ours.at && a.certainty * b.certainty > ours.certainty * theirs.certainty,
      ),
  );
  const all = (plain.length > 0 ? plain : [undefined]).map((hosts) =>
    evidenceBy({ witness, told, other, shared: hosts, variety, counted: [] }),
  );
  return bestOf(all, totalOf) ?? {};
}
