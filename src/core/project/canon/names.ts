import { GIVEN_NAMES } from '../../prose/lexicon/lexicon';
import words from './heading-words.json';

/** Korean, Chinese and Japanese words need not stand apart. */
const anyOf = (pattern: string, eastern: string) =>
  new RegExp(`(?<![\\p{L}'’])(?:${pattern})(?!\\p{L})|${eastern}`, 'iu');
const exactly = (pattern: string) => new RegExp(`^(?:${pattern})$`, 'iu');

const GROUP = anyOf(words.group, words.groupEastern);
const NOT_PERSON = anyOf(words.notPerson, words.notPersonEastern);
const ROLE = exactly(words.role);
const PARTICLE = exactly(words.particle);
const FAMILIAR = new RegExp(`^(${words.familiar})[.,;]`);
/** "Appa, her father, is…": a family's own word for somebody, in any language. */
const FAMILY_NAME =
  /^(\p{Lu}\p{Ll}+), (?:her|his|my|\p{Lu}\p{L}+['’]s) (?:\p{Ll}+ )?\p{Ll}+, (?:is|was|died)\b/u;
const NICKNAME = /(?<!\p{L})["“'‘](\p{L}[^"“”()]{0,30}?),?["”'’](?!\p{L})/gu;
/** A bracket, with any inside it. One that is never closed runs to the end. */
const BRACKETED = /[(（[{]((?:[^()（）[\]{}]|\([^()]*\))*)(?:[)）\]}]|$)/g;
/** What is left of "aka 'Izzy' or 'Iz';" once the names are taken out. */
const LEFT_OVER = /^(?:[\s,;]|(?:a\.?k\.?a\.?|called|known as|or)(?=\s\s|\s?$))+|[\s,;]+$/g;
const AFTER_NAME =
  /\s+(?:[—–|·=]|--?)\s+|—|[:：;]\s*|,\s+(?!Jr|Sr)|(?<=\p{L}{2} \p{Lu}\p{Ll}{2,})(?:\.\s+(?=An? |The )|\s+(?=n[ée]e |[1-9]\d$))/u;
const OTHER_NAME = /\s*(?:\/|→|->)\s*|\s+a\.?k\.?a\.?\s+/i;
/** A cast list in the order of an index: "QUILL, Ada". */
const SURNAME_FIRST =
  /^(\p{Lu}[\p{L}'’-]+), (\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?)(?=\s*(?:$|[,:—–-]))/u;

const NICKNAME_ASIDE =
  /^(?:(?:a\.?k\.?a\.?|called|known as|or|later|formerly) )?((?!The )\p{Lu}\p{Ll}+(?:\.? \p{Lu}\p{Ll}+)?)(?:$|[,;]\s*)/u;
const STATUS = new RegExp(`^(?:${words.status})$`, 'i');

export interface DecoratedName {
  name: string;
  aliases: string[];
  /** What the heading says besides the name, as typed: an age, a role, a relation. */
  asides: string[];
}

const TITLES = new RegExp(`^(?:(?:${words.title})\\.? )+(?=\\S)`);

/** Without ranks and middle initials. "Mr" and "Mrs" stay, since they tell a couple apart. */
export function withoutTitles(name: string): string {
  return name.replace(TITLES, '').replace(/(?<=\p{Ll}) \p{Lu}\.(?= )/gu, '');
}

function inOrdinaryCase(name: string): string {
  if (name.length < 3 || name !== name.toUpperCase()) return name;
  return name.replace(/(?<=\p{L})\p{Lu}|(?<=['’])S\b/gu, (letter) => letter.toLowerCase());
}

export const opensWithGivenName = (name: string) =>
  GIVEN_NAMES.has(name.toLowerCase().replace(/ .*/, ''));

/** "Quill, Ada" is Ada Quill, but "Ada, Cook" is Ada. */
function inSpokenOrder(typed: string, surname: string, given: string): string {
  return opensWithGivenName(given) && !opensWithGivenName(surname) && !isHeadingWord(surname)
    ? `${given} ${inOrdinaryCase(surname)}`
    : typed;
}

/** Takes apart a heading such as `2. Pilot: ISAVETH "Izzy" DRUMM (late 40s) – The Sceptic`. */
export function undecorated(title: string): DecoratedName {
  const aliases: string[] = [];
  const asides: string[] = [];
  const bare = title
    .replace(/(?<=[\p{L})"”])\s[^\p{L}\p{N}]*$/u, '')
    .replace(/^[^\p{L}\p{N}"“]*(?:\d+(?:\.\d+)*[.)]?\s+|[IVX]+\.\s+(?=\S{3}))?/u, '')
    .replace(NICKNAME, (whole, nickname: string, at: number, all: string) => {
      if (whole.length === all.length || (at === 0 && !/\s\p{Lu}/u.test(all))) return nickname;
      aliases.push(inOrdinaryCase(nickname));
      return '';
    })
    .replace(BRACKETED, (_, inside: string) => {
      const aside = inside.replace(LEFT_OVER, '');
      const nickname = NICKNAME_ASIDE.exec(aside)?.[1];
      if (nickname && !isHeadingWord(nickname) && !STATUS.test(nickname))
        aliases.push(inOrdinaryCase(nickname));
      const rest = aliases.includes(inOrdinaryCase(nickname ?? ''))
        ? aside.replace(NICKNAME_ASIDE, '')
        : aside;
      // "(52, miller)" is an age and a role.
      asides.push(...rest.split(/(?<=^\d{1,3})[,;]\s*|[,;]\s*(?=\d{1,3}$)/));
      return '';
    })
    .replace(SURNAME_FIRST, inSpokenOrder);
  const parts = bare
    .split(AFTER_NAME)
    .map((part) => part.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
  const [first = '', second] = parts;
  const isLabel =
    ROLE.test(first) ||
    /\s\d+$/.test(first) ||
    (/^The /i.test(first) && !/^The /i.test(second ?? ''));
  const labelFirst =
    second !== undefined &&
    looksLikeName(second) &&
    (isLabel ||
      (/^[^:：]{1,24}[:：]/.test(bare) && !/^the /i.test(second) && !first.includes(' ')));
  const [name = '', ...otherNames] = (labelFirst ? second : first).split(OTHER_NAME);
  asides.push(...parts.filter((_, index) => index !== (labelFirst ? 1 : 0)));
  return {
    name: inOrdinaryCase(name),
    aliases: [...aliases, ...otherNames.map(inOrdinaryCase)],
    asides: asides.filter(Boolean),
  };
}

export function isGroupHeading(title: string): boolean {
  return GROUP.test(title) && !/relationship|dynamic|template|note|arc\b/i.test(title);
}

/** Whether it is a word that heads notes about people, rather than the name of one. */
export function isHeadingWord(name: string): boolean {
  // "Mara Key" and "Tom Story" are people: one such word must be all, or the last of a phrase of them.
  const parts = name
    .split(/[\s/&]+/)
    .filter((part) => !/^(and|of|the|in|to|for|with|a)$/i.test(part));
  const generic = parts.filter((part) => GROUP.test(part) || NOT_PERSON.test(part));
  const isRanked = /^(?:Major|General) \p{Lu}/u.test(name) && generic.length === 1;
  const isSurname =
    parts.length === 2 &&
    /^(Key|Story|Webb?|Book|Powers|Main|Minor|Major|Tree)$/.test(parts[1] ?? '') &&
    generic.length === 1;
  return ROLE.test(name) || (!isRanked && !isSurname && generic.length > 0);
}

export function looksLikeName(name: string): boolean {
  const parts = name.split(' ');
  const isNamePart = (part: string) =>
    /^(?:\p{Ll}{1,2}['’-])?[\p{Lu}\p{Lo}]/u.test(part) ||
    PARTICLE.test(part) ||
    /^(and|&)$/.test(part);
  return (
    parts.length <= 5 && parts.every(isNamePart) && !/[?!]$/.test(name) && !isHeadingWord(name)
  );
}

/** What a list of names says of their use: "formerly Captain Ash", "Kitty at home". */
const USAGE =
  /^(?:formerly|later|then|also|usually|always) | (?:at|to|in|on|for|by|among|with) .*/g;

/** The names in a field such as `Also called: the Count, Art; Lord Ash, after his father's death`. */
export function aliasesListedIn(text: string): string[] {
  return text
    .replace(/\([^()]*\)/g, '')
    .split(/[,;/·]| or /)
    .map((piece) =>
      (/["“]([^"”]+)["”]/.exec(piece)?.[1] ?? piece)
        .trim()
        .replace(USAGE, '')
        .replace(/(?<!\b\p{L}{1,3})\.$/u, ''),
    )
    .filter(
      (alias) =>
        /^(?:(?:the|friend|old|young|little) )?\p{Lu}/u.test(alias) && alias.split(' ').length <= 4,
    )
    .filter((alias) => !/^none\b|^(?:\p{L}\.){2,}$/iu.test(alias));
}

const ONE_ALIAS = String.raw`["“'‘]?(?:the )?(?:(?:Mrs?|Ms|Dr|St)\. )?\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)?,?["”'’]?`;
const ALIAS = String.raw`(${ONE_ALIAS}(?:(?:,| or| ·) ${ONE_ALIAS})*)(?![\p{L}'’])`;
const OPENING = String.raw`(?:^[^\p{L}"“'‘]*|[;.?:] )`;
const ALIAS_TOLD = [
  String.raw`(?:${OPENING}|, |\b(?:[Ss]?[Hh]e is|always|usually|also) )(?:[Cc]alled|[Nn]icknamed|[Dd]ubbed|[Ff]amiliarly,?|[Pp]rivately|[Aa]lias|[Aa]\.?[Kk]\.?[Aa]\.?|[Nn]icknames?|[Dd]iminutives?):? ${ALIAS}`,
  String.raw`(?<!(?:[Nn]ever|[Nn]ot) )\b(?:[Kk]nown (?:\w+ ){0,3}as|[Gg]o(?:es|ne) by|knows? (?:him|her) as|(?:stage|pen|code) name) ${ALIAS}`,
  String.raw`(?<!(?:never|not|[Nn]obody|[Nn]o one) )\bcalls? (?:him|her|me) ${ALIAS}`,
  String.raw`${OPENING}(?=["“'‘])${ALIAS}(?: (?:to|in|at|for short)\b|\.?$|\. )`,
  String.raw`${OPENING}(?:Always|Usually|Just|Plain) (\p{Lu}\p{Ll}+)(?=[.,;]| to )`,
  String.raw`${OPENING}(\p{Lu}\p{Ll}+) for short\b`,
].map((pattern) => new RegExp(pattern, 'gu'));

/** The names that an entry's own prose gives: "Nan. Mum's mother…", "known as Tam". */
export function aliasesToldIn(text: string, opensEntry: boolean): string[] {
  const told = ALIAS_TOLD.flatMap((pattern) =>
    [...text.matchAll(pattern)].flatMap(([, names = '']) =>
      aliasesListedIn(names.replace(/^['‘]|['’]$/g, '')).map(inOrdinaryCase),
    ),
  );
  const familiar = opensEntry ? (FAMILIAR.exec(text) ?? FAMILY_NAME.exec(text))?.[1] : undefined;
  return [...(familiar ? [familiar] : []), ...told];
}
