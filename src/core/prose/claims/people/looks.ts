import { sentenceOf } from '../..';
import { isParticiple, isVerb } from '../../grammar/phrases';
import type { Reading } from '../../reading';
import { featureClaims, type LookClaim } from './features';
import { figureOf } from './figure';
import type { Note } from './person-claim';
import type { Look } from './scales';
import { unmasked } from './masks';
import { holds, Vocabulary, wordAt, wordSet } from './vocabulary';
import words from './words/looks.json';

const PICTURES = wordSet(words.pictures);
const IDIOMS = new Vocabulary({ idiom: words.idioms });
const FORMERLY = new Vocabulary({ formerly: words.formerly });
const BY_NAME = 0.9;
const YOUTH = wordSet(words.youth);

/** "Her blonde hair" is found from the noun and from the adjective; the first finding stands. */
function distinct(claims: readonly LookClaim[]): LookClaim[] {
  const seen = new Map<string, LookClaim>();
  for (const claim of claims) {
    const key = `${claim.property} ${claim.tokens.to} ${claim.mood}`;
    if (!seen.get(key)?.subject.length) seen.set(key, claim);
  }
  return [...seen.values()].sort((a, b) => a.range.start - b.range.start);
}

/** "She had been fifteen, with a brown plait" is of another time, though it is no memory by its words. */
function pastOf(reading: Reading, { tokens, mood }: LookClaim): Look['past'] {
  const sentence = sentenceOf(reading, tokens.from);
  const lead = reading.tokens.slice(sentence.from, tokens.from);
  const been = lead.findLastIndex(({ word }) => word === 'been') + sentence.from;
  const wasOnce =
    been >= sentence.from &&
    !reading.tokens
      .slice(been + 1, tokens.from)
      .some((token) => isVerb(token) && !isParticiple(token)) &&
    /^(had|'d|once)$/.test(wordAt(reading, been - 1)) &&
    reading.tokens[been + 1]?.tag !== 'VERB';
  const isPictured = holds(reading, { from: sentence.from, to: tokens.from }, PICTURES);
  const isFormer = !!FORMERLY.at(reading, sentence.from);
  if (mood !== 'remembered' && !wasOnce && !isPictured && !isFormer) return undefined;
  const isAtAnAge = lead.some(
    ({ tag }, at) => tag === 'NUM' && /^(at|was|been)$/.test(lead[at - 1]?.word ?? ''),
  );
  return isPictured || isAtAnAge || holds(reading, sentence, YOUTH) ? 'youth' : 'earlier';
}

/** "The manager's blue-eyed boy" may have eyes of any colour, and a bald man may tear his hair. */
function isIdiom(reading: Reading, { tokens: { from } }: LookClaim): boolean {
  return IDIOMS.in(reading, { from: from - 4, to: from + 1 }).some(({ to }) => to > from);
}

/** What is said of how people look. */
export function lookClaims(reading: Reading, note?: Note): LookClaim[] {
  const claims = distinct([...featureClaims(reading, note), ...figureOf(reading, note)]);
  if (note) return claims;
  return claims
    .filter((claim) => !isIdiom(reading, claim))
    .map((claim) => {
      const past = pastOf(reading, claim);
      // A beard that may be a woman's is somebody else's.
      const subject = unmasked(reading, claim.subject).filter(
        ({ person, confidence }) =>
          !claim.property.startsWith('beard') || person.sex !== 'female' || confidence > BY_NAME,
      );
      return { ...claim, subject, value: past ? { ...claim.value, past } : claim.value };
    });
}
