import { pastAdverbs } from '../grammar/clauses';
import { isGenitive, isVerb, ownsNext, phraseFrom, phraseHeadedAt } from '../grammar/phrases';

import { isSpeechVerb, kinWord, personNoun, POSSESSIVES, PRONOUNS } from '../lexicon/lexicon';
import words from '../lexicon/words.json';
import { sentenceOf } from '../lookup';
import { isWord } from '../passage/tokens';
import type { Passage, Token, TokenRange } from '../reading';
import { bind } from './binding';
import cues from './cues.json';
import { sexByTitle } from './name-index';
import { nameRunsIn, rankOf, type NameRun } from './names';
import { isLifeless } from './presence';
import { stageOf } from './plausibility';
import type { Roster } from './roster';
import type { Role, Spot } from './spot';

type Found = Omit<Spot, 'role' | 'sentence' | 'paragraph' | 'quotation' | 'word'>;

const SUBORDINATORS = new Set(cues.subordinators.split(' '));
const PRESENTING = new Set(cues.presenting.split(' '));
const ADDRESS_WORDS = new Set(words.addressWords);
/** The words that can mean a person however they are tagged. */
const CLOSED_CLASS = new Set([
  ...PRONOUNS.keys(),
  ...ADDRESS_WORDS,
  'someone',
  'somebody',
  'latter',
  'former',
]);
const BEFORE_VOCATIVE =
  /^(?:oh|o|dear|dearest|well|now|why|hello|hi|hey|yes|no|please|thanks|you|morning|night|goodbye|sorry)$/;
const CLAUSE_OPENING_PREPOSITIONS =
  /^(?:as|after|before|since|until|till|than|because|while|if|that)$/;

function pronounAt(passage: Passage, at: number, { word }: Token): Found | undefined {
  const pronoun = PRONOUNS.get(word);
  if (!pronoun || (word === 'mine' && passage.tokens[at]?.tag !== 'PRON')) return undefined;
  const form =
    pronoun.person === 3 ? 'pronoun' : pronoun.person === 1 ? 'first-person' : 'second-person';
  return {
    from: at,
    to: at + 1,
    head: at,
    form,
    sex: pronoun.sex,
    reflexive: pronoun.use === 'reflexive',
  };
}

function nameAt({ tokens }: Passage, run: NameRun, roster: Roster): Found | undefined {
  const { from, to, name } = run;
  const head = to - 1;
  const bearers = roster.named(name);
  const determined =
    tokens[from - 1]?.tag === 'DET' || POSSESSIVES.has(tokens[from - 1]?.word ?? '');
  const word = tokens[from]?.word ?? '';
  const kin = to === from + 1 ? kinWord(word) : undefined;
  if (kin) {
    const isName = !determined && !isGenitive(tokens[from - 1]);
    return isName
      ? { from, to, head, form: 'relation', sex: kin.sex, article: 'bare', bearers }
      : undefined;
  }
  if (bearers.length === 0) return undefined;
  // "The Marsh farm" is not Marsh.
  if (tokens[from - 1]?.tag === 'DET' && tokens[to]?.tag === 'NOUN') return undefined;

  return {
    from,
    to,
    head,
    form: 'name',
    rank: rankOf(name),
    title: name.titles[0],
    sex: sexByTitle(name) ?? (bearers.length === 1 ? bearers[0]?.person.sex : undefined),
    bearers,
  };
}

function articleOf({ tokens }: Passage, { from, to }: TokenRange): NonNullable<Spot['article']> {
  const first = tokens[from]?.word ?? '';
  if (POSSESSIVES.has(first) || first === 'whose' || tokens.slice(from, to).some(isGenitive))
    return 'possessed';
  if (/^(?:the|this|that)$/.test(first)) return 'definite';
  if (/^(?:no|any|every|each)$/.test(first)) return 'generic';
  if (!/^(?:an?|another|one|some|someone|somebody)$/.test(first)) return 'bare';
  return /^(?:like|as|than)$/.test(tokens[from - 1]?.word ?? '') ? 'generic' : 'indefinite';
}

function nounAt(passage: Passage, head: number, token: Token): Found | undefined {
  const { tokens } = passage;
  const { word, tag } = token;
  const next = tokens[head + 1];
  if (word === 'someone' || word === 'somebody') {
    return {
      from: head,
      to: head + 1,
      head,
      form: 'description',
      sex: undefined,
      article: 'indefinite',
    };
  }
  if (ADDRESS_WORDS.has(word) && tokens[head - 1]?.word === ',' && !isWord(next)) {
    return {
      from: head,
      to: head + 1,
      head,
      form: 'description',
      sex: personNoun(word)?.sex,
      article: 'bare',
    };
  }
  if (
    (word === 'latter' || word === 'former') &&
    tokens[head - 1]?.word === 'the' &&
    (isVerb(next) || !isWord(next) || isGenitive(next))
  ) {
    return {
      from: head - 1,
      to: head + 1,
      head,
      form: 'description',
      sex: undefined,
      article: 'definite',
    };
  }
  if (tag !== 'NOUN' && tag !== 'PROPN') return undefined;
  const speaks =
    tag === 'NOUN' &&
    next?.word === 'said' &&
    word === token.lemma &&
    /^["']$/.test(tokens[head - 2]?.word ?? '');
  const noun = personNoun(word) ?? (speaks || word === 'figure' ? { sex: undefined } : undefined);
  if (!noun) return undefined;
  const inLaw =
    next?.word === '-' && tokens[head + 2]?.word === 'in' && tokens[head + 4]?.word === 'law';
  if (!inLaw && next?.sentence === token.sentence && (next.tag === 'NOUN' || next.word === '-'))
    return undefined;
  const phrase = phraseHeadedAt(passage, head);
  const article = articleOf(passage, phrase);
  if (word === 'figure' && (article === 'possessed' || head - phrase.from < 2)) return undefined;
  // "Patient", "native" and "giant" are adjectives too.
  if (
    phrase.from === head &&
    !kinWord(word) &&
    /^(?:AUX|ADV|CCONJ)$/.test(tokens[head - 1]?.tag ?? '')
  )
    return undefined;
  const related = article === 'possessed' || (kinWord(word) !== undefined && next?.word === 'of');
  return {
    from: phrase.from,
    to: inLaw ? head + 5 : head + 1,
    head,
    form: related ? 'relation' : 'description',
    sex: noun.sex,
    article,
  };
}

function isVocative({ tokens }: Passage, found: Found): boolean {
  const { from, to, form, article } = found;
  const addressable = form === 'name' || article === 'bare' || tokens[from]?.word === 'my';
  if (!addressable || isWord(tokens[to])) return false;
  let lead = from - 1;
  if (form === 'name' && /^(?:dear|my|friend|poor|little)$/.test(tokens[lead]?.word ?? '')) lead--;
  if (tokens[lead]?.word === 'my') lead--;
  const before = tokens[lead];
  // A name in a list, or one set beside a description, is not a call.
  if (
    before?.word === ',' &&
    (tokens[lead - 1]?.tag === 'PROPN' || kinWord(tokens[lead - 1]?.word ?? ''))
  )
    return false;
  return !isWord(before) || BEFORE_VOCATIVE.test(before?.word ?? '');
}

/** "There was a man", "it was Odile", "by the door sat a girl". */
function isPresented({ tokens }: Passage, { from }: Found): boolean {
  const [lead, verb] = [tokens[from - 2], tokens[from - 1]];
  if (verb?.lemma === 'be') return lead?.word === 'it' || lead?.word === 'there';
  return verb?.tag === 'VERB' && PRESENTING.has(verb.lemma) && !verb.word.endsWith('ing');
}

function ownsSubject(passage: Passage, { from }: Found): boolean {
  const { tokens } = passage;
  if (isWord(tokens[from - 1]) && tokens[from - 1]?.tag !== 'CCONJ') return false;
  const owned = phraseFrom(passage, from);
  if (!owned || personNoun(tokens[owned.head]?.word ?? '')) return false;
  const verb = tokens[pastAdverbs(tokens, owned.to)];
  return isVerb(verb) && !verb?.word.endsWith('ing');
}

function tradeOf({ tokens }: Passage, { from, head }: Found): string | undefined {
  const before = tokens[head - 1];
  return head - from > 1 && before?.tag === 'NOUN' && !personNoun(before.word)
    ? before.word
    : undefined;
}

function roleOf(passage: Passage, found: Found, quoted: boolean): Role {
  const { tokens } = passage;
  const { from, to, head } = found;
  const word = tokens[head]?.word ?? '';
  if (isGenitive(tokens[to]) || ownsNext(passage, head)) return 'possessor';
  if (word === 'i' || word === 'he' || word === 'she') return 'subject';
  const pronominal = PRONOUNS.has(word);
  if (quoted && !pronominal && isVocative(passage, found)) return 'vocative';
  const before =
    tokens[from - 1]?.sentence === tokens[from]?.sentence ? tokens[from - 1] : undefined;
  const verb = tokens[pastAdverbs(tokens, to)];
  const acts = (!pronominal || word === 'you') && isVerb(verb) && !verb?.word.endsWith('ing');
  if (before?.tag === 'ADP' || before?.word === 'to') {
    return acts && CLAUSE_OPENING_PREPOSITIONS.test(before.word) ? 'subject' : 'oblique';
  }
  if (acts) return 'subject';
  const afterSpeech =
    before?.tag === 'VERB' && /^["']$/.test(tokens[from - 2]?.word ?? '') && !quoted;
  if (!pronominal && (afterSpeech || (isSpeechVerb(before) && tokens[from - 2]?.word === ',')))
    return 'subject';
  if (!pronominal && isPresented(passage, found)) return 'subject';
  if (pronominal || isVerb(before)) return 'object';
  // "Odile, who had not slept, rose" and "the man in the grey coat left".
  const opens =
    !before ||
    !isWord(before) ||
    before.tag === 'CCONJ' ||
    before.tag === 'SCONJ' ||
    before.tag === 'ADV';
  const verbBefore = tokens
    .slice(Math.max(sentenceOf(passage, from).from, from - 8), from)
    .some(isVerb);
  return opens && !verbBefore ? 'subject' : 'other';
}

/** Every mention of one person in a passage, in order of their heads. */
export function findSpots(passage: Passage, roster: Roster): Spot[] {
  const { tokens, sentences, quotations } = passage;
  const runs = nameRunsIn(passage);
  const spots: Spot[] = [];
  let nextRun = 0;
  let nextQuotation = 0;
  for (let at = 0; at < tokens.length; at++) {
    let found: Found | undefined;
    const run = runs[nextRun];
    if (run?.from === at) {
      nextRun++;
      found = nameAt(passage, run, roster);
      at = run.to - 1;
    }
    const token = tokens[at];
    if (!token) break;
    const isOneWord = run?.to !== at + 1 || run.from === at;
    if (
      isOneWord &&
      (token.tag === 'NOUN' || token.tag === 'PROPN' || CLOSED_CLASS.has(token.word))
    )
      found ??= pronounAt(passage, at, token) ?? nounAt(passage, at, token);
    if (!found) continue;
    while ((quotations[nextQuotation]?.to ?? Infinity) <= at) nextQuotation++;
    const quoted = (quotations[nextQuotation]?.from ?? Infinity) <= at;
    const role = roleOf(passage, found, quoted);
    spots.push({
      from: found.from,
      to: found.to,
      head: found.head,
      word: token.word,
      form: found.form,
      role,
      sex: found.sex,
      sentence: token.sentence,
      paragraph: sentences[token.sentence]?.paragraph ?? 0,
      quotation: quoted ? nextQuotation : -1,
      article: found.article,
      reflexive: found.reflexive,
      subordinate: SUBORDINATORS.has(tokens[found.from - 1]?.word ?? ''),
      bearers: found.bearers,
      rank: found.rank,
      title: found.title,
      stage: found.article && stageOf(tokens, found),
      trade: found.article && tradeOf(passage, found),
      lifeless: found.article !== undefined && isLifeless(tokens, found),
      told: false,
      ownsSubject: role === 'possessor' && ownsSubject(passage, found),
      owner: undefined,
      sameAs: undefined,
    });
  }
  bind(passage, spots);
  return spots;
}
