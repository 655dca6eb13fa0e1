import { type Link, mentionAt, nounPhraseAt, ownersOf, sure, SURE } from '../../../../../prose';
import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import { isPlural } from '../../../../../prose/claims/world/figures';
import { qualityOf } from '../../../../../prose/claims/world/qualities';
import { termAt } from '../../../../../prose/claims/world/terms';
import {
  indexesIn,
  isCapitalised,
  isTagged,
  isWord,
  nameFrom,
  only,
  personAt,
  skipping,
  wordAt,
} from '../../../../../prose/claims/world/tokens';
import { memoised } from '../../../../../text/memo';
import { peopleIn } from '../things';
import { hasTerm } from './context';
import { type Evidence, type Pair, RULED_OUT } from './points';
import { type Host, isName } from './referents';
import { slotOf } from './slots';
import { type Fact, isFact, type Telling, type Told } from './tellings';

/** How the words around a noun pick out which one is meant. */
interface Picking {
  article: 'definite' | 'indefinite' | 'another' | 'same';
  plural: boolean;
  /** The terms that tell it from others: the "kitchen" of "the kitchen door". */
  qualifiers: readonly string[];
  /** The likeliest first. */
  owners: readonly Link[];
  /** By name, and not as "her". */
  ownerNamed: boolean;
}

function pickingAt({ reading, detail }: Telling, noun: number): Picking {
  const { tokens } = reading;
  const phrase = nounPhraseAt(reading, noun);
  const isOpened = phrase && phrase.from < noun;
  const from = isOpened
    ? phrase.from
    : skipping(
        noun - 1,
        -1,
        (at) =>
          isTagged(reading, at, 'ADJ') ||
          wordAt(reading, at) === "'s" ||
          qualityOf(tokens[at]) !== undefined,
      );
  const lead = indexesIn({ from, to: noun });
  const holder = lead.findLast((at) => isWord(reading, at + 1, "'s"));
  const isPossessed =
    holder !== undefined ||
    isWord(reading, from, 'his', 'her', 'my', 'your') ||
    thingWords.having.has(tokens[isOpened ? from - 1 : from]);
  // The tagger may not see a noun in "Odile's flat".
  const links = isOpened || holder === undefined ? undefined : mentionAt(reading, holder)?.links;
  const owners = isPossessed
    ? (links ?? ownersOf(reading, noun)).filter(({ person }) => person.named)
    : [];
  const isOwner = (at: number) =>
    at <= (holder ?? -1) && (owners.length > 0 || mentionAt(reading, at)?.form === 'name');
  const isQualifier = (at: number) =>
    thingWords.distinguishing.has(tokens[at]) ||
    // "The lodge-gate".
    (at === noun - 2 &&
      wordAt(reading, at + 1) === '-' &&
      isTagged(reading, at, 'NOUN') &&
      !qualityOf(tokens[at])) ||
    (isTagged(reading, at, 'NOUN', 'PROPN') &&
      !qualityOf(tokens[at]) &&
      !isOwner(at) &&
      (at === holder || !isTagged(reading, at + 1, 'ADJ', 'PUNCT')) &&
      !qualityOf(tokens[at + 1])?.colour &&
      ![at - 1, at + 1].some((near) => wordAt(reading, near) === '-'));
  const isOfName =
    wordAt(reading, noun + 1) === 'of' &&
    isCapitalised(reading, noun + 2) &&
    !personAt(reading, noun + 2)?.inCanon;
  // "Ninety children in that school" are not the town's.
  const isWithin = detail.property === 'count' && isWord(reading, noun + 1, 'in', 'at');
  const whole =
    wordAt(reading, noun + 1) === 'of' || isWithin
      ? nounPhraseAt(reading, noun + 2)?.head
      : undefined;
  const isOfBuilding =
    whole !== undefined &&
    isTagged(reading, whole, 'NOUN') &&
    thingWords.buildings.has(tokens[whole]);
  const isForSomething =
    wordAt(reading, noun + 1) === 'for' &&
    (isTagged(reading, noun + 2, 'NOUN') || wordAt(reading, noun + 2).endsWith('ing'));
  const plural = isPlural(reading, noun) && !isTagged(reading, noun, 'PROPN');
  const articleOf = (): Picking['article'] => {
    if (lead.some((at) => wordAt(reading, at) === 'same')) return 'same';
    if (
      lead.some(
        (at) =>
          at !== detail.words.from &&
          thingWords.another.has(tokens[at]) &&
          !(plural && wordAt(reading, at) === 'other'),
      )
    )
      return 'another';
    if (
      isWord(reading, from, 'a', 'an') &&
      thingWords.acquiring.firstIn(reading, { from: from - 2, to: from })
    )
      return 'another';
    const isDefinite =
      holder !== undefined || thingWords.definite.has(tokens[from]) || detail.property === 'number';
    return isDefinite ||
      (from === noun - 1 && isTagged(reading, noun, 'PROPN') && !isWord(reading, from, 'a'))
      ? 'definite'
      : 'indefinite';
  };
  return {
    article: articleOf(),
    plural,
    qualifiers: [
      ...(isOpened ? lead.filter(isQualifier) : []),
      ...(isOfName ? indexesIn(nameFrom(reading, noun + 2) ?? only(noun + 2)) : []),
      ...(isForSomething ? [noun + 2] : []),
      ...(isOfBuilding ? [whole] : []),
    ]
      .filter((at) => at < detail.words.from || at >= detail.words.to)
      .map((at) => termAt(reading, at)),
    owners,
    ownerNamed: holder !== undefined,
  };
}

const pickingsOf = memoised((telling: Telling) => {
  const tokens = new Set(telling.hosts.flatMap(({ at }) => at ?? []));
  return new Map([...tokens].map((at) => [at, pickingAt(telling, at)]));
});

export const pickingOf = (telling: Telling, { at = -1 }: Host) => pickingsOf(telling).get(at);

/** Those of the nouns that the grammar gives: both, in "her car was a red Volvo". */
export const statedIn = (telling: Telling) =>
  telling.hosts.flatMap((host) => (host.certainty === 1 ? (pickingOf(telling, host) ?? []) : []));

/** Whose thing a detail is of, if the words or canon's entry say. */
export function ownersIn(telling: Fact | Told, host?: Host): string[] {
  const pickings = [host && pickingOf(telling, host), ...statedIn(telling)];
  const stated = pickings.flatMap((picking) => sure(picking?.owners[0])?.name ?? []);
  if (!isFact(telling) || stated.length > 0) return stated;
  const { note, thing } = telling;
  return note.home === 'character' && note.entry ? [note.entry.name] : [...(thing?.owners ?? [])];
}

function ofOwner(
  { witness, told, other }: Pair,
  [ours, theirs]: [Host, Host],
  isWorn: boolean,
): number {
  const known = ownersIn(other, theirs);
  const picking = [pickingOf(told, ours), ...statedIn(told)].find((one) => one?.owners.length);
  if (known.length === 0) return 0;
  if (!picking) return pickingOf(told, ours)?.ownerNamed && isFact(other) ? -4 : 0;
  const same = picking.owners.find(({ person }) => known.includes(person.name));
  const worth = isWorn ? (isFact(other) ? 2 : 0) : 4;
  if (same && same.confidence > SURE / 3) return worth * Math.min(1, same.confidence / SURE);
  const owner = sure(picking.owners[0])?.name;
  if (!owner) return picking.ownerNamed && isFact(other) ? -4 : 0;
  const notes = isFact(other) ? (other.thing?.notes ?? [other.note]) : [];
  if (notes.some((note) => peopleIn(note).includes(owner))) return 1;
  if (picking.ownerNamed) return RULED_OUT;
  // "His" may have been misread, if the book has only one such thing.
  return isFact(other) && witness.crowdOf(ours.key) < 2 && !isWorn ? -1 : -3;
}

/** "The kitchen door" is not "the cellar door". */
function ofQualifiers({ witness, told, other }: Pair, ours: Picking, shared: [Host, Host]): number {
  const thing = isFact(other) && other.own ? other.thing : undefined;
  const pickings = [pickingOf(other, shared[1]), ...statedIn(other)];
  const known = [...pickings.flatMap((one) => one?.qualifiers ?? []), ...(thing?.qualifiers ?? [])];
  const isOurs = ours.qualifiers.some((term) => !hasTerm(other, term));
  const isTheirs = known.length > 0 && !known.some((term) => hasTerm(told, term));
  if (ours.qualifiers.some((term) => known.includes(term))) return isOurs ? 2 : 4;
  if (isOurs)
    return isTheirs ? -8 : ours.ownerNamed && witness.crowdOf(shared[0].key) < 2 ? -1.5 : -3.5;
  // "Its engine" is the engine of something that the passage would have to name.
  const isPart = !thing && isWord(other.reading, (shared[1].at ?? 0) - 1, 'its');
  return witness.crowdOf(shared[0].key) > 2 ? (isPart ? -3 : isTheirs ? -1 : 0) : 0;
}

/** "A lamp" need not be the lamp, and "another" is not. */
function ofArticle(
  { witness, told, other, shared }: Pair,
  ours: Picking,
  theirs: Picking | undefined,
): number {
  const { family, bound } = slotOf(told.detail);
  if (ours.article === 'another' || theirs?.article === 'another') return -8;
  const articles = [ours, ...statedIn(told)].map(({ article }) => article);
  if (articles.includes('same') || isWord(told.reading, told.detail.words.from - 1, 'same'))
    return 5;
  if (articles.includes('definite') || family === 'count' || (!bound && family !== 'place'))
    return 0;
  if (family === 'name') return -8;
  if (
    family === 'place' ||
    (told.detail.property === 'kind' && told.hosts.every(({ at }) => at === told.detail.words.from))
  )
    return -5;
  if (!isFact(other)) return -3;
  const noun = told.reading.tokens[shared?.[0].at ?? -1];
  const isEquated =
    told.hosts.some(({ at }) => at !== shared?.[0].at && at !== told.detail.words.from) &&
    told.detail.subject !== undefined &&
    wordAt(told.reading, (nounPhraseAt(told.reading, told.detail.subject)?.from ?? 0) - 1) !== ',';
  const isOneOfMany =
    !isEquated &&
    (thingWords.commonplace.has(noun) || witness.crowdOf(shared?.[0].key ?? '', noun?.lemma) > 2);
  const isOfAll = theirs?.plural ?? other.thing?.plural;
  // "In green ink" has no article to give it away.
  if (thingWords.uncounted.has(noun)) return 0;
  return ours.plural || isOfAll ? 0 : isOneOfMany ? -2.5 : -0.75;
}

/** What the words that pick a thing out say of two tellings being of one, and the terms so counted. */
export function ofPicking(pair: Pair): { evidence: Evidence; counted: readonly string[] } {
  const { told, other, shared } = pair;
  const ours = shared && !isName(shared[0]) && pickingOf(told, shared[0]);
  if (!ours) return { evidence: {}, counted: [] };
  const theirs = pickingOf(other, shared[1]);
  const isWorn = thingWords.clothes.has(told.reading.tokens[shared[0].at ?? -1]);
  const isPlural = theirs?.plural ?? (isFact(other) && other.thing?.plural === true);
  const isNumbered = slotOf(told.detail).family !== 'count' && shared[0].certainty === 1;
  const evidence = {
    qualifier: ofQualifiers(pair, ours, shared),
    owner: ofOwner(pair, shared, isWorn),
    article: ofArticle(pair, ours, theirs),
    clothes: !isWorn ? 0 : !isFact(other) ? -2 : other.note.home === 'character' ? -4 : 0,
    // "All his hives are blue" speaks of each one.
    number: !isNumbered || ours.plural === isPlural ? 0 : isPlural && isFact(other) ? -0.5 : -3,
  };
  return { evidence, counted: ours.qualifiers };
}
