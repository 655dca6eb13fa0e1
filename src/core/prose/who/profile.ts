import type { CanonLine, Character } from '../../project/canon';
import { isGenitive, isVerb, phraseHeadedAt } from '../grammar/phrases';
import {
  GIVEN_NAMES,
  kinWord,
  personNoun,
  POSSESSIVES,
  PRONOUNS,
  type KinWord,
} from '../lexicon/lexicon';
import type { Passage } from '../reading';
import { sexByTitle, signOf } from './name-index';
import { nameRunsIn, parseName, type Name } from './names';

/** "`of` has `who` as this kin". An absent name is the person whose entry says so. */
export interface StatedTie extends KinWord {
  who?: Name;
  of?: Name;
}

/** What an entry of canon says that helps to recognise its person in the prose. */
export interface Profile {
  femaleSigns: number;
  age: number | undefined;
  /** The entry opens by saying so. */
  dead: boolean;
  /** Nouns for what they are: "doctor", "baronet". */
  roles: Set<string>;
  /** A word that stands alone as a sentence, as "Mum." does. */
  petNames: Name[];
  ties: StatedTie[];
}

const SAYS_WHO = new Set<CanonLine['topic']>(['role', 'relationship', 'other', 'age', 'physical']);
const SAYS_DEAD =
  /(?:^|[.;,(] ?)(?:dead|died|deceased|drowned|killed)\b|\blate (?:husband|wife|father|mother)/i;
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
  const kin = kinWord(word);
  const { from } = phraseHeadedAt(passage, head);
  const runs = nameRunsIn(passage);
  const runAt = (at: number) => runs.find((run) => run.from === at);
  const possessor = runs.find(
    (run) => run.from >= from && run.to < head && isGenitive(tokens[run.to]),
  );
  const ownedByPronoun = POSSESSIVES.has(tokens[from]?.word ?? '');
  const isDistant = tokens[head + 1]?.word === '-' || tokens[head - 1]?.word === '-';
  const named =
    runAt(head + 1) ??
    (/^[,:(]$|^is$/.test(tokens[head + 1]?.word ?? '') ? runAt(head + 2) : undefined);
  if (kin && named && !isGenitive(tokens[named.to])) {
    if (!isDistant)
      profile.ties.push({ ...kin, who: named.name, ...(possessor && { of: possessor.name }) });
    if (!possessor || !isPredicate(passage, head)) return;
  }
  if (!isPredicate(passage, head) || ownedByPronoun) return;
  const of =
    possessor ?? (/^(?:of|to)$/.test(tokens[head + 1]?.word ?? '') ? runAt(head + 2) : undefined);
  const isCounted = tokens[from]?.tag === 'NUM' || /^(?:no|an?)$/.test(tokens[from]?.word ?? '');
  if (kin && of && !isDistant && !isGenitive(tokens[of === possessor ? -1 : of.to])) {
    profile.ties.push({ ...kin, of: of.name });
  } else if (kin && isCounted) return;
  if (!kin) profile.roles.add(word);
  profile.femaleSigns += 3 * signOf(personNoun(word)?.sex);
}

/** "**Mother:** Odile" and "**Odile:** his mother". */
function labelledTie({ label }: CanonLine, passage: Passage): StatedTie | undefined {
  const byLabel = kinWord(label.toLowerCase());
  const [run] = nameRunsIn(passage);
  if (byLabel) return run && { ...byLabel, who: run.name };
  const head = passage.tokens.slice(0, 3).findIndex(({ word }) => kinWord(word));
  const kin = kinWord(passage.tokens[head]?.word ?? '');
  const bare =
    !/^(?:of|to|-|'s)$/.test(passage.tokens[head + 1]?.word ?? '') && !(run && run.to < head);
  return kin && bare && label ? { ...kin, who: parseName(label) } : undefined;
}

export function profileOf(character: Character, passageOf: (text: string) => Passage): Profile {
  const name = parseName(character.name);
  const profile: Profile = {
    femaleSigns: 0,
    age: undefined,
    dead: character.lines.some(({ topic, text }) => SAYS_WHO.has(topic) && SAYS_DEAD.test(text)),
    roles: new Set(),
    petNames: [],
    ties: [],
  };
  let pronouns = 0;
  for (const line of character.lines) {
    const passage = passageOf(line.text);
    const { tokens } = passage;
    for (const { word } of tokens) pronouns += signOf(PRONOUNS.get(word)?.sex);
    if (line.topic === 'age')
      profile.age ??= Number(/^\D{0,12}(\d{1,3})\b/.exec(line.text)?.[1]) || undefined;
    if (line.topic === 'sex') {
      const female = /^(?:f|wom|girl|she)/i.test(line.text);
      profile.femaleSigns += female ? 100 : /^(?:m|boy|he)/i.test(line.text) ? -100 : 0;
    }
    if (!SAYS_WHO.has(line.topic)) continue;
    const tie =
      line.topic === 'role' || /relation|protagonist/i.test(line.label)
        ? undefined
        : labelledTie(line, passage);
    if (tie) {
      profile.ties.push(tie);
      continue;
    }
    if (kinWord(tokens[0]?.word ?? '') && tokens[1]?.word === '.') {
      profile.petNames.push(parseName(tokens[0]?.text ?? ''));
    }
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
