import type { Entry } from '../project/canon';
import type { Project } from '../project/project';
import { mentionAt, quotationAt, rosterOf, sure, whoIs } from '../prose';
import { isCommonWord } from '../prose/lexicon/dictionary';
import words from '../prose/lexicon/words.json';
import { groupedBy } from '../text/grouping';
import { memoised } from '../text/memo';
import { styleChoices } from './choices';
import { termKey } from './likeness';
import { allUses, usesOfTerm, type Use } from './spellings';

export type EntryKind = 'person' | 'place' | 'term';

export interface Form {
  text: string;
  /** The writer has settled on it. */
  isRight: boolean;
  uses: Use[];
}

/** One person, place or term of the book, with every way in which it is written. */
export interface StyleEntry {
  /** Unique in the sheet. */
  key: string;
  name: string;
  kind: EntryKind;
  /** Canon's name and other names for it; empty if it is not in canon. */
  canonNames: readonly string[];
  /** The commonest first. */
  forms: Form[];
  /** In reading order. */
  uses: Use[];
}

type Heading = Pick<StyleEntry, 'key' | 'kind' | 'canonNames'> & { name?: string };

const NOT_NAMES = new Set(words.notNames);
const PLACE_WORDS = new Set(words.placeWords);
const PLACE_PREPOSITIONS = /^(?:in|at|to|from|near|into|towards?|through|across|outside)$/;
const FEWEST_USES_OF_TERM = 3;

function canonHeadings({ canon: { world } }: Project): Heading[] {
  const heading = (kind: EntryKind) => (entry: Entry) => ({
    key: termKey(entry.name),
    kind,
    name: entry.name,
    canonNames: [entry.name, ...entry.aliases],
  });
  return [
    ...world.places.map(heading('place')),
    ...[...world.objects, ...world.terms].map(heading('term')),
  ];
}

function personHeading(project: Project, use: Use): Heading | undefined {
  const links = use.name ? rosterOf(project).named(use.name) : [];
  const meant = whoIs(mentionAt(use.reading, use.to - 1));
  const person = links.length > 1 ? (sure(meant) ?? meant?.person) : links[0]?.person;
  if (!person?.named || (use.caseIsForced && !meant && isCommonWord(use.text.toLowerCase())))
    return undefined;
  const character = person.inCanon ? charactersByName(project).get(person.name) : undefined;
  return {
    key: `person:${person.name}`,
    kind: 'person',
    name: person.name,
    canonNames: character ? [character.name, ...character.aliases] : [],
  };
}

const charactersByName = memoised(
  ({ canon }: Project) => new Map(canon.characters.map((each) => [each.name, each])),
);

/** What the prose alone says of a name that is nobody's; undefined if it is not worth listing. */
function kindByUse(uses: readonly Use[]): EntryKind | undefined {
  const named = uses.filter(({ name }) => name);
  const parts = named[0]?.name?.parts ?? [];
  if (named.length === 0) {
    const isNoun = ({ reading, to }: Use) => reading.tokens[to - 1]?.tag === 'NOUN';
    const narrated = uses.some((use) => isNoun(use) && !quotationAt(use.reading, use.from));
    return uses.length >= FEWEST_USES_OF_TERM && narrated ? 'term' : undefined;
  }
  const unforced = named.filter(({ caseIsForced, from, to }) => !caseIsForced || to > from + 1);
  if (unforced.length === 0 || parts.every((part) => NOT_NAMES.has(part) || part.length < 2))
    return undefined;
  const placed = named.filter(({ reading, from }) =>
    PLACE_PREPOSITIONS.test(reading.tokens[from - 1]?.word ?? ''),
  );
  if (parts.length > 1 && parts.some((part) => PLACE_WORDS.has(part))) return 'place';
  if (unforced.length < 2 && parts.every(isCommonWord)) return undefined;
  return placed.length * 3 >= named.length ? 'place' : 'term';
}

/** A form that only differs by a capital owed to its sentence is counted with the usual one. */
function formsOf(uses: readonly Use[], right: ReadonlySet<string>): Form[] {
  const free = groupedBy(
    uses.filter(({ caseIsForced }) => !caseIsForced),
    ({ text }) => text,
  );
  const usual = new Map(
    [...free].sort((a, b) => a[1].length - b[1].length).map(([text]) => [text.toLowerCase(), text]),
  );
  const textOf = ({ text, caseIsForced }: Use) =>
    caseIsForced ? (usual.get(text.toLowerCase()) ?? text) : text;
  return [...groupedBy(uses, textOf)]
    .map(([text, own]) => ({ text, isRight: right.has(text), uses: own }))
    .sort((a, b) => b.uses.length - a.uses.length);
}

function entryOf(heading: Heading, uses: Use[], right: ReadonlySet<string>): StyleEntry {
  const forms = formsOf(
    uses.sort((a, b) => a.scene.order - b.scene.order || a.from - b.from),
    right,
  );
  const settled = forms.find(({ isRight }) => isRight)?.text;
  const name =
    (heading.canonNames.length > 0 ? heading.name : settled) ??
    heading.name ??
    forms[0]?.text ??
    '';
  return { ...heading, name, forms, uses };
}

/** The sheet as the manuscript and canon give it. */
function foundEntries(project: Project, right: ReadonlySet<string>): StyleEntry[] {
  const groups = new Map<string, { heading: Heading | undefined; uses: Use[] }>();
  const file = (key: string, heading: Heading | undefined, use?: Use) => {
    const group = groups.get(key) ?? { heading, uses: [] };
    if (use) group.uses.push(use);
    groups.set(key, group);
  };
  const taken = new Set<string>();
  const placeOf = ({ scene, to }: Use) => `${scene.order}:${to}`;
  for (const { name, aliases } of project.canon.characters) {
    file(`person:${name}`, {
      key: `person:${name}`,
      kind: 'person',
      name,
      canonNames: [name, ...aliases],
    });
  }
  for (const heading of canonHeadings(project)) {
    file(heading.key, heading);
    for (const use of heading.canonNames.flatMap((name) => usesOfTerm(project, name))) {
      if (!taken.has(placeOf(use))) file(heading.key, heading, use);
      taken.add(placeOf(use));
    }
  }
  for (const use of allUses(project)) {
    if (taken.has(placeOf(use))) continue;
    const person = personHeading(project, use);
    file(person?.key ?? termKey(use.text), person, use);
  }
  return [...groups].flatMap(([key, { heading, uses }]) => {
    const kind = heading?.kind ?? kindByUse(uses);
    return kind ? [entryOf(heading ?? { key, kind, canonNames: [] }, uses, right)] : [];
  });
}

/** The style sheet's entries, with the writer's merges and splits, in alphabetical order. */
export const styleEntries = memoised((project: Project): StyleEntry[] => {
  const choices = styleChoices.read(project.settings);
  const right = new Set(choices.right);
  const found = foundEntries(project, right);
  const holders = new Map(
    found.flatMap((entry) => entry.forms.map(({ text }) => [text, entry] as const)),
  );
  const named = new Map(found.map((entry) => [entry.name, entry]));
  const merges = new Map(
    choices.merged.map(({ form, into }) => [form, named.get(into) ?? holders.get(into)]),
  );
  const homeOf = (entry: StyleEntry, { text }: Form): Heading =>
    choices.apart.includes(text)
      ? { key: `apart:${text}`, kind: entry.kind, canonNames: [] }
      : (merges.get(text) ?? entry);
  const filed = found.flatMap((entry) => [
    ...(entry.canonNames.length > 0 ? [{ home: entry, uses: [] }] : []),
    ...entry.forms.map((form) => ({ home: homeOf(entry, form), uses: form.uses })),
  ]);
  return [...groupedBy(filed, ({ home }) => home.key).values()]
    .flatMap((parts) =>
      parts[0]
        ? [
            entryOf(
              parts[0].home,
              parts.flatMap(({ uses }) => uses),
              right,
            ),
          ]
        : [],
    )
    .sort((a, b) => byAlphabet.compare(a.name.replace(/^the /i, ''), b.name.replace(/^the /i, '')));
});

const byAlphabet = new Intl.Collator('en', { sensitivity: 'base' });
