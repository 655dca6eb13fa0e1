import type { Project } from '../../../project/project';
import { parseName } from '../../../prose/who/names';
import { styleChoices } from '../../../style/choices';
import { lettersOf, soundOf } from '../../../style/likeness';
import { allUses, type Use } from '../../../style/spellings';
import { groupedBy } from '../../../text/grouping';
import { memoised } from '../../../text/memo';
import type { Span } from '../../../text/source';
import { folded } from '../../../text/wording';
import type { Place } from './respelling';

/** One word of a name or a term, in one place. */
export interface Sighting extends Place {
  part: string;
  text: string;
  use: Use;
}

/** A word of the book's names, or an invented one, wherever it stands. */
export interface NameWord {
  /** Folded. */
  part: string;
  text: string;
  letters: number;
  sound: string;
  sightings: Sighting[];
  /** Where canon gives it as a name. */
  canon: Span | undefined;
  /** The writer has made it the right form, an entry of its own, or a form of another. */
  settled: boolean;
}

const sightingsOf = memoised((use: Use): Sighting[] => {
  const { scene, reading, name } = use;
  return reading.tokens.slice(use.from, use.to).flatMap(({ word, text }, offset) => {
    const part = name?.parts.includes(word) ? word : folded(word);
    const from = use.from + offset;
    const counts = name ? name.parts.includes(part) : use.to === use.from + 1;
    return counts ? [{ scene, reading, from, to: from + 1, part, text, use }] : [];
  });
});

/** Kept on a word's first sighting, which outlives a save elsewhere. */
const keysOf = memoised(({ part }: { part: string }) => ({
  letters: lettersOf(part),
  sound: soundOf(part),
}));

function canonWords({ canon: { characters, world } }: Project) {
  const words = [...characters, ...world.places, ...world.objects, ...world.terms].flatMap(
    ({ name, aliases, span }) =>
      [name, ...aliases]
        .flatMap((text) => text.match(/\p{L}(?:\p{L}|'(?!s\b))+/gu) ?? [])
        .map((text) => [folded(text), { text, span }] as const),
  );
  return new Map(words.reverse());
}

export function nameWordsOf(project: Project): NameWord[] {
  const { apart, right, merged } = styleChoices.read(project.settings);
  const chosen = [...apart, ...right, ...merged.map(({ form }) => form)];
  const settled = new Set(chosen.flatMap((text) => parseName(text).parts));
  const canon = canonWords(project);
  const seen = groupedBy(allUses(project).flatMap(sightingsOf), ({ part }) => part);
  return [...new Set([...seen.keys(), ...canon.keys()])].map((part) => {
    const sightings = seen.get(part) ?? [];
    const free = sightings.find(({ use }) => !use.caseIsForced);
    return {
      part,
      text: free?.text ?? canon.get(part)?.text ?? sightings[0]?.text ?? part,
      ...keysOf(sightings[0] ?? { part }),
      sightings,
      canon: canon.get(part)?.span,
      settled: settled.has(part),
    };
  });
}
