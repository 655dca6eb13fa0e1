import { wordsInBook } from '../../../project/lookup';
import type { Project } from '../../../project/project';
import { sceneName } from '../../../project/scene';
import { sentenceOf } from '../../../prose';
import { isCommonWord, isEnglishWord } from '../../../prose/lexicon/dictionary';
import { spanOfUse, type Use } from '../../../style/spellings';
import { bestOf, groupedBy } from '../../../text/grouping';
import { memoised } from '../../../text/memo';
import { capitalised, counted, folded } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { isDiscursive } from '../world/support/notes';
import { isCalledOut } from './own-name';
import { passageAt, quoted, respelling } from './respelling';
import { scenesOf } from './strangers';
import { rulingOf, type Term, termsOf } from './terms';

const LONG_BOOK = 50_000;
const MOST_LAPSES = 2;

const isPlural = (text: string, term: string) => /s$/i.test(text) && !/s$/i.test(term);
const singular = (text: string, term: string) => (isPlural(text, term) ? text.slice(0, -1) : text);
const isShouted = ({ text }: Use) => text === text.toUpperCase();

/** How a use should be written, allowing for a plural and for a capital that its sentence gives it. */
function rightly(use: Use, usual: string): string {
  const text = isPlural(use.text, usual) ? `${usual}s` : usual;
  if (isShouted(use)) return use.text;
  return use.caseIsForced && use.text === capitalised(use.text) ? capitalised(text) : text;
}

/** The form that most uses have. One that opens a sentence votes for the rest of its letters. */
const commonestOf = memoised((uses: readonly Use[]): string | undefined => {
  const shortest = bestOf(uses, ({ text }) => -text.replace(/[- ]/g, '').length)?.text ?? '';
  const free = uses.filter((use) => !use.caseIsForced && !isShouted(use));
  const forms = new Set(free.map(({ text }) => singular(text, shortest)));
  return bestOf(forms, (form) => uses.filter((use) => use.text === rightly(use, form)).length);
});

/** The words around a use, which tell "the Reach" from "out of reach" and "the reach of the law". */
function settingOf({ reading: { tokens }, from, to }: Use, isLoose: boolean): string {
  const [before, after] = [tokens[from - 1], tokens[to]];
  const lead = /^(?:the|an?)$/.test(before?.word ?? '')
    ? before?.word.replace('an', 'a')
    : before?.tag === 'ADP'
      ? 'ADP'
      : 'other';
  return `${lead} ${after?.word === 'of' ? 'of' : after?.tag === 'NOUN' && !isLoose ? 'NOUN' : ''}`;
}

/** A dictionary has most syllables as words of some kind. */
const mayStandAlone = (word: string) =>
  (word.length > 3 ? isEnglishWord : isCommonWord)(folded(word));

const lettersOf = (text: string) => text.toLowerCase().replace(/s$/, '');

const capitalsIn = (text: string) => text.match(/\p{Lu}/gu)?.length ?? 0;

/** “Yes, Sensei” is a form of address, and “his sensei” the noun that it comes from. */
function isNounOfAddress(use: Use, alike: readonly Use[]): boolean {
  const isLed = /^(?:the|an?|his|her|my|your|our|their)$/.test(
    use.reading.tokens[use.from - 1]?.word ?? '',
  );
  return isLed && 2 * alike.filter(isCalledOut).length > alike.length;
}

/** A line with no closing mark is a heading, in which any word may have a capital. */
const isInHeading = ({ reading, from }: Use) =>
  reading.tokens[sentenceOf(reading, from).to - 1]?.tag !== 'PUNCT';

function isRightlyHyphenated({ text, reading, to }: Use, term: Term, usual: string): boolean {
  if (!text.includes('-')) return false;
  // "Har-bour" is how it is said.
  if (!/[- ]/.test(usual)) return !term.ruling && !text.split('-').every(mayStandAlone);
  // "The Black-Sea trade": words may take a hyphen to describe a noun.
  const { tag = '', word = '' } = reading.tokens[to] ?? {};
  const describes = /^(?:NOUN|PROPN|ADJ)$/.test(tag) || word.endsWith('ing');
  // "Sunday-school" is English either way.
  const isEnglish = !term.inCanon && /^\p{Lu}\S* \p{Ll}+$/u.test(usual);
  return usual.includes(' ') && (describes || isEnglish);
}

/** Whether a use in another form is the term at all, and no other use of its words. */
function isTheTerm(
  use: Use,
  term: Term,
  usual: string,
  alike: readonly Use[],
  words: number,
): boolean {
  if (isRightlyHyphenated(use, term, usual)) return false;
  const { tokens } = use.reading;
  const isLowerCase = usual === usual.toLowerCase();
  // A short book has had few chances to use a word in its everyday sense.
  const isShort = words < LONG_BOOK / 10;
  const isLoose = isShort && !isLowerCase;
  const setting = settingOf(use, isLoose);
  const isVerb = tokens[use.to - 1]?.tag === 'VERB' && tokens[use.from - 1]?.tag !== 'DET';
  const isSplit = use.text.includes(' ') && !usual.includes(' ');
  const isSetAlike =
    !isVerb &&
    (/^(?:the|a) /.test(setting) ||
      (use.to > use.from + 1 && !isLowerCase) ||
      (isLoose && tokens[use.from]?.tag === 'NOUN')) &&
    alike.filter((other) => settingOf(other, isLoose) === setting).length >
      (isLowerCase ? alike.length / 4 : 0);
  const isCaseOnly = lettersOf(use.text) === lettersOf(usual);
  if (
    isCaseOnly &&
    (capitalsIn(use.text) > capitalsIn(usual) ? isInHeading(use) : isNounOfAddress(use, alike))
  )
    return false;
  const isAdjective = tokens[use.from]?.tag === 'ADJ' && use.to === use.from + 1;
  if (term.ruling)
    return (
      (term.kind === 'invented' && !isSplit) ||
      !(isVerb || (isAdjective && tokens[use.from - 1]?.tag !== 'DET'))
    );
  if (!isCaseOnly) {
    if (isLowerCase && (usual.includes(' ') || /.\p{Lu}/u.test(use.text))) return term.inCanon;
    return (
      !isSplit ||
      isSetAlike ||
      (term.inCanon && !isVerb) ||
      (!isLowerCase && /^\p{Lu}/u.test(use.text))
    );
  }
  // Any word may be given a capital, for emphasis or in a title.
  if (isLowerCase)
    return term.kind === 'invented'
      ? term.inCanon || isSetAlike
      : term.inCanon && isSetAlike && isShort;
  if (use.text.charAt(0) === usual.charAt(0) && usual.slice(1) === usual.slice(1).toLowerCase())
    return term.kind === 'invented';
  return term.kind === 'invented' || isSetAlike;
}

/** How many uses make a habit. In a long book, everyday words turn up in their everyday sense. */
function isHabit(
  { kind, inCanon }: Pick<Term, 'kind' | 'inCanon'>,
  usual: number,
  odd: number,
  words: number,
): boolean {
  const least = {
    invented: 2 + Math.min(1, words / LONG_BOOK),
    phrase: 2 + (2 * words) / LONG_BOOK,
    word: 3 + (25 * words) / LONG_BOOK,
  }[kind];
  const ratio = kind === 'word' ? least / 2 : 1;
  return inCanon
    ? usual >= Math.round(least / 2) && usual >= odd * Math.max(1, ratio / 2)
    : usual >= Math.round(least) && usual > odd * ratio;
}

const otherThan = (usual: string, uses: readonly Use[]) =>
  uses.filter((use) => use.text !== rightly(use, usual));
const otherThanCommonest = memoised((uses: readonly Use[]) =>
  otherThan(commonestOf(uses) ?? '', uses),
);

function problemsOf(project: Project, term: Term, words: number): Problem[] {
  const { uses, ruling } = term;
  const usual = ruling?.text ?? commonestOf(uses);
  if (usual === undefined) return [];
  const others = ruling ? otherThan(usual, uses) : otherThanCommonest(uses);
  if (others.length === 0) return [];
  const alike = uses.filter((use) => use.text === rightly(use, usual) && !isShouted(use));
  const telling = alike.filter(({ caseIsForced }) => !caseIsForced || /[- ]/.test(usual));
  if (!ruling && !isHabit(term, telling.length, others.length, words)) return [];
  const odd = others.filter((use) => isTheTerm(use, term, usual, alike, words));
  // A rule that the whole book ignores is out of date, or is about something else.
  const isIgnored = ruling?.by === 'canon' && alike.length === 0 && scenesOf(odd).size > 1;
  if (ruling?.by === 'canon' && alike.length < odd.length && isDiscursive(project)) return [];
  // Plain English that is written plainly in scene after scene has a plain sense as well.
  const plain = odd.filter(({ text }) => text === usual.toLowerCase());
  if (!ruling && term.kind !== 'invented' && scenesOf(plain).size > MOST_LAPSES) return [];
  const example = telling[0] ?? alike[0];
  const authority = ruling
    ? `${ruling.by} has “${usual}”`
    : `it is “${usual}” ${counted(alike.length, 'time')} elsewhere`;
  return [
    ...groupedBy(odd, ({ scene, text }) => `${isIgnored || scene.order} ${text}`).values(),
  ].flatMap(([first, ...more]) => {
    if (!first) return [];
    const span = spanOfUse(first);
    const text = rightly(first, usual);
    return {
      type: 'world_fact',
      severity: 'MINOR',
      sceneId: first.scene.id,
      description: `This has “${first.text}”, but ${authority}.`,
      evidence: {
        expected: text,
        found: quoted(project, span),
        source: ruling ? capitalised(ruling.by) : sceneName((example ?? first).scene),
      },
      suggestion: `Change “${first.text}” to “${text}”, or set the right form in the style sheet.`,
      span,
      related: [
        ...(ruling?.span ? [{ span: ruling.span, label: 'Canon' }] : []),
        ...(example ? [passageAt(example)] : []),
      ],
      fixes: [respelling(project, [first, ...more].map(spanOfUse), text)],
    };
  });
}

export const termForm: Rule = {
  id: 'term-form',
  checker: 'canon',
  description: 'A name or an invented term loses or gains a capital, a hyphen or an accent.',
  readsProse: true,
  check(project) {
    const words = wordsInBook(project);
    return termsOf(project, (term, uses) => isHabit(term, uses, 0, words)).flatMap((term) =>
      problemsOf(project, term, words),
    );
  },
  *understands({ canon: { world } }) {
    for (const entry of [...world.places, ...world.objects, ...world.terms]) {
      const ruling = rulingOf(entry);
      if (ruling?.span) yield { span: ruling.span, meaning: `It is written “${ruling.text}”` };
    }
  },
};
