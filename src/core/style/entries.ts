import { NATIVE_LAYOUT } from '../formats/native';
import type { Entry } from '../project/canon';
import type { Project } from '../project/project';
import { mentionAt, rosterOf, whoIs } from '../prose';
import { isCommonWord, isEnglishWord } from '../prose/lexicon/dictionary';
import { parseName } from '../prose/who/names';
import { groupedBy } from '../text/grouping';
import { memoised } from '../text/memo';
import { folded } from '../text/wording';
import { type EntryKind, styleChoices } from './choices';
import { joined, kindByUse } from './kinds';
import { termKey } from './likeness';
import { inReadingOrder, usesIn, type Use } from './spellings';
import { termFinder } from './term-uses';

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

const FAMILIAR = 50;
const findTerms = termFinder();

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
  const person = links.length > 1 ? (meant ?? links[0])?.person : links[0]?.person;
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

/** A loose bible has headings and glossary rows that name nothing in the book. */
function isOnlyANote(
  { layout }: Project,
  { kind, name = '' }: Heading,
  uses: readonly Use[],
): boolean {
  // "Odile's spoon" is canon's description, and the prose says "the spoon".
  if (layout === NATIVE_LAYOUT)
    return kind === 'term' && uses.length === 0 && / \p{Ll}+$/u.test(name);
  const isEveryday = folded(name)
    .split(/[ -]/)
    .every((word) => word.length < 4 || isEnglishWord(word));
  const isNamed = ({ text, caseIsForced }: Use) => !caseIsForced && /^\p{Lu}/u.test(text);
  return uses.length === 0
    ? kind !== 'person' || isEveryday
    : kind !== 'person' && isEveryday && !uses.some(isNamed);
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
  const forms = formsOf(uses.sort(inReadingOrder), right);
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
  const headings = canonHeadings(project);
  const written = findTerms(
    project,
    headings.flatMap(({ canonNames }) => canonNames),
  );
  for (const heading of headings) {
    file(heading.key, heading);
    for (const use of heading.canonNames.flatMap((name) => written.get(name) ?? [])) {
      if (!taken.has(placeOf(use))) file(heading.key, heading, use);
      taken.add(placeOf(use));
    }
  }
  const free = project.scenes
    .flatMap((scene) => usesIn(project, scene))
    .filter((use) => !taken.has(placeOf(use)));
  for (let at = 0; at < free.length; at++) {
    const own = free[at] as Use;
    const whole = joined(own, free[at + 1]);
    if (whole) at++;
    const person = whole ? undefined : personHeading(project, own);
    file(person?.key ?? termKey((whole ?? own).text), person, whole ?? own);
  }
  const chosen = new Map(
    styleChoices.read(project.settings).kinds?.map(({ name, kind }) => [name, kind]),
  );
  const surnames = new Set(
    [...groups.values()].flatMap(({ heading }) =>
      heading?.kind === 'person' ? (heading.name?.split(' ').slice(-1).map(termKey) ?? []) : [],
    ),
  );
  const leads = new Set(
    [...groups.values()].flatMap(({ heading, uses }) =>
      heading?.kind === 'person' && uses.length >= FAMILIAR
        ? (parseName(heading.name ?? '').parts[0] ?? [])
        : [],
    ),
  );
  return [...groups].flatMap(([key, { heading, uses }]) => {
    if (heading?.canonNames.length)
      return isOnlyANote(project, heading, uses) ? [] : entryOf(heading, uses, right);
    const entry = entryOf(heading ?? { key, kind: 'term', canonNames: [] }, uses, right);
    // "The Marshes" are people who have entries of their own.
    const isFamily = !heading && surnames.has(key);
    // "At Varn Odile was first" has two names in a row.
    const [only, more] = uses.map(({ name }) => name?.parts ?? []);
    const isRunOn = !more && only && only.length > 1 && leads.has(only.at(-1) ?? '');
    const kind =
      chosen.get(entry.name) ??
      (isFamily || isRunOn ? undefined : kindByUse(project, uses, heading !== undefined));
    return kind ? { ...entry, kind } : [];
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
