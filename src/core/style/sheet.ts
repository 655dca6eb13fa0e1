import { recurringNumbers } from '../checks/canon/world/number-index';
import type { Project } from '../project/project';
import { isCommonWord } from '../prose/lexicon/dictionary';
import { parseName } from '../prose/who/names';
import { groupedBy } from '../text/grouping';
import { memoised } from '../text/memo';
import { styleEntries, type EntryKind, type StyleEntry } from './entries';
import { initialOf, looksAlike } from './likeness';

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
};

function tallyOf(sceneIds: readonly string[]): Tally {
  return { count: sceneIds.length, first: sceneIds[0], last: sceneIds.at(-1) };
}

/** The words that tell an entry from the others, folded, each with its spelling. */
function wordsOf({ name, forms, kind }: StyleEntry): [string, string][] {
  const written = [name, ...forms.map(({ text }) => text)].flatMap((text) => {
    const { parts } = parseName(text);
    return text.split(/[\s-]+/).flatMap((word) => {
      const [part] = parseName(word).parts;
      return part && parts.includes(part) && part.length > 2
        ? [[part, word] as [string, string]]
        : [];
    });
  });
  return [...new Map(written)].filter(([part]) => kind === 'person' || !isCommonWord(part));
}

function likenessesAmong(entries: readonly StyleEntry[]): Likeness[] {
  const held = entries.flatMap((entry) =>
    wordsOf(entry).map(([part, word]) => ({ part, word, entry })),
  );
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
        .filter((other) => looksAlike(one.part, other.part))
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
  return [...alike, ...shared].filter(({ keys }) => keys.length > 1);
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
          : `${number.value.toLocaleString('en')} ${number.of}`,
      ...tallyOf(number.uses.map(({ sceneId }) => sceneId)),
    })),
  };
});
