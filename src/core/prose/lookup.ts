import type { Scene } from '../project/scene';
import { within, type Range, type Span } from '../text/source';
import { unwrapped } from '../text/wording';
import {
  SURE,
  type Link,
  type Mention,
  type Passage,
  type Person,
  type Reading,
  type Sentence,
  type TokenRange,
} from './reading';

/** The number of leading items that pass a test, which once false stays false. */
export function countWhile<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function sentenceOf({ tokens, sentences }: Passage, index: number): Sentence {
  return sentences[tokens[index]?.sentence ?? -1] ?? { from: index, to: index, paragraph: -1 };
}

export function quotationAt<Found extends TokenRange>(
  { quotations }: { quotations: readonly Found[] },
  index: number,
): Found | undefined {
  const quotation = quotations[countWhile(quotations, ({ to }) => to <= index)];
  return quotation && quotation.from <= index ? quotation : undefined;
}

/** How many mentions may stand inside another before its head: "her brother's wife's maid". */
const DEEPEST_NESTING = 4;

/** The innermost mention that covers a token. */
export function mentionAt({ mentions }: Reading, index: number): Mention | undefined {
  const next = countWhile(mentions, ({ head }) => head < index);
  for (let at = next; at < next + DEEPEST_NESTING; at++) {
    const mention = mentions[at];
    if (mention && mention.from <= index) return mention;
  }
  const last = mentions[next - 1];
  return last && index < last.to ? last : undefined;
}

/** The mentions whose heads lie in a range. */
export function mentionsIn({ mentions }: Reading, { from, to }: TokenRange): Mention[] {
  return mentions.slice(
    countWhile(mentions, ({ head }) => head < from),
    countWhile(mentions, ({ head }) => head < to),
  );
}

/** The likeliest person for a mention, however unsure. */
export function whoIs(mention: Mention | undefined): Link | undefined {
  return mention?.links[0];
}

/** The person, if the link is sure enough to raise a finding. */
export function sure(link: Link | undefined): Person | undefined {
  return link && link.confidence >= SURE ? link.person : undefined;
}

export function rangeOf({ tokens }: Passage, { from, to }: TokenRange): Range {
  const start = tokens[from]?.start ?? tokens.at(-1)?.end ?? 0;
  return { start, end: Math.max(start, tokens[to - 1]?.end ?? start) };
}

/** The words as typed, on one line. */
export function textOf(passage: Passage, range: TokenRange): string {
  return unwrapped(passage.text, rangeOf(passage, range));
}

/** The place in the scene's file of a range of its reading. */
export function spanOf(scene: Scene, range: Range): Span {
  return within(scene.body, range);
}

/** The index of the token at an offset of the text, or of the first one after it. */
export function tokenIndexAt({ tokens }: Passage, offset: number): number {
  return countWhile(tokens, ({ end }) => end <= offset);
}

export { nextOf, positionsBy, positionsOf, positionsWhere } from './passage/word-index';
