import { recurringNumbers } from '../checks/canon/world/number-index';
import type { Project } from '../project/project';
import { isCommonWord } from '../prose/lexicon/dictionary';
import { parseName } from '../prose/who/names';
import { groupedBy } from '../text/grouping';
import { memoised } from '../text/memo';
import type { EntryKind } from './choices';
import { styleEntries, type StyleEntry } from './entries';
import { initialOf, looksAlike, slipsBetween, soundOf } from './likeness';

/** How often something is used, and the ids of the first and last scenes that use it. */
interface Tally {
  count: number;
  first: string | undefined;
  last: string | undefined;
}

export interface SheetEntry extends Tally {
  key: string;
  name: string;
  kind: EntryKind;
  inCanon: boolean;
  forms: { text: string; count: number; isRight: boolean }[];
}

/** Entries that a reader could confuse. */
export interface Likeness {
  /** The one word that they share, or the two that look alike. */
  words: string[];
  keys: string[];
}

export interface SheetNumber extends Tally {
  key: string;
  kind: 'count' | 'year';
  /** "12 lanterns", or "1912". */
  text: string;
}

/** A copy-editor's style sheet, as plain data. */
export interface StyleSheet {
  entries: SheetEntry[];
  likenesses: Likeness[];
  numbers: SheetNumber[];
}

export const KIND_TITLES: Record<EntryKind, string> = {
  person: 'People',
  place: 'Places',
  term: 'Terms',
  name: 'Other names',
};

const RECURRING = 5;

function tallyOf(sceneIds: readonly string[]): Tally {
  return { count: sceneIds.length, first: sceneIds[0], last: sceneIds.at(-1) };
}

/** The words that tell an entry from the others, folded, each with its spelling. */
function wordsOf({ name, forms, kind }: StyleEntry): [string, string][] {
  const written = [name, ...forms.map(({ text }) => text)].flatMap((text) => {
    const { parts } = parseName(text);
    return text
      .replace(/'s?(?= |$)/g, '')
      .split(/[\s-]+/)
      .flatMap((word) => {
        const [part] = parseName(word).parts;
        return part && parts.includes(part) && part.length > 2 && word !== word.toLowerCase()
          ? [[part, word] as [string, string]]
          : [];
      });
  });
  return [...new Map(written)].filter(([part]) => kind === 'person' || !isCommonWord(part));
}

interface HeldWord {
  part: string;
  holders: readonly StyleEntry[];
}

/** Names two letters apart are taken for each other only if both keep coming back. */
function areConfusable(one: HeldWord, other: HeldWord): boolean {
  if (!looksAlike(one.part, other.part)) return false;
  const recurs = ({ holders }: HeldWord) => holders.some(({ uses }) => uses.length >= RECURRING);
  const isClose =
    slipsBetween(one.part, other.part) === 1 || soundOf(one.part) === soundOf(other.part);
  return isClose || (recurs(one) && recurs(other));
}

function likenessesAmong(entries: readonly StyleEntry[]): Likeness[] {
  const held = entries
    .filter(({ uses }) => uses.length > 0)
    .flatMap((entry) => wordsOf(entry).map(([part, word]) => ({ part, word, entry })));
  const words = [...groupedBy(held, ({ part }) => part)].map(([part, holders]) => ({
    part,
    word: holders[0]?.word ?? part,
    holders: holders.map(({ entry }) => entry),
  }));
  const keysOf = (holders: readonly StyleEntry[]) => [...new Set(holders.map(({ key }) => key))];
  const alike = [...groupedBy(words, ({ part }) => initialOf(part)).values()].flatMap((group) =>
    group.flatMap((one, at) =>
      group
        .slice(at + 1)
        .filter((other) => areConfusable(one, other))
        .map((other) => ({
          words: [one.word, other.word],
          keys: keysOf([...one.holders, ...other.holders]),
        })),
    ),
  );
  const shared = words.map(({ word, holders }) => ({
    words: [word],
    keys: keysOf(holders.filter(({ kind }) => kind === 'person')),
  }));
  // A shared first name confuses more than a family's surname does.
  const isSurname = ({ words: [word = ''] }: Likeness) =>
    entries.some(({ kind, name }) => kind === 'person' && name.endsWith(` ${word}`));
  return [...alike, ...shared.sort((a, b) => Number(isSurname(a)) - Number(isSurname(b)))].filter(
    ({ keys }) => keys.length > 1,
  );
}

export const numberKey = ({ kind, value, of }: { kind: string; value: number; of: string }) =>
  `${kind}:${of}:${value}`;

export const styleSheetOf = memoised((project: Project): StyleSheet => {
  const entries = styleEntries(project);
  return {
    entries: entries.map(({ key, name, kind, canonNames, forms, uses }) => ({
      key,
      name,
      kind,
      inCanon: canonNames.length > 0,
      forms: forms.map(({ text, isRight, uses }) => ({ text, isRight, count: uses.length })),
      ...tallyOf(uses.map(({ scene }) => scene.id)),
    })),
    likenesses: likenessesAmong(entries),
    numbers: recurringNumbers(project).map((number) => ({
      key: numberKey(number),
      kind: number.kind,
      text:
        number.kind === 'year'
          ? [number.value, number.of && `(${number.of})`].join(' ').trim()
          : /^\p{Sc}$/u.test(number.of)
            ? number.of + number.value.toLocaleString('en')
            : `${number.value.toLocaleString('en')} ${number.of}`,
      ...tallyOf(number.uses.map(({ sceneId }) => sceneId)),
    })),
  };
});
