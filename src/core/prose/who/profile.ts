import type { CanonLine, Character } from '../../project/canon';
import { clamped, NUMBER_PATTERN, numberFrom } from '../../text/numbers';
import { isGenitive, isVerb, phraseHeadedAt } from '../grammar/phrases';
import { GIVEN_NAMES, kinWord, personNoun, POSSESSIVES, PRONOUNS } from '../lexicon/lexicon';
import { textOf } from '../lookup';
import { isWord } from '../passage/tokens';
import type { Passage } from '../reading';
import cues from './cues.json';
import { type Bearer, type NameIndex, sexByTitle, signOf } from './name-index';
import { nameRunsIn, parseName, type Name } from './names';

/** What an entry of canon says that helps to recognise its person in the prose. */
export interface Profile {
  femaleSigns: number;
  age: number | undefined;
  /** Nouns for what they are: "doctor", "baronet". */
  roles: Set<string>;
  /** What the entry calls them after "the": "convict", "clever lady". */
  epithets: string[];
  /** A word that stands alone as a sentence, as "Mum." does, or a maiden name. */
  petNames: Name[];
  /** The form of their name that the entry opens with: "The Reverend Corwen Tull". */
  fullerName: Name | undefined;
}

const SAYS_WHO = new Set<CanonLine['topic']>(['role', 'relationship', 'other', 'age', 'physical']);
/** Many people of a book may be "the owner" or "the witness" for a page. */
const PASSING_ROLES = new Set(cues.passingRoles.split(' '));
const OPENS_PREDICATE = /^(?:[,;:(—]|and|is|was|now|later|then)$/;

/** Whether the noun says what the entry's person is, as in "A nurse" or "Tom's sister". */
function isPredicate(passage: Passage, head: number): boolean {
  const { tokens } = passage;
  const { from } = phraseHeadedAt(passage, head);
  const before = tokens[from - 1];
  const after = tokens[head + 1];
  if (before?.sentence === tokens[from]?.sentence && !OPENS_PREDICATE.test(before?.word ?? '')) {
    return false;
  }
  // "Wife of Corwen, the doctor" is no doctor.
  const host = nameRunsIn(passage).find(({ to }) => to === from - 1 && before?.word === ',');
  if (host && tokens[host.from - 1]?.tag === 'ADP' && tokens[from]?.word === 'the') return false;
  if (after?.sentence !== tokens[head]?.sentence) return true;
  return (
    !isVerb(after) &&
    !isGenitive(after) &&
    !/^(?:NOUN|PROPN)$/.test(after?.tag ?? '') &&
    after?.word !== ':'
  );
}

function readNoun(passage: Passage, head: number, profile: Profile): void {
  const { tokens } = passage;
  const word = tokens[head]?.word ?? '';
  const { from } = phraseHeadedAt(passage, head);
  if (!isPredicate(passage, head) || POSSESSIVES.has(tokens[from]?.word ?? '')) return;
  if (!kinWord(word)) {
    profile.roles.add(word);
    if (tokens[from]?.word === 'the' && !isWord(tokens[head + 1]) && !PASSING_ROLES.has(word))
      profile.epithets.push(textOf(passage, { from: from + 1, to: head + 1 }).toLowerCase());
  } else {
    // "A niece" and "wife, Ann" are somebody else.
    const isOwned =
      tokens.slice(from, head).some(isGenitive) || /^(?:of|to)$/.test(tokens[head + 1]?.word ?? '');
    const isCounted = tokens[from]?.tag === 'NUM' || /^(?:no|an?)$/.test(tokens[from]?.word ?? '');
    const isNamed =
      tokens[head + 1]?.word !== '.' &&
      nameRunsIn(passage).some((run) => run.from > head && run.from <= head + 2);
    if (!isOwned && !word.startsWith('widow') && (isCounted || isNamed)) return;
  }
  profile.femaleSigns += 3 * signOf(personNoun(word)?.sex);
}

const AGE = new RegExp(`(?:^|[.,] )(?=\\D|\\d{1,3}\\b)(${NUMBER_PATTERN})(?:[.,]| years old)`, 'i');
const AGE_TOLD = new RegExp(
  String.raw`(?:\bs?he is |\baged |\(|\ban? (?:\w+ ){1,3}of )(?:about |nearly |some )?(${NUMBER_PATTERN})(?:[.,;)]| years old| and | who )`,
  'i',
);
const FIRST_NUMBER = new RegExp(String.raw`^\D{0,12}?\b(${NUMBER_PATTERN})(?:s|\b)`, 'i');
const ROUGH_AGES = new Map(Object.entries(cues.roughAges));
const OLDEST = 120;
/** A smaller number after "of" is as likely to be a count: "a mother of four". */
const MOST_CHILDREN = 12;

/** Near enough to tell "the girl" from "the old woman". The rules read ages more closely. */
function ageIn({ text, topic, label }: CanonLine, opensEntry: boolean): number | undefined {
  const number = (match: RegExpExecArray | null) => {
    const age = numberFrom(match?.[1] ?? '');
    return age && age <= OLDEST ? age : undefined;
  };
  if (topic === 'age') {
    const words = text.toLowerCase().split(/\W+/, 3);
    return number(FIRST_NUMBER.exec(text)) ?? words.map((w) => ROUGH_AGES.get(w)).find(Boolean);
  }
  if (!opensEntry || label) return undefined;
  const told = AGE_TOLD.exec(text.slice(0, 160));
  const isCount = / of |\(/.test(told?.[0] ?? '') && (number(told) ?? 0) <= MOST_CHILDREN;
  return number(AGE.exec(text.slice(0, 60))) ?? (isCount ? undefined : number(told));
}

/** "Miss Marsh is…" and "The Reverend Corwen Tull, forty", where those words open their entries. */
function nameOpening(passage: Passage, own: Name): Name | undefined {
  const { tokens } = passage;
  const [run] = nameRunsIn(passage);
  if (!run || run.from > (tokens[0]?.word === 'the' ? 1 : 0)) return undefined;
  const { parts, titles } = run.name;
  const [joint, next] = [tokens[run.to]?.word ?? '.', tokens[run.to + 1]?.word ?? ''];
  const isOfThem = /^(?:[,.;]|is|was)$/.test(joint) && !POSSESSIVES.has(next);
  const addsOnly =
    parts.at(-1) === own.parts.at(-1) &&
    (parts.length === 1 ? titles.length > 0 : own.parts.length === 1 || parts[0] === own.parts[0]);
  const isOtherSex = signOf(sexByTitle(run.name)) * signOf(sexByName(own)) < 0;
  return isOfThem && addsOnly && !isOtherSex ? run.name : undefined;
}

const sexByName = (name: Name) => sexByTitle(name) ?? GIVEN_NAMES.get(name.parts[0] ?? '');

const MAIDEN_NAME = /(?:\b[Nn][ée]e|(?:^|[.;,] )[Bb]orn) (\p{Lu}\p{Ll}+)(?: (\p{Lu}\p{Ll}+))?/u;

function maidenNames(text: string, { parts: [given] }: Name): Name[] {
  const [whole = '', first = '', second] = MAIDEN_NAME.exec(text) ?? [];
  const isTheirs = second ? first.toLowerCase() === given : /^n/i.test(whole);
  return isTheirs ? [parseName(`${given} ${second ?? first}`)] : [];
}

/** A word that an elder is called by, such as "Amma", and not one such as "Widower". */
const isFamiliar = (word: string) =>
  /parent$/.test(kinWord(word)?.kin ?? '') && !/(?:mother|father|parent)$/.test(word);

/** "**Odile:** his mother". */
function isAboutAnother({ label, topic }: CanonLine, { tokens }: Passage): boolean {
  const head = tokens.slice(0, 3).findIndex(({ word }) => kinWord(word));
  const isBare = head >= 0 && !/^(?:of|to|-|'s)$/.test(tokens[head + 1]?.word ?? '');
  const isField = !label || topic === 'role' || /relation|protagonist|family/i.test(label);
  return isBare && !isField && !tokens.slice(0, head).some(isGenitive);
}

/** In "Role: Her apprentice", "her" is somebody else. */
function isSomebodys({ topic }: CanonLine, { tokens, sentences }: Passage): boolean {
  const opening = tokens.slice(0, sentences[0]?.to);
  return (
    (topic === 'role' || topic === 'other') &&
    POSSESSIVES.has(opening[0]?.word ?? '') &&
    opening.slice(1, 4).some(({ word }) => personNoun(word)) &&
    !opening.some(isVerb)
  );
}

export function profileOf(character: Character, passageOf: (text: string) => Passage): Profile {
  const name = parseName(character.name);
  const profile: Profile = {
    femaleSigns: 0,
    age: undefined,
    roles: new Set(),
    epithets: [],
    petNames: [],
    fullerName: undefined,
  };
  const opening = character.lines.find(({ label }) => !label);
  let pronouns = 0;
  for (const line of character.lines) {
    const passage = passageOf(line.text);
    const { tokens } = passage;
    // An entry's "him" is mostly somebody else.
    for (const { word } of tokens.slice(Number(isSomebodys(line, passage))))
      if (word !== 'him') pronouns += signOf(PRONOUNS.get(word)?.sex);
    profile.age ??= ageIn(line, line === opening);
    if (line === opening) profile.fullerName = nameOpening(passage, name);
    profile.petNames.push(...maidenNames(line.text, name));
    if (line.topic === 'sex') {
      const female = /^(?:f|wom|girl|she)/i.test(line.text);
      profile.femaleSigns += female ? 100 : /^(?:m|boy|he)/i.test(line.text) ? -100 : 0;
    }
    // Under "Mother" or "Odile", the line is about somebody else.
    const isAnothers = line.topic !== 'role' && !!kinWord(line.label.toLowerCase());
    if (!SAYS_WHO.has(line.topic) || isAnothers || isAboutAnother(line, passage)) continue;
    if (
      kinWord(tokens[0]?.word ?? '') &&
      (/^[.;]$/.test(tokens[1]?.word ?? '') ||
        (tokens[1]?.word === ',' && isFamiliar(tokens[0]?.word ?? '')))
    ) {
      profile.petNames.push(parseName(tokens[0]?.text ?? ''));
    }
    // A title that the book has made up: "Archon of Tel".
    const title =
      line.topic === 'role' ? /^(\p{Lu}\p{Ll}+) of \p{Lu}/u.exec(line.text)?.[1] : undefined;
    if (title && !personNoun(title.toLowerCase())) profile.petNames.push(parseName(title));
    tokens.forEach(({ word }, at) => personNoun(word) && readNoun(passage, at, profile));
  }
  const titled = [name, ...character.aliases.map(parseName)].map(sexByTitle).find(Boolean);
  profile.femaleSigns =
    (Math.abs(profile.femaleSigns) > 50
      ? profile.femaleSigns
      : clamped(profile.femaleSigns, -4, 4)) +
    20 * signOf(titled) +
    4 * signOf(GIVEN_NAMES.get(name.parts[0] ?? '')) +
    clamped(1.5 * pronouns, -3, 3);
  return profile;
}

/** A form that is all name, and so can be taken apart; "Odile of the Marsh" cannot. */
function isPlainName(text: string): boolean {
  return /^(?:(?:\p{Lu}\S*|van|von|de|der|du|la|le)(?: |$))+$/u.test(text);
}

/** Files an entry's person under every name that canon gives them. */
export function enrolled(index: NameIndex, character: Character, profile: Profile): Bearer {
  const { femaleSigns, age } = profile;
  const bearer: Bearer = { name: character.name, inCanon: true, forms: [], femaleSigns, age };
  index.add(bearer, parseName(character.name));
  if (profile.fullerName) index.add(bearer, profile.fullerName);
  for (const alias of character.aliases) index.add(bearer, parseName(alias), !isPlainName(alias));
  for (const name of profile.petNames) index.add(bearer, name, true);
  return bearer;
}
