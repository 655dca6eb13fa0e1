import type { Project } from '../../../project/project';
import { sceneNameInline } from '../../../project/scene';
import { ownerOf, sure } from '../../../prose';
import { numeralsIn } from '../../../prose/claims/world/figures';
import { gistOf } from '../../../prose/claims/world/terms';
import { around, wordAt } from '../../../prose/claims/world/tokens';
import { cue } from '../../../prose/claims/world/vocabulary';
import { groupedBy } from '../../../text/grouping';
import { memoised } from '../../../text/memo';
import { counted as howMany } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import {
  type Counted,
  countsByNoun,
  countsOfThingsIn,
  markersOf,
  numberLike,
} from './support/counts';
import { isDiscursive, notesOf } from './support/notes';
import { rarityIn } from './support/rarity';
import {
  againstPassages,
  distinct,
  plainScenes,
  rewording,
  spanOfSighting,
  wordsOf,
} from './support/sightings';

const LARGE = 10;
const TELLING_RARITY = 4;
/** Past this many uses a noun is counted afresh each time, as "men" and "steps" are. */
const MOST_USES = 60;
const MOST_VALUES = 4;

/** What tells that two passages count the same things: an owner, an adjective, a verb, a rare word. */
function tiesOf(
  project: Project,
  { reading, count }: Counted,
  isWide = count.value >= LARGE,
): string[] {
  const own = gistOf(reading, count.number).terms;
  const nearby = gistOf(reading, around(reading, count.noun, 8)).terms.filter(
    (term) =>
      term !== count.subject && !own.includes(term) && rarityIn(project)(term) >= TELLING_RARITY,
  );
  const owner = sure(ownerOf(reading, count.noun));
  return [
    ...markersOf(reading, count),
    ...(isWide ? nearby : []),
    ...(owner?.named ? [owner.name] : []),
  ];
}

const isRound = (value: number) => value % 10 === 0 || value === 12 || value === 15 || value === 25;

function countsTheSame(project: Project, odd: Counted, usual: readonly Counted[]): boolean {
  const { count, reading } = odd;
  const value = usual[0]?.count.value ?? 0;
  const token = reading.tokens[count.noun];
  const ties = new Set(usual.flatMap((one) => tiesOf(project, one)));
  const shared = tiesOf(project, odd).filter((tie) => ties.has(tie)).length;
  if ((cue.measures.has(token) || cue.money.has(token)) && isRound(value)) return shared > 2;
  if (cue.money.has(token) || cue.measures.has(token))
    return shared > 1 || (shared > 0 && !isRound(value) && value > LARGE);
  const areWhole =
    count.extent === 'whole' && usual.filter((one) => one.count.extent === 'whole').length > 1;
  const isGeneral =
    count.subject === 'people' ||
    cue.commonplace.has(token) ||
    cue.body.has(token) ||
    cue.folk.has(token);
  if (value < LARGE || count.value < LARGE)
    return (
      areWhole &&
      Math.min(value, count.value) > 2 &&
      (shared > 0 || (!isGeneral && !isDiscursive(project)))
    );
  const isClose = Math.max(value, count.value) <= 2 * Math.min(value, count.value);
  return shared > 0
    ? isClose || shared > 1
    : isClose && (areWhole || (!isRound(value) && !isRound(count.value) && !isGeneral));
}

const usesByValue = memoised((project: Project) =>
  groupedBy(
    plainScenes(project).flatMap(({ reading }) => numeralsIn(reading)),
    ({ value }) => value,
  ),
);

/** An odd figure that the book gives again, of anything, is one that the writer means. */
function isGivenElsewhere(project: Project, { count: { value } }: Counted): boolean {
  return value > 30 && !isRound(value) && (usesByValue(project).get(value)?.length ?? 0) > 1;
}

/** Two passages are enough if they are plainly one statement told twice. */
function isRetold(project: Project, a: Counted, b: Counted): boolean {
  const telling = (one: Counted) => tiesOf(project, one, true);
  const shared = new Set(telling(a).filter((tie) => telling(b).includes(tie)));
  const isLarge = Math.min(a.count.value, b.count.value) >= LARGE;
  const areWhole = a.count.extent === 'whole' && b.count.extent === 'whole';
  return (isLarge || areWhole) && shared.size >= (isLarge && areWhole ? 1 : 2);
}

function outliersAmong(project: Project, all: readonly Counted[]): Problem[] {
  const firm = all.filter(
    ({ count }) =>
      !count.rough &&
      !cue.gauges.has(all[0]?.reading.tokens[all[0].count.noun]) &&
      count.extent !== 'part' &&
      count.extent !== 'least' &&
      count.value > 1,
  );
  const byValue = [...groupedBy(firm, ({ count }) => count.value).values()];
  // What the book gives many figures for is something that grows or dwindles.
  if (byValue.length > (isDiscursive(project) ? 2 : MOST_VALUES)) return [];
  const settled = byValue.filter((same) => new Set(same.map(({ scene }) => scene)).size > 1);
  return byValue.flatMap(([odd, ...again]) => {
    if (!odd || again.length > 0 || isGivenElsewhere(project, odd)) return [];
    const isEarlierTelling = ([one, ...more]: Counted[]) =>
      one !== undefined &&
      more.length === 0 &&
      one.scene.order < odd.scene.order &&
      isRetold(project, odd, one);
    const usual =
      settled.find((same) => countsTheSame(project, odd, same)) ?? byValue.find(isEarlierTelling);
    const [first, last] = [usual?.[0], usual?.at(-1)];
    if (!usual || !first || !last || usual.some(({ scene }) => scene === odd.scene)) return [];
    // A count that only rises or falls at the story's ends may have changed: people die, and are born.
    const isAtAnEnd = odd.scene.order > last.scene.order || odd.scene.order < first.scene.order;
    if (isAtAnEnd && cue.recounting.firstIn(odd.reading, around(odd.reading, odd.count.noun)))
      return [];
    const found = wordsOf(odd).toLowerCase();
    const expected = numberLike(found, first.count.value, wordsOf(first));
    const things =
      odd.count.noun < odd.count.number.from && cue.money.has(odd.reading.tokens[odd.count.noun])
        ? `${odd.count.subject}s`
        : wordAt(odd.reading, odd.count.noun);
    return {
      ...againstPassages(odd, first, usual.slice(1)),
      type: 'story_fact',
      severity: 'MAJOR',
      description: `There are ${found} ${things} here, but ${expected} in ${sceneNameInline(first.scene)}${usual.length > 1 ? ` and ${howMany(usual.length - 1, 'other passage')}` : ''}.`,
      suggestion: `Change “${found}” to “${expected}”, or say how the number came to change.`,
      subject: odd.count.subject,
      fixes: [rewording(project, 'text', spanOfSighting(odd), expected)],
    };
  });
}

export const numberDrift: Rule = {
  id: 'number-drift',
  checker: 'canon',
  description: 'One passage gives a number that the rest of the book gives otherwise.',
  readsProse: true,
  check(project) {
    const inCanon = new Set(
      notesOf(project).flatMap(({ reading }) =>
        countsOfThingsIn(reading).map(({ subject, value }) => `${value} ${subject}`),
      ),
    );
    const isOpen = ({ count }: Counted) => !inCanon.has(`${count.value} ${count.subject}`);
    const problems = [...countsByNoun(project).values()]
      .filter((all) => all.length > 1 && all.length <= MOST_USES)
      .flatMap((all) => outliersAmong(project, all.filter(isOpen)));
    return distinct(problems);
  },
};
