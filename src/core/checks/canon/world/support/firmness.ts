import type { Project } from '../../../../project/project';
import { quotationAt, sentenceOf, textOf } from '../../../../prose';
import { cue } from '../../../../prose/claims/conduct/cues';
import type { Ban } from '../../../../prose/claims/conduct/statements';
import { isTangible } from '../../../../prose/claims/world/noun-kinds';
import { singular, wordAt } from '../../../../prose/claims/world/tokens';
import type { TokenRange } from '../../../../prose/reading';
import { isDiscursive, type Note } from './notes';
import type { Scope } from './scopes';

const RULE_HEADINGS =
  /\b(?:rule|law|limitation|technolog|magic|avoid|(?:get|got|go)\w* (?:\w+ )?wrong|period|custom)/i;
/** A line with more sentences than this explains, or tells a story. */
const MOST_SENTENCES = 2;
/** The most tokens in a statement of a discursive bible that still reads as a rule. */
const LONGEST = { familiar: 24, unfamiliar: 12 };

const TO_THE_WRITER = /\b(?:must|should)\b/;
/** "Not a spell." and "…so Ann never sees" lean on the sentences around them. */
const ASIDE = /^Not\b|\bso (?:that )?\p{Lu}/u;

const isBrief = ({ reading }: Note) => reading.sentences.length <= MOST_SENTENCES;

/** A short line of the world's notes, or any line under a heading such as Rules. */
export function isAmongRules(note: Note): boolean {
  const { line, home, reading } = note;
  const isListed = RULE_HEADINGS.test([...line.headings, line.label].join());
  return isListed || (home === 'world' && isBrief(note) && wordAt(reading, 0) === 'no');
}

/** In a discursive bible, words with no known act in them are a rule only if they open a sentence of a short item. */
export function isLaidDown(project: Project, note: Note, words: TokenRange): boolean {
  if (!isDiscursive(project)) return true;
  const { reading, line } = note;
  return (
    isAmongRules(note) &&
    isBrief(note) &&
    !line.text.includes('|') &&
    words.from === sentenceOf(reading, words.from).from &&
    words.to - words.from <= LONGEST.unfamiliar &&
    !quotationAt(reading, words.from)
  );
}

function isFirmInDiscourse(note: Note, ban: Ban, scope: Scope): boolean {
  const { kind, act, statement, record, byNature } = ban;
  const { reading, line, entry } = note;
  if (record || quotationAt(reading, statement.from)) return false;
  const words = textOf(reading, statement);
  if (note.home === 'character' && TO_THE_WRITER.test(words)) return false;
  if (!isBrief(note) && ASIDE.test(words)) return false;
  const length = statement.to - statement.from;
  // A paragraph of portraiture has adjectives for everybody and everything in it.
  if (byNature) {
    const isOwn = scope.kind === 'people' && scope.names[0] === entry?.name;
    return isOwn && length <= LONGEST.familiar && (isBrief(note) || line.topic === 'personality');
  }
  const bindsNobody = kind === 'act' && scope.kind !== 'people';
  if (bindsNobody && !isAmongRules(note)) return false;
  if (act.familiar) return length <= (isBrief(note) ? LONGEST.familiar : LONGEST.unfamiliar);
  if (bindsNobody || !isBrief(note) || length > LONGEST.unfamiliar) return false;
  // "No easy answers" is about the book.
  return kind === 'act' || isTangible(singular(act.label.split(' ').at(-1) ?? ''));
}

/** What somebody is told not to do, or did not do as a child, they may well do now. */
function isNoHabit({ reading }: Note, { statement, until }: Ban): boolean {
  const negator = cue.negators.firstIn(reading, statement);
  const lead = { ...statement, to: (negator?.to ?? 0) + 2 };
  return (
    // "Almost never speaks" leaves room for a word.
    /^(?:almost|practically|virtually|nearly)$/.test(wordAt(reading, (negator?.from ?? 0) - 1)) ||
    (!until && !!cue.orders.firstIn(reading, lead)) ||
    (!!cue.outgrown.firstIn(reading, lead) && !/\bsince\b/.test(textOf(reading, statement)))
  );
}

/** Whether a note lays a ban down, and does not only touch on it. */
export function isPlainRule(project: Project, note: Note, ban: Ban, scope: Scope): boolean {
  const { kind, act, subordinate, until } = ban;
  if (subordinate || (note.home === 'timeline' && !until)) return false;
  if (note.home === 'character' && isNoHabit(note, ban)) return false;
  if (act.instead && (scope.kind !== 'people' || scope.word)) return false;
  if (kind === 'act' && scope.kind !== 'people' && note.home === 'character') return false;
  return !isDiscursive(project) || isFirmInDiscourse(note, ban, scope);
}
