import type { CanonLine } from '../../../project/canon';
import { fromNotes } from '../../../prose';
import { folded } from '../../../text/wording';

/** A name that canon says an earlier draft had. */
export interface FormerName {
  name: string;
  now: string;
  line: CanonLine;
}

const NAME = String.raw`["“'‘]?(\p{Lu}[\p{L}-]+(?: \p{Lu}[\p{L}-]+){0,2})`;
const FORMER = new RegExp(
  String.raw`\b(?:[Ff]ormerly|[Oo]riginally|[Pp]reviously|[Ww]as|(?:[Rr]enamed|[Cc]hanged) from|(?:[Oo]ld|[Ww]orking) name:?)(?: (?:called|named))? ${NAME}`,
  'u',
);
/** A town may be renamed within the story, and then its people use both names. */
const OF_THE_WRITING =
  /\b(?:drafts?|revisions?|rewrite|version|working name|placeholder|outline)\b/i;

/** "Was Tamsel in the first draft". The words that both names share are left out, as they are still right. */
export const formerNames = fromNotes(({ canon: { characters, world } }): FormerName[] => {
  const entries = [...characters, ...world.places, ...world.objects, ...world.terms];
  const current = entries.flatMap(({ name }) => folded(name).split(' '));
  return entries.flatMap((entry) =>
    entry.lines.flatMap((line) => {
      const text = `${line.label} ${line.text}`;
      const old = (OF_THE_WRITING.test(text) && FORMER.exec(text)?.[1]?.split(' ')) || [];
      const words = entry.name.split(' ');
      const gone = old.filter((word) => !words.includes(word));
      if (gone.length === 0 || gone.some((word) => current.includes(folded(word)))) return [];
      const isGivenName = old.length === 1 && characters.some((one) => one === entry);
      const now = isGivenName ? words.slice(0, 1) : words.filter((word) => !old.includes(word));
      return { name: gone.join(' '), now: now.join(' '), line };
    }),
  );
});
