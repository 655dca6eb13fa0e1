import { nounPhraseAt, personNoun, sentenceOf, subjectOf } from '../../..';
import type { Reading, TokenRange } from '../../../reading';
import { isTangible } from '../noun-kinds';
import { qualityOf } from '../qualities';
import { termFor } from '../terms';
import { indexesIn, isCapitalised, isTagged, isWord, skipping, wordAt } from '../tokens';
import type { Detail } from './detail';
import { headAfter, hostOfPhrase, isNounAt, subjectBefore } from './hosts';
import { beforePhrase } from './runs';
import { thingWords } from './thing-words';

export type About = Pick<Detail, 'subject' | 'predicated' | 'guessed' | 'noun'>;

const ARTEFACTS = [
  thingWords.lasting,
  thingWords.buildings,
  thingWords.parts,
  thingWords.shells,
  thingWords.clothes,
  thingWords.bodies,
];

const UNSAID: About = { subject: undefined, guessed: true, predicated: true };

function headFrom(reading: Reading, at: number): number | undefined {
  const head = nounPhraseAt(reading, at)?.head;
  return head !== undefined && wordAt(reading, head + 1) === "'s" ? head + 2 : head;
}

/** "A box of oak" and "a gown of green", but not "a riot of green" or "the creak of leather". */
function canBeOf(reading: Reading, noun: number, isStuff: boolean): boolean {
  const token = reading.tokens[noun];
  if (isCapitalised(reading, noun)) return true;
  if (!isStuff) return thingWords.clothes.has(token);
  return ARTEFACTS.some((nouns) => nouns.has(token)) || isTangible(token?.lemma ?? '');
}

/** What the grammar gives qualities to, when no noun follows them. */
function subjectOfBare(reading: Reading, run: TokenRange): number | undefined {
  const before = beforePhrase(reading, run.from);
  const isStuff = qualityOf(reading.tokens[run.to - 1])?.material !== undefined;
  if (wordAt(reading, before) === 'its') return before;
  if (wordAt(reading, before) === "'s" && isStuff) return before - 1;
  // "The brass of the rail", but "the yellow of a duck" is a likeness.
  if (
    wordAt(reading, before) === 'the' &&
    wordAt(reading, run.to - 1) !== 'glass' &&
    isWord(reading, run.to, 'of', 'in') &&
    !isWord(reading, run.to + 1, 'a', 'an')
  )
    return headFrom(reading, run.to + 1);
  // "Painted the door red".
  const object = isNounAt(reading, before) ? nounPhraseAt(reading, before) : undefined;
  if (object && thingWords.changing.has(reading.tokens[object.from - 1])) return before;
  const made = wordAt(reading, before - 1) === 'out' ? before - 2 : before - 1;
  const isMade =
    made === before - 1 ||
    thingWords.making.has(reading.tokens[(nounPhraseAt(reading, made)?.from ?? 0) - 1]);
  if (wordAt(reading, before) === 'of' && isNounAt(reading, made) && isMade)
    return canBeOf(reading, made, isStuff) ? made : undefined;
  // "A fat book in brown leather".
  if (wordAt(reading, before) === 'in' && isStuff && thingWords.covered.has(reading.tokens[made]))
    return made;
  if (isWord(reading, before, ',', '—', '(', ':')) return undefined;
  // "The barge was forty feet long and bright red."
  const { from } = sentenceOf(reading, run.from);
  const verb = skipping(
    before,
    -1,
    (at) => at >= from && !isTagged(reading, at, 'AUX', 'VERB', 'ADP', 'SCONJ', 'PRON'),
  );
  const isListed =
    isWord(reading, verb, 'be') &&
    indexesIn({ from: verb, to: run.from }).some((at) => isWord(reading, at, 'and', ','));
  return subjectBefore(reading, before) ?? (isListed ? subjectOf(reading, verb)?.head : undefined);
}

/** Qualities that hang on no noun and no verb: "small, of gold", "wrapped in red silk". */
export function isFragment(reading: Reading, { from, to }: TokenRange): boolean {
  const isMaking = (at: number) => thingWords.making.has(reading.tokens[at]);
  const leadsUp = (at: number) =>
    isWord(reading, at, 'a', 'an', 'the', 'all', 'of', 'in', 'with') ||
    isTagged(reading, at, 'NUM') ||
    isMaking(at);
  const before = skipping(beforePhrase(reading, from), -1, leadsUp);
  if (indexesIn({ from: before + 1, to: from }).some(isMaking)) return true;
  const isOpening =
    before < sentenceOf(reading, from).from ||
    (before === 0 && isWord(reading, 0, 'be')) ||
    isWord(reading, before, ',', ';', ':', '—', '(');
  if (!isOpening || wordAt(reading, from - 1) === 'as') return false;
  // "The silver was worn thin" is of the thing in hand, but "Green was her colour" is not.
  if (wordAt(reading, from - 1) === 'the')
    return qualityOf(reading.tokens[to - 1])?.material !== undefined;
  // "Glass in hand", "brick by brick", "a tin with a dent": these are things themselves.
  const isThing =
    before >= 0 &&
    wordAt(reading, before) !== 'be' &&
    from > 0 &&
    !isWord(reading, to, 'with') &&
    qualityOf(reading.tokens[to - 1])?.material !== undefined &&
    isTagged(reading, to, 'ADP');
  return !isThing && !isTagged(reading, to, 'VERB', 'AUX', 'ADJ');
}

/** The walls of a house, or the hull of a boat, are what it is made of. */
function wholeOf(reading: Reading, part: number, before: number): About {
  if (isWord(reading, before, 'its', 'her')) return { subject: before };
  if (wordAt(reading, before) === "'s") return { subject: before - 1 };
  const owner = wordAt(reading, part + 1) === 'of' ? headFrom(reading, part + 2) : undefined;
  if (
    owner !== undefined &&
    !qualityOf(reading.tokens[owner]) &&
    !isTagged(reading, part + 2, 'VERB')
  )
    return { subject: owner };
  const joint = isTagged(reading, before, 'DET') ? before - 1 : before;
  if (isWord(reading, joint, 'with', 'have')) return { subject: hostOfPhrase(reading, joint) };
  // A wall on its own may be a field's.
  const isApart =
    isWord(reading, before, 'a', 'an') || /^(?:wall|front)$/.test(wordAt(reading, part));
  return { subject: undefined, guessed: !isApart };
}

/** What else is described with a noun: what it is said to be, or the whole that it stands for. */
function withIt(reading: Reading, noun: number, before: number): About[] {
  const token = reading.tokens[noun];
  if (personNoun(token?.lemma ?? '') && !qualityOf(token)?.kind && !thingWords.lasting.has(token))
    return [];
  // "The river, the golden plain" is a list.
  const isListed =
    isWord(reading, before, 'the') &&
    isWord(reading, before - 1, ',') &&
    !isCapitalised(reading, before - 2) &&
    !thingWords.standIns.has(token);
  const named =
    isWord(reading, before, 'a', 'an', 'the') && !isListed
      ? subjectBefore(reading, before)
      : undefined;
  // In "it stood on the cliff, a low granite box", the box is not the cliff.
  const isLoose =
    isWord(reading, before, 'a', 'an') &&
    isWord(reading, before - 1, ',', '—', ':') &&
    !isTagged(reading, noun + 1, 'VERB', 'AUX');
  const isUnsure =
    isWord(reading, before - 1, ',') &&
    named !== undefined &&
    isTagged(reading, named, 'NOUN') &&
    !(thingWords.standIns.has(token) && thingWords.commonplace.has(reading.tokens[named])) &&
    isTagged(reading, (nounPhraseAt(reading, named)?.from ?? 0) - 1, 'ADP');
  const it = sentenceOf(reading, noun).from;
  const isOfIt = wordAt(reading, it) === 'it';
  // "A red book of tables" is what canon may call the tables.
  const isHolder = thingWords.sets.has(token) && wordAt(reading, noun + 1) === 'of';
  // "Its red spine" is the book's colour, but "the red spine" may be of anything.
  const isSide = thingWords.sides.has(token) && isWord(reading, before, 'its', "'s");
  // "A floor of oak boards".
  const isPiece =
    thingWords.pieces.has(token) &&
    wordAt(reading, before) === 'of' &&
    isNounAt(reading, before - 1);
  return [
    ...(named === undefined || isUnsure ? [] : [{ subject: named, predicated: true }]),
    ...(isLoose &&
    (named === undefined ||
      isUnsure ||
      (thingWords.bodies.has(token) && !thingWords.standIns.has(token)))
      ? [isOfIt ? { subject: it, predicated: true } : UNSAID]
      : []),
    ...(named === undefined && (isSide || thingWords.shells.has(token))
      ? [wholeOf(reading, noun, before)]
      : []),
    ...(isPiece ? [{ subject: before - 1 }] : []),
    ...(isHolder ? [{ subject: headFrom(reading, noun + 2) }] : []),
  ];
}

/** The "handle" of "handled". "Reinforced" has none. */
export function partNamedBy(participle: string): string | undefined {
  const bare = participle.slice(0, -2);
  return [participle.slice(0, -1), bare, bare.replace(/(.)\1$/, '$1')].find(
    (word) =>
      isTangible(word) ||
      [...ARTEFACTS, thingWords.commonplace].some((nouns) => nouns.has({ word, lemma: word })),
  );
}

/** "Bone-handled" speaks of a handle, "blue-hulled" of the whole, and "stone-cold" of nothing. */
function ofCompound(reading: Reading, run: TokenRange): About[] {
  const word = wordAt(reading, run.to + 1);
  const part = { word: word.slice(0, -1), lemma: word.slice(0, -2) };
  const isOfBody = thingWords.body.has(part) || thingWords.body.has(reading.tokens[run.to + 2]);
  if (!word.endsWith('ed') || isOfBody) return [];
  if (!thingWords.shells.has(part) && !/^(?:backed|rimmed|framed)$/.test(word))
    return partNamedBy(word) ? [{ subject: run.to + 1, noun: termFor(word) }] : [];
  const subject =
    headAfter(reading, { from: run.from, to: run.to + 2 }) ?? subjectOfBare(reading, run);
  return [subject === undefined ? UNSAID : { subject }];
}

/** Everything that a run of qualities may be said of. */
export function whatIsDescribed(reading: Reading, run: TokenRange): About[] {
  const { tokens } = reading;
  if (wordAt(reading, run.to) === '-') return ofCompound(reading, run);
  if (thingWords.featured.has(tokens[run.to])) return [];
  const next = skipping(run.to, 1, (at) => isTagged(reading, at, 'ADJ'));
  const head = isWord(reading, next, 'one', 'thing') ? next : headAfter(reading, run);
  const isRoof = thingWords.roofing.has(tokens[run.to - 1]) && wordAt(reading, run.to) !== 'of';
  if (isRoof && !isWord(reading, head ?? -1, 'floor', 'wall', 'stove'))
    return [{ subject: run.to - 1, noun: 'roof' }];
  if (head === undefined && thingWords.flooring.has(tokens[run.to - 1]))
    return [{ subject: run.to - 1, noun: termFor('floor') }];
  if (head !== undefined) {
    const more = withIt(reading, head, beforePhrase(reading, run.from));
    // In "the rug, a red thing", there is no need to guess what the thing is.
    const isNamed =
      isWord(reading, head, 'thing') && more.some(({ subject }) => subject !== undefined);
    return isNamed ? more : [{ subject: head }, ...more];
  }
  const subject = subjectOfBare(reading, run);
  if (subject === undefined) return isFragment(reading, run) ? [UNSAID] : [];
  if (thingWords.containers.has(tokens[subject]) && wordAt(reading, subject + 1) === 'of')
    return [];
  const more = withIt(reading, subject, beforePhrase(reading, subject));
  return [{ subject }, ...more].map((about) => ({ ...about, predicated: true }));
}
