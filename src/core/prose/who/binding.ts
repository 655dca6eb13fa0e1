import { isRelative, pastAdverbs } from '../grammar/clauses';
import { isParticiple, isVerb } from '../grammar/phrases';
import { subjectPhrase } from '../grammar/roles';
import words from '../lexicon/words.json';
import { sentenceOf } from '../lookup';
import { isWord } from '../passage/tokens';
import type { Passage } from '../reading';
import { sexesAgree, type Spot } from './spot';

const POSTURES = new Set(words.postures);
const NAME_IS = /^(?:(?:(?:full|first|real) )?name (?:is|was|'s)|(?:is|was|'s) (?:called|named))$/;
const WHOSE_NAME_IS = /^(?:(?:, )?whose|'s) name (?:is|was)$/;

function findOwner({ tokens }: Passage, spots: Spot[], index: number): Spot | undefined {
  const spot = spots[index];
  const before = spots[index - 1];
  const after = spots[index + 1];
  if (spot?.form !== 'relation') return undefined;
  if (before?.role === 'possessor' && before.head >= spot.from) return before;
  if (tokens[spot.to]?.word !== 'of') return undefined;
  return [spots[index + 2], after].find(
    (each) => each?.from === spot.to + 1 && each.role !== 'possessor',
  );
}

/** The spot that a noun stands beside, or is said to be. */
function findSame(passage: Passage, spot: Spot, byHead: ReadonlyMap<number, Spot>, next?: Spot) {
  const { tokens } = passage;
  if (spot.role === 'possessor' || spot.role === 'vocative') return undefined;
  const joint = tokens[spot.to]?.word ?? '';
  if (next?.form === 'name' && next.sentence === spot.sentence) {
    const listed =
      /^(?:and|or)$/.test(tokens[next.to]?.word ?? '') ||
      (tokens[next.to]?.word === ',' && tokens[next.to + 1]?.tag === 'PROPN');
    const setOff =
      joint === ',' &&
      !isWord(tokens[next.to]) &&
      !listed &&
      (next.role !== 'vocative' || spot.form === 'relation');
    const joined = next.from === spot.to + 1 && (setOff || joint === 'named' || joint === 'called');
    if (next.from === spot.to || joined) return next;
  }
  let lead = spot.from - 1;
  const beside = byHead.get(tokens[lead]?.word === ',' ? lead - 1 : lead);
  const closed = !isVerb(tokens[pastAdverbs(tokens, spot.to)]) && !/^(?:and|or)$/.test(joint);
  if (beside?.form === 'name' && beside.role !== 'vocative') {
    const isTitle = beside.head === lead && spot.article === 'definite' && beside.role !== 'object';
    if (isTitle || (beside.head < lead && closed)) return beside;
  }
  // "The heir, a tall man, rose", but not "the heir, a tall man and a boy".
  const isKnown = beside?.article === 'definite' || beside?.article === 'possessed';
  const portrays = spot.article === 'indefinite' && spot.head > spot.from + 1 && closed;
  const isListed = joint === ',' && /^(?:an?|and|the)$/.test(tokens[spot.to + 1]?.word ?? '');
  if (isKnown && portrays && !isListed && beside.head < lead && beside.role !== 'vocative')
    return beside;
  while (tokens[lead]?.tag === 'ADV' && tokens[lead]?.word !== 'never') lead--;
  if (tokens[lead]?.lemma === 'be' || tokens[lead]?.lemma === 'become') {
    const subject = byHead.get(subjectPhrase(passage, lead)?.head ?? -1);
    if (subject === spot || (subject && subject.head > spot.head)) return undefined;
    return tokens[sentenceOf(passage, lead).to - 1]?.word === '?' ? undefined : subject;
  }
  // "Odile rose, a tall woman in grey."
  const trails =
    tokens[lead]?.word === ',' &&
    spot.article === 'indefinite' &&
    closed &&
    (byHead.get(lead - 1)?.form ?? 'pronoun') === 'pronoun';
  if (!trails || isRelative(tokens[spot.to])) return undefined;
  const { from } = sentenceOf(passage, lead);
  const verb = tokens.slice(from, lead).findLastIndex(isVerb) + from;
  const movesSelf = /^(?:him|her)self$/.test(tokens[verb + 1]?.word ?? '');
  const poses = verb >= from && (movesSelf || POSTURES.has(tokens[verb]?.lemma ?? ''));
  return poses ? byHead.get(subjectPhrase(passage, verb)?.head ?? -1) : undefined;
}

/** "The latter" and "the former". */
function findOfTwo(spots: Spot[], index: number): Spot | undefined {
  const word = spots[index]?.word;
  if (word !== 'latter' && word !== 'former') return undefined;
  const names = spots
    .slice(Math.max(0, index - 6), index)
    .filter(({ form, role }) => form !== 'pronoun' && role !== 'possessor');
  return names.at(word === 'latter' ? -1 : -2);
}

/** "Odile and her uncle"; "For all her years, Odile was quick". */
function findAntecedent(passage: Passage, spots: Spot[], index: number): Spot | undefined {
  const { tokens } = passage;
  const spot = spots[index];
  if (spot?.role !== 'possessor') return undefined;
  const before = spots[index - 1];
  const after = spots[index + 1];
  const suits = (other: Spot) => other.form === 'name' && other.sex === spot.sex;
  const conjoined = before?.to === spot.from - 1 && tokens[before.to]?.word === 'and';
  if (conjoined && suits(before) && after?.from === spot.from) return before;
  if (before?.sentence === spot.sentence || after?.sentence !== spot.sentence) return undefined;
  const { from } = sentenceOf(passage, spot.head);
  const opening = tokens.slice(from, after.from);
  const isPhrase =
    (opening[0]?.tag === 'ADP' || isParticiple(opening[0])) &&
    opening.at(-1)?.word === ',' &&
    !opening.slice(1).some(isVerb);
  return isPhrase && after.role === 'subject' && suits(after) ? after : undefined;
}

/** The name in "his name is Corwen" or "a man whose name was Corwen". */
function nameToldAfter({ tokens }: Passage, spot: Spot, next: Spot | undefined): Spot | undefined {
  if (next?.form !== 'name' || next.role === 'possessor' || next.sentence !== spot.sentence)
    return undefined;
  const between = tokens
    .slice(spot.to, Math.min(next.from, spot.to + 7))
    .map(({ word }) => word)
    .join(' ');
  const shape = spot.form === 'pronoun' ? NAME_IS : WHOSE_NAME_IS;
  const isAsked = tokens[next.to]?.word === '?';
  return shape.test(between) && !isAsked && sexesAgree(spot.sex, next.sex) ? next : undefined;
}

/** Ties together the spots whose relation the grammar settles, leaving nothing to rank. */
export function bind(passage: Passage, spots: Spot[]): void {
  const byHead = new Map<number, Spot>();
  spots.forEach((spot) => byHead.set(spot.head, spot));
  spots.forEach((spot, index) => {
    if (spot.form !== 'pronoun' && !spot.article) return;
    const name = nameToldAfter(passage, spot, spots[index + 1]);
    if (name) name.told = true;
    if (spot.form === 'pronoun') {
      spot.sameAs = name ?? findAntecedent(passage, spots, index);
      if (name) name.role = 'subject';
      return;
    }
    spot.owner = findOwner(passage, spots, index);
    const same =
      name ?? findOfTwo(spots, index) ?? findSame(passage, spot, byHead, spots[index + 1]);
    if (!same || same === spot.owner || same.quotation !== spot.quotation) return;
    // "Her brother Odile" is the writer's slip to report; a looser tie needs the sexes to agree.
    if (same.from !== spot.to && !sexesAgree(spot.sex, same.sex)) return;
    spot.sameAs = same;
    if (same.head > spot.head && spot.role !== 'other' && same.role !== 'possessor') {
      same.role = same.role === 'subject' ? 'subject' : spot.role;
    }
  });
}
