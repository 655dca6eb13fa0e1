import type { Project } from '../project/project';
import { quotationAt, rosterOf } from '../prose';
import { isRealPlace } from '../prose/claims/world/gazetteer';
import { isVerb } from '../prose/grammar/phrases';
import { isCommonWord, isEnglishWord, isRealName } from '../prose/lexicon/dictionary';
import { GIVEN_NAMES } from '../prose/lexicon/lexicon';
import lexicon from '../prose/lexicon/words.json';
import { sumOf } from '../text/grouping';
import type { EntryKind } from './choices';
import type { Use } from './spellings';
import words from './words.json';

const setOf = (list: string) => new Set(list.split(' '));
const NOT_NAMES = new Set([...lexicon.notNames, 'april', 'may', 'june', 'august']);
const PLACE_WORDS = new Set([...lexicon.placeWords, ...setOf(words.placeWords)]);
const WITHIN = setOf(words.within);
const GOING = setOf(words.going);
const REACHING = setOf(words.reaching);
const OF_A_PLACE = setOf(words.ofAPlace);
const BODIES = setOf(words.bodies);
const CONTINENTS = setOf(words.continents);
const OF_A_PEOPLE = /(?:an|ese|ish|ic|ist|ite|ch|sh|man|men|er|i|ew|k|v|on|ane)s?$/;
const FEWEST_USES_OF_TERM = 3;

const before = ({ reading, from }: Use, back = 1) => reading.tokens[from - back];
const hasArticle = (use: Use) => before(use)?.tag === 'DET' && before(use)?.word !== 'that';
const isFree = ({ caseIsForced, from, to }: Use) => !caseIsForced || to > from + 1;
const shareOf = (uses: readonly Use[], test: (use: Use) => boolean) =>
  uses.filter(test).length / uses.length;

/** "In Ketterby", "rode to Ketterby", "the streets of Ketterby"; but not "looked at Odile". */
function standsAsPlace(use: Use): boolean {
  const skip = before(use)?.word === 'the' ? 1 : 0;
  const [joint, lead] = [before(use, 1 + skip), before(use, 2 + skip)];
  const next = use.reading.tokens[use.to];
  if (!joint || next?.word === "'s" || next?.tag === 'NOUN') return false;
  if (joint.word === 'at')
    return (
      (lead?.tag !== 'VERB' && lead?.tag !== 'ADV') ||
      /^(?:arrive|live|stay|stop|land)$/.test(lead.lemma)
    );
  if (WITHIN.has(joint.word) || REACHING.has(joint.lemma)) return true;
  if (joint.word === 'of') return OF_A_PLACE.has(lead?.word ?? '');
  return (
    /^(?:to|from|for)$/.test(joint.word) &&
    [lead, before(use, 3 + skip)].some((token) => GOING.has(token?.lemma ?? ''))
  );
}

const acts = (use: Use) =>
  !hasArticle(use) && before(use)?.tag !== 'ADP' && isVerb(use.reading.tokens[use.to]);

/** A word in small letters is worth listing if the writer made it up, or writes it in two ways. */
function isListedWord(uses: readonly Use[]): boolean {
  const isBroken = ({ reading: { tokens }, from, to }: Use) =>
    tokens[to]?.word === '-' || tokens[from - 1]?.word === '-';
  const isNoun = ({ reading, to }: Use) => reading.tokens[to - 1]?.tag === 'NOUN';
  const isCoined = ({ text }: Use) =>
    !text.split('-').every((word) => word.length < 4 || isEnglishWord(word));
  const isNarratedNoun = (use: Use) =>
    isNoun(use) &&
    !quotationAt(use.reading, use.from) &&
    (hasArticle(use) ||
      before(use)?.tag === 'NUM' ||
      /^(?:of|with|his|her|my)$/.test(before(use)?.word ?? ''));
  return (
    uses.length >= FEWEST_USES_OF_TERM &&
    uses.some(isCoined) &&
    shareOf(uses, isNarratedNoun) > 0.1 &&
    shareOf(uses, isBroken) < 0.5
  );
}

/** "Italians", "Presbyterian" and "June" are English, and nothing of this book's. */
function isOfTheLanguage(parts: readonly string[], uses: readonly Use[]): boolean {
  const isPlain = (part: string) => {
    const stem = part.replace(/s$/, '').replace(/(?:wo)?m[ae]n$/, '');
    if (NOT_NAMES.has(part) || NOT_NAMES.has(stem) || part.length < 2) return true;
    const describes = (use: Use) =>
      hasArticle(use) ||
      use.reading.tokens[use.to]?.tag === 'NOUN' ||
      before(use)?.lemma === 'be' ||
      part.endsWith('s');
    const isKnown = isRealName(part) || isRealName(part.replace(/s$/, ''));
    return (
      isKnown && !GIVEN_NAMES.has(part) && OF_A_PEOPLE.test(part) && shareOf(uses, describes) >= 0.4
    );
  };
  return parts.every(isPlain);
}

/** What the uses of a name show of it. */
function signsOf(project: Project, named: readonly Use[], parts: readonly string[]) {
  const { usages } = rosterOf(project);
  const keys = new Set(named.map(({ name }) => name?.key ?? ''));
  return {
    /** Uses that only a person could have. */
    personal: sumOf(keys, (key) => usages.get(key)?.sureSigns ?? 0),
    free: named.filter(isFree).length,
    placed: shareOf(named, standsAsPlace),
    articled: shareOf(named, hasArticle),
    isGiven: GIVEN_NAMES.has(parts[0] ?? ''),
    isEveryday: parts.every((part) => isEnglishWord(part) && !GIVEN_NAMES.has(part)),
  };
}

/** What the prose alone says of a name; undefined if it is not worth listing. */
export function kindByUse(
  project: Project,
  uses: readonly Use[],
  isInRoster: boolean,
): EntryKind | undefined {
  const named = uses.filter(({ name }) => name);
  const [use] = named;
  if (!use?.name || named.length * 4 < uses.length) return isListedWord(uses) ? 'term' : undefined;
  const { parts } = use.name;
  const [first = '', last = first] = [parts[0], parts.at(-1)];
  const { personal, free, placed, articled, isGiven, isEveryday } = signsOf(project, named, parts);
  const isTitled = named.some(({ name }) => name?.titles.length) && !PLACE_WORDS.has(last);
  if (isInRoster && (isTitled || personal >= Math.max(2, named.length / 12))) return 'person';
  const isReal = isRealPlace(use.text) || CONTINENTS.has(parts.join());
  if (isReal && !isGiven && (placed > 0 || !isCommonWord(first))) return 'place';
  if (isOfTheLanguage(parts, named) || (free === 0 && (personal === 0 || isEveryday)))
    return undefined;
  const isOneWord = parts.length === 1;
  if (!isOneWord && BODIES.has(last)) return named.length > 1 ? 'term' : 'name';
  if (!isOneWord && (PLACE_WORDS.has(first) || PLACE_WORDS.has(last)) && !(isGiven && personal > 0))
    return 'place';
  // An everyday word is a name only by habit: "the Reach".
  const isHabit = isOneWord
    ? free >= FEWEST_USES_OF_TERM && (articled >= 0.5 || isInRoster)
    : free > 1;
  if ((isEveryday || (isOneWord && isCommonWord(first))) && personal === 0 && !isHabit)
    return undefined;
  if (placed >= (isGiven || isEveryday ? 0.5 : 0.25) && personal < 2) return 'place';
  if (articled > 0.3) return named.length > 1 ? 'term' : 'name';
  const isFullName = !isOneWord && !parts.some(isCommonWord);
  const isActive = isInRoster && !isEveryday && shareOf(named, acts) >= 0.25;
  return isGiven || personal > 0 || isFullName || isActive ? 'person' : 'name';
}

const JOINTS = /^(?:of|of the|'s|')$/;

/** "Lake of Shining Waters" and "Lovers' Lane" are read as two names each, and listed as one. */
export function joined(one: Use, next: Use | undefined): Use | undefined {
  const { reading, name } = one;
  if (!name || !next?.name || next.reading !== reading || next.from - one.to > 2) return undefined;
  const joint = reading.tokens
    .slice(one.to, next.from)
    .map(({ word }) => word)
    .join(' ');
  if (
    !JOINTS.test(joint) ||
    name.titles.length + next.name.titles.length > 0 ||
    (one.caseIsForced && one.to === one.from + 1 && joint.startsWith('of'))
  )
    return undefined;
  const isOne = joint.startsWith('of')
    ? name.parts.length > 0 &&
      name.parts.every((part) => isCommonWord(part) && !GIVEN_NAMES.has(part))
    : next.name.parts.every(isCommonWord) &&
      (PLACE_WORDS.has(next.name.parts.at(-1) ?? '') ||
        name.parts.every((part) => isEnglishWord(part) && !GIVEN_NAMES.has(part)));
  if (!isOne) return undefined;
  const parts = [...name.parts, ...next.name.parts];
  const text = `${one.text}${joint.startsWith('of') ? ' ' : ''}${joint} ${next.text}`;
  return { ...one, to: next.to, text, caseIsForced: false, name: { titles: [], parts, key: text } };
}
