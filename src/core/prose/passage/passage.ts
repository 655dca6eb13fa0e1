import type { Passage, Token, TokenRange } from '../reading';
import { findParagraphs } from './paragraphs';
import { findDashedSpeech, findQuotations } from './quotations';
import { findSentences } from './sentences';
import { repairTags } from './tag-repair';
import { tagTokens } from './tagger';
import { isCapitalised, opensSentence, tokenise } from './tokens';

/** The least share of a scene, and number of tokens, that make a quotation the scene's own voice. */
const DOCUMENT_SHARE = 0.8;
const DOCUMENT_LENGTH = 120;

/**
 * A letter or diary that fills its scene is narration, though it is set in quotation marks; the
 * quotations are then those inside it.
 */
function withoutDocument(tokens: readonly Token[], paragraphs: TokenRange[], found: TokenRange[]) {
  const least = Math.max(DOCUMENT_LENGTH, tokens.length * DOCUMENT_SHARE);
  return found.flatMap((quotation) => {
    if (quotation.to - quotation.from < least) return [quotation];
    const covered = paragraphs.filter(({ from, to }) => to > quotation.from && from < quotation.to);
    if (covered[0]?.from !== quotation.from || covered.at(-1)?.to !== quotation.to) {
      return [quotation];
    }
    const mark = tokens[quotation.from]?.word;
    const inner = covered.map(({ from, to }) => ({
      from: tokens[from]?.word === mark ? from + 1 : from,
      to: to === quotation.to ? to - 1 : to,
    }));
    return findQuotations(tokens, inner);
  });
}

/** Reads a text as far as it can be read without knowing who is in the book. */
export function readPassage(text: string): Passage {
  const tokens = tokenise(text);
  const paragraphs = findParagraphs(text, tokens);
  const sentences = findSentences(tokens, paragraphs);
  const marked = withoutDocument(tokens, paragraphs, findQuotations(tokens, paragraphs));
  const names = new Set<string>();
  tokens.forEach((token, at) => {
    if (isCapitalised(token) && !opensSentence(tokens, at)) names.add(token.text);
  });
  tagTokens(tokens, names);
  repairTags(tokens, names, new Set(marked.map(({ to }) => to - 1)));
  const quotations = marked.length > 0 ? marked : findDashedSpeech(tokens, paragraphs);
  return { text, tokens, sentences, quotations };
}
