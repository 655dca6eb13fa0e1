import { positionsOf } from '../../..';
import { groupedBy } from '../../../../text/grouping';
import type { Reading } from '../../../reading';
import { qualityOf } from '../qualities';
import { indexesIn, isTagged, isWord, skipping } from '../tokens';
import { vocabulary } from '../vocabulary';
import CONTRASTS from '../words/contrasts.json';
import { type Detail, detail } from './detail';
import { headAfter, hostOfPhrase, subjectBefore } from './hosts';

const SETS = CONTRASTS.sets.map(({ name, words, before, after, describes }) => ({
  name,
  members: words
    .split(' ')
    .map((member) => ({ member, words: vocabulary(member.replaceAll('/', ' ')) })),
  before: before === undefined ? undefined : vocabulary(before),
  after: after === undefined ? undefined : vocabulary(after),
  describes,
}));

const setsByFirstWord = groupedBy(
  CONTRASTS.sets.flatMap(({ words }, set) =>
    [...new Set(words.split(/[ /]/).map((phrase) => phrase.split(/[_-]/)[0] ?? ''))].map(
      (word) => ({ word, set }),
    ),
  ),
  ({ word }) => word,
);

function memberAt(reading: Reading, index: number, set: (typeof SETS)[number]): Detail[] {
  const { name, members, before, after, describes } = set;
  const found = members.filter((one) => one.words.at(reading, index));
  const words = found[0]?.words.at(reading, index);
  // "Poppy seed" is no poppy.
  if (!words || (!before && !describes && isTagged(reading, words.to, 'NOUN') && !after)) return [];
  const isLead = (at: number) =>
    isTagged(reading, at, 'DET', 'ADV', 'ADJ') || isWord(reading, at, 'of', 'by', 'with', 'due');
  const lead = skipping(
    words.from - 1,
    -1,
    (at) => isLead(at) || qualityOf(reading.tokens[at])?.material !== undefined,
  );
  const isLed = (at: number) => (after?.at(reading, at)?.to ?? -Infinity) > lead;
  if (after && !indexesIn({ from: lead - 2, to: words.from }).some(isLed)) return [];
  const head = (before ?? describes) ? headAfter(reading, words) : undefined;
  if (before && !before.has(reading.tokens[words.to]) && !before.has(reading.tokens[head ?? -1]))
    return [];
  const value = found.map(({ member }) => member);
  const isOpening = (at: number) =>
    isTagged(reading, at, 'ADJ') || isWord(reading, at, 'former', 'disused', 'converted');
  const equated = subjectBefore(reading, skipping(words.from - 1, -1, isOpening));
  if (head !== undefined)
    return [head, ...(equated === undefined ? [] : [equated])].map((subject) =>
      detail(reading, words, name, value, { subject }),
    );
  const subject = equated ?? (after && hostOfPhrase(reading, lead));
  return [detail(reading, words, name, value, { subject, predicated: true })];
}

/** Members of the sets of `contrasts.json`: a poison, a wing of a house, a period. */
export function contrastsIn(reading: Reading): Detail[] {
  return positionsOf(reading, setsByFirstWord).flatMap((at) => {
    const { word = '', lemma = '' } = reading.tokens[at] ?? {};
    const sets = (setsByFirstWord.get(word) ?? setsByFirstWord.get(lemma) ?? []).flatMap(
      ({ set }) => SETS[set] ?? [],
    );
    return sets.flatMap((set) => memberAt(reading, at, set));
  });
}
