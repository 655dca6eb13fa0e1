import type { Character } from '../project/canon';
import { memoised } from '../text/memo';

const UNDENIED = String.raw`(?<!\b(?:no|not|never|nor)(?: \w+)? |n['’]t(?: \w+)? )`;
const AGELESS = new RegExp(
  String.raw`(?:\b(?:not|never|cannot|no longer)|n['’]t) age[sd]?\b|\bstop(?:s|ped) age?ing\b|${UNDENIED}\b(?:unage?ing|immortal)\b`,
  'i',
);
const SHIFTING = new RegExp(
  String.raw`${UNDENIED}\b(?:shape-?(?:shift|chang)\w+|metamorph\w*|(?:hair|eyes)(?: \w+)? (?:changes?|shifts?) (?:colou?r|with)|changes? (?:his|her|their) (?:shape|face|looks|appearance|hair) at will)\b`,
  'i',
);

function entrySays(pattern: RegExp) {
  const says = memoised(({ lines }: Character) => lines.some(({ text }) => pattern.test(text)));
  return (entry: Character | undefined) => entry !== undefined && says(entry);
}

/** Canon says that the years do not tell on them, so they may be given any age. */
export const isAgeless = entrySays(AGELESS);

/** Canon says that their looks change, so they may be given any. */
export const changesShape = entrySays(SHIFTING);
