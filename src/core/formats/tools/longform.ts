import { z } from 'zod';
import { isPartHeading } from '../../project/headings';
import type { Document } from '../../project/project';
import { folderOf, joinPath, stemOf } from '../../text/paths';
import type { Folder, Notice, SourceFile } from '../../text/source';
import { readFrontmatter } from '../frontmatter';
import type { Sorting } from '../layout';

const indexSchema = z.object({
  format: z.string(),
  title: z.coerce.string().optional(),
  sceneFolder: z.string().nullish(),
  scenes: z.array(z.unknown()).nullish(),
});

export function isLongformIndex(file: SourceFile): boolean {
  return (
    /^longform:/m.test(file.text.slice(0, 2000)) && readFrontmatter(file).fields.has('longform')
  );
}

/** Only the manuscript: a vault's other notes are found as in any folder. Throws if the index is damaged. */
export function sortLongform({ files }: Folder, index: SourceFile): Sorting {
  const parsed = indexSchema.safeParse(readFrontmatter(index).fields.get('longform')?.value);
  if (!parsed.success) throw new Error('its “longform” entry has no format, or is not valid YAML');
  const {
    format,
    sceneFolder,
    scenes,
    title = stemOf(folderOf(index.path) || index.path),
  } = parsed.data;
  const reason = `The Longform index ${index.path} lists it`;
  const documents: Document[] =
    format === 'single' ? [{ file: index, role: 'manuscript', reason }] : [];
  const notices: Notice[] = [];
  const byPath = new Map(
    [...files].map(([path, file]) => [path.normalize('NFC').toLowerCase(), file]),
  );

  /** An indented list holds the scenes of the entry above it. */
  function add(entries: readonly unknown[], outer: Document['chapter']): void {
    entries.forEach((entry, place) => {
      const next = entries[place + 1];
      if (Array.isArray(entry)) return;
      const name = String(entry);
      const isChapter = Array.isArray(next) && !outer && !isPartHeading(name);
      const chapter = isChapter ? { key: name, title: name } : outer;
      const path = joinPath(folderOf(index.path), sceneFolder ?? '', `${name}.md`);
      const file = byPath.get(path.toLowerCase());
      if (file) documents.push({ file, chapter, role: 'manuscript', reason });
      else
        notices.push({
          level: 'WARNING',
          file: index.path,
          message: `${index.path} lists “${name}”, but ${path} is not there, so it was not checked.`,
        });
      if (Array.isArray(next)) add(next, chapter);
    });
  }
  add(
    (scenes ?? []).flatMap((entry, place) =>
      place === 0 && Array.isArray(entry) ? (entry as unknown[]) : [entry],
    ),
    undefined,
  );
  if (format !== 'single')
    documents.push({ file: index, role: 'ignored', reason: 'It is the Longform index' });
  return { name: 'Obsidian with Longform', title, documents, alternatives: [], notices };
}
