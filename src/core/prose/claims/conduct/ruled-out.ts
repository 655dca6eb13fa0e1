import type { Reading, TokenRange } from '../../reading';
import { isTangible } from '../world/noun-kinds';
import { gistOf } from '../world/terms';
import {
  around,
  indexesIn,
  isTagged,
  isWord,
  nameFrom,
  singular,
  skipping,
  wordAt,
} from '../world/tokens';
import { type Act, actsAt, actsCalled, asAHabit, presenceOf } from './acts';
import { cue } from './cues';
import { nounsFrom } from './noun-lists';
import { type Ban, banAt, narrowingFrom, restFrom } from './statements';
import type { Vocabulary } from '../world/vocabulary';

const ABSTRACT = /(?:[st]ion|ment|ness|it(?:y|ie)|[ae]nce|ing|ship)s?$/;

export function past(reading: Reading, index: number, fillers: Vocabulary): number {
  let at = index;
  for (let filler; (filler = fillers.at(reading, at));) at = filler.to;
  return at;
}

export function placeAt(reading: Reading, at: number): TokenRange | undefined {
  if (!isWord(reading, at, 'in', 'on', 'at', 'aboard', 'inside', 'within')) return undefined;
  if (isWord(reading, at + 1, 'a', 'an', 'any')) return undefined;
  const from = skipping(at + 1, 1, (on) => isWord(reading, on, 'the', 'this', 'whole', 'entire'));
  return nameFrom(reading, from) ?? nounsFrom(reading, from)[0];
}

export function absences(reading: Reading, nouns: readonly TokenRange[], who: Ban['who']): Ban[] {
  const end = past(reading, nouns.at(-1)?.to ?? 0, cue.existing);
  const exception = cue.excepting.firstIn(reading, restFrom(reading, end));
  const spared = exception && placeAt(reading, exception.to);
  const exempt = spared ? gistOf(reading, spared).terms : [];
  const offered = isWord(reading, end - 1, 'be') && cue.offered.has(reading.tokens[end]);
  // "Balls are held at Almack's, and no wine is served there".
  const isThere = isWord(reading, end + Number(offered), 'there');
  const named = isThere
    ? reading.tokens.findIndex(({ tag }, at) => tag === 'PROPN' && at < end)
    : -1;
  // "The bedrooms at the Mermaid have no gas".
  const housed = typeof who === 'number' ? placeAt(reading, who + 1) : undefined;
  const where = placeAt(reading, end + Number(offered)) ?? nameFrom(reading, named) ?? housed;
  const isNarrowed =
    !where &&
    !cue.anytime.at(reading, end) &&
    end !== exception?.from &&
    isTagged(reading, end, 'ADP', 'SCONJ', 'PART', 'PRON', 'ADV') &&
    !isWord(
      reading,
      end,
      'here',
      'there',
      'until',
      'till',
      'since',
      'so',
      'because',
      'yet',
      'now',
      'aboard',
    );
  if (isNarrowed || (exception && exempt.length === 0)) return [];
  return nouns.flatMap((noun) => {
    const act = presenceOf(reading, noun);
    const head = noun.to - 1;
    const word = wordAt(reading, head);
    const isCounted = singular(word) !== word && !ABSTRACT.test(word);
    const isThing =
      isTangible(singular(word)) ||
      isCounted ||
      isTagged(reading, head, 'PROPN') ||
      cue.officials.has(reading.tokens[head]);
    // "There is no water on the plain", but travellers bring theirs.
    const isCarried = cue.portable.has(reading.tokens[head]);
    return act.familiar || (isThing && !isCarried)
      ? banAt(reading, head, { kind: 'presence', who, act, where, exempt })
      : [];
  });
}

/** A ban with what narrows it. "Nobody locks a door in the village" holds all through that setting. */
function narrowed(
  reading: Reading,
  verb: number,
  end: number,
  ban: Pick<Ban, 'who' | 'act'>,
): Ban[] {
  const where = ban.who === 'anyone' ? placeAt(reading, end) : undefined;
  const isSetting = where && cue.towns.has(reading.tokens[where.to - 1]);
  const narrowing = narrowingFrom(reading, isSetting ? where.to : end);
  if (!narrowing) return [];
  return [banAt(reading, verb, { kind: 'act', ...ban, ...narrowing, ...(isSetting && { where }) })];
}

const isNeverDone = (reading: Reading, verb: number) =>
  wordAt(reading, verb - 1) === 'never' &&
  isTagged(reading, verb, 'VERB') &&
  wordAt(reading, verb).endsWith('s');

/** "Never forgives" and "never sits by the door" say something; "never does" does not. */
const isTelling = ({ act: { label }, context }: Ban) =>
  context.length > 0 || cue.absolute.has({ word: label, lemma: label });

/** "drinks", "eats or drinks", "drink, smoke or swear". */
export function actsRuledOut(reading: Reading, first: number, who: Ban['who']): Ban[] {
  const bans: Ban[] = [];
  let acts: Act[] = [];
  let verb = first;
  for (;;) {
    const named = actsAt(reading, verb);
    if (named.acts.length === 0 && isNeverDone(reading, verb) && who !== 'anyone')
      bans.push(
        ...narrowed(reading, verb, verb + 1, { who, act: asAHabit(reading, verb) }).filter(
          isTelling,
        ),
      );
    acts.push(...named.acts);
    const end = named.to;
    const hasObject = end > verb + 1;
    verb = skipping(end, 1, (at) => isWord(reading, at, ',', 'or', 'nor', 'even'));
    const isListed = (at: number) => isWord(reading, at, 'or', 'nor');
    const isAlike = wordAt(reading, verb).endsWith('s') === wordAt(reading, first).endsWith('s');
    const listGoesOn =
      indexesIn({ from: end, to: verb }).some(isListed) ||
      (verb > end && isAlike && indexesIn(restFrom(reading, verb)).some(isListed));
    const isLast = !listGoesOn || !isTagged(reading, verb, 'VERB', 'NOUN');
    // What narrows the last verb narrows those before it, unless they have objects of their own.
    if (isLast || hasObject) {
      bans.push(...acts.flatMap((act) => narrowed(reading, first, end, { who, act })));
      acts = [];
    }
    if (isLast) break;
  }
  const isOwning =
    isWord(reading, first, 'have') || (who === 'anyone' && isWord(reading, first, 'own'));
  const owned = isOwning
    ? nounsFrom(reading, isWord(reading, first + 1, 'or') ? first + 3 : first + 1)
    : [];
  return [...bans, ...absences(reading, owned, who)];
}

/** "Odile and Tom do not kiss" binds either, with the other. */
export function together(reading: Reading, who: Ban['who'], bans: Ban[]): Ban[] {
  const isPair =
    typeof who === 'number' && (isWord(reading, who - 1, 'and') || isWord(reading, who + 1, 'and'));
  const pair = isPair ? gistOf(reading, around(reading, who, 2)).people : [];
  return bans.map((ban) =>
    pair.length > 1 && cue.mutual.has({ word: ban.act.label, lemma: ban.act.label })
      ? { ...ban, people: pair }
      : ban,
  );
}

/** What somebody does not do who has none of some things, or has given them up. */
export function lacking(reading: Reading, index: number, who: Ban['who']): Ban[] {
  const nouns = nounsFrom(reading, index);
  const end = nouns.at(-1)?.to ?? index;
  const isExcepted = cue.excepting.firstIn(reading, restFrom(reading, end));
  const isNarrowed = isWord(reading, end, 'on', 'in', 'at', 'with', 'before', 'during', 'when');
  if (isExcepted || (isNarrowed && !/^\d/.test(wordAt(reading, end + 1)))) return [];
  return nouns
    .flatMap((noun) => actsCalled(reading, noun))
    .map((act) => banAt(reading, index, { kind: 'act', who, act }));
}
