import { memoisedByWord } from '../../text/memo';
import type { Person, Token } from '../reading';
import givenNames from './given-names.json';
import kin from './kin.json';
import morePeople from './more-people.json';
import people from './people.json';
import titles from './titles.json';
import words from './words.json';

export type Sex = Person['sex'];

/** A `pibling` is an aunt or an uncle; a `nibling` is a niece or a nephew. */
export type Kin = keyof typeof kin;

export interface KinWord {
  kin: Kin;
  sex: Sex;
}

function bySex(lists: { female: string[]; male: string[]; either?: string[] }): [string, Sex][] {
  const entries = (list: string[], sex: Sex) => list.map((word): [string, Sex] => [word, sex]);
  return [
    ...entries(lists.female, 'female'),
    ...entries(lists.male, 'male'),
    ...entries(lists.either ?? [], undefined),
  ];
}

const KIN_WORDS = new Map(
  Object.entries(kin).flatMap(([name, lists]) =>
    bySex(lists).map(([word, sex]) => [word, { kin: name as Kin, sex }] as const),
  ),
);

/** What a singular word in lower case says of kinship: "mum" is a female parent. */
export function kinWord(word: string): KinWord | undefined {
  return KIN_WORDS.get(word);
}

/** Each title, without its full stop, and the sex that it implies. */
export const TITLES: ReadonlyMap<string, Sex> = new Map(bySex(titles));
export const GIVEN_NAMES: ReadonlyMap<string, Sex> = new Map(bySex(givenNames));

const PERSON_NOUNS = new Map<string, { sex: Sex }>([
  ...bySex({ female: morePeople.female.split(' '), male: [], either: morePeople.either.split(' ') })
    .filter(([word]) => !/(?:man|boy|master)$/.test(word))
    .map(([word, sex]) => [word, { sex }] as const),
  ...bySex(people).map(([word, sex]) => [word, { sex }] as const),
  ...KIN_WORDS,
]);
const ENDING_LIST = Object.keys(people.endings);
const ENDINGS: Record<string, string> = people.endings;

/** Set if a singular noun means somebody who can be called he or she. */
export const personNoun = memoisedByWord((word): { sex: Sex } | undefined => {
  const listed = PERSON_NOUNS.get(word);
  if (listed || word.length < 6) return listed;
  const ending = ENDING_LIST.find((each) => word.endsWith(each) && word.length > each.length + 1);
  if (!ending || people.notPeople.includes(word)) return undefined;
  const sex = ENDINGS[ending];
  return { sex: sex === 'female' || sex === 'male' ? sex : undefined };
});

/** Nouns such as "man" and "girl", which may stand for anybody of that sex. */
export const GENERIC_NOUNS = new Set(people.generic);
export const BODY_PARTS = new Set(words.bodyParts);

const SPEECH_VERBS = new Set(words.speechVerbs);

export function isSpeechVerb(token: Token | undefined): boolean {
  return token !== undefined && SPEECH_VERBS.has(token.lemma);
}

export interface Pronoun {
  person: 1 | 2 | 3;
  sex: Sex;
  /** "her" is listed as an object; what follows it may make it a possessive. */
  use: 'subject' | 'object' | 'possessive' | 'reflexive';
}

function declined(person: Pronoun['person'], sex: Sex, forms: Record<string, Pronoun['use']>) {
  return Object.entries(forms).map(([word, use]) => [word, { person, sex, use }] as const);
}

/** The pronouns that stand for one person. */
export const PRONOUNS: ReadonlyMap<string, Pronoun> = new Map([
  ...declined(1, undefined, { i: 'subject', me: 'object', my: 'possessive', myself: 'reflexive' }),
  ...declined(2, undefined, { you: 'subject', your: 'possessive', yourself: 'reflexive' }),
  ...declined(2, undefined, { thou: 'subject', thee: 'object', thy: 'possessive' }),
  ...declined(3, 'male', { he: 'subject', him: 'object', his: 'possessive', himself: 'reflexive' }),
  ...declined(3, 'female', { she: 'subject', her: 'object', herself: 'reflexive' }),
  ...declined(1, undefined, { mine: 'object' }),
  ...declined(2, undefined, { yours: 'object' }),
  ...declined(3, 'female', { hers: 'object' }),
]);

export const SUBJECT_PRONOUNS = new Set(['i', 'he', 'she', 'we', 'they']);
export const POSSESSIVES = new Set(['my', 'your', 'his', 'her', 'its', 'our', 'their', 'thy']);

/** The sex of the owner, where the word is "his" or "her". */
export function sexOfPossessive(word: string): Sex {
  return POSSESSIVES.has(word) ? PRONOUNS.get(word)?.sex : undefined;
}
