import { mentionAt, quotationAt } from '../..';
import type { Reading, TokenRange } from '../../reading';
import { indexesIn, isCapitalised } from '../world/tokens';
import { Vocabulary } from '../world/vocabulary';
import ACTS from './words/acts.json';

const LISTS: Readonly<Record<string, string>> = ACTS.lists;
const IRREGULAR: Readonly<Record<string, string>> = ACTS.irregular;
const STAND_INS: Readonly<Record<string, readonly string[]>> = {
  SELF: ['himself', 'herself', 'myself'],
  HIS: ['his', 'her', 'my'],
  HIM: ['him', 'her', 'me'],
  HE: ['he', 'she', 'i'],
};

export function choicesIn(text: string): string[] {
  return text.split('|').flatMap((choice) => {
    if (choice.startsWith('$')) return choicesIn(LISTS[choice.slice(1)] ?? '');
    const [standIn] = /SELF|HIS|HIM|HE/.exec(choice) ?? [];
    return standIn
      ? (STAND_INS[standIn] ?? []).map((word) => choice.replaceAll(standIn, word))
      : choice.replace(/(?<=\w)'(?=m|ll|ve|re)/, "_'");
  });
}

/** The tagger does not always trace a form to its word. */
function formsOf(choice: string, areVerbs: boolean): string[] {
  if (choice.startsWith('@')) return [choice];
  if (!areVerbs) return [choice, `${choice}s`];
  const ending = (suffix: string) => choice.replace(/e?(?=_|$)/, suffix);
  const irregular = (IRREGULAR[/^[a-z]*/.exec(choice)?.[0] ?? '']?.split(' ') ?? []).map((form) =>
    choice.replace(/^[a-z]*/, form),
  );
  return [choice, ending('ed'), ending('ing'), choice.replace(/(?=_|$)/, 's'), ...irregular];
}

function isNameAt(reading: Reading, index: number, inCanon: boolean): boolean {
  const mention = mentionAt(reading, index);
  return mention?.form === 'name' && (!inCanon || mention.links[0]?.person.inCanon === true);
}

function isPersonAt(reading: Reading, index: number): boolean {
  const mention = mentionAt(reading, index);
  return mention?.head === index && !mention.possessive;
}

/**
 * Choices parted by `|`. `_` joins a phrase, `@noun` takes in every kind of it and `$list` is a list
 * of `acts.json`. SELF, HIS, HIM and HE are pronouns, NAME is anybody's name, PERSON anybody and SPEECH any spoken word.
 */
export class Words extends Vocabulary {
  private readonly names: boolean;
  private readonly people: boolean;
  private readonly speech: boolean;

  constructor(text: string, areVerbs = false) {
    const choices = choicesIn(text.trim());
    super(choices.flatMap((choice) => formsOf(choice, areVerbs)));
    this.names = choices.includes('NAME');
    this.people = choices.includes('PERSON');
    this.speech = choices.includes('SPEECH');
  }

  override at(reading: Reading, index: number): TokenRange | undefined {
    const found = super.at(reading, index);
    // Mr Noon is no time of day.
    if (found)
      return !this.names && isCapitalised(reading, index) && isNameAt(reading, index, true)
        ? undefined
        : found;
    const isStoodFor =
      (this.names && isNameAt(reading, index, false)) ||
      (this.people && isPersonAt(reading, index)) ||
      (this.speech && quotationAt(reading, index) !== undefined);
    return isStoodFor ? { from: index, to: index + 1 } : undefined;
  }

  override firstIn(reading: Reading, range: TokenRange): TokenRange | undefined {
    // The word index knows nothing of names or speech.
    if (!this.names && !this.people && !this.speech) return super.firstIn(reading, range);
    return indexesIn(range).flatMap((at) => this.at(reading, at) ?? [])[0];
  }
}

/** One way in which prose shows an act or a thing. */
export interface Sign {
  /**
   * What `head` is: something done, there, owned, said of a person, or spoken or liked by them; or
   * else their nature, which is `told` outright, `ever` theirs or `never` theirs.
   */
  role: 'verb' | 'thing' | 'owned' | 'state' | 'spoken' | 'liked' | 'told' | 'ever' | 'never';
  head: Words;
  /** A verb's object; `none` if it must have none. */
  object: Words | 'none' | undefined;
  /** What a thing does. */
  predicate: Words | undefined;
  /** The predicate must be denied: "heights had never bothered her". */
  denied: boolean;
  /** One word of each must stand near. */
  near: readonly Words[];
  /** One of these must have been named lately. */
  lately: Words | undefined;
  /** None of these may stand near. */
  veto: Words | undefined;
}

/** It says what somebody is like, and not what they do on one occasion. */
export function isPortrait({ role }: Sign): boolean {
  return role === 'told' || role === 'ever' || role === 'never';
}

const ROLES: Readonly<Record<string, Sign['role']>> = {
  '=': 'thing',
  "'s": 'owned',
  is: 'state',
  says: 'spoken',
  likes: 'liked',
  told: 'told',
  ever: 'ever',
  never: 'never',
};

/**
 * From `[role] head [+ object] [> predicate] [~ near]… [< lately] [! veto]`. The role is one of
 * `ROLES`, or else `head` is a verb; a `+` with nothing after it allows no object.
 */
function signOf(pattern: string): Sign {
  const [opening = '', ...rest] = pattern.split(/ (?=[+>~<!](?: |$))/);
  const [first = '', second] = opening.split(' ');
  const role = (second && ROLES[first]) || 'verb';
  const after = (mark: string) =>
    rest.filter((part) => part.startsWith(mark)).map((part) => part.slice(2));
  const wordsOf = (text: string | undefined, areVerbs = false) =>
    text ? new Words(text, areVerbs) : undefined;
  const [object] = after('+');
  const [predicate] = after('>');
  return {
    role,
    head: new Words(second ?? first, role === 'verb' || role === 'told'),
    object: object === '' ? 'none' : wordsOf(object),
    predicate: wordsOf(predicate?.replace(/^not /, ''), true),
    denied: predicate?.startsWith('not ') ?? false,
    near: after('~').map((text) => new Words(text)),
    lately: wordsOf(after('<')[0]),
    veto: wordsOf(after('!')[0]),
  };
}

const MOST_KEPT = 5000;
const compiled = new Map<string, Sign>();

/** The same sign for the same pattern, so that what it found in a scene is kept with it. */
export function signsOf(patterns: readonly string[]): Sign[] {
  if (compiled.size > MOST_KEPT) compiled.clear();
  return patterns.map((pattern) => {
    const sign = compiled.get(pattern) ?? signOf(pattern);
    compiled.set(pattern, sign);
    return sign;
  });
}
