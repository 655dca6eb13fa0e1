import { bestOf, groupedBy } from '../../text/grouping';
import { folded } from '../../text/wording';
import type { Canon, Character, Entry } from '../canon';
import { characterNamed } from '../lookup';
import { withoutTitles } from './names';
import type { CastNotes } from './read-cast';
import { relationshipsInEntry } from './relationships';

type Cast = Pick<Canon, 'characters' | 'castLines' | 'relationships'>;

function joined(person: Character, more: Entry | Character): Character {
  const aliases = [...new Set([...person.aliases, ...more.aliases])].filter(
    (alias) => alias !== person.name,
  );
  const rank = person.rank === 'supporting' && 'rank' in more ? more.rank : person.rank;
  return { ...person, aliases, rank, lines: [...person.lines, ...more.lines] };
}

/** The key that every entry for one person shares. */
function identities(entries: readonly Character[]): (entry: Character) => string {
  const keyOf = ({ name }: Character) => folded(withoutTitles(name));
  const isFull = (entry: Character) => keyOf(entry).includes(' ');
  const fullNames = [
    ...new Map(entries.filter(isFull).map((entry) => [keyOf(entry), entry])).values(),
  ];
  const listOf = ({ span, lines }: Character) => `${span.file} ${lines[0]?.headings[0]}`;
  return (entry) => {
    // "Odile" in a table is the "Odile Varn" of another place, but not of the same list.
    const fuller =
      isFull(entry) || !/[a-z]/.test(keyOf(entry))
        ? undefined
        : characterNamed(fullNames, keyOf(entry));
    // Nor is "Captain Varn" the same as "Mrs. Varn" or "Varn's clerk".
    const isAnother = /['’]s |^(Mrs|Miss|Lady)\b/.test(fuller?.name ?? '');
    return keyOf(fuller && listOf(fuller) !== listOf(entry) && !isAnother ? fuller : entry);
  };
}

function personOf(entries: readonly Character[]): Character[] {
  const [main, ...others] = entries.toSorted((a, b) => b.lines.length - a.lines.length);
  const name = bestOf(entries, (entry) => withoutTitles(entry.name).split(' ').length)?.name;
  return main && name ? [others.reduce(joined, { ...main, name })] : [];
}

/** One character a person, however many entries, tables and files speak of them. */
export function mergeCast(
  files: readonly CastNotes[],
  sift: (cast: Character[]) => Character[],
): Cast {
  const entries = sift(files.flatMap((file) => file.entries));
  const merged = [...groupedBy(entries, identities(entries)).values()].flatMap(personOf);
  const people = new Map(merged.map((person) => [person.name, person]));
  const castLines = files.flatMap((file) => file.lines);
  for (const addition of files.flatMap((file) => file.additions)) {
    const person = characterNamed([...people.values()], addition.name);
    if (person) people.set(person.name, joined(person, addition));
    else
      castLines.push(
        ...addition.lines.map((line) => ({ ...line, label: line.label || addition.name })),
      );
  }
  const characters = [...people.values()];
  const relationships = [
    ...files.flatMap((file) => file.relationships),
    ...characters.flatMap(relationshipsInEntry),
  ];
  return { characters, castLines, relationships };
}
