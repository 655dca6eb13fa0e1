import type { Entry } from '../../../project/canon';
import type { Project } from '../../../project/project';
import { fromNotes, personNoun, quotationAt, rangeOf, sentenceOf } from '../../../prose';
import { isTangible } from '../../../prose/claims/world/noun-kinds';
import { isEnglishWord, isRealName } from '../../../prose/lexicon/dictionary';
import { GIVEN_NAMES } from '../../../prose/lexicon/lexicon';
import { isCapitalised, opensSentence } from '../../../prose/passage/tokens';
import { styleChoices } from '../../../style/choices';
import { looksAlike, termKey } from '../../../style/likeness';
import { indexOfUses, inReadingOrder, type Use } from '../../../style/spellings';
import { termFinder } from '../../../style/term-uses';
import { memoised, memoisedByWord } from '../../../text/memo';
import type { Span } from '../../../text/source';
import { capitalised, folded } from '../../../text/wording';

/** The writer's word on how a term is written. */
interface Ruling {
  text: string;
  by: 'canon' | 'the style sheet';
  span?: Span;
}

/** One term, and every use of its letters in any case, hyphenated, spaced or closed up. */
export interface Term {
  uses: readonly Use[];
  /** A `word` or a `phrase` is made of English, and so has an everyday sense too. */
  kind: 'invented' | 'phrase' | 'word';
  inCanon: boolean;
  ruling: Ruling | undefined;
}

const DENIED = String.raw`\b(?:never|not|no|without)\b(?: \w+){0,3} `;
const CAPITAL = String.raw`(?:capitali[sz]\w+|capitals?\b(?! (?:of|city|town))|upper[- ]?case|caps\b)`;
const LOWER = String.raw`(?:lower[- ]?case|small (?:letter|\w\b))`;
const SAYS_LOWER_CASE = new RegExp(`${DENIED}${CAPITAL}|(?<!${DENIED})${LOWER}`, 'i');
const SAYS_CAPITALISED = new RegExp(
  String.raw`capitali[sz]|(?:with|takes|has|keeps|always) (?:an?|its) (?:initial )?capital\b(?! (?:of|city|at|in))|\bcapital \p{Lu}\b|upper[- ]?case|${DENIED}${LOWER}`,
  'iu',
);
const SAYS_SPELLING = /hyphen|\b(?:one|two) words?\b|\bspel[lt]/i;

const PREFIXED =
  /^(?:pre|post|re|co|non|anti|multi|micro|macro|sub|semi|mid|over|under|un|de|ex|inter|counter)-/;
const FEWEST_SPOKEN = 7;
/** A longer line speaks of other words too. */
const LONGEST_REMARK = 400;

export function rulingOf({ name, lines }: Entry): Ruling | undefined {
  const bare = name.replace(/^the /i, '');
  const remarks = lines.filter(({ text }) => text.length < LONGEST_REMARK);
  for (const { text, span } of remarks) {
    if (SAYS_LOWER_CASE.test(text)) return { text: bare.toLowerCase(), by: 'canon', span };
    if (SAYS_CAPITALISED.test(text)) return { text: capitalised(bare), by: 'canon', span };
  }
  const line = remarks.find(({ text }) => SAYS_SPELLING.test(text));
  // A glossary gives every headword a capital, so only a small letter is its own word on case.
  const isCased = !/^\p{Lu}[^\p{Lu}]*$/u.test(bare);
  return line && isCased ? { text: bare, by: 'canon', span: line.span } : undefined;
}

/** In "the Drylander Arms" the capital belongs to a longer name, and "@odile" is no prose. */
function standsAlone({ reading, from, to }: Use): boolean {
  const { tokens, text } = reading;
  const { start, end } = rangeOf(reading, { from, to });
  if (
    /[-@#/.]/.test(text.charAt(start - 1)) ||
    /^(?:[-@/]|\.\p{L})/u.test(text.slice(end, end + 2))
  )
    return false;
  const sentence = sentenceOf(reading, from);
  // A text message may have no capitals at all.
  const opener = tokens.slice(sentence.from, from + 1).find(({ tag }) => tag !== 'PUNCT');
  if (!isCapitalised(tokens[from]))
    return /^[^\p{Ll}]/u.test(opener?.text ?? '') || sentence.from < from - 12;
  const isName = (at: number) =>
    at >= sentence.from &&
    at < sentence.to &&
    isCapitalised(tokens[at]) &&
    tokens[at]?.word !== 'i' &&
    (tokens[at]?.tag === 'PROPN' || !opensSentence(tokens, at));
  const isJoined = (joint: number, other: number) => tokens[joint]?.word === 'of' && isName(other);
  return !(isName(from - 1) || isName(to) || isJoined(from - 1, from - 2));
}

const kindOf = memoisedByWord((text): Term['kind'] => {
  const words = folded(text).replace(/^the /, '').split(/[ -]/);
  const isEnglish = (word: string) => word.length < 4 || isEnglishWord(word);
  if (!words.every(isEnglish)) return 'invented';
  return words.length > 1 ? 'phrase' : 'word';
});

/** "The captain" and "Captain", "china" and "China": English itself has these both ways. */
function hasTwoCases(text: string): boolean {
  const word = folded(text);
  if (personNoun(word) ?? personNoun(word.replace(/s$/, ''))) return isEnglishWord(word);
  return isEnglishWord(word) && (isRealName(word) || GIVEN_NAMES.has(word));
}

const endsInNoun = ({ reading, to }: Use) => reading.tokens[to - 1]?.tag === 'NOUN';

const usesByKey = indexOfUses(
  (uses) => uses,
  ({ text }) => termKey(text),
);

/** A term before its other uses have been looked for. */
interface Sought extends Omit<Term, 'uses'> {
  key: string;
  /** What to look for, if it may also be written as plain English. */
  text: string | undefined;
}

/** What the book's names and coinages that share a key are as a term, if they are one. */
const soughtFor = memoised((known: readonly Use[]): Sought | undefined => {
  // A hyphen or a space shows where its words part.
  const text = (known.find((use) => /[- ]/.test(use.text)) ?? known[0])?.text ?? '';
  const key = termKey(text);
  if (known.length < 2 || key.length < 3 || /[.\d]/.test(text) || PREFIXED.test(text))
    return undefined;
  // Dialect is spelt as it is heard.
  const isSpoken =
    known.length < FEWEST_SPOKEN && known.every((use) => quotationAt(use.reading, use.from));
  if (isSpoken || hasTwoCases(text) || known[0]?.name?.titles.length) return undefined;
  const isParted = /[- ]/.test(text);
  const isCoined = known.some((use) => !/[- ]/.test(use.text) && kindOf(use.text) === 'invented');
  const isNamed = known.some(({ name, caseIsForced }) => name && (!caseIsForced || isParted));
  const kind = isCoined ? 'invented' : kindOf(text);
  // "The Ladder" may be a place in a book that has ladders too.
  if (
    (!isNamed && !isCoined && !(text.includes('-') && known.every(endsInNoun))) ||
    (kind === 'word' && isTangible(folded(text)))
  )
    return undefined;
  return {
    key,
    text: kind === 'invented' && !isParted ? undefined : text,
    kind,
    inCanon: false,
    ruling: undefined,
  };
});

const notedTerms = fromNotes(({ canon: { world }, settings }: Project) => {
  const inCanon = [...world.places, ...world.objects, ...world.terms].flatMap((entry) => {
    const [ruling, kind] = [rulingOf(entry), kindOf(entry.name)];
    const isOwn = ruling !== undefined || kind === 'invented' || world.terms.includes(entry);
    return { key: termKey(entry.name), text: entry.name, kind, inCanon: true, ruling, isOwn };
  });
  const { right, ...choices } = styleChoices.read(settings);
  const settled = right.map((text) => {
    const ruling = { text, by: 'the style sheet' } as const;
    return { key: termKey(text), text, kind: kindOf(text), inCanon: false, ruling, isOwn: true };
  });
  return { noted: [...inCanon, ...settled], ...choices };
});

const findTerms = termFinder();
const NONE: readonly Use[] = [];

/** Two lists of uses as one, without those inside longer names. */
const united = memoised((some: readonly Use[]) =>
  memoised((others: readonly Use[]): readonly Use[] => {
    const all =
      some.length > 0 && others.length > 0
        ? [...some, ...others].sort(inReadingOrder)
        : [...some, ...others];
    return all.filter(
      (use, at) =>
        (use.from !== all[at - 1]?.from || use.scene !== all[at - 1]?.scene) && standsAlone(use),
    );
  }),
);

const isVaried = memoised((uses: readonly Use[]) =>
  uses.some(({ text }) => text !== uses[0]?.text),
);

/** The terms that are written in two ways, or that the writer has ruled on. */
export function termsOf(
  project: Project,
  mayBeHabit: (term: Omit<Term, 'uses'>, uses: number) => boolean,
): Term[] {
  const { noted, apart, merged } = notedTerms(project);
  const byKey = usesByKey(project);
  const sought = new Map<string, Sought>();
  for (const [key, known] of byKey) {
    const term = soughtFor(known);
    if (term && mayBeHabit(term, known.length)) sought.set(key, term);
  }
  for (const term of noted) {
    const known = byKey.get(term.key);
    if (term.isOwn || (known && soughtFor(known))) sought.set(term.key, term);
  }
  const written = findTerms(
    project,
    [...sought.values()].flatMap(({ text }) => text ?? []),
  );
  const terms = [...sought.values()].flatMap((term) => {
    const [known = NONE, found = NONE] = [byKey.get(term.key), written.get(term.text ?? '')];
    const { ruling } = term;
    if (
      !ruling &&
      !isVaried(known) &&
      !isVaried(found) &&
      (found[0] ?? known[0])?.text === (known[0] ?? found[0])?.text
    )
      return [];
    const slips = merged
      .filter(
        ({ form }) =>
          ruling?.by === 'the style sheet' && looksAlike(folded(form), folded(ruling.text)),
      )
      .flatMap(({ form }) => (byKey.get(termKey(form)) ?? []).filter(({ text }) => text === form));
    const all = united(found.length > 0 ? found : known)(found.length > 0 ? known : NONE);
    const isChosen = apart.length + slips.length > 0;
    return {
      ...term,
      uses: isChosen ? [...all, ...slips].filter(({ text }) => !apart.includes(text)) : all,
    };
  });
  return terms.sort((a, b) => (a.key < b.key ? -1 : 1));
}
