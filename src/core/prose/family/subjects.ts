import { kinWord, personNoun } from '../lexicon/lexicon';
import { sentenceOf } from '../lookup';
import type { KinPhrases } from './kin-phrases';
import type { Member } from './members';
import { listOf, type Note } from './note';
import words from './words.json';

const LEAD_UP = new Set(words.beforeAVerb.split(' '));
/** How far before a name the kin word that brings it in may stand: "two children, Ann and Tom". */
const LONGEST_LIST = 6;

/** Back past the auxiliaries and adverbs that lead up to a word. */
export function leadUpTo(note: Note, index: number): number {
  let start = index;
  while (
    !note.opensSentence(start) &&
    (LEAD_UP.has(note.word(start - 1)) || note.tag(start - 1) === 'ADV')
  )
    start--;
  return start;
}

/** Where the words end that a verb at `start` may hang on, past "who", a comma and a bracket. */
function endBefore(note: Note, start: number): number {
  let end = note.word(start - 1) === 'who' ? start - 1 : start;
  if (/^[,(—–]$/.test(note.word(end - 1))) end--;
  if (note.word(end - 1) !== ')') return end;
  const open = note.passage.tokens.slice(0, end).findLastIndex(({ word }) => word === '(');
  return open < 0 ? end : open;
}

/** After a comma, a verb is about a relative who has just been brought in, but not about any name. */
function isBroughtIn(phrases: KinPhrases, end: number): boolean {
  const { note } = phrases;
  const name = note.nameEndingAt(end);
  if (!name) return !!phrases.at(end - 1);
  const member = note.known(name);
  return Array.from({ length: LONGEST_LIST }, (_, gap) => phrases.at(name.from - gap - 1)).some(
    (phrase) => member && phrase?.relatives.includes(member),
  );
}

/** Whether "niece of Ann" or the like has come before in the same statement, brackets apart. */
function followsKinOf({ passage }: Note, index: number): boolean {
  const lead = passage.text.slice(0, passage.tokens[index]?.start).replace(/\([^()]*\)/g, '');
  const statement = lead.split(/[.;] /).at(-1) ?? '';
  return [...statement.matchAll(/(\p{L}+) of /gu)].some(([, noun = '']) =>
    kinWord(noun.toLowerCase()),
  );
}

/** Whom a statement that starts at a token is about, where a note may drop the subject. */
export function subjectBefore(phrases: KinPhrases, start: number): Member[] {
  const { note } = phrases;
  if (note.opensSentence(start)) return [note.self];
  const previous = note.word(start - 1);
  if (/^s?he$/.test(previous)) return listOf(note.pronounAt(start - 1));
  if (!/^(?:and|but|then|:)$/.test(previous)) {
    const end = endBefore(note, start);
    const isBeside = end === start || /^(?:who|\()$/.test(previous);
    const name = note.nameEndingAt(end);
    // In "born in Leeds (died 1915)", the name is a place's.
    const isPlace =
      name &&
      !note.known(name) &&
      (note.tag(name.from - 1) === 'ADP' || note.word(name.from - 1) === 'the');
    const found = (isBeside && !isPlace) || isBroughtIn(phrases, end) ? phrases.endingAt(end) : [];
    if (found.length > 0) return found;
    const isRole = !!personNoun(note.word(end - 1)) && note.opensItem(end - 1);
    // In "niece of Ann Pike, the judge, murdered in 1915", either may be meant.
    const isAmbiguous =
      previous === ',' && /(?:ed|dead)$/.test(note.word(start)) && followsKinOf(note, start);
    // In "daughter of a miller (deceased)", it is the miller.
    const isOfKin = previous === '(' && followsKinOf(note, start);
    if (isAmbiguous || isOfKin || end === start || (previous === 'who' && !isRole)) return [];
  }
  // "Her husband drank, and died": the sentence has had a subject of its own.
  const { from } = sentenceOf(note.passage, start);
  const verb =
    from +
    note.passage.tokens.slice(from, start).findIndex(({ tag }) => tag === 'VERB' || tag === 'AUX');
  if (verb <= from || note.opensItem(verb)) return [note.self];
  const subject = subjectBefore(phrases, leadUpTo(note, verb));
  return subject.length > 0 || note.tag(verb) === 'AUX' ? subject : [note.self];
}
