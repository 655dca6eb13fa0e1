import type { Project } from '../project/project';
import { isOfAnotherTime } from '../prose/claims/people/other-times';
import type { Span } from '../text/source';
import type { Sighting } from './sightings';

/** Italics and block quotations hold letters, thoughts and memories. */
function isSetOff({ folder }: Project, { file, start }: Span): boolean {
  const text = folder.files.get(file)?.text ?? '';
  const lead = text.slice(text.lastIndexOf('\n\n', start) + 1, start);
  const marks = lead.match(/(?<![*_])[*_](?![*_])/g) ?? [];
  return /^\s*>/.test(lead) || marks.length % 2 === 1;
}

/** The passage is in a letter, a memory or a vision, and so may lie at any time. */
export function isRecounted(project: Project, { span, reading, claim }: Sighting): boolean {
  return isSetOff(project, span) || isOfAnotherTime(reading, claim.tokens.from);
}
