import type { Document } from '../project/project';
import type { Field } from '../project/scene';
import type { Notice, Range, SourceFile } from '../text/source';

/** Where an adapter found a scene, and what the layout itself says of it. */
export interface SceneSource {
  file: SourceFile;
  range: Range;
  bodyStart: number;
  frontmatter: Range | undefined;
  fields: ReadonlyMap<string, Field>;
  /** Serves unless the scene's fields give an id. */
  id: string;
  chapter?: number;
  number?: number;
  chapterTitle?: string;
  title?: string;
}

/** What an adapter makes of a folder. Only adapters know what paths mean. */
export interface Layout {
  name: string;
  title?: string;
  /** Set if the folder holds no novel at all: what was looked for. */
  noNovel?: string;
  documents: Document[];
  /** In reading order. */
  scenes: SceneSource[];
  notices: Notice[];
}
