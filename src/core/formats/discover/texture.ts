import { memoised } from '../../text/memo';
import type { SourceFile } from '../../text/source';
import { countWords, looksEnglish } from '../../text/words';
import { readFrontmatter } from '../frontmatter';

/** What a file reads like, whatever it is called. */
export interface Texture {
  words: number;
  /** It is mostly paragraphs, rather than lists, fields and tables. */
  isProse: boolean;
  /** Its paragraphs tell of people doing and saying things, as a story's do. */
  isNarrative: boolean;
  /** It is a form to be filled in about a chapter, with next to none of the chapter yet. */
  isPlan: boolean;
  isEnglish: boolean;
}

const SAMPLE = 24_000;
const STRUCTURED =
  /^[ \t]*(?:#{1,6} |[-*+] (?![-* ]*$)|\d+[.)] |\||\*\*[^*\n]{1,60}(?::\*\*|\*\*:)|@\w+:).*$|^```[^]*?^```/gm;
const PLAN_HEADING =
  /^#+ (?:chapter |scene |key |main )?(?:summary|synopsis|pov|setting|events|beats|goals?|purpose|themes?|character development|foreshadowing|conflict)\b/gim;
const MOST_WORDS_OF_PLAN = 300;
const STORY_WORDS = /\b(?:he|she|him|his|her|i|my|me|said|asked|was|were|had)\b/gi;
const SPEECH = /["“”「」«»]|(?<=^|\s)[‘']\p{Lu}|^—/gmu;
/** Words of a writer who is talking about a book, not telling it. */
const SHOP_TALK =
  /\b(?:chapters?|readers?|protagonist|antagonist|pov|arcs?|scenes?|narrative|themes?|thematic|plot|pacing|subplot|dialogue|prose|draft|novel|manuscript)\b/gi;

export const textureOf = memoised((file: SourceFile): Texture => {
  const body = file.text
    .slice(readFrontmatter(file).bodyStart)
    .replace(/<!--(?:(?!<!--)[^])*?-->/g, '');
  // A long book's opening may be all contents page, so the sample comes from further in.
  const from = body.length > 3 * SAMPLE ? body.indexOf('\n', SAMPLE) + 1 : 0;
  const sample = body.slice(from, from + SAMPLE);
  const paragraphs = sample.replace(STRUCTURED, '');
  const [sampled, inParagraphs] = [countWords(sample), countWords(paragraphs)];
  const share = (pattern: RegExp) =>
    (paragraphs.match(pattern)?.length ?? 0) / Math.max(1, inParagraphs);
  const isEnglish = looksEnglish(paragraphs.length > 500 ? paragraphs : sample);
  const isProse =
    inParagraphs > 0 && (inParagraphs >= 0.7 * sampled || sampled - inParagraphs < 25);
  const tells = isEnglish
    ? share(STORY_WORDS) + share(SPEECH) >= 0.03 && share(SHOP_TALK) < 0.007
    : true;
  const isPlan =
    !isProse && inParagraphs < MOST_WORDS_OF_PLAN && (sample.match(PLAN_HEADING)?.length ?? 0) >= 3;
  const words = body.length > SAMPLE ? countWords(body) : sampled;
  return { words, isProse, isNarrative: isProse && tells, isPlan, isEnglish };
});
