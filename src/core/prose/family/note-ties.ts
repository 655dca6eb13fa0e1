import { numberFrom } from '../../text/numbers';
import type { Kin, Sex } from '../lexicon/lexicon';
import { sentenceOf, textOf } from '../lookup';
import { kinNounAt } from './kin-nouns';
import type { KinPhrases } from './kin-phrases';
import type { KinTerm } from './kin-terms';
import type { Member } from './members';
import type { Note, Noted } from './note';
import { subjectBefore } from './subjects';

/** Canon's word that `relative` is something to `of`. With no `term`, they are no relation, or only a `sponsor`. */
export interface NotedTie extends Noted {
  relative: Member;
  of: Member;
  /** A godparent or guardian, or their charge. */
  sponsor?: Kin;
  term?: KinTerm | undefined;
}

/** Canon's word on how many of some kin `of` has: none, for a bachelor or an only child. */
export interface NotedCount extends Noted, Pick<KinTerm, 'path' | 'sex'> {
  of: Member;
  count: number;
}

export const otherSex = (sex: Sex): Sex => sex && (sex === 'male' ? 'female' : 'male');

const PAIRINGS = new Map<string, KinTerm['bond']>([
  ...['married', 'marries', 'weds', 'm', 'm.'].map((word) => [word, undefined] as const),
  ...['engaged', 'betrothed', 'dating', 'courting', 'seeing'].map(
    (word) => [word, 'unwed'] as const,
  ),
  ...['divorced', 'divorces'].map((word) => [word, 'former'] as const),
]);
const DENIALS = new Set(['no', 'never', 'neither']);
const NEGATION = /^(?:never|not|n't|neither|nearly|almost|if)$/;

/** The prose may use the pretended word or the true one, so neither is held against it. */
const COVER_STORY =
  /\b(?:(?:pos(?:es?|ing)|masquerad\w+|pass(?:es|ed|ing)?(?: \w+)?(?: off)?) as|pretend\w* to be)\b/i;

const isDenied = (note: Note, index: number) =>
  [1, 2].some((gap) => NEGATION.test(note.word(index - gap)));

/** "Married since 1910 to Tom", "divorced (Ann)", or only "Married." */
function pairingAt(phrases: KinPhrases, index: number): NotedTie[] {
  const { note } = phrases;
  const word = note.word(index);
  const isShort = word.startsWith('m') && word.length <= 2;
  if (isShort && !note.opensItem(index)) return [];
  if (!PAIRINGS.has(word) || isDenied(note, index) || kinNounAt(note, index + 1)) return [];
  let before = index;
  while (/^(?:AUX|ADV)$/.test(note.tag(before - 1)) && !note.opensSentence(before)) before--;
  if (note.word(before - 1) === 'who') before -= note.word(before - 2) === ',' ? 2 : 1;
  const isOwn = note.word(before) !== ',' && note.opensItem(before);
  const pronoun = /^s?he$/.test(note.word(before - 1));
  const name = note.nameEndingAt(before);
  const others = name ? [note.known(name) ?? note.self] : phrases.endingAt(before);
  const [of] = pronoun ? [note.pronounAt(before - 1)] : isOwn ? [note.self] : others;
  if (!of) return [];
  // "She and Tom married in 1910".
  const isCouple = !!name && note.word(name.from - 1) === 'and' && of !== note.self;
  const fellow = isCouple ? (phrases.endingAt(name.from - 1)[0] ?? note.self) : undefined;
  const link = [1, 2, 3, 4].find((gap) => /^(?:to|from|\(|[.;,])$/.test(note.word(index + gap)));
  const isLinked = link !== undefined && /^(?:to|from|\()$/.test(note.word(index + link));
  const from =
    isLinked && !note.nameFrom(index + 1) ? index + link + 1 : index + (word === 'm' ? 2 : 1);
  const isEngaged = /^(?:engaged|betrothed)$/.test(word);
  const term = { path: 'S', sex: undefined, bond: PAIRINGS.get(word), isEngaged };
  const [named] =
    note.opensSentence(from) && !isShort ? [] : phrases.startingAt(from, undefined, 1);
  if (isShort && !named) return [];
  if (word === 'seeing' && (!named?.inCanon || before === index)) return [];
  if (!named && term.bond === 'unwed' && note.tag(index + 1) !== 'PUNCT') return [];
  const relative = fellow ?? named ?? note.members.nameless({ ...term, sex: otherSex(of.sex) }, of);
  return [{ ...note.at(index), relative, of, term }];
}

/** "No relation", "no kin to Tom". */
function strangersAt(note: Note, index: number): NotedTie[] {
  const noun = index + (note.word(index + 1) === 'blood' ? 2 : 1);
  const isSaid =
    (note.word(index) === 'no' && /^(?:relation|kin)$/.test(note.word(noun))) ||
    (note.word(index) === 'not' && note.word(noun) === 'related');
  if (!isSaid || /^(?:living|left|alive)$/.test(note.word(noun + 1))) return [];
  if (/^(?:theirs|them)$/.test(note.word(noun + 2))) return [];
  const named = /^(?:to|of)$/.test(note.word(noun + 1))
    ? [2, 3, 4, 5].flatMap((gap) => note.nameFrom(noun + gap) ?? []).map((name) => note.known(name))
    : [];
  const isBack = named.length === 0 || /^(?:him|her)$/.test(note.word(noun + 2));
  const others = [
    ...named,
    ...(isBack ? [note.lastNamed(index, undefined) ?? note.members.lead] : []),
  ];
  return [...new Set(others)].flatMap((of) =>
    of ? { ...note.at(index, noun + 1), relative: note.self, of } : [],
  );
}

function sideIn(text: string): Sex {
  if (/\b(paternal|father['’]s (side|sister|brother|mother|father))\b/i.test(text)) return 'male';
  return /\b(maternal|mother['’]s (side|sister|brother|mother|father))\b/i.test(text)
    ? 'female'
    : undefined;
}

/** An aunt or a grandfather, with the side of the family that the words around give them. */
export function sided(term: KinTerm | undefined, text: string): KinTerm | undefined {
  return term && /^U./.test(term.path) ? { ...term, side: sideIn(text) } : term;
}

export function tiesIn(phrases: KinPhrases): NotedTie[] {
  const { note } = phrases;
  const denied = note.passage.tokens.flatMap(({ word }, index) =>
    DENIALS.has(word) ? deniedAfter(note, index) : [],
  );
  return note.passage.tokens.flatMap((_, index) => {
    if (denied.some(({ tokens }) => index === tokens.to - 1)) return [];
    const phrase = phrases.at(index);
    if (!phrase) return [...pairingAt(phrases, index), ...strangersAt(note, index)];
    if (COVER_STORY.test(textOf(note.passage, sentenceOf(note.passage, index)))) return [];
    const { from, to, kin, owners, relatives } = phrase;
    const term = sided(phrase.term, note.line.text);
    return owners.flatMap((of) =>
      relatives.map((relative) => ({
        ...note.at(from, to),
        relative,
        of,
        term,
        ...(!term && { sponsor: kin }),
      })),
    );
  });
}

/** The kin after "no": "no children", "no brother, sister or cousin". */
function deniedAfter(note: Note, index: number): NotedCount[] {
  const counts: NotedCount[] = [];
  const lead = /^(?:no|neither|never had(?: any)?) /.exec(
    [0, 1, 2].map((gap) => `${note.word(index + gap)} `).join(''),
  )?.[0];
  if (!lead) return counts;
  for (let at = index + lead.split(' ').length - 1; ;) {
    const noun = [0, 1].map((gap) => kinNounAt(note, at + gap)).find((each) => each?.start === at);
    // "No mother" means that she is gone, not that there never was one.
    if (noun?.term && !noun.term.path.startsWith('U'))
      counts.push({
        ...note.at(index, noun.to),
        of: note.self,
        path: noun.term.path,
        sex: noun.sex,
        count: 0,
      });
    if (!noun) return counts;
    if (!/^(?:,|or|nor)$/.test(note.word(noun.to)))
      return /^(?:at|left|yet|until|till|by|with|to)$/.test(note.word(noun.to)) ? [] : counts;
    at = noun.to + 1;
  }
}

export function countsIn(phrases: KinPhrases): NotedCount[] {
  const { note } = phrases;
  const { self } = note;
  return note.passage.tokens.flatMap(({ word }, index): NotedCount[] => {
    const none = (of: Member, path: string, sex: Sex, from = index) => [
      { ...note.at(from, index + 1), of, path, sex, count: 0 },
    ];
    // "Tom is an only child" may stand in anybody's entry.
    const subjectOf = (from: number) => {
      const verb = note.before(from);
      const isSaid = /^(?:is|was|has|had|have)$/.test(note.word(verb)) && note.nameEndingAt(verb);
      return isSaid ? subjectBefore(phrases, verb) : [self];
    };
    if (DENIALS.has(word))
      return subjectOf(index).flatMap((of) =>
        deniedAfter(note, index).map((count) => ({ ...count, of })),
      );
    if (word === 'childless') return none(self, 'D', undefined);
    if (word === 'married' && note.word(index - 1) === 'never')
      return none(self, 'S', undefined, index - 1);
    if (/^(?:bachelor|spinster|unmarried)$/.test(word)) {
      const isOwn = !/^(?:NOUN|PART)$/.test(note.tag(index + 1)) && note.word(index + 1) !== 'of';
      return isOwn && note.tag(index - 1) !== 'ADP' ? none(self, 'S', undefined) : [];
    }
    const noun = kinNounAt(note, index);
    if (!noun?.term) return [];
    const { path, sex } = noun.term;
    const phrase = phrases.at(index);
    const isOnly = note.word(noun.from - 1) === 'only';
    const count = isOnly ? 1 : noun.count;
    const counts = (phrase?.owners ?? []).flatMap((of) =>
      count === undefined ? [] : { ...note.at(noun.start, noun.to), of, path, sex, count },
    );
    const children = phrase?.relatives.length ? phrase.relatives : subjectOf(noun.start);
    const alone =
      isOnly && path === 'D' ? children.flatMap((of) => none(of, 'B', sex, noun.from - 1)) : [];
    const brood =
      noun.kin === 'parent' && note.word(noun.to) === 'of'
        ? numberFrom(note.word(noun.to + 1))
        : undefined;
    const born =
      brood === undefined
        ? []
        : [{ ...note.at(index, noun.to + 2), of: self, path: 'D', sex: undefined, count: brood }];
    return [...counts, ...alone, ...born];
  });
}
