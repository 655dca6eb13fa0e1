import { clauseAround } from './grammar/clauses';
import { isGenitive, isVerb, phraseAround, phraseBefore } from './grammar/phrases';
import { objectPhrase, subjectPhrase } from './grammar/roles';
import { BODY_PARTS, personNoun, POSSESSIVES } from './lexicon/lexicon';
import words from './lexicon/words.json';
import { mentionAt, mentionsIn, quotationAt, sentenceOf } from './lookup';
import type { Link, Mention, Phrase, Reading } from './reading';

function headedAt(reading: Reading, head: number): Mention | undefined {
  const mention = mentionAt(reading, head);
  return mention && head >= mention.head ? mention : undefined;
}

function withMention(reading: Reading, phrase: Phrase | undefined): Phrase | undefined {
  const mention = phrase && headedAt(reading, phrase.head);
  return phrase && mention ? { ...phrase, mention } : phrase;
}

/** The smallest noun phrase that a token is part of. */
export function nounPhraseAt(reading: Reading, index: number): Phrase | undefined {
  return withMention(reading, phraseAround(reading, index));
}

/** The token itself if it is a verb, or else the nearest verb before it in its sentence. */
function governingVerb(reading: Reading, index: number): number | undefined {
  const { from } = sentenceOf(reading, index);
  const voice = quotationAt(reading, index);
  for (let at = index; at >= from && quotationAt(reading, at) === voice; at--) {
    if (isVerb(reading.tokens[at]) && reading.tokens[at - 1]?.word !== '-') return at;
  }
  return undefined;
}

/** In "Jory the netmaker died", the trade need not be a word that is known. */
function withNameBefore(reading: Reading, phrase: Phrase): Phrase {
  const { tokens } = reading;
  if (tokens[phrase.from]?.word !== 'the') return phrase;
  const isSetOff = tokens[phrase.from - 1]?.word === ',' && tokens[phrase.to]?.word === ',';
  const name = mentionAt(reading, phrase.from - (isSetOff ? 2 : 1));
  if (name?.form !== 'name' || tokens[name.head]?.sentence !== tokens[phrase.from]?.sentence)
    return phrase;
  const lead = tokens.slice(clauseAround(reading, name.head).from, name.from);
  const opensClause = lead.every(({ tag }) => /^(?:ADJ|PROPN|CCONJ|PUNCT)$/.test(tag));
  return opensClause ? { ...phrase, mention: { ...name, to: phrase.to } } : phrase;
}

/** Who or what does a verb; for any other word, the subject of the verb that it follows. */
export function subjectOf(reading: Reading, index: number): Phrase | undefined {
  const verb = governingVerb(reading, index);
  const subject =
    verb === undefined ? undefined : withMention(reading, subjectPhrase(reading, verb));
  return subject && !subject.mention ? withNameBefore(reading, subject) : subject;
}

export function objectOf(reading: Reading, verb: number): Phrase | undefined {
  return withMention(reading, objectPhrase(reading, verb));
}

export function weakened(links: readonly Link[] | undefined, factor: number): Link[] {
  return (links ?? []).map(({ person, confidence }) => ({
    person,
    confidence: confidence * factor,
  }));
}

const isNote = ({ implied }: Reading) => !!implied && implied.confidence > 0.9;

function impliedAt(reading: Reading, index: number): Link[] {
  if (!reading.implied || quotationAt(reading, index)) return [];
  // A diarist's "Is but thirteen" goes on about somebody else.
  const opening = reading.tokens[sentenceOf(reading, index).from];
  const isAnother = !isNote(reading) && isVerb(opening) && /(?<!wa|s)s$/.test(opening?.word ?? '');
  return isAnother ? sitter(reading, sentenceOf(reading, index).from) : [reading.implied];
}

/** Who does a verb, the likeliest first. A diarist's or a canon line's dropped subject counts. */
export function doersOf(reading: Reading, verb: number): readonly Link[] {
  const subject = subjectOf(reading, verb);
  return subject ? (subject.mention?.links ?? []) : impliedAt(reading, verb);
}

const HAVING = new Set(words.having);
/** Their objects are other people's. */
const REGARDING = new Set(words.regarding);
const LONGEST_CHAIN = 6;

/** The last person of the sentence before, as the sitter of a portrait that goes on. */
function sitter(reading: Reading, index: number): Link[] {
  const own = sentenceOf(reading, index);
  const earlier = reading.sentences[(reading.tokens[index]?.sentence ?? 0) - 1];
  const from = earlier?.paragraph === own.paragraph ? earlier.from : own.from;
  const mentions = mentionsIn(reading, { from, to: index }).filter(
    ({ form, head }) =>
      form !== 'first-person' && quotationAt(reading, head) === quotationAt(reading, index),
  );
  const last = mentions.at(-1);
  const alone = mentions.every(({ links }) => links[0]?.person === last?.links[0]?.person);
  return weakened(last?.links, alone ? 0.85 : 0.5);
}

function possessorIn(reading: Reading, { from, head }: Phrase): readonly Link[] | undefined {
  const { tokens } = reading;
  for (let at = head - 1; at >= from; at--) {
    if (isGenitive(tokens[at])) return headedAt(reading, at - 1)?.links ?? [];
    if (POSSESSIVES.has(tokens[at]?.word ?? '')) return headedAt(reading, at)?.links ?? [];
    if (tokens[at]?.word !== 'whose') continue;
    const antecedent = phraseBefore(reading, tokens[at - 1]?.word === ',' ? at - 1 : at);
    return withMention(reading, antecedent)?.mention?.links ?? [];
  }
  return undefined;
}

/** "She had her mother's red hair": the hair in question is her own. */
function heir(reading: Reading, { from, head }: Phrase): readonly Link[] | undefined {
  const { tokens } = reading;
  const inherits = /^(?:have|inherit|get)$/.test(tokens[from - 1]?.lemma ?? '');
  if (!inherits || !BODY_PARTS.has(tokens[head]?.word ?? '')) return undefined;
  return tokens.slice(from, head).some(isGenitive) ? doersOf(reading, from - 1) : undefined;
}

/** The owner of a phrase that follows "with" or "in". */
function accompanied(reading: Reading, preposition: number): readonly Link[] {
  const { tokens } = reading;
  const comma = tokens[preposition - 1]?.word === ',' ? 1 : 0;
  const host = withMention(reading, phraseBefore(reading, preposition - comma));
  if (host?.mention) {
    // "A girl, stouter than Ann, with brown hair".
    if (tokens[host.from - 1]?.word === 'than') {
      const lead = { from: sentenceOf(reading, preposition).from, to: host.from };
      return weakened(mentionsIn(reading, lead).at(-1)?.links, 0.92);
    }
    // "A woman with grey eyes" has them; in "he watched her with grey eyes", she does not.
    const governed = /^(?:VERB|ADP)$/.test(tokens[host.from - 1]?.tag ?? '');
    if (host.mention.form === 'description' || !governed) return host.mention.links;
    if (comma) return weakened(host.mention.links, 0.7);
  } else if (host && tokens[governingVerb(reading, preposition) ?? -1]?.lemma !== 'be') {
    // "The child in the grey dress, with red hair".
    const wearer =
      tokens[host.from - 1]?.word === 'in'
        ? withMention(reading, phraseBefore(reading, host.from - 1))?.mention
        : undefined;
    if (wearer?.form === 'description') return weakened(wearer.links, 0.92);
    const owners = possessorIn(reading, host);
    if (owners) return weakened(owners, 0.85);
    // "A doll with yellow hair" and "men with blue eyes" have their own.
    const isObject = tokens[host.from - 1]?.tag === 'VERB';
    const definite =
      tokens[host.from]?.word === 'the' && !personNoun(tokens[host.head]?.lemma ?? '');
    if (!comma && ((isObject && !definite) || personNoun(tokens[host.head]?.lemma ?? '')))
      return [];
  }
  const subject = subjectOf(reading, preposition);
  if (!subject) {
    // "A lean porter of fifty or so, with brown eyes" is not the diarist.
    const { from } = sentenceOf(reading, preposition);
    const opener = isNote(reading) ? undefined : mentionsIn(reading, { from, to: preposition })[0];
    if (opener?.form === 'description') return weakened(opener.links, 0.92);
    return reading.implied ? impliedAt(reading, preposition) : sitter(reading, preposition);
  }
  return weakened(
    subject.mention?.links ?? possessorIn(reading, subject),
    host && !host.mention ? 0.8 : 0.92,
  );
}

/** Whose hair, coat or age a word is, the likeliest first. */
export function ownersOf(reading: Reading, index: number, depth = 0): readonly Link[] {
  const { tokens } = reading;
  const phrase = nounPhraseAt(reading, index) ?? { from: index, to: index + 1, head: index };
  if (phrase.mention && phrase.head !== index) return phrase.mention.links;
  const possessor = possessorIn(reading, phrase);
  if (possessor) return heir(reading, phrase) ?? possessor;
  if (tokens[phrase.to]?.word === 'of') {
    const [named] = mentionsIn(reading, { from: phrase.to + 1, to: phrase.to + 8 }).filter(
      ({ from, possessive }) => from === phrase.to + 1 && !possessive,
    );
    if (named) return named.links;
    if (tokens[phrase.to + 1]?.word === 'his') return headedAt(reading, phrase.to + 1)?.links ?? [];
  }
  const sentence = sentenceOf(reading, index);
  let lead = phrase.from - 1;
  while (lead >= sentence.from && /^(?:ADV|DET|ADJ)$/.test(tokens[lead]?.tag ?? '')) lead--;
  const before = lead >= sentence.from ? tokens[lead] : undefined;
  // "She took him by the hair", "it hit him in the leg".
  const held = /^(?:by|in|on|across)$/.test(before?.word ?? '')
    ? headedAt(reading, lead - 1)
    : undefined;
  const isPart = BODY_PARTS.has(tokens[index]?.word ?? '') || before?.word === 'by';
  if (
    held &&
    isPart &&
    isVerb(tokens[held.from - 1]) &&
    /^(?:the|a)$/.test(tokens[lead + 1]?.word ?? '')
  )
    return held.links;
  if (before?.word === 'with' || before?.word === 'in') return accompanied(reading, lead);
  const isSubject =
    isVerb(tokens[phrase.to]) &&
    clauseAround(reading, index).from >= lead &&
    !tokens[phrase.to]?.word.endsWith('ed');
  if (before && /^(?:of|and|,)$/.test(before.word) && depth < LONGEST_CHAIN && !isSubject) {
    // "Her mop of red hair"; "with red hair and green eyes".
    const host = withMention(
      reading,
      phraseBefore(reading, tokens[lead - 1]?.word === ',' ? lead - 1 : lead),
    );
    if (host?.mention) return weakened(host.mention.links, 0.92);
    if (host) return ownersOf(reading, host.head, depth + 1);
  }
  const verb = before && !isSubject ? governingVerb(reading, lead) : undefined;
  const subject = verb === undefined ? undefined : subjectOf(reading, verb);
  if (subject && verb !== undefined) {
    const owners = subject.mention?.links ?? possessorIn(reading, subject);
    const has = HAVING.has(tokens[verb]?.lemma ?? '');
    const perceives = REGARDING.has(tokens[verb]?.lemma ?? '');
    return weakened(owners, has ? 0.97 : perceives || before?.tag === 'ADP' ? 0.45 : 0.87);
  }
  const portrait = isNote(reading) ? [] : sitter(reading, phrase.from);
  return portrait.length > 0
    ? portrait
    : weakened(impliedAt(reading, index), isNote(reading) ? 1 : 0.8);
}

export function ownerOf(reading: Reading, index: number): Link | undefined {
  return ownersOf(reading, index)[0];
}
