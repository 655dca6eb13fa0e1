import type { SourceFile } from '../../text/source';
import type { Character } from '../canon';
import { capitalBalance } from './attested';

const NAME = String.raw`(?:(?:Mrs?|Ms|Miss|Dr)\.? )?\p{Lu}\p{Ll}+`;
const OPENING_NAMES = new RegExp(
  String.raw`(?:^|(?<!\b(?:Mrs?|Ms|Dr))[.;?] )(?:(?:He|She) is )?(${NAME}(?:(?:,? or|,) ${NAME})*)(?=[.;]|$|, (?:but|mostly)\b| (?:to|at|on|for) )`,
  'gu',
);

/**
 * A sentence of an entry may be only what the person is called: "Toby, or Tobe." It may as well be
 * "Freckled.", so the word must share an initial with the name, and be a name in the manuscript.
 */
export function withPetNames(
  cast: readonly Character[],
  manuscript: readonly SourceFile[],
): Character[] {
  const taken = new Set(
    cast.flatMap(({ name, aliases }) => [name, ...aliases, ...name.split(' ')]),
  );
  return cast.map((person) => {
    const initials = person.name.split(' ').map((part) => part.charAt(0));
    const isTheirs = (name: string, isSaidToBe: boolean) => {
      const last = name.split(' ').at(-1) ?? '';
      return (
        !taken.has(name) &&
        (isSaidToBe || initials.includes(last.charAt(0))) &&
        !/(ish|ese|ian)$/.test(last) &&
        capitalBalance(manuscript, last) > 0
      );
    };
    const names = person.lines
      .filter(({ label, topic }) => !label && (topic === 'other' || topic === 'aliases'))
      .flatMap(({ text }) => [...text.matchAll(OPENING_NAMES)])
      .flatMap(({ 0: whole, 1: run = '', index, input }) => {
        const isSaidToBe = /^ (to (every|his |her )|for short)/.test(
          input.slice(index + whole.length),
        );
        return run.split(/,? or |, /).filter((name) => isTheirs(name, isSaidToBe));
      });
    return names.length
      ? { ...person, aliases: [...new Set([...person.aliases, ...names])] }
      : person;
  });
}
