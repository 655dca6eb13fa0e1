import { POSSESSIVES, SUBJECT_PRONOUNS } from '../lexicon/lexicon';
import cues from '../lexicon/stances.json';
import { matchAt, optional, seq, tag } from '../patterns';
import type { Mood, Passage, Stance, Token } from '../reading';
import { clauseAround, isHardBreak, pastAdverbs, startsStatement } from './clauses';
import { CueList } from './cue-list';
import { isGenitive, isVerb, phraseAround, phraseFrom } from './phrases';
import { isDreamt, isRemembered } from './reveries';
import { isPastPerfect, NEGATION, pastAdverbsBack, type Place, placeOf } from './stance-place';

const NOT_NEGATION = new CueList(cues.notNegation);
const SIMILE = new CueList(cues.simile);
const WISH = new CueList(cues.wish);
const CONDITION = new CueList(cues.condition);
const FUTURE = new CueList(cues.future);
const PRETENCE = new CueList(cues.pretence);
const HEARSAY = new CueList(cues.hearsay);
const REPORTING = new CueList(cues.reporting);
const HABIT = new CueList(cues.habit);
const MODALS = new CueList(cues.modals);
const PERCEPTION = new Set(cues.perception);

const TAG_QUESTION = seq(',', tag('AUX'), optional('not'), tag('PRON'), optional('not'), '?');

/** "She did not like his red hair" still says that it is red. */
function isTakenForGranted({ passage, tokens, index }: Place): boolean {
  const phrase = phraseAround(passage, index);
  if (!phrase || phrase.head === phrase.from) return false;
  const lead = tokens[pastAdverbsBack(tokens, phrase.from - 1)];
  if (lead?.lemma === 'be' || tokens[phrase.from - 1]?.lemma === 'not') return false;
  return tokens
    .slice(phrase.from, index)
    .some((each) => POSSESSIVES.has(each.word) || isGenitive(each));
}

function isNegated({ tokens, near, index, passage }: Place): boolean {
  const afterAuxiliary =
    tokens[index]?.tag === 'AUX' && /^(?:not|never)$/.test(tokens[index + 1]?.lemma ?? '');
  if (afterAuxiliary) return !NOT_NEGATION.startsAt(tokens, index + 1);
  // "or" carries a negation on: "she did not drink or smoke".
  const carried = /^n?or$/.test(tokens[near.from]?.word ?? '') && near.from > 0;
  const from = carried ? clauseAround(passage, near.from - 1).from : near.from;
  return NEGATION.some(tokens, { from, to: index }, (at) => {
    if (NOT_NEGATION.startsAt(tokens, at) || tokens[at + 1]?.word === ',') return false;
    const between = tokens.slice(at, index);
    // "without", "instead of" and a "not" that follows a comma reach only to the next comma.
    const local = tokens[at]?.tag !== 'PART' || tokens[at - 1]?.tag !== 'AUX';
    const isOver = (each: Token) =>
      each.word === ',' || (tokens[at]?.word === 'without' && SUBJECT_PRONOUNS.has(each.word));
    return !(local && tokens[at]?.word !== 'never' && between.some(isOver));
  });
}

function isSimile({ tokens, near, far, index }: Place): boolean {
  if (SIMILE.some(tokens, far)) return true;
  const from = Math.max(far.from, near.from - 1);
  for (let at = index - 1; at >= from && tokens[at]?.word !== ','; at--) {
    const token = tokens[at];
    if (token?.word === 'like' && token.tag !== 'VERB') {
      // "Like everybody else I wore a hat": the likeness ends where the statement begins.
      return (
        !tokens.slice(at + 2, index).some(({ word }) => SUBJECT_PRONOUNS.has(word)) || at > far.from
      );
    }
    if (token?.word === 'as' && tokens[at - 1]?.tag === 'ADJ') return true;
    if (token?.word === 'as' && tokens[at - 2]?.word === 'as') return true;
  }
  return false;
}

function isQuestion({ passage, tokens, index, whole }: Place): boolean {
  for (let at = index; at < whole.to; at++) {
    if (tokens[at]?.word === ',' && matchAt(passage, at, TAG_QUESTION)) return false;
    if (tokens[at]?.word === '?') return true;
    if (isHardBreak(tokens[at])) return false;
  }
  return false;
}

function isConditional({ tokens, near, far, clause, index }: Place): boolean {
  const supposed = CONDITION.some(tokens, far, (at) => {
    if (tokens[at - 1]?.word === 'as') return false;
    if (/^(?:almost|nearly)$/.test(tokens[at]?.word ?? '')) {
      return at >= near.from && tokens[at + 1]?.tag === 'VERB';
    }
    return at >= near.from - 1 || !tokens.slice(at, index).some(({ word }) => word === ',');
  });
  const perceives = (at: number) =>
    tokens[at]?.word === 'could' && PERCEPTION.has(tokens[pastAdverbs(tokens, at + 1)]?.word ?? '');
  const upToVerb = { from: near.from, to: Math.min(clause.to, index + 1) };
  const modal = (at: number) => tokens[at]?.tag === 'AUX' && !perceives(at);
  return supposed || MODALS.some(tokens, upToVerb, modal);
}

function isReported({ passage, tokens, far, whole }: Place): boolean {
  if (HEARSAY.some(tokens, whole)) return true;
  return REPORTING.some(tokens, far, (at) => {
    if (tokens[at]?.tag !== 'VERB') return false;
    const hasHearer = /^(?:tell|inform)$/.test(tokens[at]?.lemma ?? '');
    const next = hasHearer ? (phraseFrom(passage, at + 1)?.to ?? at + 1) : at + 1;
    if (next > far.to) return false;
    if (
      hasHearer &&
      tokens.slice(next, far.to).some(({ word, tag }) => word === 'that' && tag !== 'DET')
    )
      return true;
    const bareInfinitive = tokens[at]?.lemma === 'hear' && tokens[next]?.word !== 'that';
    return !bareInfinitive && (tokens[next]?.word === 'that' || startsStatement(passage, next));
  });
}

interface StanceTest {
  stance: Stance;
  mood: Mood;
  applies: (place: Place) => boolean;
  /** It leaves standing what a possessive takes for granted. */
  sparesGiven?: true;
}

function isFuture({ tokens, near, whole }: Place): boolean {
  // "I shall wait until I am twenty": a clause of time shares the main clause's future.
  const timed = /^(?:until|till|when|before|after|once)$/.test(tokens[near.from]?.word ?? '');
  return FUTURE.some(
    tokens,
    timed ? whole : near,
    (at) => tokens[at]?.tag === 'AUX' || (tokens[at + 1]?.word === 'to' && isVerb(tokens[at + 2])),
  );
}

/** In order of precedence. */
const STANCES: readonly StanceTest[] = [
  { stance: 'dream', mood: 'imagined', applies: isDreamt },
  {
    stance: 'pretence',
    mood: 'imagined',
    applies: ({ tokens, far }) => PRETENCE.some(tokens, far),
  },
  { stance: 'simile', mood: 'imagined', applies: isSimile, sparesGiven: true },
  { stance: 'question', mood: 'imagined', applies: isQuestion, sparesGiven: true },
  {
    stance: 'wish',
    mood: 'imagined',
    applies: ({ tokens, far }) =>
      WISH.some(tokens, far, (at) => tokens[at]?.tag !== 'PROPN' && tokens[at]?.tag !== 'ADJ'),
    sparesGiven: true,
  },
  { stance: 'negation', mood: 'negated', applies: isNegated, sparesGiven: true },
  { stance: 'condition', mood: 'imagined', applies: isConditional, sparesGiven: true },
  {
    stance: 'future',
    mood: 'imagined',
    applies: isFuture,
    sparesGiven: true,
  },
  { stance: 'hearsay', mood: 'imagined', applies: isReported, sparesGiven: true },
  { stance: 'memory', mood: 'remembered', applies: isRemembered },
  {
    stance: 'earlier',
    mood: 'asserted',
    applies: ({ tokens, near }) => isPastPerfect(tokens, { from: near.from, to: near.to + 1 }),
  },
  {
    stance: 'habit',
    mood: 'asserted',
    applies: ({ tokens, clause }) => HABIT.some(tokens, clause),
  },
];

function holdsAt(passage: Passage, index: number): (test: StanceTest) => boolean {
  const place = placeOf(passage, index);
  const given = isTakenForGranted(place);
  return ({ applies, sparesGiven }) => !(given && sparesGiven) && applies(place);
}

/** Every stance that the text takes to the word at `index`, the weightiest first. */
export function stancesAt(passage: Passage, index: number): Stance[] {
  return STANCES.filter(holdsAt(passage, index)).map(({ stance }) => stance);
}

export function stanceAt(passage: Passage, index: number): Stance {
  return STANCES.find(holdsAt(passage, index))?.stance ?? 'plain';
}

export function moodAt(passage: Passage, index: number): Mood {
  return STANCES.find(holdsAt(passage, index))?.mood ?? 'asserted';
}
