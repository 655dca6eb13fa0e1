import { claimAt, ownerOf, sentenceOf, subjectOf, sure, textOf } from '../..';
import { memoised } from '../../../text/memo';
import type { Reading } from '../../reading';
import type { Claim } from '../claim';
import { isPlural } from './figures';
import { groupOf, qualityOf } from './qualities';
import { termFor } from './terms';
import {
  indexesIn,
  isCapitalised,
  isTagged,
  isWord,
  nameFrom,
  personAt,
  skipping,
  wordAt,
} from './tokens';
import { cue } from './vocabulary';
import CUES from './words/cues.json';

/** The name of a boat, an animal or an inn. Its subject is the term of its sort: "dog" for a spaniel. */
export interface Naming extends Claim<string, 'name', string> {
  noun: number;
  owner: string | undefined;
  /** "A boat called …" may be any boat. */
  definite: boolean;
}

export function sortOf(word: string): string {
  const [kind] = qualityOf({ word, lemma: word })?.kind ?? [];
  const term = termFor(kind ? groupOf(kind) : word);
  return (CUES.sorts as Readonly<Record<string, string>>)[term] ?? term;
}

/** "his barge, the Heron", "a dog called Moss", "the brig Osprey", "the inn was called the Plough". */
function namingAt(reading: Reading, noun: number): Naming[] {
  const isJoint = (at: number) =>
    isWord(reading, at, ',', '(', 'be', 'call', 'name', 'christen', 'the') ||
    (wordAt(reading, at) === "'s" && isWord(reading, at + 1, 'name'));
  const start = skipping(noun + 1, 1, (at) => at < noun + 5 && isJoint(at));
  const name = nameFrom(reading, start);
  const joints = indexesIn({ from: noun + 1, to: start });
  const isCalled = joints.some((at) => isWord(reading, at, 'call', 'name', 'christen'));
  if (
    !name ||
    isCapitalised(reading, noun) ||
    wordAt(reading, name.to) === "'s" ||
    sentenceOf(reading, noun).to <= start
  )
    return [];
  // "At the inn, Odile slept" and "the dog Odile had bought" name nothing.
  const isApposed =
    joints.length > 0
      ? isTagged(reading, name.to, 'PUNCT') && !isWord(reading, noun + 1, 'be')
      : true;
  const isSubject =
    subjectOf(reading, name.to)?.head === name.to - 1 &&
    joints.length === 0 &&
    personAt(reading, start)?.inCanon;
  if ((!isCalled && !isApposed) || isSubject) return [];
  const lead = skipping(
    noun - 1,
    -1,
    (at) => isTagged(reading, at, 'ADJ', 'NOUN') || wordAt(reading, at) === '-',
  );
  const subject = sortOf(reading.tokens[noun]?.lemma ?? '');
  const claim = claimAt(reading, name, {
    subject,
    property: 'name',
    value: textOf(reading, name),
  } as const);
  const holder = isWord(reading, lead, 'the') ? undefined : sure(ownerOf(reading, noun));
  const owner = holder?.named ? holder.name : undefined;
  return [
    {
      ...claim,
      noun,
      owner,
      definite: !isWord(reading, lead, 'a', 'an', 'another', 'other', 'new'),
    },
  ];
}

export const namingsIn = memoised((reading: Reading): readonly Naming[] =>
  cue.christened
    .allIn(reading)
    .filter(({ from }) => !isPlural(reading, from))
    .flatMap(({ from }) => namingAt(reading, from)),
);
