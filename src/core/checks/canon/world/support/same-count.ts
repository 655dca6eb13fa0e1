import type { Project } from '../../../../project/project';
import { mentionsIn, ownerOf, subjectOf, sure, whoIs } from '../../../../prose';
import type { Count } from '../../../../prose/claims/world/figures';
import { gistOf, termAt, termIn } from '../../../../prose/claims/world/terms';
import { around, isWord, paragraphAround, wordAt } from '../../../../prose/claims/world/tokens';
import { cue } from '../../../../prose/claims/world/vocabulary';
import { type Counted, markersOf } from './counts';
import type { Note } from './notes';
import { rarityIn } from './rarity';
import { isSetAt, isSpokenOfIn, thingOfEntry } from './references';

/** A number that canon gives. */
export interface Figure {
  note: Note;
  count: Count;
}

/** From here up a number is seldom a chance handful, so it is taken for the whole. */
const LARGE = 10;
const ROUGH_MARGIN = 0.3;
/** 199 others and oneself make two hundred. */
const ROUNDING = 0.006;
const TELLING_RARITY = 3.5;
/** A part is seldom more than a quarter of the whole without saying so. */
const LEAST_SHARE = 4;

export function isNear(a: Count, b: Count): boolean {
  const margin = (a.rough || b.rough ? ROUGH_MARGIN : ROUNDING) * Math.max(a.value, b.value);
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
  const present = mentionsIn(counted.reading, sentence).map(
    (mention) => whoIs(mention)?.person.name,
  );
  const people = gistOf(note.reading, around(note.reading, count.noun, 10)).people.filter((name) =>
    present.includes(name),
  );
  return terms.filter((term) => !own.includes(term) && isEchoed(term)).length + people.length / 2;
}

/** What ties a passage's number to canon's. */
export function tiesOf(project: Project, figure: Figure, counted: Counted) {
  const [known, { count, reading }] = [figure.count, counted];
  const markers = markersOf(figure.note.reading, known);
  const echoed = echoes(project, figure, counted);
  // "Twenty soldiers died" and "six sailors died" share no more than a verb.
  const nouns = [termAt(reading, count.noun), termAt(figure.note.reading, known.noun)];
  const isSameNoun =
    nouns[0] === nouns[1] || nouns.some((noun) => noun === 'people' || noun === 'die');
  const sharesMarker = markersOf(reading, count).some((term) => markers.includes(term));
  return {
    echoed,
    isMarked: sharesMarker && (isSameNoun || echoed >= 1),
    isOfEntry: isOfItsEntry(project, figure, counted),
    isComparable:
      count.value > known.value ||
      (known.value >= LARGE && count.value >= known.value / LEAST_SHARE),
  };
}

/** With no words in common, the passage must be the book's only other figure for the noun. */
function isLoneRival(
  { count: known, note }: Figure,
  { count, reading }: Counted,
  all: readonly Counted[],
  echoed: number,
): boolean {
  const isRival = ({ count: other }: Counted) =>
    !isNear(other, known) && (other.extent === 'whole' || other.value >= LARGE);
  if (all.filter(isRival).some((other) => other.count.value !== count.value)) return false;
  const isRepeated = all.some((other) => isNear(other.count, known));
  const ratio = Math.max(count.value / known.value, known.value / count.value);
  if (Math.min(known.value, count.value) >= LARGE && !count.rough && ratio < LEAST_SHARE) {
    return echoed >= 1 || (isRepeated && count.extent === 'whole');
  }
  const token = reading.tokens[count.noun];
  const isGeneral = count.subject === 'people' || cue.commonplace.has(token) || cue.body.has(token);
  // There cannot be more than all that there are.
  const isAllOfThem =
    note.home === 'world' &&
    (known.extent === 'whole' || isWord(note.reading, known.number.from - 1, 'have'));
  if (
    isAllOfThem &&
    !isGeneral &&
    !cue.folk.has(token) &&
    count.value > known.value &&
    all.every((other) => other.count.value <= known.value || other.count.value === count.value)
  )
    return true;
  return (
    count.extent === 'whole' &&
    !isGeneral &&
    count.value > 2 &&
    (known.extent === 'whole' || isRepeated)
  );
}

/** Whether a passage counts what canon's figure counts. `all` is every count of that noun. */
export function countsTheSame(
  project: Project,
  figure: Figure,
  counted: Counted,
  all: readonly Counted[],
): boolean {
  const [known, { count, reading }] = [figure.count, counted];
  if (count.extent === 'part' || (count.value === 1 && count.subject !== 'storey')) return false;
  const { echoed, isMarked, isOfEntry, isComparable } = tiesOf(project, figure, counted);
  const token = reading.tokens[count.noun];
  if (count.extent === 'least') return count.value > known.value && isOfEntry;
  if (
    figure.note.home === 'character' &&
    !isOfEntry &&
    !(isMarked && isOfThePerson(figure, counted))
  )
    return false;
  if (cue.money.has(token)) {
    const goesOnAlike = isWord(
      reading,
      count.noun + 1,
      wordAt(figure.note.reading, known.noun + 1),
    );
    return isMarked || echoed >= 1 || (echoed > 0 && goesOnAlike);
  }
  if (cue.measures.has(token)) {
    return isOfEntry
      ? count.subject === 'storey' || isComparable
      : (echoed > 2 ||
          (echoed >= 1 &&
            isWord(reading, count.noun + 1, 'long', 'wide', 'high', 'deep', 'tall', 'across') &&
            wordAt(reading, count.noun + 1) === wordAt(figure.note.reading, known.noun + 1))) &&
          isComparable;
  }
  // "Forty flasks," he said: a speaker's smaller figure may be any part.
  if (
    count.speech &&
    count.value < known.value &&
    count.extent !== 'whole' &&
    !isMarked &&
    echoed < 1
  )
    return false;
  const isAll =
    count.extent === 'whole' || isComparable || isWord(reading, count.number.from - 1, 'have');
  return (
    (isAll && (isMarked || isOfEntry || echoed > (count.extent === 'whole' ? 0.5 : 1.5))) ||
    isLoneRival(figure, counted, all, echoed)
  );
}
