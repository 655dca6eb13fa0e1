import type { Project } from '../../../project/project';
import { fromNotes } from '../../../prose';
import { parseName } from '../../../prose/who/names';
import { styleChoices } from '../../../style/choices';
import { lettersOf, soundOf } from '../../../style/likeness';
import { indexOfUses, type Use } from '../../../style/spellings';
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
  sightings: readonly Sighting[];
  /** Where canon gives it as a name. */
  canon: Span | undefined;
  /** The writer has made it the right form, an entry of its own, or a form of another. */
  settled: boolean;
}

function sightingsAmong(uses: readonly Use[]): Sighting[] {
  const sightings: Sighting[] = [];
  for (const use of uses) {
    const { scene, reading, name } = use;
    for (let from = use.from; from < use.to; from++) {
      const { word = '', text = '' } = reading.tokens[from] ?? {};
      const part = name?.parts.includes(word) || /^[a-z]+$/.test(word) ? word : folded(word);
      const counts = name ? name.parts.includes(part) : use.to === use.from + 1;
      if (counts) sightings.push({ scene, reading, from, to: from + 1, part, text, use });
    }
  }
  return sightings;
}

const sightingsByWord = indexOfUses(sightingsAmong, ({ part }) => part);

function canonWords({ canon: { characters, world } }: Project) {
  const words = [...characters, ...world.places, ...world.objects, ...world.terms].flatMap(
    ({ name, aliases, span }) =>
      [name, ...aliases]
        .flatMap((text) => text.match(/\p{L}(?:\p{L}|'(?!s\b)(?=\p{L}))+/gu) ?? [])
        .map((text) => [folded(text), { text, span }] as const),
  );
  return new Map(words.reverse());
}

const NONE: readonly Sighting[] = [];

const makerOfWords = fromNotes((project) => {
  const { apart, right, merged } = styleChoices.read(project.settings);
  const chosen = [...apart, ...right, ...merged.map(({ form }) => form)];
  const settled = new Set(chosen.flatMap((text) => parseName(text).parts));
  const canon = canonWords(project);
  const kept = new WeakMap<readonly Sighting[], NameWord>();
  const make = (part: string, sightings: readonly Sighting[]): NameWord => ({
    part,
    text:
      sightings.find(({ use }) => !use.caseIsForced)?.text ??
      canon.get(part)?.text ??
      sightings[0]?.text ??
      part,
    letters: lettersOf(part),
    sound: soundOf(part),
    sightings,
    canon: canon.get(part)?.span,
    settled: settled.has(part),
  });
  return {
    unused: [...canon.keys()].map((part) => make(part, NONE)),
    wordOf: (part: string, sightings: readonly Sighting[]) =>
      kept.get(sightings) ??
      (kept.set(sightings, make(part, sightings)).get(sightings) as NameWord),
  };
});

/** A word is the same object until a scene that has it changes, or the notes do. */
export function nameWordsOf(project: Project): NameWord[] {
  const { unused, wordOf } = makerOfWords(project);
  const seen = sightingsByWord(project);
  const words = unused.filter(({ part }) => !seen.has(part));
  for (const [part, sightings] of seen) words.push(wordOf(part, sightings));
  return words;
}
