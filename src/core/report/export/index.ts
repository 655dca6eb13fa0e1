import type { Analysis } from '../../analysis';
import { storyOf } from '../../story/story-of';
import { csvOf } from './csv';
import type { ExportFormat } from './formats';
import { htmlOf } from './html';
import { icsOf } from './ics';
import { svgOf } from './svg';

export * from './formats';

const EXPORTS: Record<
  ExportFormat,
  { name: string; write(analysis: Analysis, now: Date): string }
> = {
  ics: { name: 'calendar', write: (analysis, now) => icsOf(storyOf(analysis), now) },
  csv: { name: 'scenes', write: (analysis) => csvOf(storyOf(analysis)) },
  svg: { name: 'timeline', write: (analysis) => svgOf(storyOf(analysis)) },
  html: { name: 'continuity report', write: htmlOf },
};

const LONGEST_TITLE = 60;

/** The text of an export, and a name for it that every file system takes. */
export function exported(
  analysis: Analysis,
  format: ExportFormat,
  now: Date,
): { fileName: string; text: string } {
  const words = analysis.project.title.match(/[\p{L}\p{M}\p{N}'’-]+/gu) ?? ['Novel'];
  const title = [...words.join(' ')].slice(0, LONGEST_TITLE).join('').trim();
  const { name } = EXPORTS[format];
  return { fileName: `${title} ${name}.${format}`, text: EXPORTS[format].write(analysis, now) };
}
