import { readFrontmatter } from '../../formats/frontmatter';
import { plainText } from '../../formats/markdown/mask';
import { type Section, sectionsIn } from '../../formats/markdown/notes';
import { rowStatements } from '../../formats/markdown/statements';
import { memoised } from '../../text/memo';
import type { Sourced, SourceFile } from '../../text/source';
import { capitalised } from '../../text/wording';
import type { CanonLine, Character, Entry, Relationship } from '../canon';
import { type Notes, titleFrom } from '../notes-by-role';
import {
  hasPersonalFields,
  headsPeople,
  isFullName,
  isSomeoneElse,
  nameColumnOf,
  nameLineOf,
  namesPerson,
  opensWithName,
} from './cast-signs';
import { entriesListed, entryNamed, entryOfRow } from './entries';
import { formsIn, linesUnder, withRowForEach } from './entry-layouts';
import {
  aliasesListedIn,
  aliasesToldIn,
  isGroupHeading,
  isHeadingWord,
  looksLikeName,
  opensWithGivenName,
  undecorated,
  withoutTitles,
} from './names';
import { isRelationshipTable, relationshipsInTable } from './relationships';
import { topicOf } from './topic';

export interface CastNotes {
  /** One person may have several entries here. */
  entries: Character[];
  /** Entries that only add to a person, as under Voice Reference. */
  additions: Entry[];
  relationships: Relationship[];
  lines: CanonLine[];
}

const RANKS: [Character['rank'], RegExp][] = [
  ['minor', /\b(minor|tertiary|extras|walk-ons?)\b/i],
  ['antagonist', /\b(antagonist|villain)s?\b(?!['’])/i],
  [
    'protagonist',
    /(?<!\b(?:of|to)(?: the)? )\b(protagonist|heroine|hero)s?\b(?!['’])|주인공|主角|主人公/i,
  ],
];

function asCharacter(entry: Entry, headings: readonly string[]): Character {
  const roles = entry.lines
    .filter(({ topic }) => topic === 'role')
    .map(({ text }) => text.slice(0, 30));
  const rank = [...headings, ...roles]
    .map((text) => RANKS.find(([, pattern]) => pattern.test(text))?.[0])
    .findLast(Boolean);
  const firstProse = entry.lines.find(({ label, topic }) => !label && topic === 'other');
  const aliases = entry.lines.flatMap((line) => {
    if (line.topic === 'aliases' && line.label) return aliasesListedIn(line.text);
    if (line.topic !== 'name') return aliasesToldIn(line.text, line === firstProse);
    const other = undecorated(line.text);
    return looksLikeName(other.name) ? [other.name, ...other.aliases] : [];
  });
  const distinct = [...new Set([...entry.aliases, ...aliases])].filter(
    (alias) => alias !== entry.name,
  );
  return { ...entry, aliases: distinct, rank: rank ?? 'supporting' };
}

class CastReader {
  readonly notes: CastNotes = { entries: [], additions: [], relationships: [], lines: [] };

  /** `title` is a heading that is known to name nobody. */
  constructor(
    private readonly file: SourceFile,
    private readonly title?: Section,
  ) {}

  add(entry: Entry, headings: readonly string[]): void {
    const [, first, second, surname = ''] =
      /^(\p{Lu}\S+) (?:and|And|&) (\p{Lu}\S+)( \p{Lu}\S+)?$/u.exec(entry.name) ?? [];
    if (first && second) {
      // What an entry says of a couple cannot safely be held against either one.
      this.notes.lines.push(...entry.lines);
      for (const given of [first, second])
        this.add({ ...entry, name: given + surname, aliases: [], lines: [] }, headings);
    } else if (entry.name) this.notes.entries.push(asCharacter(entry, headings));
  }

  read(section: Section, inGroup: boolean): void {
    const isAside =
      section.level > 1 &&
      (section.topic === 'speech' || section.topic === 'relationship' || section.topic === 'arc');
    const isPerson = section !== this.title && namesPerson(section, inGroup);
    const forms = isPerson ? [] : formsIn(section);
    if (forms.length > 0) {
      for (const part of [...forms, ...section.children]) this.read(part, true);
      return;
    }
    const nameLine = nameLineOf(section);
    if (nameLine ?? isPerson) {
      const title =
        nameLine && !isPerson
          ? { value: nameLine.text, span: nameLine.span }
          : { value: section.title, span: section.span };
      const others = section.children.filter(isSomeoneElse);
      const own = {
        ...section,
        children: section.children.filter((child) => !others.includes(child)),
      };
      const lines = linesUnder(own).filter((line) => line.span !== title.span);
      const entry = entryNamed(this.file, title, section.extent, lines);
      if (isAside) this.notes.additions.push(entry);
      else this.add(entry, [...section.headings, section.title]);
      for (const other of others) this.read(other, true);
      return;
    }
    // Under a heading that is still a placeholder there is only template.
    if (section.level > 0 && !section.title) return;
    const isGroup = isGroupHeading(section.title);
    const listsPeople =
      !isAside &&
      (isGroup || section.level <= 1 || headsPeople(section) || !isHeadingWord(section.title));
    this.readLists(section, listsPeople);
    for (const child of section.children) this.read(child, listsPeople && section.level > 1);
  }

  private readLists(section: Section, listsPeople: boolean): void {
    // "Ida: black hair", under a heading such as Appearance, adds to Ida's entry.
    const { topic = 'other' } = section;
    const listed = entriesListed(
      this.file,
      section.lines,
      (line, typed) =>
        (listsPeople || (typed.ownLabel !== undefined && topic !== 'relationship')) &&
        opensWithName(line, typed),
    );
    for (const entry of listed.entries) {
      if (listsPeople) this.add(entry, section.headings);
      else
        this.notes.additions.push({
          ...entry,
          lines: entry.lines.map((line) => (line.topic === 'other' ? { ...line, topic } : line)),
        });
    }
    this.notes.lines.push(...listed.others);
    for (const table of section.tables.map(withRowForEach)) {
      const column = nameColumnOf(table);
      if (isRelationshipTable(table)) this.notes.relationships.push(...relationshipsInTable(table));
      else if (column < 0) this.notes.lines.push(...rowStatements(section, table));
      else {
        const entries = table.rows.flatMap((row) =>
          entryOfRow(this.file, section, table, row, column),
        );
        if (listsPeople) entries.forEach((entry) => this.add(entry, section.headings));
        else this.notes.additions.push(...entries);
      }
    }
  }
}

function frontmatterLines(file: SourceFile): CanonLine[] {
  return [...readFrontmatter(file).fields].flatMap(([key, { text, value, span }]): CanonLine[] => {
    const label = capitalised(key.replaceAll('_', ' '));
    const topic = topicOf(label);
    const words = plainText(Array.isArray(value) ? value.flat(3).join(', ') : text);
    return topic && words && key !== 'title'
      ? [{ text: words, span, label, topic, headings: [] }]
      : [];
  });
}

/** "The Mentor", with a name standing alone beneath it. */
function nameUnder({
  title,
  lines: [line],
  children: [child],
}: Section): Sourced<string> | undefined {
  const under = line
    ? { value: line.text || (line.ownLabel?.value ?? ''), span: line.ownLabel?.span ?? line.span }
    : child && { value: child.title, span: child.span };
  const standsAlone = line ? !(line.text && line.label) : child?.lines.length === 0;
  const isName =
    under && looksLikeName(under.value) && !topicOf(under.value) && !under.value.endsWith('.');
  return title.startsWith('The ') && standsAlone && isName ? under : undefined;
}

/** The name of the one person whom a whole file is about, by its frontmatter, title or file name. */
function subjectOf({ file, root, name, isWhole }: Notes): Sourced<string> | undefined {
  const named = readFrontmatter(file).fields.get('name');
  if (named?.text && isWhole) return { value: plainText(named.text), span: named.span };
  const fileTitle = titleFrom(name);
  const isRole = /^(the )?(prot|ant)agonist$/i.test(fileTitle);
  const [title, ...rivals] = root.children.filter(({ level }) => level === 1);
  const nameLines = sectionsIn(root)
    .flatMap((section) => [section, ...formsIn(section).slice(1)])
    .flatMap((section) => nameLineOf(section) ?? []);
  const [nameLine] = nameLines;
  const isOfGroup =
    !isRole &&
    isGroupHeading(fileTitle) &&
    !looksLikeName(
      fileTitle.replace(/\b(character|profile|sheet|protagonist|antagonist)\b/gi, '').trim(),
    );
  if (
    isOfGroup ||
    !isWhole ||
    !/cast|char|people|person|profile|npc|agonist|人物|角色|인물/i.test(name)
  )
    return undefined;
  if (title && rivals.length === 0 && namesPerson(title, false))
    return nameUnder(title) ?? { value: title.title, span: title.span };
  if (nameLine && nameLines.length === 1) return { value: nameLine.text, span: nameLine.span };
  const isTheirs = looksLikeName(fileTitle) && !headsPeople(title ?? root) && rivals.length === 0;
  return isTheirs ? { value: fileTitle, span: root.span } : undefined;
}

/** "The Muster Roll" looks like a name, but heads a file that describes several people. */
function underTitle({ file, root }: Notes): CastNotes | undefined {
  const [title, ...rivals] = root.children.filter(({ level }) => level === 1);
  if (!title || rivals.length > 0 || !namesPerson(title, false)) return undefined;
  const { name } = undecorated(title.title);
  const isPersonal = opensWithGivenName(name) || withoutTitles(name) !== name;
  if (isPersonal || nameLineOf(title)) return undefined;
  const reader = new CastReader(file, title);
  reader.read(root, false);
  const isNamed = ({ name }: Entry) => isFullName(name) && opensWithGivenName(withoutTitles(name));
  const { entries } = reader.notes;
  const isCastFile = /(?:^|\/)(?:characters|cast|people|dramatis.personae)\.\w+$/i.test(file.path);
  const people = isCastFile ? entries : hasPersonalFields(title) ? [] : entries.filter(isNamed);
  return people.length > 1 ? reader.notes : undefined;
}

/** Notes on the cast: about many people, or all about one. */
export const readCast = memoised((notes: Notes): CastNotes => {
  const { file, root } = notes;
  const cast = underTitle(notes);
  if (cast) return cast;
  const reader = new CastReader(file);
  const subject = subjectOf(notes);
  if (subject) {
    const lines = [...frontmatterLines(file), ...linesUnder(root)].filter(
      (line) => line.span !== subject.span,
    );
    reader.add(entryNamed(file, subject, root.extent, lines), [notes.name]);
  } else reader.read(root, false);
  return reader.notes;
});
