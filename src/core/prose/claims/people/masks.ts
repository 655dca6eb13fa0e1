import { doersOf, mentionAt, mentionsIn, sentenceOf, subjectOf } from '../..';
import { memoised } from '../../../text/memo';
import { weakened } from '../../participants';
import type { Mention, Person, Reading } from '../../reading';
import { introduced } from './newcomers';
import type { Candidates } from './person-claim';
import { ALONE, isActive, personOf, reflectedAt, SEEING, subjectAfterOpening } from './sitters';
import { holds, wordAt, wordSet } from './vocabulary';
import words from './words/sitters.json';

const COPULAS = wordSet(words.copulas);
const SORTS = wordSet(words.sorts);
const POINTERS = wordSet('a an this some that');

/** The article of a description, past the adjectives that its mention may have left out. */
function articleOf({ tokens }: Reading, from: number): number {
  let at = from;
  while (at > from - 10 && tokens[at]?.tag !== 'DET' && !POINTERS.has(tokens[at]?.word ?? '')) {
    const { tag = '', word = '' } = tokens[at - 1] ?? {};
    // The tagger takes the "plump" of "a plump little man" for a noun.
    const isFirst = /^an?$/.test(tokens[at - 2]?.word ?? '') && tokens[at]?.tag === 'ADJ';
    if (!isFirst && !/^(ADJ|ADV|DET|CCONJ)$/.test(tag) && !/^[,-]$|ing$|ed$|^this$/.test(word))
      return from;
    at--;
  }
  return at;
}

/** "A man came in. It was Tom", or "His name was Tom". */
function revealedAfter(reading: Reading, stranger: Mention): Candidates {
  const { to } = sentenceOf(reading, sentenceOf(reading, stranger.head).to);
  const next = mentionsIn(reading, { from: stranger.to, to }).find(
    ({ form, from }) =>
      form === 'description' ||
      (/^(it|this|name)$/.test(wordAt(reading, from - 2)) &&
        /^(was|is)$/.test(wordAt(reading, from - 1))),
  );
  const [sex, theirs] = [personOf(stranger)?.sex, personOf(next)?.sex];
  const isNamed = next?.form === 'name' && !next.possessive && wordAt(reading, next.to) !== 'who';
  return isNamed && (!sex || sex === theirs) ? weakened(next.links, 0.95) : [];
}

/** Who "a tall man" really is: in "Tom was a tall man", "Tom came in, a tall man", or in a mirror. */
function behind(reading: Reading, mention: Mention): Candidates {
  const { tokens } = reading;
  let article = articleOf(reading, mention.from);
  // "A laughing sort of person", "a fine figure of a man".
  const of = article - 1;
  if (wordAt(reading, of) === 'of' && SORTS.has(wordAt(reading, of - 1)))
    article = articleOf(reading, of - 1);
  if (!POINTERS.has(wordAt(reading, article))) return [];
  const sentence = sentenceOf(reading, article);
  let lead = article - 1;
  while (lead > sentence.from && tokens[lead]?.tag === 'ADV') lead--;
  if (lead >= sentence.from && COPULAS.has(tokens[lead]?.lemma ?? '')) {
    const subject = subjectOf(reading, lead);
    if (subject?.mention && subject.to <= lead)
      return introduced(reading, subject.mention.links, subject.from);
  }
  const reflected = reflectedAt(reading, article);
  if (reflected.length > 0) return reflected;
  const opens = lead < sentence.from || wordAt(reading, lead) === 'being';
  const opened = opens ? subjectAfterOpening(reading, mention.to) : [];
  if (opened.length > 0) return opened;
  const isAside = /^[,—:]$/.test(wordAt(reading, lead)) && lead > sentence.from;
  if (!isAside || isActive(reading, mention)) return revealedAfter(reading, mention);
  const named = mentionAt(reading, lead - 1);
  if (named)
    return named.form === 'description' || named.possessive ? [] : weakened(named.links, ALONE);
  const isSeen = holds(reading, { from: sentence.from, to: lead }, SEEING);
  return isSeen || tokens[lead - 1]?.tag === 'PROPN' ? [] : weakened(doersOf(reading, lead), 0.8);
}

const firstMentions = memoised((reading: Reading) => {
  const first = new Map<Person | undefined, Mention>();
  for (const mention of reading.mentions) {
    if (mention.form !== 'description') continue;
    const person = mention.links.find((link) => !link.person.named)?.person;
    if (!first.has(person)) first.set(person, mention);
  }
  return first;
});

/** The candidates, with each stranger who is only another name for somebody given their own. */
export function unmasked(reading: Reading, links: Candidates): Candidates {
  if (links.every(({ person }) => person.named)) return links;
  const pooled = new Map<Person, number>();
  for (const link of links) {
    const mention = link.person.named ? undefined : firstMentions(reading).get(link.person);
    const real = mention ? weakened(behind(reading, mention), link.confidence) : [];
    for (const { person, confidence } of real.length > 0 ? real : [link])
      pooled.set(person, (pooled.get(person) ?? 0) + confidence);
  }
  return Array.from(pooled, ([person, confidence]) => ({ person, confidence })).sort(
    (a, b) => b.confidence - a.confidence,
  );
}
