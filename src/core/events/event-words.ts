import { stemmer } from 'stemmer';
import type { Character } from '../project/canon';
import { characterNamed } from '../project/lookup';
import { memoisedByWord } from '../text/memo';
import { folded } from '../text/wording';
import data from './event-words.json';

const setOf = (words: string) => new Set(words.split(' '));
const EMPTY = setOf(data.empty);
/** What follows such a word is spoken of, or does not happen. */
const DISTANCING = new Set([...setOf(data.aside), ...setOf(data.unreal)]);
/** Notes made before the cast had names call people by these. */
const LEADS = setOf('protagonist antagonist');
const ALIKE = new Map(
  data.alike.flatMap((group) => group.split(' ').map((word, _, [first = '']) => [word, first])),
);

export interface EventWord {
  /** The same for every form of a word and its plain synonyms; `@` and a name for a person. */
  key: string;
  possessive: boolean;
  /** The distancing word that it comes after in its clause, if any. */
  after: string | undefined;
}

export function keyOf(word: string): string {
  return ALIKE.get(word) ?? stemmer(word);
}

export const isPerson = (key: string) => key.startsWith('@');

const WORD = /(?:(?:Mrs?|Ms|Dr|St)\.? )?[\p{L}\p{N}]+(?:['’]s\b)?|[,;]/gu;

/** The words of one sentence that tell events apart. */
export function eventWords(
  text: string,
  personNamed: (name: string) => string | undefined,
): EventWord[] {
  const words: EventWord[] = [];
  let after: string | undefined;
  let wordsSince = 0;
  for (const [typed] of text.matchAll(WORD)) {
    const bare = typed.replace(/['’]s$/, '');
    const word = folded(bare);
    const mayName = LEADS.has(word) || (/^[\p{Lu}\p{Lo}]/u.test(bare) && !EMPTY.has(word));
    const person = mayName ? personNamed(bare) : undefined;
    // "After the burial Odile reads the letter": the opening phrase ends where the subject comes.
    const endsOpening =
      person && words.every((earlier) => earlier.after) && wordsSince > 0 && after !== 'that';
    if (word === ',' || word === ';' || endsOpening) after = undefined;
    if (DISTANCING.has(word)) [after, wordsSince] = [word, 0];
    else if (!EMPTY.has(word) && /[\p{L}\p{N}]/u.test(word)) {
      const key = person ? `@${person}` : keyOf(word);
      if (words.at(-1)?.key === key) words.pop();
      words.push({ key, possessive: bare !== typed, after });
      wordsSince++;
    }
  }
  return words;
}

function soleLead(cast: readonly Character[], word: string): Character | undefined {
  const [lead, rival] = LEADS.has(word) ? cast.filter(({ rank }) => rank === word) : [];
  return rival ? undefined : lead;
}

/** Who has a name, or is the one protagonist or antagonist. Each is looked up once. */
export function personFinder(cast: readonly Character[]): (name: string) => string | undefined {
  return memoisedByWord(
    (name) => (characterNamed(cast, name) ?? soleLead(cast, folded(name)))?.name,
  );
}
