import type { Entry } from '../../../project/canon';
import type { Project } from '../../../project/project';
import { personNoun, quotationAt, rangeOf, sentenceOf } from '../../../prose';
import { isEnglishWord, isRealName } from '../../../prose/lexicon/dictionary';
import { GIVEN_NAMES } from '../../../prose/lexicon/lexicon';
import { isCapitalised, opensSentence } from '../../../prose/passage/tokens';
import { styleChoices } from '../../../style/choices';
import { looksAlike, termKey } from '../../../style/likeness';
import { usesByKey, usesByText, usesOfTerm, type Use } from '../../../style/spellings';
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

function kindOf(text: string): Term['kind'] {
  const words = folded(text).replace(/^the /, '').split(/[ -]/);
  const isEnglish = (word: string) => word.length < 4 || isEnglishWord(word);
  if (!words.every(isEnglish)) return 'invented';
  return words.length > 1 ? 'phrase' : 'word';
}

/** "The captain" and "Captain", "china" and "China": English itself has these both ways. */
function hasTwoCases(text: string): boolean {
  const word = folded(text);
  if (personNoun(word) ?? personNoun(word.replace(/s$/, ''))) return isEnglishWord(word);
  return isEnglishWord(word) && (isRealName(word) || GIVEN_NAMES.has(word));
}

/** The forms of one key, the one that says most of where its words part first. */
const spellingOf = (uses: readonly Use[]) =>
  (uses.find(({ text }) => /[- ]/.test(text)) ?? uses[0])?.text ?? '';

export function termsOf(project: Project): Term[] {
  const { right, apart, merged } = styleChoices.read(project.settings);
  const { places, objects, terms } = project.canon.world;
  const found = new Map<string, Term>();
  for (const [key, known] of usesByKey(project)) {
    if (known.length < 2 || key.length < 3) continue;
    const text = spellingOf(known);
    if (/[.\d]/.test(text) || hasTwoCases(text) || known[0]?.name?.titles.length) continue;
    // Dialect is spelt as it is heard.
    const isSpoken =
      known.length < FEWEST_SPOKEN && known.every((use) => quotationAt(use.reading, use.from));
    if (isSpoken || PREFIXED.test(text)) continue;
    const isCoined = known.some((use) => !/[- ]/.test(use.text) && kindOf(use.text) === 'invented');
    const isNamed = known.some(
      ({ name, caseIsForced }) => name && (!caseIsForced || text.includes(' ')),
    );
    if (!isNamed && !isCoined && !text.includes('-')) continue;
    const kind = isCoined ? 'invented' : kindOf(text);
    const uses = kind === 'invented' && !/[- ]/.test(text) ? known : usesOfTerm(project, text);
    found.set(key, { uses, kind, inCanon: false, ruling: undefined });
  }
  for (const entry of [...places, ...objects, ...terms]) {
    const [key, ruling, kind] = [termKey(entry.name), rulingOf(entry), kindOf(entry.name)];
    if (!ruling && kind !== 'invented' && !terms.includes(entry) && !found.has(key)) continue;
    const uses = [...usesOfTerm(project, entry.name), ...(found.get(key)?.uses ?? [])];
    found.set(key, { uses, kind, inCanon: true, ruling });
  }
  for (const text of right) {
    const slips = merged
      .filter(({ form }) => looksAlike(folded(form), folded(text)))
      .flatMap(({ form }) => usesByText(project).get(form) ?? []);
    const uses = [
      ...usesOfTerm(project, text),
      ...(found.get(termKey(text))?.uses ?? []),
      ...slips,
    ];
    const ruling = { text, by: 'the style sheet' } as const;
    found.set(termKey(text), { uses, kind: kindOf(text), inCanon: false, ruling });
  }
  return [...found.values()].flatMap((term) => {
    const [first] = term.uses;
    if (!term.ruling && term.uses.every(({ text }) => text === first?.text)) return [];
    const distinct = new Map(term.uses.map((use) => [`${use.scene.order}:${use.from}`, use]));
    const uses = [...distinct.values()].filter(
      (use) => standsAlone(use) && !apart.includes(use.text),
    );
    return { ...term, uses };
  });
}
