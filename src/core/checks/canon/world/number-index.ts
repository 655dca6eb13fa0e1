import type { Project } from '../../../project/project';
import { yearNumeralsIn } from '../../../prose/claims/world/years';
import { termAt } from '../../../prose/claims/world/terms';
import { wordAt } from '../../../prose/claims/world/tokens';
import { rangeOf } from '../../../prose';
import { groupedBy } from '../../../text/grouping';
import type { Span } from '../../../text/source';
import { countsByNoun } from './support/counts';
import { plainScenes, type Sighting, spanOfSighting } from './support/sightings';
import { yearSightingsOf } from './support/years';

/** A number that the book comes back to. */
export interface RecurringNumber {
  kind: 'count' | 'year';
  value: number;
  /** What it counts ("steps") or dates ("flood, born"); empty for a year that dates nothing plain. */
  of: string;
  /** In reading order. */
  uses: { sceneId: string; span: Span }[];
}

/** Smaller counts recur by chance. */
const LEAST_COUNT = 4;

const usesOf = (sightings: readonly Sighting[]) =>
  sightings.map((sighting) => ({ sceneId: sighting.scene.id, span: spanOfSighting(sighting) }));

const recurs = ({ uses }: RecurringNumber) => new Set(uses.map(({ sceneId }) => sceneId)).size > 1;

function recurringCounts(project: Project): RecurringNumber[] {
  return [...countsByNoun(project).values()]
    .flatMap((all) => [...groupedBy(all, ({ count }) => count.value)])
    .flatMap(([value, same]) => {
      const [first] = same;
      const of = first ? wordAt(first.reading, first.count.noun) : '';
      // A death toll is indexed twice, under its own noun and under people.
      const isCopy =
        first?.count.subject === 'people' && termAt(first.reading, first.count.noun) !== 'people';
      return value >= LEAST_COUNT && !isCopy && first?.count.extent !== 'least'
        ? { kind: 'count' as const, value, of, uses: usesOf(same) }
        : [];
    })
    .filter(recurs)
    .sort((a, b) => a.of.localeCompare(b.of, 'en') || a.value - b.value);
}

function recurringYears(project: Project): RecurringNumber[] {
  const dated = groupedBy(yearSightingsOf(project), ({ claim }) => claim.value);
  const years = plainScenes(project).flatMap((read) =>
    yearNumeralsIn(read.reading)
      .filter(({ value }) => value >= 100)
      .map((numeral) => ({ ...read, range: rangeOf(read.reading, numeral), value: numeral.value })),
  );
  return [...groupedBy(years, ({ value }) => value)]
    .map(([value, same]) => {
      const events = (dated.get(value) ?? []).flatMap(({ claim: { subject } }) =>
        subject.kind === 'other' ? [] : subject.what,
      );
      return {
        kind: 'year' as const,
        value,
        of: [...new Set(events)].slice(0, 3).join(', '),
        uses: usesOf(same),
      };
    })
    .filter((year) => year.of !== '' || recurs(year))
    .sort((a, b) => a.value - b.value);
}

/** The book's years, and the counts that it gives in more than one scene, for the style sheet. */
export function recurringNumbers(project: Project): RecurringNumber[] {
  return [...recurringYears(project), ...recurringCounts(project)];
}
