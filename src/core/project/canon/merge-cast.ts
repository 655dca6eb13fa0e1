import type { Canon, Character, Entry } from '../canon';
import { characterNamed } from '../lookup';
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

/** One character a person, however many entries, tables and files speak of them. */
export function mergeCast(files: readonly CastNotes[]): Cast {
  const entries = files.flatMap((file) => file.entries);
  const people = new Map<string, Character>();
  const fullNames = entries.filter(({ name }) => name.includes(' '));
  const distinctFullNames = [...new Map(fullNames.map((entry) => [entry.name, entry])).values()];
  for (const entry of entries) {
    // "Odile" in a table is the "Odile Varn" of another place, but not of the same list.
    const fuller = entry.name.includes(' ')
      ? undefined
      : characterNamed(distinctFullNames, entry.name);
    const isSibling =
      fuller?.span.file === entry.span.file &&
      fuller.lines[0]?.headings[0] === entry.lines[0]?.headings[0];
    const isFirstName = fuller && !isSibling && !fuller.name.endsWith(` ${entry.name}`);
    const name = isFirstName ? fuller.name : entry.name;
    const known = people.get(name);
    const [main, other] =
      known && known.lines.length >= entry.lines.length ? [known, entry] : [entry, known];
    people.set(name, other ? joined({ ...main, name }, other) : { ...main, name });
  }
  const castLines = files.flatMap((file) => file.lines);
  for (const addition of files.flatMap((file) => file.additions)) {
    const person = characterNamed([...people.values()], addition.name);
    if (person) people.set(person.name, joined(person, addition));
    else castLines.push(...addition.lines);
  }
  const characters = [...people.values()];
  const relationships = [
    ...files.flatMap((file) => file.relationships),
    ...characters.flatMap(relationshipsInEntry),
  ];
  return { characters, castLines, relationships };
}
