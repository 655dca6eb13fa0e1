import type { Rule } from '../../../../rule';
import type { Project } from '../../../../../project/project';
import { fromNotes, personNoun, textOf } from '../../../../../prose';
import { qualityOf } from '../../../../../prose/claims/world/qualities';
import { wordAt } from '../../../../../prose/claims/world/tokens';
import { groupedBy } from '../../../../../text/grouping';
import { listed } from '../../../../../text/wording';
import { placeFactsOf } from '../geography';
import { partIn } from '../things';
import { isBelonging, isOfSolid } from './laid-down';
import { isOfThing, statementOf } from './sentences';
import { slotOf } from './slots';
import { type Fact, factsOf } from './tellings';
import { valueIn } from './wording';

/** The properties whose own names would puzzle a writer. */
const LABELS: Readonly<Record<string, string>> = {
  count: 'number',
  measure: 'measurement',
  'age at the time': 'age',
  transport: 'way of travelling',
  writing: 'how it is written',
};

/** A sentence would say no more than was understood: there is no doubt what it is said of. */
function isClear(fact: Fact): boolean {
  const { reading, detail, thing, own } = fact;
  if (slotOf(detail).family === 'count')
    return detail.property === 'count' && detail.subject === undefined;
  if (!isOfThing(fact) || detail.frame === 'firm') return false;
  if (own || /^(?:injured side|trade)$/.test(detail.property)) return true;
  const token = reading.tokens[detail.subject ?? -1];
  if (personNoun(token?.lemma ?? '')) return false;
  if (detail.property === 'name') return true;
  if (thing)
    return (
      slotOf(detail).family === 'quality' &&
      detail.property !== 'kind' &&
      (isOfSolid(fact) || detail.noun !== undefined || partIn(fact.note) !== undefined)
    );
  return isBelonging(token) || qualityOf(token)?.kind !== undefined;
}

const hasSentence = (fact: Fact) => isClear(fact) && statementOf(fact).opening !== 'It is';

/** "Greenish-blue", "bronze and silver": the values that one line gives to one side of a thing. */
function valuesIn(facts: readonly [Fact, ...Fact[]]): string {
  const [{ reading, detail }, second] = facts;
  const isOneWord =
    facts.length === 2 &&
    second?.detail.words.from === detail.words.to + 1 &&
    wordAt(reading, detail.words.to) === '-';
  const values = [...new Set(facts.map(valueIn))];
  return isOneWord ? values.join('-') : listed(values);
}

/** A sentence for each of the clear facts of a line. */
function sentencesFor(clear: readonly Fact[]): Map<Fact, string> {
  // "Turquoise" is a colour and a gem, and is said once.
  const firstAt = groupedBy(clear, ({ detail }) => detail.words.from);
  const alike = groupedBy(
    [...firstAt.values()].flatMap(
      (same) => same.find(({ detail }) => detail.property === 'material') ?? same.slice(0, 1),
    ),
    (fact) => `${statementOf(fact).opening} ${fact.detail.property}`,
  );
  const sentences = new Map<Fact, string>();
  for (const [first, ...rest] of alike.values()) {
    if (!first) continue;
    const { opening, phrased } = statementOf(first);
    const areJoined = /^(?:colour|material|gem)$/.test(first.detail.property);
    if (areJoined) sentences.set(first, `${opening} ${phrased(valuesIn([first, ...rest]))}`);
    else
      for (const fact of [first, ...rest])
        sentences.set(fact, `${opening} ${phrased(valueIn(fact))}`);
  }
  return sentences;
}

/** A fact's words, with the noun that they stand beside: "three legs", "£40". */
function wordsOf({ reading, detail }: Fact): string {
  const { words, subject = words.from, frame, property } = detail;
  const isBeside = property !== 'name' && subject >= words.from - 1 && subject < words.to + 3;
  const noun =
    frame === 'firm' || (property === 'floor' && wordAt(reading, words.to) === 'floor')
      ? words.to
      : slotOf(detail).bound && isBeside
        ? subject
        : words.from;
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

/** What is said of no particular thing is quoted with what it was taken for, once for its line. */
function meaningsIn(project: Project, facts: readonly Fact[]) {
  const clear = facts.filter(hasSentence);
  const sentences = sentencesFor(clear);
  const isSaid = ({ detail }: Fact) =>
    clear.some((fact) => fact.detail.words.from === detail.words.from);
  const loose = facts
    .filter((fact) => !isSaid(fact) && !isGeography(project, fact))
    .sort((a, b) => a.detail.words.from - b.detail.words.from);
  const all = new Map(loose.map((fact) => [wordsOf(fact), fact.detail.property]));
  const quoted = [...all]
    .filter(([words]) => ![...all.keys()].some((more) => more !== words && more.includes(words)))
    .map(([words, property]) => `“${words}” (${LABELS[property] ?? property})`);
  const meaning = `Compared where a scene retells it: ${quoted.join(', ')}`;
  return [
    ...Array.from(sentences, ([fact, sentence]) => ({ fact, meaning: sentence })),
    ...loose.slice(0, 1).map((fact) => ({ fact, meaning })),
  ];
}

const meaningsOf = fromNotes((project) => {
  const inLines = factsOf(project).filter(({ inName }) => !inName);
  return [...groupedBy(inLines, ({ note }) => note).values()].flatMap((facts) =>
    meaningsIn(project, facts),
  );
});

/** What was taken from each line of canon, in one family of details. */
export function understanding(family: string): NonNullable<Rule['understands']> {
  return (project) =>
    meaningsOf(project)
      .filter(({ fact }) => slotOf(fact.detail).family === family)
      .map(({ fact, meaning }) => ({ span: fact.note.line.span, meaning }));
}
