import type { Project } from '../../../project/project';
import { ownerOf, subjectOf, sure, textOf, whoIs } from '../../../prose';
import type { Count } from '../../../prose/claims/world/figures';
import { gistOf, termIn } from '../../../prose/claims/world/terms';
import { around, isWord, paragraphAround, wordAt } from '../../../prose/claims/world/tokens';
import { cue } from '../../../prose/claims/world/vocabulary';
import { groupedBy } from '../../../text/grouping';
import { memoised } from '../../../text/memo';
import { inWords } from '../../../text/numbers';
import type { Rule } from '../../rule';
import {
  type Counted,
  countsByNoun,
  countsOfThingsIn,
  markersOf,
  numberLike,
} from './support/counts';
import { citing, findingTypeOf, type Note, notesOf, spanIn } from './support/notes';
import { rarityIn } from './support/rarity';
import { isSetAt, isSpokenOfIn, thingOfEntry } from './support/references';
import { wordsOf } from './support/sightings';
import { type Disagreement, verdictsOn } from './support/verdicts';

interface Figure {
  note: Note;
  count: Count;
}

/** From here up a number is seldom a chance handful, so it is taken for the whole. */
const LARGE = 10;
const ROUGH_MARGIN = 0.3;
const TELLING_RARITY = 3.5;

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

function isNear(a: Count, b: Count): boolean {
  const margin = a.rough || b.rough ? ROUGH_MARGIN * Math.max(a.value, b.value) : 0;
  return Math.abs(a.value - b.value) <= margin;
}

/** The passage speaks of the entry that canon gives the number under. */
function isOfItsEntry(
  project: Project,
  { note }: Figure,
  { scene, reading, count }: Counted,
): boolean {
  if (note.home === 'character') {
    const isTheirs = isWord(
      reading,
      count.number.from - 1,
      'his',
      'her',
      'my',
      "'s",
      'have',
      'with',
      'on',
    );
    return isTheirs && sure(ownerOf(reading, count.noun))?.name === note.entry?.name;
  }
  const thing = thingOfEntry(project, note.entry);
  if (!thing) return false;
  const isItsNoun = thing.kind === 'object' && thing.nouns.has(count.subject);
  if (isItsNoun) return count.extent === 'whole';
  const isRare =
    count.subject === 'storey' ||
    (!cue.commonplace.has(reading.tokens[count.noun]) && count.subject !== 'people');
  const range = isRare ? paragraphAround(reading, count.noun, 40) : around(reading, count.noun, 15);
  return isSpokenOfIn(project, reading, range, thing) || (isRare && isSetAt(scene, thing.name));
}

function isOfThePerson({ note }: Figure, { reading, count }: Counted): boolean {
  return sure(whoIs(subjectOf(reading, count.number.from)?.mention))?.name === note.entry?.name;
}

/** How many of the other telling words of canon's sentence the passage has. */
function echoes(project: Project, { note, count }: Figure, counted: Counted): number {
  const own = gistOf(note.reading, { from: count.number.from, to: count.noun + 1 }).terms;
  const { terms } = gistOf(note.reading, around(note.reading, count.noun, 10));
  const sentence = around(counted.reading, counted.count.noun, 20);
  const isEchoed = (term: string) =>
    termIn(counted.reading, sentence, term) !== undefined &&
    rarityIn(project)(term) >= TELLING_RARITY;
  return terms.filter((term) => !own.includes(term) && isEchoed(term)).length;
}

function countsTheSame(
  project: Project,
  figure: Figure,
  counted: Counted,
  all: readonly Counted[],
): boolean {
  const [known, { count, reading }] = [figure.count, counted];
  if (count.extent === 'part' || (count.value === 1 && count.subject !== 'storey')) return false;
  if (count.extent === 'least')
    return count.value > known.value && isOfItsEntry(project, figure, counted);
  const isMeasure = cue.measures.has(reading.tokens[count.noun]);
  const isMoney = cue.money.has(reading.tokens[count.noun]);
  const markers = markersOf(figure.note.reading, known);
  const isMarked = markersOf(reading, count).some((term) => markers.includes(term));
  const isComparable =
    count.value > known.value || (known.value >= LARGE && count.value >= known.value / 4);
  const isOfEntry = isOfItsEntry(project, figure, counted);
  if (
    figure.note.home === 'character' &&
    !isOfEntry &&
    !(isMarked && isOfThePerson(figure, counted))
  )
    return false;
  const isAll =
    count.extent === 'whole' || isComparable || isWord(reading, count.number.from - 1, 'have');
  const echoed = echoes(project, figure, counted);
  if (isMoney)
    return (
      isMarked ||
      echoed > 1 ||
      (echoed > 0 && isWord(reading, count.noun + 1, wordAt(figure.note.reading, known.noun + 1)))
    );
  if (isMeasure)
    return (
      (isOfEntry && (count.subject === 'storey' || isComparable)) || (echoed > 2 && isComparable)
    );
  if (isAll && (isMarked || isOfEntry || echoed > 1)) return true;
  const rivals = all.filter(
    (other) =>
      !isNear(other.count, known) && (other.count.extent === 'whole' || other.count.value >= LARGE),
  );
  const isLone = rivals.every((other) => other.count.value === count.value);
  const isRepeated = all.some((other) => isNear(other.count, known));
  const isGeneral =
    count.subject === 'people' ||
    cue.commonplace.has(reading.tokens[count.noun]) ||
    cue.body.has(reading.tokens[count.noun]);
  if (
    known.value >= LARGE &&
    count.value >= LARGE &&
    !count.rough &&
    isComparable &&
    count.value < known.value * 4
  ) {
    return isLone && (echoed > 0 || (isRepeated && count.extent === 'whole'));
  }
  return (
    count.extent === 'whole' &&
    isLone &&
    !isGeneral &&
    count.value > 2 &&
    (known.extent === 'whole' || isRepeated)
  );
}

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
        yield* verdictsOn(
          project,
          wrong.map((counted) => disagreementOf(figure, counted)),
          agreeing,
        );
      }
    }
  },
  understands: (project) =>
    figuresOf(project).map((figure) => ({
      span: figure.note.line.span,
      meaning: `${topicOf(figure)} is ${figure.count.rough ? 'about ' : ''}${figure.count.value.toLocaleString('en')}`,
    })),
};
