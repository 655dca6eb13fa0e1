import { doersOf, nounPhraseAt, positionsOf, sure } from '../../..';
import { groupedBy } from '../../../../text/grouping';
import { memoisedByWord } from '../../../../text/memo';
import type { Reading, TokenRange } from '../../../reading';
import { qualityOf } from '../qualities';
import { around, indexesIn, isTagged, isWord, personAt, skipping, wordAt } from '../tokens';
import { vocabulary, type Vocabulary } from '../vocabulary';
import CONTRASTS from '../words/contrasts.json';
import { type Detail, detail } from './detail';
import { headAfter, hostOfPhrase, subjectBefore } from './hosts';
import { thingWords } from './thing-words';

const SETS = CONTRASTS.sets.map(({ words, before, after, needs, ...set }) => ({
  ...set,
  members: words.split(' '),
  all: vocabulary(words.replaceAll('/', ' ')),
  before: before === undefined ? undefined : vocabulary(before),
  after: after === undefined ? undefined : vocabulary(after),
  needs: needs === undefined ? undefined : vocabulary(needs),
}));

const wordsOfMember = memoisedByWord((member) => vocabulary(member.replaceAll('/', ' ')));
const firstWordsOf = (members: readonly string[]) =>
  new Set(members.flatMap((member) => member.replace(/[_-][^/]*/g, '').split('/')));

const setsByFirstWord = groupedBy(
  SETS.flatMap((set) => [...firstWordsOf(set.members)].map((word) => ({ word, set }))),
  ({ word }) => word,
);

function isLedBy(reading: Reading, after: Vocabulary, lead: number, { from }: TokenRange): boolean {
  return indexesIn({ from: lead - 2, to: from }).some(
    (at) => (after.at(reading, at)?.to ?? -Infinity) > lead,
  );
}

/** What is said to be this: "the shed was a disused chapel", "Perks, the porter". */
function equatedWith(reading: Reading, { from, to }: TokenRange): number | undefined {
  const isOpening = (at: number) =>
    isTagged(reading, at, 'ADJ') ||
    qualityOf(reading.tokens[at]) !== undefined ||
    isWord(reading, at, 'former', 'disused', 'converted');
  if (isTagged(reading, to, 'AUX', 'VERB')) return undefined;
  return subjectBefore(reading, skipping(from - 1, -1, isOpening));
}

function memberAt(reading: Reading, index: number, set: (typeof SETS)[number]): Detail[] {
  const { name, members, all, before, after, needs, describes, equated, personal, noun } = set;
  const words = all.at(reading, index);
  if (!words) return [];
  // With nothing around it to go by, it must not be a verb or a name: "Rose rose".
  const isAlone = !before && !after && !describes && !equated;
  if (isAlone && (isTagged(reading, index, 'VERB', 'PROPN') || isWord(reading, words.to, '-')))
    return [];
  // "Roman-inspired" is not Roman, and "a forged blade" is no forge.
  if (isWord(reading, words.to, '-') && thingWords.likening.has(reading.tokens[words.to + 1]))
    return [];
  const isInflected =
    /(?:ed|ing)$/.test(wordAt(reading, index)) &&
    wordAt(reading, index) !== reading.tokens[index]?.lemma;
  if (equated && (isInflected || (isTagged(reading, index, 'ADJ') && !personal))) return [];
  if (needs && !needs.firstIn(reading, around(reading, index, 12))) return [];
  const isLead = (at: number) =>
    isTagged(reading, at, 'DET', 'ADV', 'ADJ') || isWord(reading, at, 'of', 'by', 'with', 'due');
  const lead = skipping(index - 1, -1, isLead);
  if (after && !isLedBy(reading, after, lead, words)) return [];
  const head = before?.has(reading.tokens[words.to])
    ? wordAt(reading, words.to) === 'of'
      ? undefined
      : words.to
    : (before ?? describes)
      ? headAfter(reading, words)
      : undefined;
  // "Poppy seed" is no poppy.
  const isModifier =
    !before && !describes && (noun ?? !after) && isTagged(reading, words.to, 'NOUN', 'PART');
  const isPlaced =
    !before || before.has(reading.tokens[words.to]) || before.has(reading.tokens[head ?? -1]);
  // "A barn of a place" is no barn, and "British English" is no thing.
  const isLikeness =
    equated && isWord(reading, words.to, 'of') && isWord(reading, words.to + 1, 'a', 'an');
  if (isModifier || !isPlaced || isLikeness || all.has(reading.tokens[head ?? -1])) return [];
  const value = members.filter((member) => wordsOfMember(member).at(reading, index));
  // The top of a hill is not the bottom of a street.
  const whole =
    before && isWord(reading, words.to, 'of')
      ? nounPhraseAt(reading, words.to + 1)?.head
      : undefined;
  const frame = set.ofWhole ? wordAt(reading, whole ?? -1) : set.frame;
  const said = (more: Parameters<typeof detail>[4]) =>
    detail(reading, words, name, value, { ...more, frame });
  const same = equatedWith(reading, words);
  if (noun) return [said({ subject: head ?? index, noun })];
  if (head !== undefined)
    return [head, ...(same === undefined ? [] : [same])].map((subject) => said({ subject }));
  const person =
    personal &&
    (same === undefined ? !equated && sure(doersOf(reading, index)[0]) : personAt(reading, same));
  // Somebody may have had another trade before.
  if (personal && equated && thingWords.formerly.firstIn(reading, around(reading, index, 6)))
    return [];
  if (person && person.named)
    return [said({ subject: same, person: person.name, predicated: true })];
  // A note opens by saying what its entry is.
  const isOpening =
    (lead < 0 || (lead === 0 && isWord(reading, 0, 'be', 'in'))) &&
    !isTagged(reading, words.to, 'AUX', 'VERB');
  if (equated && (personal || (same === undefined && !isOpening))) return [];
  // "An avenue of limes", "a portrait in oils".
  const isOfLead = after && isWord(reading, lead + 1, 'of');
  const isInPhrase = after ?? (describes && isWord(reading, lead, 'in'));
  // "A village on the bay, facing north" is not of the bay.
  if (after && isWord(reading, lead - 1, ',') && wordAt(reading, lead).endsWith('ing'))
    return [said({ guessed: true, predicated: true })];
  const subject = same ?? (isOfLead ? lead : isInPhrase ? hostOfPhrase(reading, lead) : undefined);
  return [said({ subject, predicated: true })];
}

/** Members of the sets of `contrasts.json`: a poison, a wing of a house, a period. */
export function contrastsIn(reading: Reading): Detail[] {
  return positionsOf(reading, setsByFirstWord).flatMap((at) => {
    const { word = '', lemma = '' } = reading.tokens[at] ?? {};
    const sets = setsByFirstWord.get(word) ?? setsByFirstWord.get(lemma) ?? [];
    return sets.flatMap(({ set }) => memberAt(reading, at, set));
  });
}
