import { storyTimeSettings } from '../project/dating/story-time-settings';
import { strandOfferOf } from '../project/dating/strands';
import type { Project } from '../project/project';
import { DateReader } from '../time/date-reader';
import { gregorian } from '../time/gregorian';
import { isOneDay } from '../time/story-date';
import { type ChangeSet, combined, Refusal } from './change-set';
import { settingFields, takesFields } from './scene-fields';

function withSetting(project: Project, setting: ReturnType<typeof storyTimeSettings.read>) {
  return storyTimeSettings.write(project, {
    ...storyTimeSettings.read(project.settings),
    ...setting,
  });
}

/** Each scene's frontmatter names its strand; where scenes have none, `throughline.json` has the rule. */
export function makingStrands(project: Project): ChangeSet {
  const offer = strandOfferOf(project);
  if (!offer)
    throw new Refusal('The book no longer steps back in a way that strands would explain.');
  const label = `Make a strand for each ${offer.by}`;
  const scenes = [...offer.strands];
  if (!scenes.every(([scene]) => scene.frontmatter && takesFields(project.folder, scene))) {
    return combined(label, withSetting(project, { strands: offer.by }));
  }
  return {
    label,
    edits: scenes.flatMap(([scene, timeline]) =>
      settingFields(project.folder, scene, { timeline }),
    ),
  };
}

export function keepingOneStrand(project: Project): ChangeSet {
  return combined('Keep the book on one strand', withSetting(project, { strands: 'none' }));
}

/** Forgets what the writer chose, so that strands are offered again. */
export function reconsideringStrands(project: Project): ChangeSet {
  return combined('Forget the choice of strands', withSetting(project, { strands: undefined }));
}

/** Sets the date of Day 1 or, with no text, goes back to counting days. */
export function pinningDayOne(project: Project, text: string | undefined): ChangeSet {
  if (text === undefined)
    return combined('Unpin Day 1', withSetting(project, { dayOne: undefined }));
  const isOwn = project.calendar.spec.kind === 'invented';
  const dates = isOwn ? project.dates : new DateReader(gregorian, project.dates.order);
  const { date, fault = 'is more than one day. Name the day.' } = dates.read(text);
  if (!date || !isOneDay(date)) throw new Refusal(`“${text}” ${fault}`);
  const dayOne = dates.calendar.format(date.first, 'iso');
  return combined(
    `Pin Day 1 to ${dates.calendar.format(date.first, 'full')}`,
    withSetting(project, { dayOne }),
  );
}
