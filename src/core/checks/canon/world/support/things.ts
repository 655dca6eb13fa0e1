import type { Entry } from '../../../../project/canon';
import type { Project } from '../../../../project/project';
import {
  fromNotes,
  mentionsIn,
  personNamed,
  sentenceOf,
  sure,
  textOf,
  whoIs,
} from '../../../../prose';
import { thingWords } from '../../../../prose/claims/world/details/thing-words';
import { isPlural } from '../../../../prose/claims/world/figures';
import { isTangible } from '../../../../prose/claims/world/noun-kinds';
import { qualityOf, widerNouns } from '../../../../prose/claims/world/qualities';
import { termFor } from '../../../../prose/claims/world/terms';
import {
  indexesIn,
  isCapitalised,
  isTagged,
  isWord,
  personAt,
  singular,
  skipping,
  wordAt,
} from '../../../../prose/claims/world/tokens';
import type { Reading, TokenRange } from '../../../../prose/reading';
import { groupedBy } from '../../../../text/grouping';
import { memoised } from '../../../../text/memo';
import { folded } from '../../../../text/wording';
import { type Note, notesByEntry, notesOf } from './notes';

/** A place or an object that canon has an entry for. */
export interface Thing {
  name: string;
  kind: 'place' | 'object';
  entry: Entry;
  /** Its names, as lower-case words without article or owner. */
  names: readonly (readonly string[])[];
  /** Its name is a proper one, which prose would capitalise. */
  proper: boolean;
  /** There are several of it. */
  plural: boolean;
  /** The common nouns that canon calls it by. */
  called: readonly string[];
  /** The terms of those nouns, and of wider ones. */
  nouns: ReadonlySet<string>;
  /** The terms that tell it from others of its noun: the "tally" of "tally book". */
  qualifiers: ReadonlySet<string>;
  /** Whose its name says that it is, or else the people in its entry. */
  owners: ReadonlySet<string>;
  notes: readonly Note[];
}

const POSSESSIVE = /^(.+?)(?:['’]s|(?<=s)['’])\s+(.+)$/;
const LONGEST_NAME = 4;
const REMARKS = /signific|role|use|owner/i;

/** The line says what the thing is for or whose it is, not what it is like. */
export const isRemark = ({ line }: Note) => REMARKS.test(line.label);

export function isBuilding(word: string): boolean {
  return thingWords.buildings.has({ word, lemma: word });
}

function isCommonNoun(word: string): boolean {
  return isTangible(word) || thingWords.lasting.has({ word, lemma: word }) || isBuilding(word);
}

function partsOfName(name: string) {
  const [, owner, rest = name] = POSSESSIVE.exec(name) ?? [];
  const bare = rest.replace(/^(?:the|an?)\s+|\s+\(.*\)$/gi, '');
  const words = folded(bare)
    .split(/\s+|(-|['’]s$)/)
    .filter((word) => word && !/^['’]s$/.test(word));
  const joint = words.findIndex((word) => /^(?:of|with|at|in|on|for|from)$/.test(word));
  const core = joint > 0 ? words.slice(0, joint) : words;
  const isOpening = bare === name && words.length === 1 && isCommonNoun(words[0] ?? '');
  return {
    owner,
    words,
    core,
    proper: /(?:^|\s)\p{Lu}\S*$/u.test(bare.replace(/ (?:for|from) .*/, '')) && !isOpening,
  };
}

/** The noun of a description that starts at `from`: "a huge volume", "the Hales' grey house". */
function nounFrom(reading: Reading, from: number): number | undefined {
  const { tokens } = reading;
  const isHead = (at: number) => {
    const quality = qualityOf(tokens[at]);
    const isNoun =
      isCommonNoun(wordAt(reading, at)) ||
      (at > from && isTagged(reading, at, 'NOUN') && !isPlural(reading, at));
    // In "a village round a green", what follows the noun is a preposition, whatever its tag.
    const goesOn =
      !isTagged(reading, at + 2, 'DET') &&
      (isTagged(reading, at + 1, 'NOUN', 'PART', 'ADJ') ||
        isCommonNoun(wordAt(reading, at + 1)) ||
        wordAt(reading, at + 1) === '-');
    return quality
      ? quality.kind && !quality.material
      : isNoun && !goesOn && wordAt(reading, at - 1) !== '-';
  };
  const isLead = (at: number) =>
    (at === from && isTagged(reading, at, 'DET')) ||
    isTagged(reading, at, 'ADJ', 'ADV', 'NUM', 'PROPN', 'NOUN', 'PART') ||
    isWord(reading, at, 'his', 'her', 'their') ||
    [at - 1, at, at + 1].some((near) => wordAt(reading, near) === '-') ||
    qualityOf(tokens[at]) !== undefined ||
    (isTagged(reading, at, 'VERB') && isTagged(reading, at - 1, 'DET', 'ADJ')) ||
    (wordAt(reading, at) === 'and' && isTagged(reading, at - 1, 'PROPN', 'ADJ')) ||
    (wordAt(reading, at) === ',' && isTagged(reading, at - 1, 'ADJ') && !qualityOf(tokens[at - 1]));
  const at = skipping(from, 1, (on) => isLead(on) && !isHead(on));
  // "The asylum is there" calls it nothing, and "a barn of a church" is a church.
  if (!isHead(at) || isTagged(reading, at + 1, 'AUX')) return undefined;
  const isLikeness = isWord(reading, at + 1, 'of') && isWord(reading, at + 2, 'a', 'an');
  return isLikeness ? nounFrom(reading, at + 2) : at;
}

/** The thing that a line with no label is about: "Odile's car is a white Skoda". */
function subjectOpening({ reading, line, entry }: Note): TokenRange | undefined {
  if (entry || line.label) return undefined;
  const isPart = (at: number) =>
    isTagged(reading, at, 'NOUN', 'PROPN', 'ADJ', 'PART') ||
    (at === 0 && isWord(reading, 0, 'the'));
  const to = skipping(0, 1, isPart);
  const isParticular = isWord(reading, 0, 'the') || isWord(reading, to - 2, "'s");
  const isThing =
    isCommonNoun(wordAt(reading, to - 1)) ||
    (isCapitalised(reading, to - 1) && !personAt(reading, to - 1));
  return to > 1 && isParticular && isThing && isWord(reading, to, 'be')
    ? { from: 0, to }
    : undefined;
}

/** The part that a field describes: "Roof: slate". */
export function partIn({ line }: Note): string | undefined {
  const word = singular(folded(line.label).split(' ').at(-1) ?? '');
  const token = { word, lemma: word };
  return thingWords.parts.has(token) || thingWords.shells.has(token) ? word : undefined;
}

const FIELDS = /^(?:materials?|made of|built of|colou?rs?|type|kind|make|model|shape|breed)$/i;

/** The label says which side of a thing the line describes, and not which thing. */
export const isField = (note: Note) =>
  FIELDS.test(note.line.label) || (!note.line.label.includes(' ') && partIn(note) !== undefined);

/** The name that a line gives to what it is about, if it has one of its own. */
function nameIn(note: Note): string | undefined {
  const subject = subjectOpening(note);
  if (subject) return textOf(note.reading, subject);
  const { label, topic } = note.line;
  if (!note.entry) return label && topic === 'other' && !isField(note) ? label : undefined;
  // An entry may have a field for a thing that stands there: "The moor-gate".
  const isLater = note.line !== note.entry.lines[0];
  return isLater && /^the /i.test(label) && isCommonNoun(label.split(/[ -]/).at(-1) ?? '')
    ? label
    : undefined;
}

/** What an entry's description opens by calling it: "Odile's car, a red Volvo". */
function bynamesIn(note: Note): string[] {
  const { reading } = note;
  if (isRemark(note)) return [];
  const opening = isWord(reading, 0, 'be') ? 1 : (subjectOpening(note)?.to ?? -1) + 1;
  const starts = indexesIn(sentenceOf(reading, 0)).filter(
    (at) =>
      at === opening || (isWord(reading, at - 1, ',', ':', '—') && isWord(reading, at, 'a', 'an')),
  );
  const isList = (from: number) =>
    from > opening &&
    (starts.length > 2 ||
      indexesIn({ from: 0, to: from }).some((at) => isWord(reading, at, 'with')));
  return starts.flatMap((from) => {
    // "One horse" is what a trap has, and not what it is.
    if (isList(from) || isWord(reading, from, 'one')) return [];
    const noun = reading.tokens[nounFrom(reading, from) ?? -1];
    return noun ? (qualityOf(noun) ? noun.word : noun.lemma) : [];
  });
}

export function peopleIn({ reading }: Note): string[] {
  return mentionsIn(reading, { from: 0, to: reading.tokens.length }).flatMap((mention) => {
    const person = sure(whoIs(mention));
    return person?.inCanon ? person.name : [];
  });
}

function thingOf(project: Project, entry: Entry, notes: Note[], kind: Thing['kind']): Thing {
  const { owner, words, core, proper } = partsOfName(entry.name);
  const head = singular(core.at(-1) ?? '');
  const isCalledByHead =
    !proper ||
    (kind === 'object' ? words.length > 1 || !!owner || isCommonNoun(head) : isBuilding(head));
  // A table may say what a place is for in one column, and what it is in the next.
  const [first = [], second = []] = notes.slice(0, 2).map(bynamesIn);
  const called = [...(isCalledByHead ? [head] : []), ...first, ...second.filter(isBuilding)];
  const ownerName = owner && personNamed(project, owner)?.name;
  const holder = owner && !ownerName ? [singular(folded(owner).split(' ').at(-1) ?? '')] : [];
  return {
    name: entry.name,
    kind,
    entry,
    names: [words, ...entry.aliases.map((alias) => partsOfName(alias).words)],
    proper,
    plural: head !== core.at(-1) && isCalledByHead,
    called,
    nouns: new Set([...called, ...called.flatMap(widerNouns)].map(termFor)),
    qualifiers: new Set(
      [...core.slice(0, -1), ...holder]
        .filter((word) => word !== '-' && !qualityOf({ word, lemma: word }))
        .map(termFor),
    ),
    owners: new Set(ownerName ? [ownerName] : notes.flatMap(peopleIn)),
    notes,
  };
}

/**
 * What a label or a heading names, in notes that were not read as entries: "Odile's watch: gold",
 * "Odile's car is a Skoda", or a page under "Marram Hall".
 */
export const unlistedThings = fromNotes((project): ReadonlyMap<Note, Thing> => {
  const loose = notesOf(project).filter(
    (note) => note.home === 'world' || (note.home === 'place' && nameIn(note)),
  );
  const titled = groupedBy(loose, (note) => nameIn(note) ?? note.line.headings.at(-1));
  const things = [...titled].flatMap(([name = '', notes]) => {
    const words = folded(name).split(/[ /]/);
    const [first] = notes;
    const isTopic = words.some((word) => thingWords.topics.has({ word, lemma: singular(word) }));
    if (!name || !first || words.length > LONGEST_NAME || isTopic) return [];
    const { span } = first.line;
    const entry = { name, aliases: [], span, extent: span, lines: [] };
    return thingOf(project, entry, notes, nameIn(first) === name ? 'object' : 'place');
  });
  return new Map(things.flatMap((thing) => thing.notes.map((note) => [note, thing])));
});

/** A heading or a label may as well be "Smells" or "Cost": this one is something to see or visit. */
export const isSurelyThing = memoised(
  ({ name, proper, names, called, notes: [first] }: Thing): boolean => {
    const isIntroduced = first !== undefined && isWord(first.reading, 0, 'a', 'an');
    return (
      isCommonNoun(singular(partsOfName(name).core.at(-1) ?? '')) ||
      POSSESSIVE.test(name) ||
      (first?.entry !== undefined && (proper || names.length > 1)) ||
      (isIntroduced && called.some(isCommonNoun))
    );
  },
);

/** The note is part of the thing's own entry or field, and does not merely stand under its heading. */
export const isAbout = memoised(
  (note: Note) => note.entry !== undefined || nameIn(note) !== undefined || isField(note),
);

export const thingsOf = fromNotes((project: Project): readonly Thing[] => {
  const { places, objects } = project.canon.world;
  const all = (entries: readonly Entry[], kind: Thing['kind']) =>
    entries.map((entry) => thingOf(project, entry, notesByEntry(project).get(entry) ?? [], kind));
  return [...all(places, 'place'), ...all(objects, 'object')];
});
