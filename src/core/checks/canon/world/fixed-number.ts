import type { Project } from '../../../project/project';
import { textOf } from '../../../prose';
import type { Count } from '../../../prose/claims/world/figures';
import { isWord, wordAt } from '../../../prose/claims/world/tokens';
import { cue } from '../../../prose/claims/world/vocabulary';
import { groupedBy } from '../../../text/grouping';
import { memoised } from '../../../text/memo';
import { inWords } from '../../../text/numbers';
import type { Rule } from '../../rule';
import { type Counted, countsByNoun, countsOfThingsIn, numberLike } from './support/counts';
import {
  citing,
  findingTypeOf,
  isDiscursive,
  lengthAt,
  type Note,
  notesOf,
  spanIn,
} from './support/notes';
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

const LONGEST_PLAIN = 12;

/** A short statement of the world, and not of people, whose numbers change as a story goes. */
function isPlainFigure(note: Note, { range, subject, noun, rough }: Count): boolean {
  const token = note.reading.tokens[noun];
  const isOfPeople =
    subject === 'people' || cue.folk.has(token) || cue.body.has(token) || cue.money.has(token);
  return (
    !isOfPeople &&
    !rough &&
    note.home !== 'timeline' &&
    lengthAt(note, range.start) <= LONGEST_PLAIN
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
      .filter(
        (count) =>
          isFixable(note, count.noun) && (!isDiscursive(project) || isPlainFigure(note, count)),
      )
      .map((count) => ({ note, count })),
  ),
);

function topicOf({ note, count }: Figure): string {
  const noun = wordAt(note.reading, count.noun);
  const things = count.subject === 'storey' || !/\p{L}/u.test(noun) ? `${count.subject}s` : noun;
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
  // A figure that several scenes give, in a book that also gives canon's, counts something else.
  const isSettled = ({ count }: Counted) =>
    new Set(wrong.filter((other) => other.count.value === count.value).map(({ scene }) => scene))
      .size > 1;
  if (agreeing > 0) return wrong.filter((counted) => !isSettled(counted));
  if (new Set(wrong.map(({ count }) => count.value)).size < 2) return wrong;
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
      const given = notesOf(project)
        .flatMap(({ reading }) => countsOfThingsIn(reading))
        .filter(({ subject }) => subject === noun);
      let odd = all.filter(
        ({ count, range }) => !reported.has(range) && !given.some((known) => isNear(known, count)),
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
