import { readNotes, sectionsIn, statementsOf } from '../../formats/markdown/notes';
import { memoised } from '../../text/memo';
import type { Notify, SourceFile } from '../../text/source';
import type { DateReader } from '../../time/date-reader';
import type { Canon } from '../canon';
import type { Role } from '../project';
import { hemisphereOf } from './hemisphere';
import { mergeCast } from './merge-cast';
import { readCastFile } from './read-cast';
import { readTimeline } from './read-timeline';
import { mergedEntries, readWorldFile } from './read-world';
import { seasonsToldIn } from './yearly-seasons';

const statementsIn = memoised((file: SourceFile) =>
  sectionsIn(readNotes(file)).flatMap(statementsOf),
);

/** `year` is the story's first, for dates in canon that give none. */
export function readCanon(
  filesOf: (role: Role) => SourceFile[],
  dates: DateReader,
  year: number | undefined,
  notify: Notify,
): Canon {
  const worlds = filesOf('world').map(readWorldFile);
  const lines = worlds.flatMap((world) => world.lines);
  const premise = filesOf('premise').flatMap(statementsIn);
  const timeline = readTimeline(filesOf('timeline').map(readNotes), dates, year, notify);
  const worldSeasons = lines.flatMap((line) => seasonsToldIn(dates, line));
  return {
    ...mergeCast(filesOf('characters').map(readCastFile)),
    world: {
      lines,
      places: mergedEntries(worlds.flatMap((world) => world.places)),
      objects: mergedEntries(worlds.flatMap((world) => world.objects)),
      terms: mergedEntries(worlds.flatMap((world) => world.terms)),
      hemisphere: hemisphereOf(lines, premise),
    },
    premise,
    constraints: filesOf('constraints').flatMap(statementsIn),
    timeline: { ...timeline, seasons: [...timeline.seasons, ...worldSeasons] },
  };
}
