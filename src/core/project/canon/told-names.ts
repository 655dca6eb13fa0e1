import type { SourceFile } from '../../text/source';
import type { Character } from '../canon';
import { capitalBalance } from './attested';

const NAME = String.raw`(?:(?:Mrs?|Ms|Miss|Dr)\.? )?\p{Lu}\p{Ll}+`;
const OPENING_NAMES = new RegExp(String.raw`^(${NAME}(?:(?:,? or|,) ${NAME})*)(?:[.;]|, but\b| (?:to|at|on|for) )`, 'u');

/**
 * An entry in prose often opens on what the person is called: "Toby, or Tobe." It may as well open
 * "Freckled.", so the word must share an initial with the name, and be a name in the manuscript.
 */
export function withOpeningNames(cast: readonly Character[], manuscript: readonly SourceFile[]): Character[] {
  const taken = new Set(cast.flatMap(({ name, aliases }) => [name, ...aliases, ...name.split(' ')]));
  return cast.map((person) => {
    const opening = person.lines.find(({ label, topic }) => !label && topic === 'other')?.text ?? '';
    const initials = person.name.split(' ').map((part) => part.charAt(0));
    const names = (OPENING_NAMES.exec(opening)?.[1]?.split(/,? or |, /) ?? []).filter((name) => {
      const last = name.split(' ').at(-1) ?? '';
      return !taken.has(name) && initials.includes(last.charAt(0)) && !/(ish|ese|ian)$/.test(last) && capitalBalance(manuscript, last) > 0;
    });
    return names.length ? { ...person, aliases: [...person.aliases, ...names] } : person;
  });
}
