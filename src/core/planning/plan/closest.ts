import type { Project } from '../../project/project';
import type { Scene } from '../../project/scene';
import { quotationAt, type Reading, readingOf, sure } from '../../prose';
import { bestOf, groupedBy } from '../../text/grouping';
import { memoised } from '../../text/memo';

const closestIn = memoised((reading: Reading): string | undefined => {
  const narrated = reading.mentions.filter(({ head }) => !quotationAt(reading, head));
  const people = narrated.flatMap(({ form, links }) =>
    form === 'first-person' ? [undefined] : (sure(links[0]) ?? []),
  );
  const [person] =
    bestOf(
      groupedBy(people, (each) => each),
      ([, { length }]) => length,
    ) ?? [];
  return person?.inCanon ? person.name : undefined;
});

/** The member of the cast whom a draft's narration speaks of most; nobody if that is an "I". */
export const closestTo = (project: Project, draft: Scene) => closestIn(readingOf(project, draft));
