import { deathOf } from '../../cast';
import type { Character, Entry } from '../../project/canon';
import { characterNamed } from '../../project/lookup';
import type { Project } from '../../project/project';
import {
  type Mention,
  type Person,
  personOf,
  type Reading,
  readingOfText,
  type TokenRange,
} from '../../prose';
import { groupedBy } from '../../text/grouping';
import { memoised } from '../../text/memo';
import { escapedForPattern, folded } from '../../text/wording';
import { perText } from './per-text';

export interface Named extends TokenRange {
  /** Canon's name for them. */
  name: string;
  /** The words that name them here. */
  typed: string;
  possessive: boolean;
  sex: 'female' | 'male' | undefined;
}

/** Of those who share a name, an outline means one who is alive in the story. */
function meantBy(project: Project, { form, links }: Mention, typed: string): Person | undefined {
  const isAlias = form === 'description' && /\p{Lu}/u.test(typed.slice(1));
  if (form !== 'name' && !isAlias) return undefined;
  return (
    livingCalled(project, typed) ?? links.map(({ person }) => person).find(({ inCanon }) => inCanon)
  );
}

const livingCalled = perText((project, word): Person | undefined => {
  const [only, another] = project.canon.characters.filter(
    (character) =>
      character.name.split(' ').includes(word) && !deathOf(project, character)?.beforeStory,
  );
  return only && !another ? personOf(project, only) : undefined;
});

/** With no prose to learn from, a surname that opens a sentence can be taken for a common word. */
function openingNames(project: Project, { sentences, tokens, mentions }: Reading): Named[] {
  const taken = new Set(mentions.flatMap(({ from, form }) => (form === 'name' ? from : [])));
  return sentences.flatMap(({ from }) => {
    const { text: typed = '', tag } = tokens[from] ?? {};
    const isCommand = ['DET', 'PRON'].includes(tokens[from + 1]?.tag ?? '');
    const mayBeName = ['NOUN', 'VERB', 'ADJ'].includes(tag ?? '') && !isCommand;
    const person = mayBeName && !taken.has(from) ? livingCalled(project, typed) : undefined;
    const possessive = tokens[from + 1]?.word === "'s";
    return person
      ? { name: person.name, sex: person.sex, typed, possessive, from, to: from + 1 }
      : [];
  });
}

/** The members of the cast whom a line names, in order. */
export const peopleIn = perText((project, text): readonly Named[] => {
  const reading = readingOfText(project, text);
  const { mentions, tokens } = reading;
  const named = mentions.flatMap((mention) => {
    const { from, to, possessive } = mention;
    const typed = text.slice(tokens[from]?.start, tokens[to - 1]?.end).replace(/['’]s?$/, '');
    const person = meantBy(project, mention, typed);
    return person ? { name: person.name, sex: person.sex, typed, possessive, from, to } : [];
  });
  return [...named, ...openingNames(project, reading)].sort((a, b) => a.from - b.from);
});

/** "Marit, Tobias (briefly) and the pilot": canon's name for each, or else the name as typed. */
export function namesListed(project: Project, list: string): string[] {
  const typed = list.replace(/\(.*?\)/g, '').split(/[,;&/]| and /);
  const names = typed.map((name) => name.trim().replace(/\.$/, '')).filter(Boolean);
  return [...new Set(names.map((name) => canonName(project, name)))];
}

export const characterOf = perText((project, name): Character | undefined => {
  const { characters } = project.canon;
  const isWhole = ({ typed }: Named) => folded(typed) === folded(name);
  return (
    characterNamed(characters, name) ??
    characterNamed(characters, peopleIn(project, name).find(isWhole)?.name)
  );
});

export const canonName = (project: Project, name: string) =>
  characterOf(project, name)?.name ?? name;

export function protagonistOf({ canon }: Project): Character | undefined {
  return canon.characters.find(({ rank }) => rank === 'protagonist') ?? canon.characters[0];
}

/** What the outline most often calls each person, so that the sheets call them the same. */
export const familiarNames = memoised((project: Project): ((name: string) => string) => {
  const parts = [
    ...(project.outline?.acts ?? []),
    ...(project.outline?.chapters ?? []).flatMap((chapter) => [chapter, ...chapter.scenes]),
  ];
  const texts = [
    ...parts.flatMap(({ events, fields }) => [...events, ...fields]).map(({ text }) => text),
    ...project.diaryPlan.map(({ summary }) => summary),
    ...project.canon.timeline.anchors.map(({ event }) => event.text),
  ];
  const uses = groupedBy(
    texts.flatMap((text) => peopleIn(project, text)),
    ({ name }) => name,
  );
  const usual = new Map(
    [...uses].map(([name, named]) => {
      const forms = [...groupedBy(named, ({ typed }) => typed.replace(/^The /, 'the '))];
      return [name, forms.sort((a, b) => b[1].length - a[1].length)[0]?.[0]];
    }),
  );
  return (name) => usual.get(name) ?? name;
});

const patternFor = memoised((entry: Entry) => {
  const names = [entry.name, ...entry.aliases].flatMap((name) => {
    const bare = folded(name).replace(/^(the|an?) /, '');
    // "Marit's compass" is also just "the compass".
    return [bare, bare.replace(/^.*'s /, '')].map(escapedForPattern);
  });
  return new RegExp(`(?<![\\p{L}'])(?:${names.join('|')})s?(?!\\p{L})`, 'u');
});

/** The glossary's entries that a line names, each with the folded words that come before it. */
export function entriesIn(entries: readonly Entry[], text: string) {
  const plain = folded(text);
  return entries
    .flatMap((entry) => {
      const at = plain.search(patternFor(entry));
      return at < 0 ? [] : { entry, before: plain.slice(0, at) };
    })
    .sort((a, b) => a.before.length - b.before.length);
}

const AT_A_PLACE =
  /\b(in|at|on|inside|into|over|aboard|outside|visits?|reach(es)?|enters?|leaves?|searches) (the )?$/;

/** The places where a line says that something happens, not those merely spoken of. */
export function placesIn(project: Project, text: string): Entry[] {
  const told = text.replace(/\b(that|how|why)\b.*/, '');
  return entriesIn(project.canon.world.places, told)
    .filter(({ before }) => AT_A_PLACE.test(before))
    .map(({ entry }) => entry);
}
