import type { Project } from '../../../../project/project';
import {
  doersOf,
  fromNotes,
  mentionsIn,
  quotationAt,
  stancesAt,
  subjectOf,
  sure,
  whoIs,
} from '../../../../prose';
import { cue } from '../../../../prose/claims/conduct/cues';
import {
  around,
  indexesIn,
  isTagged,
  isWord,
  paragraphAround,
} from '../../../../prose/claims/world/tokens';
import type { Link, Quotation, Reading } from '../../../../prose/reading';

/** Somebody is said to know it, or only says, hears or thinks it. */
export type Voice = 'outright' | 'inPassing';

const KNOWER_REACH = 25;
/** Somebody who acts within this many tokens of a speech is taken to hear it, or to have made it. */
const EARSHOT = { known: 40, unknown: 300 };
const LIKELY = 0.4;
const REAL = new Set(['plain', 'earlier', 'habit', 'memory', 'hearsay']);

export const isOmniscient = fromNotes(
  ({ state, canon }: Project) =>
    /omniscient/i.test(state.style.pov ?? '') ||
    [...canon.premise, ...canon.constraints].some(({ text }) => /\bomniscient/i.test(text)),
);

function isLinkTo(name: string, link: Link | undefined): boolean {
  return link?.person.name === name && link.confidence >= LIKELY;
}

/** "I did not tell him that I knew…" denies only the telling. */
export function isWithheld(reading: Reading, index: number): boolean {
  const telling = cue.withholding.firstIn(reading, {
    from: around(reading, index, KNOWER_REACH).from,
    to: index,
  });
  const rest = telling && { from: telling.to, to: index + 1 };
  return (
    !!rest &&
    !!cue.knowing.firstIn(reading, rest) &&
    !cue.negators.firstIn(reading, rest) &&
    !cue.doubting.firstIn(reading, rest)
  );
}

/** Whoever says it, it is out if the person is there to hear. */
function isWithinEarshot(
  reading: Reading,
  { from, to, speaker }: Quotation,
  name: string,
): boolean {
  if (speaker?.person.name === name || reading.viewpoint?.name === name) return true;
  const reach = sure(speaker) ? EARSHOT.known : EARSHOT.unknown;
  return mentionsIn(reading, { from: from - reach, to: to + reach }).some(
    (mention) =>
      isLinkTo(name, whoIs(mention)) &&
      !quotationAt(reading, mention.head) &&
      (!sure(speaker) || isTagged(reading, mention.head + 1, 'VERB')),
  );
}

/** How the words at `index` are the person's own, if they are. */
export function voiceOf(
  reading: Reading,
  index: number,
  name: string,
  omniscient: boolean,
): Voice | undefined {
  const quotation = quotationAt(reading, index);
  const { from, to } = around(reading, index, KNOWER_REACH);
  const lead = indexesIn({ from, to: index }).filter(
    (at) => quotationAt(reading, at) === quotation,
  );
  const isDoneByThem = (verb: number) => isLinkTo(name, doersOf(reading, verb)[0]);
  const knowing = lead.findLast((at) => cue.knowing.has(reading.tokens[at]));
  if (knowing !== undefined) {
    // "Could not forget that…" and a spoken "Did you know that…?" both let it out.
    const isReal =
      isWithheld(reading, knowing) ||
      isWord(reading, knowing, 'forget') ||
      stancesAt(reading, knowing).every(
        (stance) => REAL.has(stance) || (stance === 'question' && !!quotation),
      );
    if (!isReal) return undefined;
    if (isDoneByThem(knowing)) return 'outright';
  }
  if (quotation) {
    if (!isWithinEarshot(reading, quotation, name)) return undefined;
    // "I know that…", from a speaker who may be them.
    const mayBeTheirs =
      knowing !== undefined &&
      !sure(quotation.speaker) &&
      subjectOf(reading, knowing)?.mention?.form === 'first-person';
    return mayBeTheirs ? 'outright' : 'inPassing';
  }
  // "…, as I well know".
  const after = cue.knownAfter.firstIn(reading, { from: index, to });
  if (after && isDoneByThem(after.to - 1)) return 'outright';
  const thinks = (at: number) =>
    isTagged(reading, at, 'VERB') && cue.thinking.has(reading.tokens[at]) && isDoneByThem(at);
  if (lead.some(thinks)) return 'inPassing';
  if (reading.viewpoint?.name !== name) return undefined;
  const isTeller = () =>
    mentionsIn(reading, paragraphAround(reading, index)).some(
      (mention) => mention.form === 'first-person' && whoIs(mention)?.person.name === name,
    );
  return !omniscient || isTeller() ? 'inPassing' : undefined;
}
