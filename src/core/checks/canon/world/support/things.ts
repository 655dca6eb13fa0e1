import type { Entry } from '../../../../project/canon';
import type { Project } from '../../../../project/project';
import {
  doersOf,
  mentionsIn,
  ownerOf,
  personNamed,
  sentenceOf,
  sure,
  textOf,
  whoIs,
} from '../../../../prose';
import { type Description, descriptionsIn } from '../../../../prose/claims/world/descriptions';
import { isPlural } from '../../../../prose/claims/world/figures';
import { isTangible } from '../../../../prose/claims/world/noun-kinds';
import { groupOf, qualityOf } from '../../../../prose/claims/world/qualities';
import { carriesMeaning, termAt, termFor } from '../../../../prose/claims/world/terms';
import {
  around,
  indexesIn,
  personAt,
  isTagged,
  isWord,
  singular,
  skipping,
  wordAt,
} from '../../../../prose/claims/world/tokens';
import { cue } from '../../../../prose/claims/world/vocabulary';
import { groupedBy } from '../../../../text/grouping';
import type { Reading, TokenRange } from '../../../../prose/reading';
import { memoised } from '../../../../text/memo';
import type { Range } from '../../../../text/source';
import { folded } from '../../../../text/wording';
import { type Note, notesOf } from './notes';

export interface ThingFact extends Pick<Description, 'property' | 'value'> {
  /** Undefined if it is said by the entry's name. */
  range: Range | undefined;
  note: Note;
  /** Canon's word for it. */
  word: string;
}

/** A place or an object that canon describes, in an entry of its own or in passing. */
export interface Thing {
  name: string;
  kind: 'place' | 'object';
  entry: Entry | undefined;
  /** Its names, as lower-case words without article or owner. */
  names: readonly (readonly string[])[];
  /** Its name is a proper one, which prose would capitalise. */
  proper: boolean;
  /** What it is a part of. */
  whole?: Thing;
  /** There are several of it. */
  plural: boolean;
  /** The terms of the common nouns that it goes by. */
  nouns: ReadonlySet<string>;
  /** The terms that tell it from others of its noun: the "tally" of "tally book". */
  qualifiers: ReadonlySet<string>;
  /** The terms of other nouns that canon uses of it: its street, what it holds. */
  landmarks: readonly string[];
  owners: ReadonlySet<string>;
  facts: readonly ThingFact[];
  /** Everything that its lines say of anything, which prose may fairly repeat. */
  mentioned: readonly Description[];
}

const POSSESSIVE = /^(.+?)(?:['’]s|(?<=s)['’])\s+(.+)$/;
const WIDER: Readonly<Record<string, string[]>> = {
  vessel: ['boat', 'ship'],
  mount: ['horse'],
  gun: ['gun'],
  car: ['van', 'truck'],
  blade: ['blade'],
};
const REMARKS = /signific|role|note|use/i;

function partsOfName(name: string) {
  const [, owner, rest = name] = POSSESSIVE.exec(name) ?? [];
  const bare = rest.replace(/^(?:the|an?)\s+/i, '');
  const words = folded(bare)
    .split(/\s+|(-)/)
    .filter(Boolean);
  const joint = words.findIndex((word) => /^(?:of|with|at|in|on)$/.test(word));
  const core = joint > 0 ? words.slice(0, joint) : words;
  const isOpening = bare === name && words.length === 1 && isCommonNoun(words[0] ?? '');
  return { owner, words, core, proper: /(?:^|\s)\p{Lu}\S*$/u.test(bare) && !isOpening };
}

function isCommonNoun(word: string): boolean {
  return isTangible(word) || cue.lasting.has({ word, lemma: word }) || isBuilding(word);
}

function isBuilding(word: string): boolean {
  return cue.buildings.has({ word, lemma: word }) || termFor(word) === 'house';
}

/** The noun that an entry's description opens with: "a huge volume", "the Hales' grey house". */
function openingNoun({ reading, line }: Note): number | undefined {
  if (REMARKS.test(line.label) || /owner/i.test(line.label)) return undefined;
  const isLead = (at: number) =>
    isTagged(reading, at, 'DET', 'ADJ', 'ADV', 'NUM', 'PROPN', 'NOUN', 'PART') ||
    [at - 1, at, at + 1].some((near) => wordAt(reading, near) === '-') ||
    qualityOf(reading.tokens[at]) !== undefined ||
    (isTagged(reading, at, 'VERB') && isTagged(reading, at - 1, 'DET', 'ADJ')) ||
    (wordAt(reading, at) === ',' &&
      (at === 1 || isTagged(reading, at - 1, 'ADJ')) &&
      !qualityOf(reading.tokens[at - 1]));
  const head = skipping(0, 1, isLead) - 1;
  const { colour, material, kind } = qualityOf(reading.tokens[head]) ?? {};
  const isMake =
    isTagged(reading, head, 'PROPN') &&
    indexesIn({ from: 0, to: head }).some((at) => qualityOf(reading.tokens[at]));
  return (kind !== undefined || isMake || isTagged(reading, head, 'NOUN')) && !colour && !material
    ? head
    : undefined;
}

function factOf(note: Note, { property, value, range, at }: Description): ThingFact {
  const { word = '', text = '' } = note.reading.tokens[at] ?? {};
  return {
    property,
    value,
    range,
    note,
    word: property === 'kind' && at > 0 ? text : property === 'gem' ? singular(word) : word,
  };
}

/** "Odile's sabre" says what kind of blade she has. */
function kindInName(word: string, [note]: readonly Note[]): ThingFact[] {
  const value = qualityOf({ word, lemma: word })?.kind;
  return value && note ? [{ property: 'kind', value, word, note, range: undefined }] : [];
}

/** A spaniel also goes by "dog", and by the name of any other breed. */
function groupsOf({ property, value }: Pick<Description, 'property' | 'value'>): string[] {
  return property === 'kind' ? value.map((kind) => termFor(groupOf(kind))) : [];
}

/** A notebook is also "the book", and a schooner "the ship". */
function widerNouns(noun: string): string[] {
  const [kind] = qualityOf({ word: noun, lemma: noun })?.kind ?? [];
  const ending = /(?<=.{3})(?:book|boat|case|box|bag|watch|coat|knife|sword|ship|house)$/.exec(
    noun,
  )?.[0];
  const words = [...(ending ? [ending] : []), ...(WIDER[groupOf(kind ?? '')] ?? [])];
  return words.map(termFor);
}

function peopleIn({ reading }: Note): string[] {
  return mentionsIn(reading, { from: 0, to: reading.tokens.length }).flatMap((mention) => {
    const person = sure(whoIs(mention));
    return person?.inCanon ? person.name : [];
  });
}

function isOfTheEntry(note: Note, claim: Description, nouns: ReadonlySet<string>): boolean {
  const { reading, line } = note;
  if (claim.mood !== 'asserted') return false;
  if (claim.subject !== undefined && nouns.has(termAt(reading, claim.subject))) return true;
  if (claim.subject !== undefined && isWord(reading, claim.subject, 'it', 'its')) return true;
  // "Gold, set with a garnet" is said of the ring, not of the gold.
  const isOfQuality =
    claim.property !== 'kind' && qualityOf(reading.tokens[claim.subject ?? -1])?.material;
  if (isOfQuality) return true;
  if (REMARKS.test(line.label) || sentenceOf(reading, claim.at).from > 0) return false;
  if (note.home === 'object' && cue.shells.has(reading.tokens[claim.subject ?? -1])) return true;
  if (claim.property === 'gem') return note.home === 'object';
  // "A big elm at the bend" is a tree.
  const isNoun =
    isTagged(reading, claim.at + 1, 'ADP') &&
    claim.value.some((value) => value.startsWith('wood/'));
  if (claim.property !== 'kind') return claim.subject === undefined && !isNoun;
  return !indexesIn({ from: 0, to: claim.at }).some(
    (at) => isTagged(reading, at, 'ADP', 'SCONJ') || isWord(reading, at, 'that', 'which', ';'),
  );
}

function entryThing(
  project: Project,
  entry: Entry,
  notes: readonly Note[],
  kind: Thing['kind'],
): Thing {
  const { owner, words, core, proper } = partsOfName(entry.name);
  const head = singular(core.at(-1) ?? '');
  const isCalledByHead =
    !proper || (kind === 'object' ? core.length > 1 || isCommonNoun(head) : isBuilding(head));
  const bynames = notes.slice(0, 1).flatMap((note) => {
    const noun = openingNoun(note);
    return noun === undefined ? [] : termAt(note.reading, noun);
  });
  const named = kindInName(head, notes);
  const nouns = new Set([...(isCalledByHead ? [termFor(head)] : []), ...bynames]);
  const described = notes.flatMap((note) =>
    descriptionsIn(note.reading).map((claim) => ({ note, claim })),
  );
  const own = described.filter(({ note, claim }) => isOfTheEntry(note, claim, nouns));
  const facts = [...named, ...own.map(({ note, claim }) => factOf(note, claim))];
  const ownerName = owner && personNamed(project, owner)?.name;
  return {
    name: entry.name,
    kind,
    entry,
    names: [words, ...entry.aliases.map((alias) => partsOfName(alias).words)],
    proper,
    plural: head !== core.at(-1),
    nouns: new Set([
      ...nouns,
      ...facts.flatMap(groupsOf),
      ...[head, ...bynames].flatMap(widerNouns),
    ]),
    qualifiers: new Set(
      [
        ...core.slice(0, -1),
        ...(owner && !ownerName ? [singular(folded(owner).split(' ').at(-1) ?? '')] : []),
      ]
        .filter((word) => word !== '-' && !qualityOf({ word, lemma: word }))
        .map(termFor),
    ),
    landmarks: notes
      .flatMap(({ reading }) => landmarksOf(reading, { from: 0, to: reading.tokens.length }))
      .filter((term) => !nouns.has(term)),
    owners: new Set(ownerName ? [ownerName] : notes.flatMap(peopleIn)),
    facts,
    mentioned: described.map(({ claim }) => claim),
  };
}

const LANDMARK_REACH = 10;

function landmarksOf(reading: Reading, range: TokenRange, noun?: number): string[] {
  const isLandmark = (at: number) =>
    at !== noun &&
    isTagged(reading, at, 'NOUN', 'PROPN') &&
    carriesMeaning(reading, at) &&
    (!qualityOf(reading.tokens[at]) || isTagged(reading, at + 1, 'PROPN')) &&
    !personAt(reading, at) &&
    !cue.streets.has(reading.tokens[at]) &&
    !cue.commonplace.has(reading.tokens[at]);
  return indexesIn(range)
    .filter(isLandmark)
    .map((at) => termAt(reading, at));
}

/** "Odile's car", "Odile drives a Volvo", or anything in Odile's own entry. */
function ownerIn({ reading, home, entry }: Note, noun: number): string | undefined {
  const people = [sure(ownerOf(reading, noun)), sure(doersOf(reading, noun)[0])];
  return (
    people.find((person) => person?.inCanon)?.name ??
    (home === 'character' ? entry?.name : undefined)
  );
}

/** What canon describes in passing: a character's car, an entry's brass clasps. */
function passingThings(note: Note, whole: Thing | undefined): Thing[] {
  const { reading, home } = note;
  if (home === 'timeline') return [];
  const claims = descriptionsIn(reading).filter(({ subject, mood, property, value }) => {
    const noun = reading.tokens[subject ?? -1];
    if (!noun || mood !== 'asserted' || cue.body.has(noun) || whole?.nouns.has(termFor(noun.lemma)))
      return false;
    // Somebody may have several blades or boats, but seldom two cars or breeds that canon omits.
    const isKept =
      noun.word === noun.lemma && /^(?:dog|cat|car|instrument|mount)\//.test(value[0] ?? '');
    if (property === 'kind') return isKept && ownerIn(note, subject ?? -1) !== undefined;
    return noun.tag === 'NOUN' || qualityOf(noun)?.kind !== undefined;
  });
  return [...groupedBy(claims, ({ subject = 0 }) => subject)].map(([noun, described]) => {
    const owner = ownerIn(note, noun);
    const word = reading.tokens[noun]?.text ?? '';
    const kinds = groupsOf({
      property: 'kind',
      value: qualityOf(reading.tokens[noun])?.kind ?? [],
    });
    const isCompound = isTagged(reading, noun - 1, 'NOUN') && !qualityOf(reading.tokens[noun - 1]);
    const holder = wordAt(reading, noun - 1) === "'s" && !owner ? noun - 2 : undefined;
    const qualifier = isCompound ? noun - 1 : holder;
    const label =
      qualifier === undefined ? word : textOf(reading, { from: qualifier, to: noun + 1 });
    const partOf = whole ? ` of ${whole.name.replace(/^The /, 'the ')}` : '';
    return {
      name: owner
        ? `${owner}’s ${/^\p{Lu}/u.test(word) ? (kinds[0] ?? word) : label}`
        : `the ${label}${partOf}`,
      kind: 'object',
      entry: undefined,
      names: [],
      whole,
      proper: false,
      plural: isPlural(reading, noun),
      nouns: new Set([termAt(reading, noun), ...kinds]),
      qualifiers: new Set(qualifier === undefined ? [] : [termAt(reading, qualifier)]),
      landmarks: landmarksOf(reading, around(reading, noun, LANDMARK_REACH), noun),
      owners: new Set(owner ? [owner] : whole?.owners),
      facts: described.map((claim) => factOf(note, claim)),
      mentioned: descriptionsIn(reading).filter(
        ({ at }) => sentenceOf(reading, at) === sentenceOf(reading, noun),
      ),
    };
  });
}

export const thingsOf = memoised((project: Project): readonly Thing[] => {
  const notesByEntry = groupedBy(notesOf(project), ({ entry }) => entry);
  const { places, objects } = project.canon.world;
  const wholes = new Map(
    [
      ...places.map((entry) => entryThing(project, entry, notesByEntry.get(entry) ?? [], 'place')),
      ...objects.map((entry) =>
        entryThing(project, entry, notesByEntry.get(entry) ?? [], 'object'),
      ),
    ].map((thing) => [thing.entry, thing]),
  );
  const passing = notesOf(project).flatMap((note) =>
    passingThings(note, note.entry && wholes.get(note.entry)),
  );
  return [...wholes.values(), ...passing];
});
