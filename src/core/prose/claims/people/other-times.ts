import { quotationAt, sentenceOf, textOf } from '../..';
import type { Reading } from '../../reading';
import { paragraphAround } from '../world/tokens';
import words from './words/life.json';

/** For so many tokens after it opens, the scene may still be inside it. */
const REACH = { document: 250, vision: 600 };

const VISION =
  /\b(?:in (?:the|her|his|my) (?:memory|dream|vision)|(?:the|a) visions?\b(?! of)|hallucinat\w+|(?:memory|memories) (?:came|rose|returned|flooded|surfaced)|(?:mind|thoughts) (?:went|drifted|slipped|wandered) back|thought back|told (?:\w+ ){1,2}the (?:whole )?story)\b/i;
/** Somebody who is said to be inside one stays there until they wake. */
const INSIDE = /\bin(?:side)? the (?:memory|vision)\b(?! of)/i;
/** These turn only the rest of their paragraph to the past. */
const RECALLS = new RegExp(`\\b(?:${words.recalls.join('|')})\\b`, 'i');
const DATED = /^\W*(?:\d{1,2}\w* \p{Lu}\w+|\p{Lu}\w+ \d{1,2}\w*)[.:,]/u;
const WAKING = /\b(?:woke|awoke|faded|back (?:to|in) the present|shook (?:it|herself|himself))\b/i;
const DOCUMENT =
  /\b(?:letters?|postcard|diary|journal|notebook|telegram|e-?mail|entry|envelope|log|logbook)\b/i;
/** The words that give way to what somebody has written. */
const WRITTEN =
  /\b(?:(?:had )?(?:wrote|written)(?:[,.:]| that\b)|(?:it|letter|postcard|note|entry|page|telegram|diary|journal) (?:read|ran|said|says|began|went on)\b|read(?: it)? (?:aloud|out)\b|read:)/i;
const GREETING = /(?:^|\n)\W*(?:My )?(?:dear(?:est)?|darling) [^\n,]{1,30},/gi;
const SIGNATURE = /\n\W*(?:(?:ever )?yours|your (?:loving|affectionate)|(?:with |all my )?love,)/i;
const TAKEN_UP = new RegExp(
  `\\b(?:read|opened|unfolded|found|took (?:out|up|down)) (?:\\w+ ){1,3}${DOCUMENT.source}`,
  'i',
);
const PUT_AWAY = /\b(?:folded|put (?:it|the \w+) (?:down|away|back)|closed the|looked up)\b/i;

/** What follows the last match of a pattern. */
function after(text: string, pattern: RegExp): string | undefined {
  const last = [...text.matchAll(new RegExp(pattern, 'gi'))].at(-1);
  return last && text.slice(last.index + last[0].length);
}

/** A greeting opens an old letter only where somebody has taken one up; otherwise the scene is itself a letter. */
function isUnderGreeting(before: string): boolean {
  const body = after(before, GREETING);
  if (body === undefined || SIGNATURE.test(body) || PUT_AWAY.test(body)) return false;
  return TAKEN_UP.test(before.slice(0, before.length - body.length));
}

function isInDocument(reading: Reading, index: number, before: string): boolean {
  const own = paragraphAround(reading, index, REACH.document);
  const lead = textOf(reading, { from: own.from, to: index });
  const quoted = after(lead, WRITTEN);
  if (quoted !== undefined && !PUT_AWAY.test(quoted)) return true;
  if (!DOCUMENT.test(before)) return false;
  // "“Tom is mending the roof,” it said", or a paragraph that follows "The letter ran:".
  const tag = textOf(reading, {
    from: index,
    to: (quotationAt(reading, index) ? own : sentenceOf(reading, index)).to,
  });
  const previous = before.split(/\n\s*\n/).at(-2) ?? '';
  const isAnnounced = /:\W*$/.test(previous) || WRITTEN.test(previous.split(/[.!?] /).at(-1) ?? '');
  return (
    isAnnounced ||
    (DATED.test(lead) && TAKEN_UP.test(before)) ||
    WRITTEN.test(tag) ||
    isUnderGreeting(before)
  );
}

/** Whether a token is in a letter that is being read, a memory or a vision, where the dead may still be alive. */
export function isOfAnotherTime(reading: Reading, index: number): boolean {
  const { text, tokens } = reading;
  const before = (reach: number) =>
    text.slice(tokens[Math.max(0, index - reach)]?.start, tokens[index]?.start);
  const paragraph = before(index - paragraphAround(reading, index, REACH.document).from);
  const seen =
    after(paragraph, RECALLS) ??
    after(before(REACH.vision), VISION) ??
    after(before(index), INSIDE);
  return (
    (seen !== undefined && !WAKING.test(seen)) ||
    isInDocument(reading, index, before(REACH.document))
  );
}
