import type { Rule } from '../../../../rule';
import type { Project } from '../../../../../project/project';
import { fromNotes, personNoun, textOf } from '../../../../../prose';
import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import { qualityOf } from '../../../../../prose/claims/world/qualities';
import { groupedBy } from '../../../../../text/grouping';
import { listed } from '../../../../../text/wording';
import { placeFactsOf } from '../geography';
import { isOfThing, statementOf } from './sentences';
import { slotOf } from './slots';
import { type Fact, factsOf } from './tellings';
import { valueIn } from './wording';

const BELONGINGS = [thingWords.lasting, thingWords.buildings, thingWords.clothes];

/** A sentence would say no more than was understood: there is no doubt what it is said of. */
function isClear(fact: Fact): boolean {
  const { reading, detail, hosts, thing, own } = fact;
  if (slotOf(detail).family === 'count') return detail.property === 'count' && detail.subject === undefined;
  if (!isOfThing(fact) || detail.frame === 'firm') return false;
  if (own || /^(?:injured side|trade)$/.test(detail.property)) return true;
  const token = reading.tokens[detail.subject ?? -1];
  if (personNoun(token?.lemma ?? '')) return false;
  if (detail.property === 'name') return true;
  if (thing) return slotOf(detail).family === 'quality' && detail.property !== 'kind' && hosts.some(({ certainty, doubtful }) => certainty > 0.9 && !doubtful);
  return BELONGINGS.some((nouns) => nouns.has(token)) || qualityOf(token)?.kind !== undefined;
}

function sentenceFor(fact: Fact): string | undefined {
  if (!isClear(fact)) return undefined;
  const { opening, phrased } = statementOf(fact);
  return opening === 'It is' ? undefined : `${opening} ${phrased(valueIn(fact))}`;
}

/** A fact's words, with the noun that they stand beside: "three legs", "£40". */
function wordsOf({ reading, detail }: Fact): string {
  const { words, subject = words.from, frame } = detail;
  const isBeside = subject >= words.from - 1 && subject < words.to + 3;
  const noun = frame === 'firm' ? words.to : slotOf(detail).bound && isBeside ? subject : words.from;
  return textOf(reading, { from: Math.min(noun, words.from), to: Math.max(noun + 1, words.to) });
}

/** The rule for geography has its own sentence for "eight miles from Rye". */
function isGeography(project: Project, { note, detail }: Fact): boolean {
  return placeFactsOf(project).some(
    ({ note: { line }, claim, place, from }) =>
      line === note.line &&
      (claim.at === detail.words.from || [place, from].includes(String(detail.value))),
  );
}

/** What is said of no particular thing is quoted, once for its line. */
function meaningsIn(project: Project, facts: readonly Fact[]) {
  const said = facts.map((fact) => ({ fact, meaning: sentenceFor(fact) }));
  const isSaid = ({ detail }: Fact) =>
    said.some(({ fact, meaning }) => meaning && fact.detail.words.from === detail.words.from);
  const loose = facts
    .filter((fact) => !isSaid(fact) && !isGeography(project, fact))
    .sort((a, b) => a.detail.words.from - b.detail.words.from);
  const all = [...new Set(loose.map(wordsOf))];
  const quoted = all.filter((words) => !all.some((more) => more !== words && more.includes(words)));
  const kept = `A retelling must keep ${listed(quoted.map((words) => `“${words}”`))}`;
  return said.flatMap(({ fact, meaning = loose.includes(fact) ? kept : undefined }) =>
    meaning ? { fact, meaning } : [],
  );
}

const meaningsOf = fromNotes((project) => {
  const inLines = factsOf(project).filter(({ inName }) => !inName);
  return [...groupedBy(inLines, ({ note }) => note).values()].flatMap((facts) => meaningsIn(project, facts));
});

/** What was taken from each line of canon, in one family of details. */
export function understanding(family: string): NonNullable<Rule['understands']> {
  return (project) =>
    meaningsOf(project)
      .filter(({ fact }) => slotOf(fact.detail).family === family)
      .map(({ fact, meaning }) => ({ span: fact.note.line.span, meaning }));
}
