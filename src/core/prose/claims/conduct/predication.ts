import { mentionAt, objectOf, subjectOf, sure, whoIs } from '../..';
import type { Reading } from '../../reading';
import { termAt } from '../world/terms';
import { indexesIn, isTagged, isWord, skipping, wordAt } from '../world/tokens';
import { cue } from './cues';
import type { Fact } from './facts';
import type { Likeness } from './likeness';

const LONGEST_JOINT = 7;

const between = (one: number, other: number) =>
  indexesIn({ from: Math.min(one, other) + 1, to: Math.max(one, other) });

/** Nothing but the grammar of one statement stands between two words: "Tom is dead". */
function isJoined(reading: Reading, one: number, other: number): boolean {
  const isLink = (at: number) =>
    isTagged(reading, at, 'AUX', 'ADV', 'PART', 'DET', 'ADJ', 'PROPN') ||
    cue.linking.has(reading.tokens[at]);
  return between(one, other).length <= LONGEST_JOINT && between(one, other).every(isLink);
}

const isPassive = (reading: Reading, verb: number) =>
  !wordAt(reading, verb).endsWith('ing') &&
  isWord(
    reading,
    skipping(verb - 1, -1, (at) => isTagged(reading, at, 'ADV')),
    'be',
    'get',
  );

/** The token of whoever owns a noun: "Tom's death", "her own father". */
function possessorOf(reading: Reading, noun: number): number | undefined {
  const before = skipping(
    noun - 1,
    -1,
    (at) => isTagged(reading, at, 'ADJ') || isWord(reading, at, '-', 'half'),
  );
  if (wordAt(reading, before) === "'s") return before - 1;
  return isWord(reading, before, 'his', 'her', 'my', 'your', 'their', 'our') ? before : undefined;
}

/** "Tom is the thief", "Tom, her father", "his grandson Tom". */
function isCalled(reading: Reading, person: number, noun: number): boolean {
  const joint = between(person, noun);
  const isEquated = joint.some(
    (at) => isWord(reading, at, 'be', "'s", "'re") && !isTagged(reading, at, 'PART'),
  );
  const isApposed =
    !isTagged(reading, person, 'PRON') &&
    (joint.some((at) => wordAt(reading, at) === ',') ||
      (person > noun && joint.every((at) => isTagged(reading, at, 'PROPN'))));
  return (isEquated || isApposed) && isJoined(reading, person, noun);
}

/** The crux has another sense here: "stole a glance", "dead tired", "sick of the rain". */
export function isOtherSense(
  reading: Reading,
  { crux, subject, places, words }: Likeness,
  fact: Fact,
): boolean {
  if (crux === undefined) return false;
  if (cue.idioms.at(reading, crux)) return true;
  const lead = fact.lead && places.get(fact.lead);
  // "Go to the owner of the ship in Hull" is not "the ship has gone to Hull".
  if (lead !== undefined && (lead > crux || (!fact.subject && lead < (subject ?? 0)))) return true;
  if (isWord(reading, crux + 1, '-') || isWord(reading, crux - 1, '-')) return !fact.kinship;
  if (isTagged(reading, crux, 'ADJ', 'ADV'))
    return isTagged(reading, crux + 1, 'ADJ', 'VERB') || wordAt(reading, crux + 1) === 'of';
  const object = isTagged(reading, crux, 'VERB') ? objectOf(reading, crux) : undefined;
  if (
    !object ||
    words > 2 ||
    [...places.values()].some(
      (at) => at >= object.from && at < object.to && wordAt(reading, at + 1) !== "'s",
    )
  )
    return false;
  // What somebody is, or suffers, has no object; what they do may have one that the notes leave out.
  const isPerson = object.mention !== undefined || isTagged(reading, object.head, 'PRON');
  if (!fact.active) return !isPerson || !fact.crux?.agentive;
  const namesObject = fact.notions.length > 1 || fact.people.length > 0;
  if (isWord(reading, object.head, 'it', 'them', 'him', 'her')) return false;
  return isPerson ? fact.people.length > 0 && words === 1 : !namesObject || words === 1;
}

/** The passage completes the crux otherwise: "married to a sailor", "hidden somewhere". */
export function isOtherwiseCompleted(
  reading: Reading,
  { crux, extent }: Likeness,
  { joint }: Fact,
): boolean {
  return (
    crux !== undefined &&
    joint !== undefined &&
    extent.to === crux + 1 &&
    isWord(reading, crux + 1, joint, 'somewhere')
  );
}

/** It is said of somebody or something of the subject's: "Tom's father is dead". */
export function isOfTheirs(reading: Reading, { crux, subject, places }: Likeness): boolean {
  const head = crux === undefined ? undefined : subjectOf(reading, crux)?.head;
  if (head === undefined || [...places.values()].includes(head)) return false;
  return subject !== undefined && possessorOf(reading, head) === subject;
}

/** Another verb has the subject first: "Tom had read the letter that the vicar wrote". */
export function isInterrupted(reading: Reading, { crux = 0, subject = crux }: Likeness): boolean {
  const isOwnVerb = (at: number) =>
    isTagged(reading, at, 'VERB') &&
    !cue.knowing.has(reading.tokens[at]) &&
    !cue.light.has(reading.tokens[at]);
  const isStillTheirs =
    subjectOf(reading, crux)?.head === subject && wordAt(reading, crux + 1) !== 'by';
  return between(subject, crux).some(isOwnVerb) && !isStillTheirs;
}

/** The passage gives the fact's subject the same kin, or turns the tie round: "she was Tom's daughter". */
export function isKinOf(
  reading: Reading,
  { crux, subject, places }: Likeness,
  fact: Fact,
): boolean {
  // "I have a daughter".
  const isHad =
    crux !== undefined &&
    fact.lead === undefined &&
    subject === crux - 3 &&
    isWord(reading, crux - 2, 'have');
  if (isHad && fact.people.length === 0 && termAt(reading, crux) === fact.crux?.term) return true;
  const owner = crux === undefined ? undefined : possessorOf(reading, crux);
  if (crux === undefined || subject === undefined || owner === undefined) return false;
  const others = fact.people.map((person) => places.get(person));
  const isSameWord = termAt(reading, crux) === fact.crux?.term;
  if (owner === subject) {
    const holder = others[0] ?? subjectOf(reading, crux)?.head;
    return !isSameWord && holder !== undefined && isCalled(reading, holder, crux);
  }
  const isOwnersKin = others.includes(owner) || isTagged(reading, owner, 'PRON', 'DET');
  return isOwnersKin && isCalled(reading, subject, crux);
}

/** The passage says the fact's crux of its subject, and not merely near it. */
export function isSaidOf(
  reading: Reading,
  { crux, subject }: Likeness,
  { active, crux: notion }: Fact,
): boolean {
  if (crux === undefined || subject === undefined) return false;
  if (isTagged(reading, crux, 'NOUN')) {
    const isOwned =
      possessorOf(reading, crux) === subject ||
      (wordAt(reading, crux + 1) === 'of' && isJoined(reading, crux, subject));
    // The tagger takes the verb of a short sentence for a noun.
    const isHad =
      isWord(reading, crux - 2, 'have') &&
      isTagged(reading, crux - 1, 'DET') &&
      subjectOf(reading, crux)?.head === subject;
    return isOwned || isHad || subject === crux - 1 || isCalled(reading, subject, crux);
  }
  const isVerb = isTagged(reading, crux, 'VERB');
  if (active && isVerb && subject > crux) return isWord(reading, subject - 1, 'by');
  if ((active || notion?.agentive) && isVerb && isPassive(reading, crux)) return false;
  if (isVerb && subjectOf(reading, crux)?.head === subject) return true;
  const isOwner =
    wordAt(reading, subject + 1) === "'s" &&
    between(subject, crux).some((at) => isTagged(reading, at, 'NOUN'));
  const startsAfresh = subject > crux && isWord(reading, subject - 1, 'and');
  return !isOwner && !startsAfresh && isJoined(reading, crux, subject);
}

/** The deed is nobody's, or somebody else's: "it had been stolen", "a thief took it". */
export function isAnothersDeed(reading: Reading, { crux }: Likeness, fact: Fact): boolean {
  if (crux === undefined || !fact.active || !fact.subject) return false;
  if (!isTagged(reading, crux, 'VERB') || isPassive(reading, crux)) return true;
  const doer = subjectOf(reading, crux);
  const person = doer && sure(whoIs(mentionAt(reading, doer.head)));
  const isVague = !doer?.mention || cue.someone.has(reading.tokens[doer.from]);
  return isVague || (!!person?.named && person !== fact.subject);
}
