import { isEnglishWord, isRealName } from '../../prose/lexicon/dictionary';
import { GIVEN_NAMES } from '../../prose/lexicon/lexicon';
import { sumOf } from '../../text/grouping';
import { memoised } from '../../text/memo';
import type { SourceFile } from '../../text/source';
import type { Character } from '../canon';
import { looksLikeName, withoutTitles } from './names';

/** For each word inside a sentence: above zero if a quarter of its uses have a capital. */
const capitalsIn = memoised(({ text }: SourceFile) => {
  const balance = new Map<string, number>();
  for (const word of text.match(/(?<=[\p{Ll},] )\p{L}+/gu) ?? []) {
    const lower = word.toLowerCase();
    balance.set(lower, (balance.get(lower) ?? 0) + (word === lower ? -1 : 3));
  }
  return balance;
});

/** Above zero for a word that the manuscript uses as a name, and below for an ordinary one. */
export function capitalBalance(manuscript: readonly SourceFile[], word: string): number {
  return sumOf(manuscript, (file) => capitalsIn(file).get(word.toLowerCase()) ?? 0);
}

/** Many a short name happens to be in the dictionary. */
const LONGEST_ODD_WORD = 5;

function isNoName(word: string): boolean {
  const lower = word.toLowerCase();
  const isEnglish = [lower, lower.replace(/e?s$/, ''), lower.replace(/s$/, '')].some(isEnglishWord);
  return isEnglish && !GIVEN_NAMES.has(lower) && !isRealName(lower);
}

const PERSONAL = new Set(['age', 'born', 'physical', 'personality']);
const KIN = /['’]s (mother|father|wife|husband|sister|brother|son|daughter|aunt|uncle)$/i;
/** A shorter manuscript has not yet used enough words to tell by. */
const LEAST_LENGTH = 20_000;

/**
 * Loose notes have headings and bold words that only look like names: "Last Reviewed". The
 * manuscript is the witness: it uses those words in lower case, and a name with its capital.
 */
export function attested(
  cast: readonly Character[],
  manuscript: readonly SourceFile[],
): Character[] {
  if (sumOf(manuscript, ({ text }) => text.length) < LEAST_LENGTH) return [...cast];
  const balanceOf = (word: string) => capitalBalance(manuscript, word);
  return cast.filter(({ name, aliases, lines }) => {
    if (KIN.test(name) || lines.some(({ topic, label }) => label && PERSONAL.has(topic)))
      return true;
    if (!/[A-Za-z]/.test(name)) return manuscript.some(({ text }) => text.includes(name));
    if (/['’]s /.test(name) || !looksLikeName(name)) return false;
    const words = withoutTitles(name).match(/(?!The\b)\p{Lu}\p{L}+/gu) ?? [];
    const balances = words.map(balanceOf);
    // One half of a name may be an ordinary word, so long as the book uses the other as a name.
    const isUsed = [...balances, ...aliases.map(balanceOf)].some((balance) => balance > 0);
    const ordinary = balances.filter((balance) => balance < 0).length;
    if (isUsed) return ordinary <= Number(balances.length <= 2);
    // Somebody who is yet to appear has a name that is not plain English: no "Saving Throws".
    const isPlain =
      !/^The /.test(name) &&
      words.every(isNoName) &&
      words.some(({ length }) => length > LONGEST_ODD_WORD);
    return ordinary === 0 && balances.length <= 3 && !isPlain;
  });
}
