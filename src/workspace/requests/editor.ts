import { z } from 'zod';
import { startingNextScene } from '../../core/edits/next-scene';
import { command, query } from './define';

export const editorQueries = {
  /** `saved` is undefined for a file that the novel does not have. */
  document: query(z.object({ file: z.string() }), (novel, { file }) => {
    const { project, findings } = novel.analysis;
    const source = project.folder.files.get(file);
    const saved = novel.savedFile(file)?.text;
    return {
      file,
      /** What the disk holds. */
      saved,
      /** What `marks` are offsets in, where that is not `saved`. */
      checked: source?.text === saved ? undefined : source?.text,
      readOnly: source?.readOnly,
      /** A finding's own words, and the lines of canon that it is at odds with. */
      marks: findings.flatMap(({ id, severity, description, span, related }) =>
        [span, ...related.map((other) => other.span)]
          .map((place) => ({ id, severity, description, ...place, isOwn: place === span }))
          .filter((mark) => mark.file === file),
      ),
    };
  }),
};

export const editorCommands = {
  addScene: command(z.object({ opensChapter: z.boolean() }), ({ project }, { opensChapter }) =>
    startingNextScene(project, opensChapter),
  ),
};
