import type { Project } from '../../../project/project';
import { textOf } from '../../../prose';
import { isWord, wordAt } from '../../../prose/claims/world/tokens';
import { cue } from '../../../prose/claims/world/vocabulary';
import { groupedBy } from '../../../text/grouping';
import { memoised } from '../../../text/memo';
import { inWords } from '../../../text/numbers';
import type { Rule } from '../../rule';
import { type Counted, countsByNoun, countsOfThingsIn, numberLike } from './support/counts';
import { citing, findingTypeOf, type Note, notesOf, spanIn } from './support/notes';
import { countsTheSame, type Figure, isNear, tiesOf } from './support/same-count';
import { wordsOf } from './support/sightings';
import { type Disagreement, verdictsOn } from './support/verdicts';

/** Height and weight are a person's looks, and "two things" is no count of anything. */
function isFixable({ reading, home }: Note, noun: number): boolean {
  const token = reading.tokens[noun];
  const isMeasure = cue.measures.has(token) || cue.money.has(token);
  return (
    !(home === 'character' && isMeasure) &&
    !cue.empty.has(token) &&
    !isWord(reading, noun, 'word', 'chapter', 'scene', 'degree')
  );
}

const figuresOf = memoised((project: Project): Figure[] =>
  notesOf(project).flatMap((note) =>
    countsOfThingsIn(note.reading)
      .filter(
        ({ mood, extent, value, subject }) =>
          mood === 'asserted' &&
          extent !== 'part' &&
          extent !== 'least' &&
          (value > 1 || subject === 'storey'),
      )
      .filter(({ noun }) => isFixable(note, noun))
      .map((count) => ({ note, count })),
  ),
);

function topicOf({ note, count }: Figure): string {
  const noun = wordAt(note.reading, count.noun);
  const things = count.subject === 'storey' ? 'storeys' : noun;
  return `The number of ${things}${note.entry ? ` (${note.entry.name})` : ''}`;
}

function disagreementOf(figure: Figure, counted: Counted): Disagreement {
  const { note, count } = figure;
  const [found, canonWords] = [wordsOf(counted), textOf(note.reading, count.number)];
  const type = findingTypeOf(note);
  return {
    sighting: counted,
    canon: citing(note, count.range),
    topic: topicOf(figure),
    found:
      counted.count.extent === 'least'
        ? `at least ${inWords(counted.count.value)}`
        : found.toLowerCase(),
    expected: numberLike(found, count.value, canonWords),
    canonWords: counted.count.extent === 'least' ? undefined : spanIn(note, count.range),
    swappable:
      counted.count.extent !== 'least' &&
      !/^(?:hundred|thousand|dozen)/i.test(canonWords) &&
      !/^(?:hundred|thousand|dozen)/i.test(found),
    type,
    severity: note.home === 'premise' ? 'CRITICAL' : 'MAJOR',
    characters: note.home === 'character' && note.entry ? [note.entry.name] : [],
  };
}

/** Figures that differ among themselves, none of them canon's, count several things: the likeliest stands. */
function surestOf(project: Project, figure: Figure, wrong: Counted[], agreeing: number): Counted[] {
  if (agreeing > 0 || new Set(wrong.map(({ count }) => count.value)).size < 2) return wrong;
  const strength = (counted: Counted) => {
    const { echoed, isMarked, isOfEntry } = tiesOf(project, figure, counted);
    return echoed + Number(isMarked) + Number(isOfEntry);
  };
  const [best, next] = wrong.toSorted((a, b) => strength(b) - strength(a));
  return best && next && strength(best) > strength(next) ? [best] : [];
}

export const fixedNumber: Rule = {
  id: 'fixed-number',
  checker: 'canon',
  description: 'A count or a measure differs from the one in the premise or the rest of canon.',
  readsProse: true,
  *check(project) {
    const reported = new Set<Counted['range']>();
    for (const [noun, figures] of groupedBy(figuresOf(project), ({ count }) => count.subject)) {
      const all = countsByNoun(project).get(noun) ?? [];
      let odd = all.filter(
        ({ count, range }) =>
          !reported.has(range) && !figures.some((figure) => isNear(figure.count, count)),
      );
      for (const figure of figures) {
        const wrong = odd.filter(
          (counted) => !counted.scene.flashback && countsTheSame(project, figure, counted, all),
        );
        odd = odd.filter((counted) => !wrong.includes(counted));
        for (const { range } of wrong) reported.add(range);
        const agreeing = all.filter(({ count }) => isNear(count, figure.count)).length;
        const disagreements = surestOf(project, figure, wrong, agreeing).map((counted) =>
          disagreementOf(figure, counted),
        );
        yield* verdictsOn(project, disagreements, agreeing);
      }
    }
  },
  understands: (project) =>
    figuresOf(project).map((figure) => ({
      span: figure.note.line.span,
      meaning: `${topicOf(figure)} is ${figure.count.rough ? 'about ' : ''}${figure.count.value.toLocaleString('en')}`,
    })),
};
