import { sectionsIn } from '../../formats/markdown/notes';
import { manuscriptOf } from '../../formats/layout';
import { statementsOf } from '../../formats/markdown/statements';
import { nativePlaceOf } from '../../formats/native';
import { memoised } from '../../text/memo';
import { noticeAt, type Notify } from '../../text/source';
import type { DateReader } from '../../time/date-reader';
import type { Canon } from '../canon';
import type { Document, Role } from '../project';
import { type Notes, notesByRole } from '../notes-by-role';
import { attested } from './attested';
import { hemisphereOf } from './hemisphere';
import { mergeCast } from './merge-cast';
import { readCast } from './read-cast';
import { readTimeline } from './read-timeline';
import { mergedEntries, readWorld } from './read-world';
import { withPetNames } from './pet-names';
import { seasonsToldIn } from './yearly-seasons';

const statementsIn = memoised(({ root }: Notes) => sectionsIn(root).flatMap(statementsOf));

/** `year` is the story's first, for dates in canon that give none. */
export function readCanon(
  documents: readonly Document[],
  dates: DateReader,
  year: number | undefined,
  notify: Notify,
): Canon {
  const notesOn = (role: Role) => notesByRole(documents, role);
  const cast = notesOn('characters');
  const isLoose = cast.some(({ file }) => nativePlaceOf(file.path).role !== 'characters');
  const manuscript = manuscriptOf({ documents }).map(({ file }) => file);
  const people = mergeCast(cast.map(readCast), (entries) =>
    isLoose ? attested(entries, manuscript) : entries,
  );
  const [unread] = people.characters.length === 0 ? people.castLines : [];
  if (unread) {
    const message = `Nobody was understood in ${unread.span.file}, so people were not checked against it. Give each person a heading, such as “## Ida Thorn”.`;
    notify(noticeAt('WARNING', unread.span, message));
  }
  const worlds = notesOn('world').map(readWorld);
  const lines = worlds.flatMap((world) => world.lines);
  const premise = notesOn('premise').flatMap(statementsIn);
  const timeline = readTimeline(
    notesOn('timeline').map(({ root }) => root),
    dates,
    year,
    notify,
  );
  const worldSeasons = lines.flatMap((line) => seasonsToldIn(dates, line));
  return {
    ...people,
    characters: withPetNames(people.characters, manuscript),
    world: {
      lines,
      places: mergedEntries(worlds.flatMap((world) => world.places)),
      objects: mergedEntries(worlds.flatMap((world) => world.objects)),
      terms: mergedEntries(worlds.flatMap((world) => world.terms)),
      hemisphere: hemisphereOf(lines, premise),
    },
    premise,
    constraints: notesOn('constraints').flatMap(statementsIn),
    timeline: { ...timeline, seasons: [...timeline.seasons, ...worldSeasons] },
  };
}
