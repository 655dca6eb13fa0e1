import {
  mentionAt,
  nounPhraseAt,
  positionsOf,
  quotationAt,
  sentenceOf,
  subjectOf,
  textOf,
} from '../../..';
import { personNoun, TITLES } from '../../../lexicon/lexicon';
import type { Mention, Reading, TokenRange } from '../../../reading';
import { isPlural } from '../figures';
import { termAt } from '../terms';
import {
  indexesIn,
  isCapitalised,
  isTagged,
  isWord,
  nameFrom,
  personAt,
  skipping,
  wordAt,
} from '../tokens';
import { cue } from '../vocabulary';
import { type Detail, detail } from './detail';
import { hostOfPhrase } from './hosts';
import { thingWords } from './thing-words';

const CALLING = ['call', 'name', 'christen'];

function named(
  reading: Reading,
  name: TokenRange,
  subject: number | undefined,
  predicated = false,
) {
  return detail(reading, name, 'name', textOf(reading, name), { subject, predicated });
}

/** In speech, "it's her mother, Orla" may be said to Orla. */
function mayBeAddressed(reading: Reading, { from, to }: TokenRange): boolean {
  return (
    wordAt(reading, from - 1) === ',' &&
    to === from + 1 &&
    !isWord(reading, to, ',') &&
    quotationAt(reading, from) !== undefined
  );
}

/** "his barge, the Heron", "the brig Osprey", "the dog's name was Moss". */
function nameAfter(reading: Reading, noun: number): Detail[] {
  const isJoint = (at: number) =>
    isWord(reading, at, ',', '(', '—', ':', 'be', 'the') ||
    (wordAt(reading, at) === "'s" && isWord(reading, at + 1, 'name')) ||
    (wordAt(reading, at) === 'name' && wordAt(reading, at - 1) === "'s");
  const start = skipping(noun + 1, 1, (at) => at < noun + 5 && isJoint(at));
  const name = nameFrom(reading, start);
  const isRiver = wordAt(reading, noun) === 'river';
  if (!name || (isCapitalised(reading, noun) && !isRiver)) return [];
  if (wordAt(reading, name.to) === "'s" || sentenceOf(reading, noun).to <= start) return [];
  // "At the inn, Odile slept" and "the dog Odile had bought" name nothing.
  const isJoined = start > noun + 1;
  const isApposed =
    !isJoined || isTagged(reading, name.to, 'PUNCT') || wordAt(reading, start - 1) === 'the';
  const isSubject =
    subjectOf(reading, name.to)?.head === name.to - 1 && personAt(reading, start)?.inCanon;
  return isApposed && !isSubject && !mayBeAddressed(reading, name)
    ? [named(reading, name, noun)]
    : [];
}

/** "Moss, her spaniel,", "the Plough was the only inn", "the Plough inn". */
function nameBefore(reading: Reading, noun: number): Detail[] {
  const phrase = nounPhraseAt(reading, noun);
  if (phrase?.head !== noun || isCapitalised(reading, noun)) return [];
  const isApposed =
    isWord(reading, phrase.from - 1, ',', '—', '(') && !isTagged(reading, noun + 1, 'VERB', 'AUX');
  if (!isApposed && !isWord(reading, phrase.from - 1, 'be')) return [];
  const to = phrase.from - 1;
  const from = skipping(to - 1, -1, (at) => isTagged(reading, at, 'PROPN')) + 1;
  const isGoverned = isTagged(reading, from - 1, 'ADP') && !isApposed;
  return from < to && !isGoverned && !personAt(reading, from)?.inCanon
    ? [named(reading, { from, to }, noun, true)]
    : [];
}

/** "a shop called Thimble", "she had named it Thimble". */
function nameGiven(reading: Reading, verb: number): Detail[] {
  const object = isWord(reading, verb + 1, 'it') ? verb + 1 : undefined;
  const start = (object ?? verb) + 1;
  const name = nameFrom(reading, wordAt(reading, start) === 'the' ? start + 1 : start);
  if (!name || !wordAt(reading, verb).endsWith('ed')) return [];
  const isPassive = isTagged(reading, verb - 1, 'NOUN') || isWord(reading, verb - 1, 'be', ',');
  const subject =
    object === undefined ? (isPassive ? hostOfPhrase(reading, verb) : undefined) : object;
  const isPerson =
    subject !== undefined &&
    (mentionAt(reading, subject)?.head === subject ||
      personNoun(wordAt(reading, subject)) !== undefined) &&
    !thingWords.christened.has(reading.tokens[subject]);
  if (subject === undefined || (isPerson && !isTagged(reading, subject, 'NOUN'))) return [];
  const frame = !isPerson ? undefined : name.to - name.from > 1 ? 'in full' : 'alone';
  return [detail(reading, name, 'name', textOf(reading, name), { subject, frame })];
}

const FRAMES: Readonly<Record<string, string>> = {
  at: 'in',
  in: 'in',
  on: 'in',
  near: 'in',
  outside: 'in',
  off: 'in',
  from: 'from',
  for: 'to',
  to: 'to',
  left: 'from',
};

const PREPOSITIONS = new Set(Object.keys(FRAMES));

/** "The asylum at Hull", "sailed for Leith", "the shop on Rope Street". */
function placeAfter(reading: Reading, at: number): Detail[] {
  const start = wordAt(reading, at + 1) === 'the' ? at + 2 : at + 1;
  const first = isCapitalised(reading, start) && nameFrom(reading, start);
  // "Dyers' Lane".
  const isOwnStreet =
    first &&
    isWord(reading, first.to, "'s", "'") &&
    isCapitalised(reading, first.to + 1) &&
    cue.streets.has(reading.tokens[first.to + 1]);
  const name = isOwnStreet ? { from: start, to: first.to + 2 } : first;
  if (!name || isWord(reading, name.to, "'s") || isTagged(reading, name.to, 'NOUN')) return [];
  const isStreet = name.to > name.from + 1 && cue.streets.has(reading.tokens[name.to - 1]);
  const isTime = indexesIn(name).some((on) =>
    [cue.months, cue.weekdays, cue.feasts, thingWords.placeless].some((words) =>
      words.has(reading.tokens[on]),
    ),
  );
  const isPlace =
    name.from === at + 1 && wordAt(reading, at) !== 'on' && !personAt(reading, name.to - 1);
  if (isTime || !(isStreet || isPlace)) return [];
  const frame = FRAMES[wordAt(reading, at)];
  // In "from Hull to Leith", Hull is not what is going.
  const isJourney = frame === 'to' && isTagged(reading, at - 1, 'PROPN');
  const more = { subject: isJourney ? undefined : hostOfPhrase(reading, at), frame };
  return [detail(reading, name, isStreet ? 'street' : 'place', textOf(reading, name), more)];
}

/** "The Probity Bank". */
function firmAt(reading: Reading, sort: number): Detail[] {
  const from =
    skipping(sort, -1, (at) => isCapitalised(reading, at) && wordAt(reading, at) !== 'the') + 1;
  if (from >= sort || wordAt(reading, from - 1) !== 'the' || isCapitalised(reading, sort + 1))
    return [];
  const name = { from, to: sort };
  return [
    detail(reading, name, 'name', textOf(reading, name), {
      noun: termAt(reading, sort),
      frame: 'firm',
    }),
  ];
}

/** "Aboard the Heron". */
function boatAt(reading: Reading, at: number): Detail[] {
  const name = wordAt(reading, at) === 'the' ? nameFrom(reading, at + 1) : undefined;
  return name ? [detail(reading, name, 'name', textOf(reading, name), { noun: 'boat' })] : [];
}

/** "The landlady, Mrs Pratt", "her husband Keith", "Jade, his constable,". */
function holderOfRole(reading: Reading, { from, head }: Mention): Detail[] {
  const isRole = (at: number) => {
    const token = reading.tokens[at];
    return (
      token?.tag === 'NOUN' &&
      token.word === token.lemma &&
      !isCapitalised(reading, at) &&
      personNoun(token.word) !== undefined
    );
  };
  const start =
    skipping(
      head,
      -1,
      (at) => at >= from && isCapitalised(reading, at) && !isTagged(reading, at, 'PRON', 'DET'),
    ) + 1;
  const before =
    wordAt(reading, start - 1) === ',' &&
    isTagged(reading, head + 1, 'PUNCT') &&
    !mayBeAddressed(reading, { from: start, to: head + 1 })
      ? start - 2
      : start - 1;
  const isApposed =
    wordAt(reading, head + 1) === ',' &&
    isWord(reading, head + 2, 'the', 'his', 'her', 'my', 'our', 'their');
  const after = isApposed ? skipping(head + 3, 1, (at) => isTagged(reading, at, 'ADJ')) : -1;
  const subject = [before, after].find(
    (at) =>
      isRole(at) && !(at === after && isTagged(reading, at + 1, 'VERB', 'AUX', 'PART', 'CCONJ')),
  );
  if (subject === undefined || start > head) return [];
  const name = {
    from: skipping(start, 1, (at) => at < head && TITLES.has(wordAt(reading, at).replace('.', ''))),
    to: head + 1,
  };
  // A first name and a surname may be one person's.
  const frame = name.to - name.from > 1 ? 'in full' : name.from > start ? 'surname' : 'alone';
  return [
    detail(reading, name, 'name', textOf(reading, name), { subject, frame, predicated: true }),
  ];
}

/** The names of boats, animals, inns and the like. */
export function namingsIn(reading: Reading): Detail[] {
  const nouns = thingWords.christened
    .allIn(reading)
    .map(({ from }) => from)
    .filter((noun) => !isPlural(reading, noun));
  return [
    ...nouns.flatMap((noun) => [...nameAfter(reading, noun), ...nameBefore(reading, noun)]),
    ...thingWords.designators.allIn(reading).flatMap(({ from }) => firmAt(reading, from)),
    ...thingWords.aboard.allIn(reading).flatMap(({ to }) => boatAt(reading, to)),
    ...reading.mentions.flatMap((mention) =>
      mention.form === 'name' ? holderOfRole(reading, mention) : [],
    ),
    ...positionsOf(reading, CALLING).flatMap((verb) => nameGiven(reading, verb)),
  ];
}

export function placesIn(reading: Reading): Detail[] {
  return positionsOf(reading, PREPOSITIONS).flatMap((at) => placeAfter(reading, at));
}
