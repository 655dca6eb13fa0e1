import { replacingIn } from '../../../edits/change-set';
import type { Project } from '../../../project/project';
import { type DatedScene, isDated, sceneName } from '../../../project/scene';
import { noticeAt } from '../../../text/source';
import { isOneDay, onDay } from '../../../time/story-date';
import type { DateReader } from '../../../time/date-reader';
import type { Rule } from '../../rule';
import { asEvidence, inFull, offered } from './date-evidence';
import { memoised } from '../../../text/memo';

/** The day that a scene's header names. Without a year, the nearest to the scene's own date. */
export function headerDay({ dates }: Project, scene: DatedScene): number | undefined {
  return headerDays(dates)(scene);
}

const headerDays = memoised((dates: DateReader) =>
  memoised((scene: DatedScene) => dayNamedBy(dates, scene)),
);

function dayNamedBy(dates: DateReader, { dateline, date }: DatedScene): number | undefined {
  if (!dateline) return undefined;
  const { year } = dates.calendar.partsOf(date.first);
  const distance = (day: number) => Math.abs(day - date.first);
  return [year, year - 1, year + 1]
    .flatMap((near) => dates.resolve(dateline, near).date?.first ?? [])
    .sort((a, b) => distance(a) - distance(b))[0];
}

export const headerDate: Rule = {
  id: 'header-date',
  checker: 'timeline',
  description: 'A scene’s date header agrees with the date in its frontmatter.',
  readsProse: false,
  *check(project, notify) {
    const { calendar, dates, folder } = project;
    for (const scene of project.scenes.filter(isDated)) {
      const { dateline, date } = scene;
      if (!dateline || date.source !== 'frontmatter') continue;
      const span = { file: scene.span.file, start: dateline.start, end: dateline.end };
      const day = headerDay(project, scene);
      if (day === undefined) {
        const { fault } = dates.resolve(dateline, calendar.partsOf(date.first).year);
        notify(
          noticeAt(
            'WARNING',
            span,
            `The header of ${span.file} was not checked: “${dateline.text}” ${fault}`,
          ),
        );
        continue;
      }
      if (date.first <= day && day <= date.last) continue;
      const toHeaders = () => ({
        label: `Date the scene ${calendar.format(day, 'long')}`,
        edits: [replacingIn(folder, date.span, calendar.format(day, 'iso'))],
      });
      yield {
        type: 'day_mismatch',
        severity: 'MINOR',
        sceneId: scene.id,
        description: `${sceneName(scene)} is headed ${inFull(project, onDay(day))}, but dated ${inFull(project, { ...date, minute: undefined })}.`,
        evidence: {
          expected: asEvidence(project, date),
          found: `“${dateline.text}” in the header`,
          source: `${span.file} > frontmatter > date`,
        },
        suggestion: 'Make the header and the frontmatter give the same date.',
        span,
        related: [{ span: date.span, label: 'The scene’s date' }],
        fixes: isOneDay(date) ? offered('text', toHeaders) : [],
      };
    }
  },
};
