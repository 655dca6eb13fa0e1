import { notesRoleOf } from '../formats/discover/name-signs';
import { readNotes, type Section } from '../formats/markdown/notes';
import { nativePlaceOf } from '../formats/native';
import { memoised } from '../text/memo';
import { baseName } from '../text/paths';
import type { SourceFile } from '../text/source';
import { capitalised } from '../text/wording';
import type { Topic } from './canon';
import { looksLikeName, undecorated } from './canon/names';
import { chapterHeading, isPartHeading } from './headings';
import type { Document, Role } from './project';

/** The sections of one file that are about one thing. The same object while the file is unchanged. */
export interface Notes {
  file: SourceFile;
  /** Its path without the extension, or its path in the tool that keeps it. */
  name: string;
  root: Section;
  /** False for sections lifted out of a file that is mainly about something else. */
  isWhole: boolean;
}

/** "03-odile-varn" is "Odile Varn". */
export function titleFrom(name: string): string {
  const words = baseName(name)
    .replace(/^[\d\s._-]+/, '')
    .replace(/_+|(?<=\S)-(?=\S)/g, ' ')
    .trim();
  return words === words.toLowerCase() ? words.split(' ').map(capitalised).join(' ') : words;
}

/** What a file of one role may hold sections of. A person's own "Timeline" is not the book's. */
const GUESTS: Partial<Record<Role, Role[]>> = {
  bible: ['characters', 'timeline', 'world', 'premise', 'outline', 'constraints'],
  world: ['characters', 'timeline'],
  outline: ['characters', 'timeline'],
  premise: ['characters', 'timeline', 'world'],
};

function isAboutPerson(section: Section): boolean {
  const labelled = (topic: Topic) =>
    section.lines.some((line) => line.ownLabel && line.topic === topic);
  return (
    looksLikeName(undecorated(section.title).name) &&
    (labelled('age') || (labelled('role') && (labelled('physical') || labelled('personality'))))
  );
}

function guestRoleOf(section: Section, host: Role): Role | undefined {
  const { title, level } = section;
  if (host === 'bible' && isAboutPerson(section)) return 'characters';
  const isAboutCast =
    /\b(arcs?|development|voices?|growth|focus|notes?|beats?|moments?|themes?|dynamics|relationships?)\b/i.test(
      title,
    );
  const role = level <= 3 && title.split(' ').length <= 6 ? notesRoleOf(title) : undefined;
  if (role === 'characters' && (isAboutCast || (host !== 'bible' && /\bpeople\b/i.test(title))))
    return undefined;
  return role && GUESTS[host]?.includes(role) ? role : undefined;
}

/** `section` without its guests, which are added to `guests`. */
function withoutGuests(section: Section, host: Role, guests: [Role, Section][]): Section {
  if (chapterHeading(section.title) ?? (host === 'outline' && isPartHeading(section.title)))
    return section;
  const children = section.children.flatMap((child) => {
    const role =
      child.headings.length > 0 || isAboutPerson(child) ? guestRoleOf(child, host) : undefined;
    if (role) guests.push([role, child]);
    return role ? [] : [withoutGuests(child, host, guests)];
  });
  return { ...section, children };
}

function partition({ file, role, title }: Document): Map<Role, Notes> {
  const name = title ?? file.path.replace(/\.\w+$/, '');
  const whole = readNotes(file);
  const guests: [Role, Section][] = [];
  const keepsToItsRole = nativePlaceOf(file.path).role === role || !GUESTS[role];
  const root = keepsToItsRole ? whole : withoutGuests(whole, role, guests);
  const parts = new Map<Role, Notes>([[role, { file, name, root, isWhole: true }]]);
  for (const [guest, section] of guests) {
    const children = [...(parts.get(guest)?.root.children ?? []), section];
    parts.set(guest, {
      file,
      name,
      root: { ...whole, lines: [], tables: [], children },
      isWhole: false,
    });
  }
  return parts;
}

const partitions = memoised<SourceFile, Map<string, Map<Role, Notes>>>(() => new Map());

/** All the notes on one thing, from files of that role and from sections of other files. */
export function notesByRole(documents: readonly Document[], role: Role): Notes[] {
  const hosts = documents.filter(
    (entry) => entry.role === role || GUESTS[entry.role]?.includes(role),
  );
  const notes = hosts.flatMap((entry) => {
    const [known, key] = [partitions(entry.file), `${entry.role} ${entry.title}`];
    const parts = known.get(key) ?? partition(entry);
    known.set(key, parts);
    return parts.get(role) ?? [];
  });
  return notes.toSorted((a, b) => Number(b.isWhole) - Number(a.isWhole));
}
