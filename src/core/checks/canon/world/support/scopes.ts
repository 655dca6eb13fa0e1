import type { Character } from '../../../../project/canon';
import type { Project } from '../../../../project/project';
import {
  kinWord,
  mentionsIn,
  nounPhraseAt,
  personOf,
  positionsOf,
  readingOfText,
  sentenceOf,
  textOf,
} from '../../../../prose';
import { cue } from '../../../../prose/claims/conduct/cues';
import type { Ban } from '../../../../prose/claims/conduct/statements';
import { type Notion, notionAt } from '../../../../prose/claims/conduct/facts';
import {
  isCapitalised,
  isTagged,
  isWord,
  personAt,
  singular,
  skipping,
  wordAt,
} from '../../../../prose/claims/world/tokens';
import type { Reading, TokenRange } from '../../../../prose/reading';
import { folded } from '../../../../text/wording';
import { type Note, notesOf } from './notes';
import { thingAt, thingNamedAt, thingOfEntry } from './references';
import { type Thing, thingsOf } from './things';

/** Whom or what a prohibition binds. */
export type Scope =
  /** `word` is what canon calls them all, if it does not name them: "women". */
  | { kind: 'people'; names: readonly string[]; word?: string }
  | { kind: 'noun'; notion: Notion; word: string }
  | { kind: 'thing'; thing: Thing }
  | { kind: 'place'; name: string }
  /** The village or island where the story is set, from which a scene may be away. */
  | { kind: 'setting'; noun: string | undefined }
  | { kind: 'world' };

const WORLD: Scope = { kind: 'world' };
const HEREABOUTS: Scope = { kind: 'setting', noun: undefined };
/** The noun is kept for somewhere that people come and go from, as they do from an island. */
function settingAt(reading: Reading, at: number): Scope {
  return {
    kind: 'setting',
    noun: cue.islands.has(reading.tokens[at]) ? wordAt(reading, at) : undefined,
  };
}

const SEXES: Readonly<Record<string, string>> = {
  woman: 'female',
  women: 'female',
  lady: 'female',
  ladies: 'female',
  man: 'male',
  men: 'male',
};

/** The cast whom canon calls by a noun: each "vampire", each "woman". */
function membersOf(project: Project, reading: Reading, noun: number): string[] {
  const kind = singular(wordAt(reading, noun));
  const sex = SEXES[wordAt(reading, noun)];
  const isOfSex = (character: Character) => personOf(project, character).sex === sex;
  if (sex) return project.canon.characters.filter(isOfSex).map(({ name }) => name);
  const callsThem = ({ reading: own, line }: Note) =>
    (line.topic === 'role' || /^$|type|species|race|kind/i.test(line.label)) &&
    positionsOf(own, [kind]).some((at) => {
      const before = skipping(at - 1, -1, (on) => isTagged(own, on, 'ADJ', 'ADV', 'DET'));
      const isTheirs = before < 0 || isWord(own, before, ';', 'be');
      return (
        isTheirs && isTagged(own, at, 'NOUN', 'PROPN') && !isTagged(own, at + 1, 'NOUN', 'PART')
      );
    });
  const notes = notesOf(project).filter((note) => note.home === 'character' && callsThem(note));
  return [...new Set(notes.flatMap(({ entry }) => entry?.name ?? []))];
}

/** "The Hall" is short for the one place of canon's that has the word in its name. */
function placeCalled(project: Project, reading: Reading, words: TokenRange): Thing | undefined {
  const short = textOf(reading, words);
  const places = thingsOf(project).filter(
    ({ kind, name }) => kind === 'place' && name.endsWith(` ${short}`),
  );
  return places.length === 1 && isCapitalised(reading, words.from) ? places[0] : undefined;
}

/** A place that canon names only as its setting is the whole world of the book. */
function placeScope(
  project: Project,
  reading: Reading,
  where: NonNullable<Ban['where']>,
): Scope | undefined {
  const thing = thingAt(project, reading, where.to - 1) ?? placeCalled(project, reading, where);
  if (thing) return { kind: 'thing', thing };
  // "Gull Island has one road. There is no signal on the island."
  const noun = wordAt(reading, where.to - 1);
  const earlier = positionsOf(reading, [noun]).find(
    (at) => at < where.from && isCapitalised(reading, at),
  );
  if (earlier !== undefined && isCapitalised(reading, earlier - 1)) {
    return { kind: 'place', name: textOf(reading, { from: earlier - 1, to: earlier + 1 }) };
  }
  const name = textOf(reading, where);
  if (cue.times.has(reading.tokens[where.from])) return undefined;
  const [opening] = project.canon.world.lines;
  const isSetting = project.canon.world.lines.some(
    (line) =>
      (line.topic === 'setting' || (line === opening && isCapitalised(reading, where.from))) &&
      folded(line.text).includes(folded(name)),
  );
  const head = reading.tokens[where.to - 1];
  if (cue.wideRegions.has(head)) return WORLD;
  return isSetting || (cue.towns.has(head) && !isCapitalised(reading, where.from))
    ? settingAt(reading, where.to - 1)
    : { kind: 'place', name };
}

/** In a line of the world's rules, "he" is whoever the line last named; so is ", her husband,". */
function lastNamed(reading: Reading, pronoun: number) {
  const isApposed =
    isWord(reading, pronoun + 1, ',') && kinWord(wordAt(reading, pronoun)) !== undefined;
  if (!isApposed && !isWord(reading, pronoun, 'he', 'she')) return undefined;
  const named = mentionsIn(reading, { from: 0, to: pronoun }).map(({ head }) =>
    personAt(reading, head),
  );
  return named.findLast((person) => person?.inCanon);
}

/** In "Ghosts keep their habits. They cannot speak", "they" are what the line opens with. */
function antecedentOf(reading: Reading, who: Ban['who']): Ban['who'] {
  if (typeof who !== 'number' || wordAt(reading, who) !== 'they') return who;
  const head = sentenceOf(reading, who).from === who ? nounPhraseAt(reading, 0)?.head : undefined;
  return head !== undefined && head < who && wordAt(reading, head).endsWith('s') ? head : who;
}

/** Under the heading "The mist", a line's opening "It" is the mist. */
function scopeOfHeading(project: Project, note: Note | undefined): Scope | undefined {
  const word = note?.line.headings.at(-1) ?? '';
  if (note?.home !== 'world' || wordAt(note.reading, 0) !== 'it' || !/^The \p{L}+$/u.test(word))
    return undefined;
  return { kind: 'noun', notion: notionAt(readingOfText(project, word), 1), word };
}

export function scopeOf(
  project: Project,
  reading: Reading,
  ban: Ban,
  note?: Note,
): Scope | undefined {
  const { where, kind } = ban;
  const who = note?.home === 'world' ? antecedentOf(reading, ban.who) : ban.who;
  if (where) return placeScope(project, reading, where);
  const local = cue.towns.firstIn(reading, { from: 0, to: reading.tokens.length });
  if (who === 'anyone') return note?.home === 'premise' ? undefined : WORLD;
  if (who === 'entry' || isWord(reading, who, 'it')) {
    if (note?.home === 'character') {
      return kind === 'act' && note.entry
        ? { kind: 'people', names: [note.entry.name] }
        : undefined;
    }
    const thing = thingOfEntry(project, note?.entry);
    // "There is no bridge" is said of the setting, and "there are no firearms" of the world.
    const isFixture = cue.fixtures.firstIn(reading, ban.statement) !== undefined;
    if (kind === 'act') return who === 'entry' ? undefined : scopeOfHeading(project, note);
    return thing
      ? { kind: 'thing', thing }
      : local
        ? settingAt(reading, local.from)
        : isFixture
          ? HEREABOUTS
          : WORLD;
  }
  const thing = thingNamedAt(project, reading, who);
  const person = thing
    ? undefined
    : personAt(reading, who)?.inCanon
      ? personAt(reading, who)
      : lastNamed(reading, who);
  if (person?.inCanon) {
    const names = ban.people.includes(person.name) ? ban.people : [person.name];
    return kind === 'act' ? { kind: 'people', names } : undefined;
  }
  if (kind === 'presence') {
    const owner = thing ?? thingAt(project, reading, who);
    if (!owner && cue.towns.has(reading.tokens[who]) && note?.home === 'world')
      return settingAt(reading, who);
    return owner
      ? { kind: 'thing', thing: owner }
      : isTagged(reading, who, 'PROPN') || cue.wideRegions.has(reading.tokens[who])
        ? placeScope(project, reading, { from: who, to: who + 1 })
        : undefined;
  }
  if (!isTagged(reading, who, 'NOUN', 'PROPN', 'ADJ') || (thing && note)) return undefined;
  const names = isWord(reading, 0, 'the') && !note ? [] : membersOf(project, reading, who);
  const word = textOf(reading, nounPhraseAt(reading, who) ?? { from: who, to: who + 1 }).replace(
    /^no /i,
    'a ',
  );
  if (names.length > 0) return { kind: 'people', names, ...(note && { word }) };
  // "The door cannot be opened" is one door among many.
  const isOneOfMany = note && cue.commonplace.has(reading.tokens[who]);
  // What a thing has none of is a matter of presence, not of what it does.
  const isLack =
    note &&
    (isWord(reading, who + 1, 'have') ||
      /\bhas no\b/.test(textOf(reading, ban.statement)) ||
      /^(?:have|own|keep|use) /.test(ban.act.label));
  return isOneOfMany || isLack ? undefined : { kind: 'noun', notion: notionAt(reading, who), word };
}
