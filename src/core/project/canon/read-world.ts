import type { NoteLine, Section } from '../../formats/markdown/notes';
import { rowStatements } from '../../formats/markdown/statements';
import { memoised } from '../../text/memo';
import { baseName } from '../../text/paths';
import type { SourceFile } from '../../text/source';
import type { CanonLine, Entry } from '../canon';
import { type Notes, titleFrom } from '../notes-by-role';
import { entriesListed, entryNamed, entryOfRow } from './entries';
import { linesUnder } from './entry-layouts';
import { topicOf } from './topic';

type Kind = 'places' | 'objects' | 'terms';

export type WorldNotes = Record<Kind, Entry[]> & { lines: CanonLine[] };

const HEADINGS: [Kind, RegExp][] = [
  [
    'places',
    /\b(locations|places|settings|gazetteer|landmarks|buildings|houses|rooms|sites|towns|cities|regions)\b|장소|地点|場所/i,
  ],
  [
    'objects',
    /\b(objects|things|items|artifacts|artefacts|props|ships|weapons|equipment|belongings|heirlooms|possessions|vehicles|relics|boats|furniture|properties)\b/i,
  ],
  ['terms', /\b(vocabulary|glossary|terms|terminology|lexicon|slang)\b|용어|术语|用語/i],
];
const COLUMNS: [Kind, RegExp][] = [
  ['places', /^(location|place)s?$/i],
  ['objects', /^(object|item|thing)s?$/i],
  ['terms', /^(term|word)s?$/i],
];

const kindBy = (signs: [Kind, RegExp][], text = '') =>
  signs.find(([, sign]) => sign.test(text))?.[0];

/** "Rules" and "Climate" may stand among places, but "The Magic Lantern" is one. */
const isAboutTheWorld = (title: string) =>
  title.split(' ').every((word) => /^(?:and|&)$/i.test(word) || topicOf(word));

/** A name before a dash, in italics, or over its own bullets is a label, as one before a colon is. */
function isSetOffAsLabel({ text }: SourceFile, { ownLabel, span }: NoteLine, typed: NoteLine) {
  const after = text.slice(ownLabel?.span.end, span.start);
  return !typed.ownLabel && (/[—–]| --? /.test(after) || span.start === span.end);
}

const labelled = ({ name, lines }: Entry) =>
  lines.map((line) => ({
    ...line,
    label: line.label || name,
    headings: line.headings.slice(0, -1),
  }));

function readSection(file: SourceFile, section: Section, notes: WorldNotes, outer?: Kind): void {
  if (section.level > 0 && !section.title) return;
  const kind = kindBy(HEADINGS, section.title);
  if (
    outer &&
    !kind &&
    !isAboutTheWorld(section.title) &&
    section.children.every(
      ({ topic, title }) =>
        topic ?? /^(description|details|history|significance|notes|atmosphere)/i.test(title),
    )
  ) {
    const lines = linesUnder(section);
    notes[outer].push(
      entryNamed(file, { value: section.title, span: section.span }, section.extent, lines),
    );
    return;
  }
  const { entries, others } = entriesListed(file, section.lines, (line, typed) => {
    if (!kind) return !section.topic && isSetOffAsLabel(file, line, typed);
    const { ownLabel, depth } = line;
    const isSetOff =
      typed.ownLabel !== undefined ||
      ownLabel?.bold === true ||
      (depth > 0 && !/^(there|it|no|all|every)/i.test(typed.text));
    return isSetOff && (depth > 0 || !topicOf(ownLabel?.value ?? ''));
  });
  if (kind) notes[kind].push(...entries);
  else notes.lines.push(...entries.flatMap(labelled));
  notes.lines.push(...others);
  for (const table of section.tables) {
    const rowsAre = kindBy(COLUMNS, table.headers[0]) ?? kind;
    if (rowsAre)
      notes[rowsAre].push(...table.rows.flatMap((row) => entryOfRow(file, section, table, row)));
    else notes.lines.push(...rowStatements(section, table));
  }
  for (const child of section.children) readSection(file, child, notes, kind ?? outer);
}

export const readWorld = memoised(({ file, root, name }: Notes): WorldNotes => {
  const notes: WorldNotes = { lines: [], places: [], objects: [], terms: [] };
  // A file in a folder of places is about one place.
  const kind = kindBy(HEADINGS, name.split('/').at(-2)?.replace(/[_-]/g, ' '));
  if (
    !kind ||
    kindBy(HEADINGS, baseName(name)) ||
    /^(index|readme|overview)$/i.test(baseName(name))
  )
    readSection(file, root, notes);
  else {
    const [heading] = root.children;
    const title =
      heading?.level === 1
        ? { value: heading.title, span: heading.span }
        : { value: titleFrom(name), span: root.span };
    notes[kind].push(entryNamed(file, title, root.extent, linesUnder(root)));
  }
  return notes;
});

/** The entries of several files, one for each name. */
export function mergedEntries(entries: readonly Entry[]): Entry[] {
  const byName = new Map<string, Entry>();
  for (const entry of entries.filter(({ name }) => name)) {
    const known = byName.get(entry.name);
    byName.set(entry.name, known ? { ...known, lines: [...known.lines, ...entry.lines] } : entry);
  }
  return [...byName.values()];
}
