import type { SourceFile } from '../../text/source';
import type { Character } from '../canon';
import { capitalBalance } from './attested';

const NAME = String.raw`(?:(?:Mrs?|Ms|Miss|Dr)\.? )?(?!(?:Mrs?|Ms|Dr)\.)\p{Lu}\p{Ll}+`;
const NATIONALITY = /(ish|ese|ian|can|man|nch)$/;
const OPENING_NAMES = new RegExp(
  String.raw`(?:^|(?<!\b(?:Mrs?|Ms|Dr))[.;?] )(?:(?:He|She) is )?(${NAME}(?:(?:,? or|,) ${NAME})*)(?=[.;]|$|, (?:but|mostly)\b| (?:to|at|on|for) )`,
  'gu',
);

/** "Sophia, the Admiral's wife", "John Pike, forty", "Born Ida Thorn". */
const OTHER_NAME = /^(?:Born |Née )?(\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?),/u;

/** The first name of a "Mrs. Pike", the long form of a short one, or a maiden name. */
function openingName({ name, lines }: Character): string | undefined {
  const [first = '', ...rest] = name.split(' ');
  const other = OTHER_NAME.exec(
    lines.find(({ topic }) => topic === 'other' || topic === 'role')?.text ?? '',
  )?.[1];
  const [given = '', surname] = other?.split(' ') ?? [];
  if (/^(?:Mrs?|Ms|Miss|Dr)\.?$/.test(first) && rest.length === 1)
    return !surname || surname === rest[0] ? other : undefined;
  return given === first || (!surname && given.startsWith(first.slice(0, 3))) ? other : undefined;
}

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
        !NATIONALITY.test(last) &&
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
    const other = openingName(person);
    const isUsed = (word: string) => capitalBalance(manuscript, word) > 0;
    if (other && !taken.has(other) && !NATIONALITY.test(other) && other.split(' ').every(isUsed))
      names.push(other);
    return names.length
      ? { ...person, aliases: [...new Set([...person.aliases, ...names])] }
      : person;
  });
}
