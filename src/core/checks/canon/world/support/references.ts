import type { Entry } from '../../../../project/canon';
import type { Project } from '../../../../project/project';
import type { Scene } from '../../../../project/scene';
import { fromNotes, nounPhraseAt, ownerOf, positionsOf, sure } from '../../../../prose';
import { thingWords } from '../../../../prose/claims/world/details/thing-words';
import { isPlural } from '../../../../prose/claims/world/figures';
import { qualityOf, widerNouns } from '../../../../prose/claims/world/qualities';
import { positionsOfTerm, termAt, termFor } from '../../../../prose/claims/world/terms';
import {
  indexesIn,
  isCapitalised,
  isTagged,
  isWord,
  paragraphAround,
  wordAt,
} from '../../../../prose/claims/world/tokens';
import type { Reading, TokenRange } from '../../../../prose/reading';
import { memoised } from '../../../../text/memo';
import { folded } from '../../../../text/wording';
import { type Thing, thingsOf } from './things';

/** How surely some words mean one of canon's things. */
export interface Reference {
  thing: Thing;
  /**
   * `named`: by its name. `owned`: by its noun and its owner. `definite` and `indefinite`: by its
   * noun alone. `foreign`: the same noun, but plainly another thing.
   */
  by: 'named' | 'owned' | 'definite' | 'indefinite' | 'foreign';
}

const indexOf = fromNotes((project: Project) => {
  const [byWord, byNoun] = [new Map<string, Thing[]>(), new Map<string, Thing[]>()];
  const add = (index: typeof byWord, key: string, thing: Thing) => {
    const things = index.get(key) ?? [];
    if (things.at(-1) !== thing) things.push(thing);
    index.set(key, things);
  };
  for (const thing of thingsOf(project)) {
    for (const word of thing.names.flat()) add(byWord, word, thing);
    for (const noun of thing.nouns) add(byNoun, noun, thing);
  }
  return {
    byWord,
    byNoun,
    byEntry: new Map(thingsOf(project).map((thing) => [thing.entry, thing])),
  };
});

export function thingOfEntry(project: Project, entry: Entry | undefined): Thing | undefined {
  return entry && indexOf(project).byEntry.get(entry);
}

/** The thing's own name, if the token is part of it. One common noun is not a name. */
function nameAround(
  reading: Reading,
  index: number,
  { names, proper }: Thing,
): TokenRange | undefined {
  for (const words of names) {
    const from = index - words.indexOf(folded(wordAt(reading, index)));
    const isSpelt =
      from <= index &&
      words.every((word, offset) => folded(wordAt(reading, from + offset)) === word);
    const isName = proper ? isCapitalised(reading, from) : words.length > 1;
    if (isSpelt && isName) return { from, to: from + words.length };
  }
  return undefined;
}

export function thingNamedAt(project: Project, reading: Reading, index: number): Thing | undefined {
  const length = (thing: Thing) => thing.names[0]?.length ?? 0;
  return (indexOf(project).byWord.get(folded(wordAt(reading, index))) ?? [])
    .filter((thing) => nameAround(reading, index, thing))
    .sort((a, b) => length(b) - length(a))[0];
}

function referenceByNoun(reading: Reading, index: number, thing: Thing): Reference['by'] {
  const { from } = nounPhraseAt(reading, index) ?? { from: index };
  const lead = indexesIn({ from, to: index });
  if (lead.some((at) => thing.qualifiers.has(termAt(reading, at)))) return 'named';
  const isOther = (at: number) =>
    thingWords.another.has(reading.tokens[at]) &&
    !(wordAt(reading, index).endsWith('s') && isWord(reading, at, 'other'));
  const isCompound =
    isTagged(reading, index - 1, 'NOUN', 'PROPN') &&
    index > from &&
    !qualityOf(reading.tokens[index - 1]) &&
    !thing.nouns.has(termAt(reading, index - 1));
  const isDerived =
    wordAt(reading, index).endsWith('ing') && !thing.names.flat().includes(wordAt(reading, index));
  if (lead.some(isOther) || isCompound || isDerived || (isPlural(reading, index) && !thing.plural))
    return 'foreign';
  const isPossessed =
    isWord(reading, from, 'his', 'her', 'my', 'a', 'an') ||
    lead.some((at) => wordAt(reading, at) === "'s") ||
    wordAt(reading, index + 1) === 'of';
  const owner = isPossessed ? sure(ownerOf(reading, index)) : undefined;
  if (owner && thing.owners.has(owner.name))
    return isWord(reading, from, 'a', 'an') ? 'indefinite' : 'owned';
  // Things are lent and handed down, so only an owner named outright makes it another.
  if (
    lead.some((at) => wordAt(reading, at) === "'s") ||
    (wordAt(reading, index + 1) === 'of' && isTagged(reading, index + 2, 'PROPN'))
  )
    return 'foreign';
  return isWord(reading, from, 'the', 'that', 'this', 'his', 'her', 'my', 'its', 'their', 'our')
    ? 'definite'
    : 'indefinite';
}

/** The things that the noun at `index` may mean. */
export function referencesAt(project: Project, reading: Reading, index: number): Reference[] {
  const named = thingNamedAt(project, reading, index);
  if (named) return [{ thing: named, by: 'named' }];
  const kinds = qualityOf(reading.tokens[index])
    ? widerNouns(wordAt(reading, index)).map(termFor)
    : [];
  const things = [termAt(reading, index), ...kinds].flatMap(
    (noun) => indexOf(project).byNoun.get(noun) ?? [],
  );
  return [...new Set(things)].map((thing) => ({
    thing,
    by: referenceByNoun(reading, index, thing),
  }));
}

/** Canon calls it just "The church", so the book has only one that matters. */
function isCalledJust({ name }: Thing, reading: Reading, index: number): boolean {
  return folded(name).replace(/^the /, '') === wordAt(reading, index);
}

/** The thing surely meant at `index`: by name, by owner, or as the only "the …" that canon has. */
export function thingAt(project: Project, reading: Reading, index: number): Thing | undefined {
  const references = referencesAt(project, reading, index);
  const [only] = references.length === 1 ? references : [];
  const isPlain =
    only?.by === 'definite' &&
    !only.thing.proper &&
    (!thingWords.commonplace.has(reading.tokens[index]) ||
      isCalledJust(only.thing, reading, index));
  return (
    references.find(({ by }) => by === 'named' || by === 'owned') ?? (isPlain ? only : undefined)
  )?.thing;
}

/** Where a text surely speaks of a thing, in order. */
export function positionsOfThing(
  project: Project,
  reading: Reading,
  thing: Thing,
): readonly number[] {
  const kept = keptPositions(project)(reading);
  if (!kept.has(thing)) kept.set(thing, findThing(project, reading, thing));
  return kept.get(thing) ?? [];
}

const keptPositions = fromNotes(() => memoised<Reading, Map<Thing, number[]>>(() => new Map()));

function findThing(project: Project, reading: Reading, thing: Thing): number[] {
  const candidates = new Set([
    ...positionsOf(
      reading,
      thing.names.flatMap((words) => words.at(-1) ?? []),
    ),
    ...[...thing.nouns].flatMap((noun) => positionsOfTerm(reading, noun)),
  ]);
  return [...candidates]
    .filter((at) => thingAt(project, reading, at) === thing)
    .sort((a, b) => a - b);
}

export function isSpokenOfIn(
  project: Project,
  reading: Reading,
  range: TokenRange,
  thing: Thing,
): boolean {
  return indexesIn(range).some(
    (at) => isTagged(reading, at, 'NOUN', 'PROPN') && thingAt(project, reading, at) === thing,
  );
}

/** The places of canon that the paragraph around a token names. */
export function placesNamedIn(project: Project, reading: Reading, index: number): Thing[] {
  const things = indexesIn(paragraphAround(reading, index)).flatMap((at) =>
    isCapitalised(reading, at) ? (thingNamedAt(project, reading, at) ?? []) : [],
  );
  return [...new Set(things)].filter(({ kind }) => kind === 'place');
}

/** Whether the scene's own `location` names a place. */
export function isSetAt({ location }: Scene, name: string): boolean {
  return location !== undefined && folded(location).includes(folded(name).replace(/^the /, ''));
}
