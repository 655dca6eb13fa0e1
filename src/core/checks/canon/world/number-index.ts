import type { Project } from '../../../project/project';
import { numeralsIn } from '../../../prose/claims/world/figures';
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
      return value >= LEAST_COUNT ? { kind: 'count' as const, value, of, uses: usesOf(same) } : [];
    })
    .filter(recurs)
    .sort((a, b) => a.of.localeCompare(b.of, 'en') || a.value - b.value);
}

function recurringYears(project: Project): RecurringNumber[] {
  const dated = groupedBy(yearSightingsOf(project), ({ claim }) => claim.value);
  const years = plainScenes(project).flatMap((read) =>
    numeralsIn(read.reading)
      .filter(({ yearLike }) => yearLike)
      .map((numeral) => ({ ...read, range: rangeOf(read.reading, numeral), value: numeral.value })),
  );
  return [...groupedBy(years, ({ value }) => value)]
    .map(([value, same]) => {
      const events = (dated.get(value) ?? []).map(({ reading, claim }) =>
        wordAt(reading, claim.subject.at),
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
