import type { Project } from '../../../../project/project';
import {
  doersOf,
  fromNotes,
  mentionsIn,
  quotationAt,
  stancesAt,
  sure,
  whoIs,
} from '../../../../prose';
import { cue } from '../../../../prose/claims/conduct/cues';
import {
  around,
  indexesIn,
  isTagged,
  paragraphAround,
} from '../../../../prose/claims/world/tokens';
import type { Link, Reading } from '../../../../prose/reading';

/** Somebody is said to know it, or only says, hears or thinks it. */
export type Voice = 'outright' | 'inPassing';

const KNOWER_REACH = 25;
/** Somebody who acts within this many tokens of a speech is taken to hear it, or to have made it. */
const EARSHOT = { known: 40, unknown: 150 };
const LIKELY = 0.4;
const REAL = new Set(['plain', 'earlier', 'habit', 'memory']);

export const isOmniscient = fromNotes(
  ({ state, canon }: Project) =>
    /omniscient/i.test(state.style.pov ?? '') ||
    [...canon.premise, ...canon.constraints].some(({ text }) => /\bomniscient/i.test(text)),
);

/** How the words at `index` are the person's own, if they are. */
export function voiceOf(
  reading: Reading,
  index: number,
  name: string,
  omniscient: boolean,
): Voice | undefined {
  const quotation = quotationAt(reading, index);
  const isThem = (link: Link | undefined) =>
    link?.person.name === name && link.confidence >= LIKELY;
  const lead = indexesIn({ from: around(reading, index, KNOWER_REACH).from, to: index }).filter(
    (at) => quotationAt(reading, at) === quotation,
  );
  const isOwnView = reading.viewpoint?.name === name;
  const knowing = lead.findLast((at) => cue.knowing.has(reading.tokens[at]));
  if (knowing !== undefined) {
    const stances = stancesAt(reading, knowing);
    if (!stances.every((stance) => REAL.has(stance) || stance === 'hearsay')) return undefined;
    const [knower] = doersOf(reading, knowing);
    if (isThem(knower)) return 'outright';
  }
  // "…, as I well know".
  const after = cue.knownAfter.firstIn(reading, {
    from: index,
    to: around(reading, index, KNOWER_REACH).to,
  });
  if (after && !quotation && isThem(doersOf(reading, after.to - 1)[0])) return 'outright';
  // Whoever says it, it is out if the person is there to hear.
  if (quotation) {
    const reach = sure(quotation.speaker) ? EARSHOT.known : EARSHOT.unknown;
    const nearby = { from: quotation.from - reach, to: quotation.to + reach };
    const isThere = () =>
      mentionsIn(reading, nearby).some(
        (mention) =>
          isThem(whoIs(mention)) &&
          !quotationAt(reading, mention.head) &&
          isTagged(reading, mention.head + 1, 'VERB'),
      );
    return quotation.speaker?.person.name === name || isOwnView || isThere()
      ? 'inPassing'
      : undefined;
  }
  const thinks = (at: number) =>
    isTagged(reading, at, 'VERB') &&
    cue.thinking.has(reading.tokens[at]) &&
    isThem(doersOf(reading, at)[0]);
  if (lead.some(thinks)) return 'inPassing';
  if (!isOwnView) return undefined;
  const isTeller = () =>
    mentionsIn(reading, paragraphAround(reading, index)).some(
      (mention) => mention.form === 'first-person' && whoIs(mention)?.person.name === name,
    );
  return !omniscient || isTeller() ? 'inPassing' : undefined;
}
