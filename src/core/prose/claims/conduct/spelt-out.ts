import { mentionAt, objectOf, stancesAt, subjectOf, whoIs } from '../..';
import { generationOf } from '../../family/kin-paths';
import { kinTermIn } from '../../family/kin-terms';
import type { Person, Reading } from '../../reading';
import { termAt } from '../world/terms';
import { isTagged, isWord, skipping, wordAt } from '../world/tokens';
import type { Fact } from './facts';
import type { Likeness } from './likeness';

const LIKELY = 0.5;
/** Of so many telling words, prose may leave one out. */
const WORDS_FOR_ONE_MISSING = 4;

const owns = (reading: Reading, at: number) => mentionAt(reading, at)?.possessive === true;

function isMeant(reading: Reading, { places }: Likeness, person: Person): boolean {
  const at = places.get(person);
  const mention = at === undefined ? undefined : mentionAt(reading, at);
  // The notes' own noun for somebody, such as "the landlord", needs no link.
  if (at === undefined || !mention) return at !== undefined;
  const link = whoIs(mention);
  return link?.person.name === person.name && link.confidence >= LIKELY;
}

/** "Killed himself" and "in love with her" need somebody after the verb. */
export function hasTarget(reading: Reading, crux: number): boolean {
  const at = skipping(crux + 1, 1, (on) => isTagged(reading, on, 'ADP', 'PART'));
  return /^(?:me|you|him|her|\w+self)$/.test(wordAt(reading, at)) && !owns(reading, at);
}

/** "Tom's daughter" makes Tom a father, and "his mother" does not. */
function isSameWayUp(reading: Reading, fact: Fact, crux: number, subject: number): boolean {
  const [noted, told] = [fact.crux?.term ?? '', termAt(reading, crux)].map((word) =>
    Math.sign(generationOf(kinTermIn(word)?.path ?? '')),
  );
  const isTurned = owns(reading, subject) !== fact.isHad;
  return wordAt(reading, crux + 1) !== "'s" && told === (isTurned ? -(noted ?? 0) : noted);
}

/** A lone word must be said of the subject, and in its plain sense: not "her grave smile" or "buried his face". */
function isPlainlySaid(reading: Reading, fact: Fact, crux: number, subject: number): boolean {
  // "Lost his fortune" is not told by "fortune".
  if (fact.lead) return false;
  if (owns(reading, subject))
    return (
      subject < crux && isTagged(reading, crux, 'NOUN') && !isTagged(reading, crux + 1, 'NOUN')
    );
  if (!isTagged(reading, crux, 'VERB')) return !isWord(reading, subject - 1, 'make');
  const { word, lemma } = reading.tokens[crux] ?? {};
  const isState = !fact.active && !fact.hasTarget && fact.people.length === 0;
  const isIdle =
    word === lemma || !!objectOf(reading, crux) || stancesAt(reading, crux).includes('future');
  return subjectOf(reading, crux)?.head === subject && !(isState && isIdle && !fact.crux?.agentive);
}

/**
 * A passage that does not say that anybody knows a fact must have the whole of it: its people, none of
 * them guessed at, and its telling words. Over a book, any two of its parts meet by chance.
 */
export function isSpeltOut(reading: Reading, fact: Fact, likeness: Likeness): boolean {
  const { places, crux, subject, words } = likeness;
  const telling = fact.notions.filter((notion) => notion === fact.crux || !notion.commonplace);
  const missing = telling.filter((notion) => !places.has(notion)).length;
  if (missing > Math.floor(telling.length / WORDS_FOR_ONE_MISSING)) return false;
  const people = [fact.subject ?? [], fact.people].flat();
  // Three of its words are rare enough together to bear out a doubtful "he".
  if (words < 3 && !people.every((person) => isMeant(reading, likeness, person))) return false;
  if (crux === undefined || subject === undefined) return true;
  // "The dead the wolves had left" says nothing of the wolves.
  if (crux < subject && isWord(reading, crux - 1, 'the') && isTagged(reading, crux + 1, 'DET'))
    return false;
  if (!fact.subject) return true;
  if (fact.kinship) return isSameWayUp(reading, fact, crux, subject);
  return words > 1 || isPlainlySaid(reading, fact, crux, subject);
}
