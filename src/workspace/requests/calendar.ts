import { z } from 'zod';
import { analyse, type Analysis } from '../../core/analysis';
import { folderAfter } from '../../core/edits/change-set';
import { movingScene } from '../../core/edits/date-move';
import { effectsOf } from '../../core/edits/date-move-effects';
import { chapterMates, type Followers, laterScenes } from '../../core/edits/followers';
import { requireScene } from '../../core/edits/require-scene';
import { memoised } from '../../core/text/memo';
import { isOneDay } from '../../core/time/story-date';
import { command, query } from './define';

/** Some thirty thousand years each way, which every calendar can name. */
const day = z.int().min(-10_000_000).max(10_000_000);
const move = z.object({
  sceneId: z.string(),
  day,
  shiftLater: z.boolean(),
  shiftChapter: z.boolean().optional(),
});

const withoutProse = memoised(({ project }: Analysis) => analyse(project.folder, { prose: false }));

export const calendarQueries = {
  /** With `prose` false it is quick, and answers for the rules of dates and structure alone. */
  forecastMove: query(move.extend({ prose: z.boolean() }), ({ analysis }, { prose, ...args }) => {
    const { project } = analysis;
    const before = prose ? analysis : withoutProse(analysis);
    const after = analyse(folderAfter(project.folder, movingScene(project, args)), { prose });
    // The model is not asked again, so what it found is neither mended nor broken.
    const byRule = ({ findings }: Analysis) => findings.filter(({ basis }) => basis !== 'model');
    return effectsOf(byRule(before), byRule(after));
  }),

  followers: query(z.object({ sceneId: z.string() }), ({ analysis: { project } }, { sceneId }) => {
    const scene = requireScene(project, sceneId);
    const count = ({ shifted, left }: Followers) => ({
      shifted: shifted.length,
      left: left.length,
    });
    return {
      chapter: count(chapterMates(project, scene)),
      later: count(laterScenes(project, scene)),
    };
  }),

  /** A date with no year takes the year of `near`. */
  dayTyped: query(
    z.object({ text: z.string(), near: day.optional() }),
    ({ analysis: { project } }, { text, near }): { day?: number; fault?: string } => {
      const year = near === undefined ? undefined : project.calendar.partsOf(near).year;
      const { date, fault = 'is more than one day. Name the day.' } = project.dates.read(
        text,
        year,
      );
      return date && isOneDay(date) ? { day: date.first } : { fault: `“${text}” ${fault}` };
    },
  ),
};

export const calendarCommands = {
  moveScene: command(move, ({ project }, args) => movingScene(project, args)),
};
