import { personNoun, type Sex } from '../lexicon/lexicon';
import { sentenceOf } from '../lookup';
import { kinNounAt } from './kin-nouns';
import type { KinPhrases } from './kin-phrases';
import type { Member } from './members';
import { listOf, type Note, type Noted } from './note';
import { type NotedTie, otherSex } from './note-ties';
import { leadUpTo, subjectBefore } from './subjects';
import words from './words.json';

/** Canon's word that somebody is dead, or dies. */
export interface NotedDeath extends Noted {
  who: Member;
  /** Canon only says “orphan” or “widow”, and a story often opens on the loss itself. */
  isImplied?: boolean;
}

const DYING = new Set(words.dying.split(' '));
/** These tell of the subject's death only in the passive. */
const SLAIN = new Set(words.slain.split(' '));
const CAUSES = new Set(words.causes.split(' '));
const PHRASES = words.deathPhrases.split(' ').map((phrase) => phrase.split('-'));
const NOT_QUITE =
  /^(?:nearly|almost|half|not|never|n't|if|would|could|might|to|attempts?|attempted|tries|considers|fakes|nobody)$/;
const BELIEVING =
  /^(?:believe[sd]?|thinks?|thought|assume[sd]?|suppose[sd]?|claim(?:s|ed)?|pretend(?:s|ed)?)$/;
/** Two years further apart than this are a life, and not a term of office. */
const LONGEST_TERM = 40;
const ORPHANS = new Map<string, Sex[]>([
  ['orphan', ['female', 'male']],
  ['orphaned', ['female', 'male']],
  ['motherless', ['female']],
]);
const LABEL = /^(?:died|dies|killed|(?:date of )?death(?: date)?)$/i;

/** "Her late husband Tom", "the late Tom Marsh", or an opening "The late queen." */
function lateAt(phrases: KinPhrases, index: number): Member[] | undefined {
  const { note } = phrases;
  const phrase = [1, 2]
    .map((gap) => phrases.at(index + gap))
    .find((each) => each && each.start <= index);
  if (phrase) return phrase.relatives;
  if (note.word(index - 1) !== 'the') return undefined;
  // "In the late Bronze Age".
  if (
    /^(?:in|during)$/.test(note.word(index - 2)) &&
    !note.isGenitive(note.nameFrom(index + 1)?.to ?? -1)
  )
    return [];
  const name = note.nameFrom(index + 1);
  if (name) return listOf(note.called(name));
  return index === 1 && personNoun(note.word(2)) && note.tag(3) === 'PUNCT' ? [note.self] : [];
}

/** "Her death in 1915", "the death of her husband", "Tom's funeral". */
function ownersOfDeath(phrases: KinPhrases, index: number): Member[] {
  const { note } = phrases;
  if (note.word(index + 1) === 'of' && note.word(index - 1) === 'the')
    return phrases.startingAt(index + 2, undefined, 1).filter(({ inCanon }) => !inCanon);
  // "Blames herself for Tom's death", where Tom has no entry to say more.
  if (note.isGenitive(index - 1))
    return phrases.endingAt(index - 1).filter(({ inCanon }) => !inCanon);
  // "Her death" may be feared or plotted, unless the note says when it comes.
  const isPlaced =
    /^(?:in|on|at)$/.test(note.word(index + 1)) && /^(?:his|her)$/.test(note.word(index - 1));
  return isPlaced && note.pronounAt(index - 1) === note.self ? [note.self] : [];
}

/** "Lost her husband to cancer", "outlives her son". */
function lostAt(phrases: KinPhrases, index: number): Member[] {
  const { note } = phrases;
  const isOwn =
    (note.opensItem(index) || /^s?he$/.test(note.word(index - 1))) &&
    /^(?:his|her)$/.test(note.word(index + 1));
  // A husband may also be lost to another woman.
  const rest = note.passage.tokens.slice(index, sentenceOf(note.passage, index).to);
  const isFatal = note.word(index) !== 'lost' || rest.some(({ word }) => CAUSES.has(word));
  return isOwn && isFatal ? phrases.startingAt(index + 1) : [];
}

/** "†1915", or a life's span at the head of an entry: "(1850–1915)". */
function isDeathYear(note: Note, index: number): boolean {
  const { text, tokens } = note.passage;
  const end = tokens[index]?.end ?? 0;
  const [, born, died] = /^\(?(\d{4}) ?[-–] ?(\d{4})$/.exec(text.slice(0, end)) ?? [];
  const isHead = !note.line.label || /^(?:dates|life|lived|born)/i.test(note.line.label);
  return note.word(index).startsWith('†') || (isHead && Number(died) - Number(born) > LONGEST_TERM);
}

/** "Believes that Tom is dead" and "thinks her father drowned" are how a story hides the living. */
function isOnlyBelieved(note: Note, index: number): boolean {
  const lead = note.passage.tokens.slice(sentenceOf(note.passage, index).from, index);
  const clause = lead.slice(
    lead.findLastIndex(({ word }) => /^(?:[,;:(—]|but|and)$/.test(word)) + 1,
  );
  const verb = clause.findIndex(({ word }) => BELIEVING.test(word));
  // "Believed dead" is weighed with the rest of the person's fate.
  return verb >= 0 && clause.slice(verb + 1).some(({ tag }) => /^(?:PROPN|NOUN)$/.test(tag));
}

function victimsAt(phrases: KinPhrases, index: number): { who: Member[]; to: number } | undefined {
  const { note } = phrases;
  const word = note.word(index);
  if (note.isQuoted(index)) return undefined;
  const said = (who: Member[], length = 1) => ({ who, to: index + length });
  const phrase = PHRASES.find((parts) => parts.every((part, at) => note.word(index + at) === part));
  const late = /^(?:late|dead|deceased|murdered)$/.test(word) ? lateAt(phrases, index) : undefined;
  if (late) return said(late);
  if (!phrase && /^(?:lost|survives|survived|outlives|outlived)$/.test(word))
    return said(lostAt(phrases, index));
  if (/^†|\d{4}$/.test(word) && isDeathYear(note, index))
    return said(subjectBefore(phrases, word.startsWith('†') ? index : 0));
  if (/^(?:death|murder)$/.test(word) && !phrase) return said(ownersOfDeath(phrases, index));
  const isDated =
    /^d\.?$/.test(word) && [1, 2, 3, 4].some((gap) => /^\d{4}$/.test(note.word(index + gap)));
  if (
    !phrase &&
    !isDated &&
    !DYING.has(word) &&
    !SLAIN.has(word) &&
    !/^(?:kills|murders)$/.test(word)
  )
    return undefined;
  const start = leadUpTo(note, index);
  const lead = note.passage.tokens.slice(Math.max(0, start - 1), index);
  const end = index + (phrase?.length ?? 1);
  if (lead.some(({ word }) => NOT_QUITE.test(word) || /^["“'‘-]$/.test(word))) return undefined;
  if (/^(?:-|'s)$/.test(note.word(end)) || isOnlyBelieved(note, index)) return undefined;
  if (!phrase && !isDated && !DYING.has(word)) {
    // "Killed her" is her death, and "killed a man" is nobody's that canon knows.
    const isObject = /^(?:her|him)$/.test(note.word(end)) && note.tag(end + 1) !== 'NOUN';
    if (/^s?he$/.test(note.word(index - 1)) && !word.startsWith('drown')) return undefined;
    if (isObject && !note.opensItem(start))
      return said(note.pronounAt(end) === note.self ? [note.self] : [], 2);
    const isTime =
      [1, 2, 3].some((gap) =>
        /^(?:years?|months?|weeks?|days?|\d+(?:st|nd|rd|th)?)$/.test(note.word(index + gap)),
      ) || /^(?:last|this|that)$/.test(note.word(end));
    const hasObject =
      /^(?:DET|PRON|PROPN|NUM|NOUN)$/.test(note.tag(end)) && !note.opensSentence(end);
    if (word.endsWith('s') || (hasObject && !isTime)) return undefined;
  }
  const isAdjective =
    word === 'dead' && /^(?:NOUN|ADJ|VERB)$/.test(note.tag(end)) && !note.opensSentence(end);
  if (isAdjective && !/^(?:two|three|years|these)$/.test(note.word(end))) return undefined;
  if (phrase?.[0] === 'the' && (!note.opensSentence(index) || note.tag(end) !== 'PUNCT'))
    return undefined;
  const who = /^(?:his|her)$/.test(word) ? [note.self] : subjectBefore(phrases, start);
  return said(who, end - index);
}

/** The spouse of a widow, and the parents of an orphan. */
function bereavementAt(
  phrases: KinPhrases,
  index: number,
): { ties: NotedTie[]; dead: Member[] } | undefined {
  const { note } = phrases;
  const { self, members } = note;
  const word = note.word(index);
  const isWidow = /^widow(?:er|ed)?$/.test(word);
  const parents = ORPHANS.get(word);
  if (!isWidow && !parents) return undefined;
  const phrase = phrases.at(index);
  if (phrase?.isSelf && phrase.owners.length > 0) return { ties: [], dead: phrase.owners };
  let start = index;
  while (note.tag(start - 1) === 'ADJ') start--;
  const isOwn = note.opensItem(start) || /^(?:is|was)$/.test(note.word(note.before(start)));
  const described = kinNounAt(note, index + 1) && !phrases.at(index + 1)?.isSelf;
  if (!isOwn || described || /^(?:then|later)$/.test(note.word(index - 1))) return undefined;
  const sexes: Sex[] = parents ?? [
    word === 'widow' ? 'male' : word === 'widower' ? 'female' : otherSex(self.sex),
  ];
  const [name] = isWidow && note.word(index + 1) === '(' ? note.namesFrom(index + 2, 1) : [];
  const ties = sexes.map((sex): NotedTie => {
    const term = { path: isWidow ? 'S' : 'U', sex };
    const relative = (name && note.called(name, sex)) ?? members.nameless(term, self);
    return { ...note.at(index), relative, of: self, term };
  });
  return { ties, dead: ties.map(({ relative }) => relative) };
}

/** The deaths that a note tells of, and the ties that "widow" and "orphan" imply. */
export function deathsIn(
  phrases: KinPhrases,
  isOfOthers = false,
): { deaths: NotedDeath[]; ties: NotedTie[] } {
  const { note } = phrases;
  if (LABEL.test(note.line.label)) {
    const isDenied = /^(?:no|n|none|never|alive|—|-)?$/.test(note.word(0));
    return { deaths: isDenied ? [] : [{ ...note.at(0), who: note.self }], ties: [] };
  }
  if (/^(?:alive|living)\??$/i.test(note.line.label) && note.word(0) === 'no')
    return { deaths: [{ ...note.at(0), who: note.self }], ties: [] };
  const deaths: NotedDeath[] = [];
  const ties: NotedTie[] = [];
  for (const index of note.passage.tokens.keys()) {
    const bereavement = bereavementAt(phrases, index);
    ties.push(...(bereavement?.ties ?? []));
    for (const who of bereavement?.dead ?? [])
      deaths.push({ ...note.at(index), who, isImplied: true });
    const victims = victimsAt(phrases, index);
    // "Both dead" is not said of one.
    const isOfTwo =
      !isOfOthers && [1, 2, 3].some((gap) => /^(?:both|all)$/.test(note.word(index - gap)));
    for (const who of victims?.who.filter((one) => !isOfTwo || one !== note.self) ?? [])
      deaths.push({ ...note.at(index, victims?.to), who });
  }
  return { deaths, ties };
}
