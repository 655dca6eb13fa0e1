import { memoised } from '../../text/memo';
import { pastAdverbs } from '../grammar/clauses';
import { isGenitive, isVerb, ownsNext, phraseFrom } from '../grammar/phrases';
import {
  BODY_PARTS,
  isSpeechVerb,
  kinWord,
  personNoun,
  POSSESSIVES,
  PRONOUNS,
} from '../lexicon/lexicon';
import { quotationAt, sentenceOf, textOf } from '../lookup';
import { isCommonWord } from '../lexicon/dictionary';
import { isWord } from '../passage/tokens';
import type { Passage } from '../reading';
import { nameRunsIn, type Name, type NameRun } from './names';

/** What the uses of one form of a name say about its bearer. The signs add up across scenes. */
export interface NameUsage {
  name: Name;
  /** As first written. */
  text: string;
  count: number;
  /** Uses where its capital is not owed to the start of a sentence. */
  capitalised: number;
  personSigns: number;
  /** Uses that only a person could have: speaking, or having hands or a mother. */
  sureSigns: number;
  placeSigns: number;
  /** Positive for a woman, negative for a man. */
  femaleSigns: number;
}

const PLACE_PREPOSITIONS = new Set(['in', 'into', 'near', 'across', 'through', 'outside']);
const REACH_OF_PRONOUN = 12;

/** "Tamsel, Odile's mother", "Tamsel and her brother", "his sister, Tamsel,". */
function standsBesideKin({ tokens }: Passage, { from, to }: NameRun): boolean {
  const wordAt = (at: number) => tokens[at]?.word ?? '';
  const isOwner = (at: number) => POSSESSIVES.has(wordAt(at)) || isGenitive(tokens[at]);
  if (wordAt(from - 1) === ',' && kinWord(wordAt(from - 2)) && /^[,.;]$/.test(wordAt(to)))
    return isOwner(from - 3) || isOwner(from - 4);
  if (!/^(?:,|and)$/.test(wordAt(to)) || tokens[from - 1]?.tag === 'ADP') return false;
  const owner = tokens[to + 1]?.tag === 'PROPN' && wordAt(to) === ',' ? to + 2 : to + 1;
  const noun = tokens[owner + 1]?.tag === 'ADJ' ? owner + 2 : owner + 1;
  return (
    isOwner(owner) &&
    kinWord(wordAt(noun)) !== undefined &&
    (wordAt(to) === 'and' || wordAt(noun + 1) === ',')
  );
}

function personSigns(passage: Passage, run: NameRun): number {
  const { from, to } = run;
  const { tokens } = passage;
  const before = tokens[from - 1];
  const verb = tokens[pastAdverbs(tokens, to)];
  const besideSpeech = (at: number) => /^["']$/.test(tokens[at]?.word ?? '');
  if (isSpeechVerb(verb) && verb?.tag === 'VERB')
    return besideSpeech(from - 1) || verb.lemma === 'say' ? 2 : 0.7;
  if (isSpeechVerb(before) && besideSpeech(from - 2)) return 2;
  if (before && (kinWord(before.word) || before.word === 'named')) return 2;
  if (
    before?.lemma === 'be' &&
    tokens[from - 2]?.word === 'name' &&
    /^(?:his|her|my)$/.test(tokens[from - 3]?.word ?? '')
  )
    return 2;
  if (standsBesideKin(passage, run)) return isCommonWord(tokens[from]?.word ?? '') ? 0.5 : 2;
  if (before && personNoun(before.word)) return 1;
  if (isGenitive(tokens[to])) {
    const owned = tokens[phraseFrom(passage, to + 1)?.head ?? -1]?.word ?? '';
    return BODY_PARTS.has(owned) || kinWord(owned) ? 2 : 0.4;
  }
  if (tokens[to]?.word === 'who' || tokens[to + 1]?.word === 'who') return 1;
  const isSetOff = before?.word === ',' && tokens[from - 2]?.tag !== 'PROPN' && !isWord(tokens[to]);
  if (before?.word === ',' && besideSpeech(to + 1)) return 0.6;
  if (isSetOff && quotationAt(passage, from)) return 0.6;
  if (before?.tag === 'ADP') return before.word === 'with' ? 0.3 : 0;
  if (verb?.tag === 'VERB') return 0.5;
  return isVerb(verb) || before?.tag === 'VERB' ? 0.3 : 0;
}

function placeSigns({ tokens }: Passage, { from }: NameRun): number {
  const before = tokens[from - 1];
  if (!before) return 0;
  if (before.tag === 'DET' && before.word !== 'that') return 1;
  if (PLACE_PREPOSITIONS.has(before.word)) return 1;
  return /^(?:at|from|to|on)$/.test(before.word) ? 0.2 : 0;
}

/**
 * Only a pronoun that the grammar ties to the name counts: "Odile shook her head", "Odile hurt
 * herself". The "her" of "Tom saw her" says nothing about Tom.
 */
function femaleSigns(passage: Passage, { from, to }: NameRun): number {
  const { tokens } = passage;
  const signOf = (sex: string | undefined) => (sex === 'female' ? 1 : sex === 'male' ? -1 : 0);
  const noun = personNoun(tokens[from - 1]?.word ?? '');
  if (noun) return 2 * signOf(noun.sex);
  const inverted = isSpeechVerb(tokens[from - 1]) && tokens[to]?.word === ',';
  const isSubject = isVerb(tokens[pastAdverbs(tokens, to)]) && tokens[from - 1]?.tag !== 'ADP';
  if (!inverted && !isSubject) return 0;
  const limit = Math.min(sentenceOf(passage, from).to, to + REACH_OF_PRONOUN);
  for (let at = to; at < limit; at++) {
    const token = tokens[at];
    if (!token || token.tag === 'PROPN' || token.word === '"' || personNoun(token.word)) break;
    const pronoun = PRONOUNS.get(token.word);
    if (!pronoun) continue;
    if (pronoun.use === 'reflexive') return 2 * signOf(pronoun.sex);
    if (!ownsNext(passage, at)) return pronoun.use === 'subject' ? signOf(pronoun.sex) / 2 : 0;
    return signOf(pronoun.sex);
  }
  return 0;
}

export function addUsage(usages: Map<string, NameUsage>, usage: NameUsage): void {
  const total = usages.get(usage.name.key);
  if (!total) return void usages.set(usage.name.key, { ...usage });
  total.count += usage.count;
  total.capitalised += usage.capitalised;
  total.personSigns += usage.personSigns;
  total.sureSigns += usage.sureSigns;
  total.placeSigns += usage.placeSigns;
  total.femaleSigns += usage.femaleSigns;
}

export const nameUsagesIn = memoised((passage: Passage): NameUsage[] => {
  const usages = new Map<string, NameUsage>();
  for (const run of nameRunsIn(passage)) {
    const signs = personSigns(passage, run);
    const first = passage.tokens[run.from];
    const provesNothing =
      run.opening &&
      (first?.tag !== 'PROPN' || signs === 0 || (signs < 2 && isCommonWord(first.word)));
    addUsage(usages, {
      name: run.name,
      text: usages.get(run.name.key)?.text ?? textOf(passage, run),
      count: 1,
      capitalised: provesNothing ? 0 : 1,
      personSigns: signs,
      sureSigns: signs >= 2 ? 1 : 0,
      placeSigns: placeSigns(passage, run),
      femaleSigns: femaleSigns(passage, run),
    });
  }
  return [...usages.values()];
});
