import { textOf } from '../..';
import { capitalised } from '../../../text/wording';
import type { Reading, TokenRange } from '../../reading';
import { isTangible, kindsOf } from '../world/noun-kinds';
import { synonymsOf } from '../world/terms';
import { indexesIn, isTagged, isWord, personAt, singular, skipping, wordAt } from '../world/tokens';
import { once } from '../world/vocabulary';
import { cue } from './cues';
import { nounsFrom } from './noun-lists';
import { choicesIn, type Sign, signsOf, Words } from './signs';
import { temperamentsIn } from './temperaments';
import ACTS from './words/acts.json';

/** Something done, or something that is there. */
export interface Act {
  /** Completes "does not …" or "there is no …". */
  label: string;
  /** What canon says in its place, for a nature: "is brave". */
  instead?: string;
  signs: readonly Sign[];
  /** It is in our own table. Otherwise it is known only by canon's words and their synonyms. */
  familiar: boolean;
  /** Seeing, speaking, walking: "does not" is loosely meant of these, and only "cannot" rules them out. */
  faculty?: boolean;
  /** Flying, sailing, killing: who "has never" done it has only not done it yet. */
  venture?: boolean;
}

/** An act's patterns are compiled only for a book whose canon may speak of it. */
const table = once(() =>
  ACTS.acts.map(({ label, traits, nature, nouns, named = [], signs, faculty, venture }) => ({
    label,
    traits: traits ? new Words(traits) : undefined,
    nature: nature ? new Words(nature) : undefined,
    nouns: nouns ? new Words(nouns) : undefined,
    named: named.map((pattern) => ({
      verbs: new Words(pattern.split(' ')[0] ?? '', true),
      object: () => signsOf([pattern])[0]?.object,
    })),
    isThing: signs.some((pattern) => pattern.startsWith('=')),
    act: once((): Act => ({ label, signs: signsOf(signs), familiar: true, faculty, venture })),
  })),
);

const anyTrait = once(
  () =>
    new Words(
      ACTS.acts.flatMap(({ traits, nature }) => [traits ?? [], nature ?? []].flat()).join('|'),
    ),
);
const drinks = once(() => new Words('@beverage|$alcohol'));
const foods = once(() => new Words('$meal|$fish|$dairy|$nuts|$sweets|@fruit|@vegetable|$flavours'));
const creatures = once(() => new Words('@animal|$dogs|$cats|$horses'));

/** The verbs that show what canon's plainer verb rules out. */
const WIDER_VERBS: Readonly<Record<string, string>> = ACTS.widerVerbs;
const KINDS: Readonly<Record<string, string>> = { dog: '$dogs', cat: '$cats', horse: '$horses' };

const unfamiliar = (label: string, ...patterns: string[]): Act => ({
  label,
  signs: signsOf(patterns),
  familiar: false,
});

const actLabelled = (label: string) =>
  table().flatMap((row) => (row.label === label ? row.act() : []));

/** The acts that words such as "teetotal" rule out, with where each word stands. */
export function traitsIn(reading: Reading): { act: Act; words: TokenRange; byNature: boolean }[] {
  const ruling = anyTrait()
    .allIn(reading)
    .flatMap(({ from }) =>
      table().flatMap(({ traits, nature, act }) => {
        const stated = traits?.at(reading, from);
        const words = stated ?? nature?.at(reading, from);
        return words ? { act: act(), words, byNature: !stated } : [];
      }),
    );
  return [...ruling, ...temperamentsIn(reading).map((found) => ({ ...found, byNature: true }))];
}

const lacking = once(() =>
  ACTS.acts.flatMap(({ label, lacks, nouns = '' }) =>
    lacks ? { label, words: new Words(lacks), thing: nouns.split('|')[0] ?? '' } : [],
  ),
);

/** The things that words such as "treeless" say that a place has none of. */
export function lacksIn(reading: Reading): { act: Act; words: TokenRange }[] {
  return lacking().flatMap(({ label, words: phrases, thing }) =>
    phrases
      .allIn(reading)
      .flatMap((words) =>
        actLabelled(label).map((act) => ({ act: { ...act, label: thing }, words })),
      ),
  );
}

/** Where the words that tell a noun from others of its kind begin: "proper" does not. */
function telling(reading: Reading, { from, to }: TokenRange): number {
  return skipping(from, 1, (at) => at < to - 1 && cue.harmless.has(reading.tokens[at]));
}

/** A noun of canon's as a choice of words: itself, its synonyms and its kinds. */
function choicesFor(reading: Reading, noun: TokenRange): string {
  const head = singular(reading.tokens[noun.to - 1]?.lemma ?? '');
  const heads = [...new Set([head, wordAt(reading, noun.to - 1), ...synonymsOf(head)])];
  const owned = indexesIn(noun).findLast((at) => wordAt(reading, at) === "'s");
  const from = owned === undefined ? telling(reading, noun) : Math.min(owned + 1, noun.to - 1);
  const lead = indexesIn({ from, to: noun.to - 1 }).map((at) => wordAt(reading, at));
  const choices =
    lead.length > 0
      ? heads.flatMap((word) => [[...lead, word].join('_'), [...lead, word].join('')])
      : [...heads, ...heads.flatMap(kindsOf)];
  const plain = choices.filter((choice) => /^[\p{L}\d_'-]+$/u.test(choice));
  return [...plain, ...(lead.length > 0 ? [] : [KINDS[head] ?? []].flat())].join('|') || '-';
}

/** The rows of the table that go by a noun: "signal", "sense of smell". */
function rowsCalled(reading: Reading, noun: TokenRange) {
  for (const from of indexesIn({ from: noun.from, to: telling(reading, noun) + 1 })) {
    const ends = table().map(({ nouns }) => nouns?.at(reading, from)?.to ?? 0);
    const end = Math.max(...ends);
    // "No power of arrest" is not about electricity.
    const isOther =
      end === noun.to && wordAt(reading, end) === 'of' && !cue.anytime.at(reading, end);
    if (end >= noun.to && !isOther) return table().filter((_, index) => ends[index] === end);
  }
  return [];
}

/** What somebody does not do who has, or is, none of this: "no licence", "no swimmer". */
export function actsCalled(reading: Reading, noun: TokenRange): Act[] {
  if (cue.languages.has(reading.tokens[noun.to - 1]))
    return [speaking(wordAt(reading, noun.to - 1))];
  return rowsCalled(reading, noun).map(({ act }) => act());
}

/** That a thing is there: "firearms" is shown by any pistol. */
export function presenceOf(reading: Reading, noun: TokenRange): Act {
  const label = textOf(reading, noun).toLowerCase();
  const signs = rowsCalled(reading, noun).flatMap(({ isThing, act }) =>
    isThing ? act().signs : [],
  );
  return signs.length > 0
    ? { label, signs, familiar: true }
    : unfamiliar(label, `= ${choicesFor(reading, noun)}`);
}

export function speaking(language: string): Act {
  const tongue = language.toLowerCase();
  const patterns = [
    `${WIDER_VERBS.speak}|understand|read + ${tongue} ! what|how`,
    `$saying|speak|talk|chat|make|tell|order|haggle|greet ~ in_${tongue}|fluent_${tongue}|perfect_${tongue}|rapid_${tongue}|good_${tongue}|excellent_${tongue}|flawless_${tongue}|easy_${tongue}|quick_${tongue} ! what|how|mean|word_for`,
    `translate|interpret ~ ${tongue}`,
    `'s ${tongue} ~ fluent|perfect|good|excellent|flawless|easy`,
    `is fluent_in_${tongue}`,
  ];
  return {
    ...unfamiliar(`speak ${capitalised(language)}`, ...patterns),
    familiar: true,
  };
}

/** What somebody does not do who fears a thing, hates it or is allergic to it. */
export function shunningOf(reading: Reading, noun: TokenRange): Act[] {
  const token = reading.tokens[noun.to - 1];
  const [name, kinds] = [textOf(reading, noun).toLowerCase(), choicesFor(reading, noun)];
  const fondness = `likes ${kinds}`;
  const isFood = foods().has(token) || drinks().has(token);
  if (!isFood && creatures().has(token)) {
    const riding = token?.lemma === 'horse' ? actLabelled('ride') : [];
    const petting = [
      `$petting + ${kinds}`,
      `let + ${kinds} ~ crawl|lick|all_over|on_HIS_lap|on_HIS_bed`,
      `$petting|put_HIS_arms|let + $fur < ${kinds}`,
    ];
    return [
      { ...unfamiliar(`go near ${name}`, fondness, ...petting), familiar: true },
      riding,
    ].flat();
  }
  const known = token?.lemma === 'fish' ? [] : actsCalled(reading, noun);
  const acts = known.filter(({ label }) => !isFood || /^(?:eat|drink|take) /.test(label));
  if (acts.length > 0) return acts.filter(({ label }) => SHUNNED.test(label));
  if (!isFood)
    return isTagged(reading, noun.to - 1, 'NOUN')
      ? [unfamiliar(`like ${name}`, `${fondness} ~ always`, `told ${feelings('$loving', name)}`)]
      : [];
  return drinks().has(token)
    ? [unfamiliar(`drink ${name}`, `$drinking + ${kinds}`, fondness)]
    : [unfamiliar(`eat ${name}`, `$eating + ${kinds}`, fondness)];
}

/** "Adored children" is said of them all, as "adored the children" is not. */
function feelings(verbs: string, things: string): string {
  return choicesIn(verbs)
    .map((verb) => `${verb}_${things.replace(/[^\p{L}-]+/gu, '_')}`)
    .join('|');
}

/** What somebody does not feel who loves a thing. */
export function loathingOf(reading: Reading, noun: TokenRange): Act {
  const name = textOf(reading, noun).toLowerCase();
  const act = unfamiliar(`hate ${name}`, `told ${feelings('$loathing', name)}`);
  return { ...act, instead: `loves ${name}` };
}

/** People put up with most of what they hate. These are the acts that they keep from. */
const SHUNNED =
  /^(?:eat|drink|take|climb|bear|fly|go on|smoke|use a gun|hug|shake|seek|swear|gamble)/;

function namedAs(reading: Reading, verb: number, rest: TokenRange | undefined): Act[] {
  const isNamed = ({ verbs, object }: ReturnType<typeof table>[number]['named'][number]) => {
    if (!verbs.at(reading, verb)) return false;
    const nouns = object();
    if (!(nouns instanceof Words)) return rest === undefined;
    const { from, to } = rest ?? { from: verb + 1, to: verb + 2 };
    return indexesIn({ from, to }).some((at) => (nouns.at(reading, at)?.to ?? 0) >= to);
  };
  return table().flatMap(({ named, act }) => (named.some(isNamed) ? act() : []));
}

/** A noun as it follows "does not …": "a sword", "any foreign language". */
function withArticle(reading: Reading, noun: TokenRange): string {
  const before = wordAt(reading, noun.from - 1);
  const article = before === 'no' ? 'any' : /^(?:an?|the|any|his|her)$/.exec(before)?.[0];
  return [article, textOf(reading, noun)].filter(Boolean).join(' ');
}

function entering(reading: Reading, place: TokenRange): Act {
  const head = wordAt(reading, place.to - 1);
  const kinds = choicesFor(reading, place);
  const article = isTagged(reading, place.to - 1, 'PROPN') ? '' : 'the ';
  const shortOfIt = '! outside|stop|turn_back|no_further|edge|towards|toward';
  const into = kinds.split('|').map((kind) => `into_the_${kind}`);
  return unfamiliar(
    `enter ${article}${textOf(reading, place)}`,
    `$going + ${kinds}|top_of_the_${head} ${shortOfIt}`,
    `follow|join|accompany|lead ~ ${into.join('|')} ${shortOfIt}`,
  );
}

function actWith(reading: Reading, verb: number, noun: TokenRange | undefined): Act[] {
  if (noun && cue.languages.has(reading.tokens[noun.to - 1]) && !isWord(reading, verb, 'read'))
    return [speaking(wordAt(reading, noun.to - 1))];
  const familiar = namedAs(reading, verb, noun);
  if (familiar.length > 0) return familiar;
  const isOwning = isWord(reading, verb, 'have', 'own', 'possess');
  const called = noun && isOwning ? actsCalled(reading, noun) : [];
  if (called.length > 0) return called;
  const token = reading.tokens[verb];
  const owns = noun && reading.tokens[noun.to - 1];
  const isPossession = owns && isTangible(singular(owns.word)) && !cue.bodily.has(owns);
  if (!token || (isTagged(reading, verb, 'AUX') && !isOwning) || (isOwning && !isPossession))
    return [];
  const lemma = isTagged(reading, verb, 'VERB', 'AUX') ? token.lemma : singular(token.lemma);
  const wider = WIDER_VERBS[lemma];
  if (cue.vague.has(token) && (!wider || (!noun && lemma !== 'meet'))) return [];
  const verbs = wider ?? synonymsOf(lemma).join('|');
  if (!noun) return [unfamiliar(lemma, verbs)];
  if (lemma === 'enter') return [entering(reading, noun)];
  const kinds = choicesFor(reading, noun);
  const owned = isOwning || isWord(reading, verb, 'carry') ? [`'s ${kinds}`] : [];
  const label = `${lemma} ${withArticle(reading, noun)}`;
  return [unfamiliar(label, `${verbs} + ${kinds}`, ...owned)];
}

/** "Set foot in the mill", "been up the tower", "speaks of the war", "takes off his gloves". */
function actsThrough(reading: Reading, verb: number, nouns: readonly TokenRange[]): Act[] {
  const familiar = nouns.flatMap((noun) => namedAs(reading, verb, noun));
  if (familiar.length > 0) return familiar;
  const joint = wordAt(reading, verb + 1);
  return nouns.flatMap((noun) => {
    const [name, kinds] = [textOf(reading, noun), choicesFor(reading, noun)];
    if (joint === 'near') return shunningOf(reading, noun);
    if (isWord(reading, verb, 'take') && joint === 'off')
      return unfamiliar(`take off the ${name}`, `${WIDER_VERBS.remove} + ${kinds}`);
    if (isWord(reading, verb, 'speak', 'talk') && /^(?:of|about)$/.test(joint))
      return unfamiliar(`speak of the ${name}`, `${WIDER_VERBS.mention} + ${kinds}`);
    if (
      !isTagged(reading, noun.from, 'PROPN') &&
      isWord(reading, noun.from - 1, 'a', 'an') &&
      cue.commonplace.has(reading.tokens[noun.to - 1])
    )
      return [];
    return cue.entering.has(reading.tokens[verb]) ? entering(reading, noun) : [];
  });
}

/** The acts that canon names with a verb and its objects, and where their words end. */
export function actsAt(reading: Reading, verb: number): { acts: Act[]; to: number } {
  const lead = isWord(reading, verb + 1, 'foot') ? verb + 2 : verb + 1;
  const joined = skipping(lead, 1, (at) => cue.towards.has(reading.tokens[at]));
  const beyond = joined > lead ? nounsFrom(reading, joined) : [];
  const through = actsThrough(reading, verb, beyond);
  if (through.length > 0) return { acts: through, to: beyond.at(-1)?.to ?? joined };

  const next = cue.least.at(reading, verb + 1)?.to ?? verb + 1;
  const anybody = cue.anybody.at(reading, verb + 1);
  if (anybody && !isTagged(reading, anybody.to, 'NOUN', 'ADJ')) {
    const isVague =
      cue.vague.has(reading.tokens[verb]) ||
      isWord(reading, next, 'it', 'one') ||
      isWord(reading, verb, 'read');
    return { acts: isVague ? [] : actWith(reading, verb, undefined), to: anybody.to };
  }
  const isPerson = isTagged(reading, next, 'PROPN') && personAt(reading, next)?.inCanon;
  if (isPerson && wordAt(reading, next + 1) !== "'s")
    return {
      acts: isWord(reading, verb, 'read') ? [] : actWith(reading, verb, undefined),
      to: next,
    };
  // "Neither speaks nor reads French", "won't carry or fire a gun".
  const shares = isWord(reading, next, 'or', 'nor') && isTagged(reading, next + 1, 'VERB');
  const shared = shares
    ? nounsFrom(reading, cue.least.at(reading, next + 2)?.to ?? next + 2).flatMap((noun) =>
        actWith(reading, verb, noun),
      )
    : [];
  if (shared.some(({ familiar }) => familiar)) return { acts: shared, to: next };
  const nouns = cue.settings.at(reading, next) ? [] : nounsFrom(reading, next);
  // "Cannot read a word of it" and "never reads them" are said of one thing.
  const isPartial = wordAt(reading, next - 1) === 'of' || wordAt(reading, next) === 'them';
  if (nouns.length === 0)
    return { acts: isPartial ? [] : actWith(reading, verb, undefined), to: next };
  const acts = nouns.flatMap((noun) => actWith(reading, verb, noun));
  return { acts, to: nouns.at(-1)?.to ?? next };
}

/** A verb too common to look for is still shown where prose calls it a habit: "as he always did". */
export function asAHabit(reading: Reading, verb: number): Act {
  const lemma = reading.tokens[verb]?.lemma ?? '';
  return unfamiliar(lemma, `${lemma} ~ $usual`);
}

/** A thing that is said to be silent or stopped does not do this. */
export function soundingOf(reading: Reading, noun: TokenRange): Act {
  const head = { from: noun.to - 1, to: noun.to };
  const known = actsCalled(reading, head).find(({ label }) => label.startsWith('ring'));
  const signs = known?.signs ?? signsOf([`= ${choicesFor(reading, head)} > $ringing|tick|play`]);
  return { label: `sound of ${textOf(reading, noun).toLowerCase()}`, signs, familiar: true };
}
