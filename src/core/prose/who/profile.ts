import type { CanonLine, Character } from '../../project/canon';
import { NUMBER_PATTERN, numberFrom } from '../../text/numbers';
import { isGenitive, isVerb, phraseHeadedAt } from '../grammar/phrases';
import { GIVEN_NAMES, kinWord, personNoun, POSSESSIVES, PRONOUNS } from '../lexicon/lexicon';
import type { Passage } from '../reading';
import { type Bearer, type NameIndex, sexByTitle, signOf } from './name-index';
import { nameRunsIn, parseName, type Name } from './names';

/** What an entry of canon says that helps to recognise its person in the prose. */
export interface Profile {
  femaleSigns: number;
  age: number | undefined;
  /** Nouns for what they are: "doctor", "baronet". */
  roles: Set<string>;
  /** A word that stands alone as a sentence, as "Mum." does. */
  petNames: Name[];
}

const SAYS_WHO = new Set<CanonLine['topic']>(['role', 'relationship', 'other', 'age', 'physical']);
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
  if (!kinWord(word)) profile.roles.add(word);
  else {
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

/** "Our narrator, sixty-four, and…" */
function ageOpening(text: string): number | undefined {
  return numberFrom(AGE.exec(text.slice(0, 60))?.[1] ?? '');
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

export function profileOf(character: Character, passageOf: (text: string) => Passage): Profile {
  const name = parseName(character.name);
  const profile: Profile = {
    femaleSigns: 0,
    age: undefined,
    roles: new Set(),
    petNames: [],
  };
  let pronouns = 0;
  for (const line of character.lines) {
    const passage = passageOf(line.text);
    const { tokens } = passage;
    // An entry's "him" is mostly somebody else.
    for (const { word } of tokens) if (word !== 'him') pronouns += signOf(PRONOUNS.get(word)?.sex);
    if (line.topic === 'age')
      profile.age ??= Number(/^\D{0,12}(\d{1,3})\b/.exec(line.text)?.[1]) || undefined;
    if (line.topic === 'sex') {
      const female = /^(?:f|wom|girl|she)/i.test(line.text);
      profile.femaleSigns += female ? 100 : /^(?:m|boy|he)/i.test(line.text) ? -100 : 0;
    }
    if (line === character.lines[0] && !line.label) profile.age ??= ageOpening(line.text);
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
      : Math.max(-4, Math.min(4, profile.femaleSigns))) +
    20 * signOf(titled) +
    4 * signOf(GIVEN_NAMES.get(name.parts[0] ?? '')) +
    Math.max(-3, Math.min(3, 1.5 * pronouns));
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
  for (const alias of character.aliases) index.add(bearer, parseName(alias), !isPlainName(alias));
  for (const name of profile.petNames) index.add(bearer, name, true);
  return bearer;
}
