import { diaryScenes } from '../../../events/tellings';
import type { Project } from '../../../project/project';
import { noticeAt, type Notify } from '../../../text/source';
import { listed } from '../../../text/wording';
import { shareADay } from '../../../time/story-date';
import type { Rule } from '../../rule';
import { dateSpanOf, inFull } from './date-evidence';

function noteDifferences(project: Project, notify: Notify): void {
  for (const entry of project.diaryPlan) {
    const { number, date, weekday } = entry;
    const scene = diaryScenes(project).get(entry);
    if (date && scene?.date && !shareADay(scene.date, date.value)) {
      const message = `${scene.id} is dated ${inFull(project, scene.date)}, where the diary plan has entry ${number} on ${inFull(project, date.value)}. If the plan has changed, update ${date.span.file}.`;
      notify(noticeAt('WARNING', dateSpanOf(scene), message));
    }
    if (date && weekday && weekday.value !== project.calendar.weekdayOf(date.value.first)) {
      const message = `The diary plan puts entry ${number} on a ${project.calendar.weekdayNames[weekday.value]}, but its date is ${inFull(project, date.value)}. Correct one of the two.`;
      notify(noticeAt('WARNING', weekday.span, message));
    }
  }
}

/** Plans change, so nothing here is a finding. */
export const diaryPlan: Rule = {
  id: 'diary-plan',
  checker: 'timeline',
  description: 'A diary’s entries are dated, and fall where its plan has them.',
  readsProse: false,
  check(project, notify) {
    if (project.format !== 'diary') return [];
    if (project.diaryPlan.length === 0) {
      const file = project.documents.find(({ role }) => role === 'diary-plan')?.file.path;
      const cause = file ? `${file} lists no entries` : 'beats/diary_plan.md is missing';
      const message = `${cause}, so the diary’s entries were not compared with a plan. Give it a table of Entry # and Date.`;
      notify({ level: file ? 'WARNING' : 'ERROR', file: file ?? 'beats/diary_plan.md', message });
    }
    const undated = project.scenes.filter(({ date }) => !date || date.source === 'inferred');
    if (undated[0]) {
      const message = `A diary’s entries should be dated, and no date is given in ${listed(
        undated.map(({ id }) => id),
        8,
      )}. Add a “date:” line to the frontmatter.`;
      notify({ level: 'WARNING', file: undated[0].span.file, message });
    }
    noteDifferences(project, notify);
    return [];
  },
};
