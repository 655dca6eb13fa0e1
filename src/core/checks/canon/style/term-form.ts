import type { Entry } from '../../../project/canon';
import type { Project } from '../../../project/project';
import { sceneName } from '../../../project/scene';
import { quotationAt, rosterOf } from '../../../prose';
import { isEnglishWord, isRealName } from '../../../prose/lexicon/dictionary';
import { isCapitalised } from '../../../prose/passage/tokens';
import { styleChoices } from '../../../style/choices';
import { looksAlike, skeletonOf } from '../../../style/likeness';
import { spanOfUse, usesByText, usesOfTerm, type Use } from '../../../style/spellings';
import { bestOf, groupedBy } from '../../../text/grouping';
import { capitalised, counted, folded } from '../../../text/wording';
import type { Problem, Related } from '../../finding';
import type { Rule } from '../../rule';
import { passageAt, quoted, respelling } from './respelling';

/** One term, every use of it, and the form that it should have if the writer has said. */
interface Term {
  uses: readonly Use[];
  settled?: { text: string; by: string; related: Related[] };
}

const SAYS_CAPITALISED = /(?<!(?:never|not) )(?:capitali[sz]ed|with a capital)/i;
const SAYS_LOWER_CASE = /(?:never|not) capitali[sz]ed|(?:always|in) lower[- ]?case/i;
const FEWEST_FOR_HABIT = 3;

const isPlural = (text: string, term: string) => /s$/i.test(text) && !/s$/i.test(term);
const singular = (text: string, term: string) => (isPlural(text, term) ? text.slice(0, -1) : text);
const keyOf = (text: string) => skeletonOf(text).replace(/s$/, '');

/** In "the Drylander Arms" the capital belongs to a longer name. */
function standsAlone({ reading: { tokens }, from, to }: Use): boolean {
  const isName = (at: number) =>
    tokens[at]?.tag === 'PROPN' && tokens[at]?.sentence === tokens[from]?.sentence;
  if (tokens[from - 1]?.word === '-' || tokens[to]?.word === '-') return false;
  return !isCapitalised(tokens[from]) || !(isName(from - 1) || isName(to));
}

function ruledByCanon({ name, lines, span }: Entry): Term['settled'] {
  const notes = lines.map(({ text }) => text).join(' ');
  const bare = name.replace(/^the /i, '');
  const text = SAYS_LOWER_CASE.test(notes)
    ? bare.toLowerCase()
    : SAYS_CAPITALISED.test(notes)
      ? capitalised(bare)
      : undefined;
  return text === undefined
    ? undefined
    : { text, by: 'canon', related: [{ span, label: 'Canon' }] };
}

function termsOf(project: Project): Term[] {
  const { right, apart, merged } = styleChoices.read(project.settings);
  const { places, objects, terms } = project.canon.world;
  const found = new Map<string, Term>();
  for (const [key, forms] of groupedBy(usesByText(project), ([text]) => keyOf(text))) {
    if (forms.length < 2 || forms.some(([text]) => /[.']/.test(text))) continue;
    const uses = forms.flatMap(([, own]) => own);
    const names = uses.filter(({ name }) => name?.titles.length === 0);
    const isPerson = names.some(({ name }) => name && rosterOf(project).named(name).length > 0);
    // Without the writer's word for it, only a mostly capitalised invention is held to its capital.
    const narrated = uses.some((use) => !quotationAt(use.reading, use.from));
    const isInvention =
      (narrated || uses.length > 2 * FEWEST_FOR_HABIT) &&
      !isPerson &&
      !isEnglishWord(key) &&
      !isRealName(key) &&
      names.length * 2 > uses.length;
    found.set(key, { uses: isInvention ? uses : names });
  }
  for (const entry of [...places, ...objects, ...terms]) {
    const settled = ruledByCanon(entry);
    const words = folded(entry.name).replace(/^the /, '').split(/[ -]/);
    const isInvented = !words.every(isEnglishWord) || (words.length > 1 && terms.includes(entry));
    if (settled || isInvented)
      found.set(keyOf(words.join('')), { uses: usesOfTerm(project, entry.name), settled });
  }
  for (const text of right) {
    const slips = merged
      .filter(({ form }) => looksAlike(folded(form), folded(text)))
      .flatMap(({ form }) => usesByText(project).get(form) ?? []);
    const uses = [...usesOfTerm(project, text), ...(found.get(keyOf(text))?.uses ?? []), ...slips];
    const distinct = [
      ...new Map(uses.map((use) => [`${use.scene.order}:${use.from}`, use])).values(),
    ];
    found.set(keyOf(text), {
      uses: distinct,
      settled: { text, by: 'the style sheet', related: [] },
    });
  }
  return [...found.values()].map((term) => ({
    ...term,
    uses: term.uses.filter((use) => standsAlone(use) && !apart.includes(use.text)),
  }));
}

/** How a use should be written, allowing for a plural and for a capital that its sentence gives it. */
function rightly(use: Use, usual: string): string {
  const text = isPlural(use.text, usual) ? `${usual}s` : usual;
  if (use.text === use.text.toUpperCase()) return use.text;
  return use.caseIsForced && use.text === capitalised(use.text) ? capitalised(text) : text;
}

function problemsOf(project: Project, { uses, settled }: Term): Problem[] {
  const shortest = bestOf(uses, ({ text }) => -skeletonOf(text).length)?.text ?? '';
  const forms = groupedBy(
    uses.filter(({ caseIsForced }) => !caseIsForced),
    ({ text }) => singular(text, shortest),
  );
  const [commonest = '', usualUses = []] = bestOf(forms, ([, own]) => own.length) ?? [];
  const usual = settled?.text ?? commonest;
  // "The Black-Sea trade": a name may take a hyphen to describe a noun.
  const describes = (use: Use) =>
    use.text === usual.replaceAll(' ', '-') && use.reading.tokens[use.to]?.tag === 'NOUN';
  const odd = uses.filter((use) => use.text !== rightly(use, usual) && !describes(use));
  if (!settled && (usualUses.length < FEWEST_FOR_HABIT || 3 * odd.length > 2 * usualUses.length))
    return [];
  const example = uses.find((use) => use.text === usual);
  const authority = settled
    ? `${settled.by} has “${usual}”`
    : `it is “${usual}” ${counted(usualUses.length, 'time')} elsewhere`;
  return [...groupedBy(odd, ({ scene, text }) => `${scene.order} ${text}`).values()].flatMap(
    ([first, ...others]) => {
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
          source: settled ? capitalised(settled.by) : sceneName((example ?? first).scene),
        },
        suggestion: `Change “${first.text}” to “${text}”, or set the right form in the style sheet.`,
        span,
        related: [...(settled?.related ?? []), ...(example ? [passageAt(example)] : [])],
        fixes: [respelling(project, [first, ...others].map(spanOfUse), text)],
      };
    },
  );
}

export const termForm: Rule = {
  id: 'term-form',
  checker: 'canon',
  description: 'A name or an invented term loses or gains a capital, a hyphen or an accent.',
  readsProse: true,
  check: (project) => termsOf(project).flatMap((term) => problemsOf(project, term)),
  *understands({ canon: { world } }) {
    for (const entry of [...world.places, ...world.objects, ...world.terms]) {
      const settled = ruledByCanon(entry);
      const line = entry.lines.find(
        ({ text }) => SAYS_LOWER_CASE.test(text) || SAYS_CAPITALISED.test(text),
      );
      if (settled && line) yield { span: line.span, meaning: `It is written “${settled.text}”` };
    }
  },
};
