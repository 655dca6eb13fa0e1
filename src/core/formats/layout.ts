import type { Document, Project } from '../project/project';
import type { Field } from '../project/scene';
import type { Notice, Range, SourceFile } from '../text/source';

/** A scene's stretch of a file. It is the same object for as long as the file is unchanged. */
export interface SceneText {
  file: SourceFile;
  range: Range;
  bodyStart: number;
  frontmatter: Range | undefined;
  fields: ReadonlyMap<string, Field>;
}

/** Where an adapter found a scene, and what the layout itself says of it. */
export interface SceneSource {
  text: SceneText;
  /** Serves unless the scene's fields give an id. */
  id: string;
  chapter?: number;
  number?: number;
  chapterTitle?: string;
  title?: string;
}

/** An adapter's first answer: each file's role, with the manuscript in reading order. */
export interface Sorting extends Pick<Project, 'documents' | 'alternatives'> {
  name: string;
  title?: string;
  notices: Notice[];
}

/** What is made of a folder. Only adapters know what paths mean. */
export interface Layout extends Sorting, Pick<Project, 'noNovel'> {
  /** In reading order. */
  scenes: SceneSource[];
}

export function manuscriptOf({ documents }: Pick<Sorting, 'documents'>): Document[] {
  return documents.filter(({ role }) => role === 'manuscript');
}

/** The documents, then every other file as left out for `reason`. */
export function withTheRest(
  documents: readonly Document[],
  files: Iterable<SourceFile>,
  reason: string,
): Document[] {
  const placed = new Set(documents.map(({ file }) => file));
  const rest = [...files].filter((file) => !placed.has(file));
  return [...documents, ...rest.map((file): Document => ({ file, role: 'ignored', reason }))];
}
