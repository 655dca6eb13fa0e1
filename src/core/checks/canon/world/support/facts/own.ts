import { sentenceOf } from '../../../../../prose';
import type { Detail } from '../../../../../prose/claims/world/details';
import { beforePhrase } from '../../../../../prose/claims/world/details/runs';
import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import { qualityOf } from '../../../../../prose/claims/world/qualities';
import {
  indexesIn,
  isCapitalised,
  isTagged,
  isWord,
  skipping,
  wordAt,
} from '../../../../../prose/claims/world/tokens';
import type { Reading } from '../../../../../prose/reading';
import { memoised } from '../../../../../text/memo';
import type { Note } from '../notes';
import { isAbout, isBuilding, isRemark, type Thing } from '../things';
import { type Host, hostsOf, hostsOfNoun, isPronounAt, nameKey } from './referents';

/** "A yellow Fiat Panda" is also "the Panda", and "Bracken, a bay mare" is Bracken. */
function otherNamesIn({ reading }: Note): string[][] {
  const isOtherName = (at: number) =>
    at === 0
      ? isTagged(reading, 0, 'PROPN') &&
        isWord(reading, 1, ',', ':') &&
        !qualityOf(reading.tokens[0])
      : isWord(reading, at - 1, 'call', 'name') ||
        (isCapitalised(reading, at - 1) && qualityOf(reading.tokens[at - 1])?.kind);
  return indexesIn(sentenceOf(reading, 0))
    .filter((at) => isCapitalised(reading, at) && isOtherName(at))
    .map((at) => [wordAt(reading, at)]);
}

/** Every name and noun that the prose may call one of canon's things by. */
export const hostsOfThing = memoised(({ names, proper, called, notes, kind }: Thing): Host[] => {
  const short = names.flatMap((words) =>
    words.length > 1 && isBuilding(words.at(-1) ?? '') ? [words.slice(0, -1)] : [],
  );
  const others = kind === 'object' ? notes.slice(0, 1).flatMap(otherNamesIn) : [];
  const named = [...(proper ? [...names, ...short] : []), ...others].map((words) => ({
    key: nameKey(words),
    at: undefined,
    certainty: 1,
    wider: false,
  }));
  return [...named, ...called.flatMap((noun) => hostsOfNoun(noun, undefined, 1))];
});

/** "Her father's, a squat brass affair" and "a quarto bound in calf" go on about the same thing. */
function isInApposition(reading: Reading, { words, subject, property }: Detail): boolean {
  const isInside = (at: number) =>
    at >= 0 &&
    !isWord(reading, at, 'a', 'an', 'the', ';', 'that', 'which') &&
    !isTagged(reading, at, 'ADP', 'CCONJ', 'AUX');
  const start = skipping(words.from - 1, -1, isInside);
  const isMadeOf =
    isTagged(reading, start, 'ADP') &&
    thingWords.making.has(reading.tokens[start - 1]) &&
    start > words.from - 4;
  const isApposed =
    isWord(reading, start, 'a', 'an') &&
    (start === 0 || isWord(reading, start - 1, ',', ':', 'be'));
  return subject !== undefined && property !== 'tree' && (isMadeOf || isApposed);
}

/** "Brass, with a cracked lid", "It is brass" and "a brass compass" all speak of the entry. */
export function isOfTheEntry(note: Note, thing: Thing, detail: Detail): boolean {
  const { reading } = note;
  const { subject, noun } = detail;
  if (noun) return thing.nouns.has(noun);
  // Under a mere heading, only the first words are surely of what it names.
  const isOpening = note === thing.notes[0] && sentenceOf(reading, detail.words.from).from === 0;
  if (isAbout(note) || isOpening) {
    if (detail.words.from === 0 && wordAt(reading, detail.words.to) === ',') return true;
    // "With green leather inside" is of a part.
    const isPart =
      detail.property !== 'gem' &&
      wordAt(reading, beforePhrase(reading, detail.words.from)) === 'with';
    if (subject === undefined || isPronounAt(reading, subject)) return !isRemark(note) && !isPart;
    // "Tuppence, a grey".
    const isNamed = subject === 0 && isCapitalised(reading, 0) && wordAt(reading, 1) === ',';
    // What a room is said to hold, or an alley to have, is not what it is.
    const isByname =
      thing.kind === 'object' ||
      thing.called.includes(reading.tokens[subject]?.lemma ?? '') ||
      thingWords.bodies.has(reading.tokens[subject]);
    if (isOpening && (isNamed || (isByname && isInApposition(reading, detail)))) return true;
    // "Six wheels, painted orange".
    if (
      wordAt(reading, detail.words.from - 2) === ',' &&
      thingWords.making.has(reading.tokens[detail.words.from - 1])
    )
      return true;
    if (detail.property === 'gem' && thing.kind === 'object') return true;
  }
  if (subject === undefined) return false;
  const keys = hostsOfThing(thing).map(({ key }) => key);
  return hostsOf(reading, detail).some(
    ({ key, wider }) =>
      keys.includes(key) &&
      (!wider || isOpening || detail.property === 'kind' || isCapitalised(reading, subject)),
  );
}
