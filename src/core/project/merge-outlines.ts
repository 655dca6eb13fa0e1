import { notesByRole } from './notes-by-role';
import type { Outline } from './outline';
import type { Document } from './project';
import { readOutline } from './read-outline';

const sizeOf = ({ chapters, acts }: Outline) =>
  chapters.filter(({ events, fields, scenes }) => events.length + fields.length + scenes.length > 0)
    .length *
    100 +
  chapters.length +
  acts.length;

/** The fullest outline, with the chapters that only other files plan, as where each act has its own. */
export function outlineIn(documents: readonly Document[]): Outline | undefined {
  const [main, ...others] = notesByRole(documents, 'outline')
    .map(readOutline)
    .sort((a, b) => sizeOf(b) - sizeOf(a));
  if (!main || others.length === 0) return main;
  const chapters = new Map(main.chapters.map((chapter) => [chapter.number, chapter]));
  for (const chapter of others.flatMap((outline) => outline.chapters)) {
    if (!chapters.has(chapter.number)) chapters.set(chapter.number, { ...chapter, act: undefined });
  }
  return { ...main, chapters: [...chapters.values()].sort((a, b) => a.number - b.number) };
}
