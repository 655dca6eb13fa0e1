import { readProject } from '../../src/core/project/read-project';

const FILE_HEADER = /^\/\/- (.*)\n?/m;

function dedented(text) {
  const indents = [...text.matchAll(/^ *(?=\S)/gm)].map((match) => match[0].length);
  return text.replace(new RegExp(`^ {0,${Math.min(...indents, 99)}}`, 'gm'), '');
}

/** `//- ch01_s02 | date: 2024-03-10` is short for a scene file with that frontmatter. */
function expanded(header, body) {
  const [name, ...fields] = header.split(' | ').map((part) => part.trim());
  if (name.includes('.')) return [name, body];
  const frontmatter = [`scene_id: ${name}`, ...fields].join('\n');
  return [`draft/scenes/${name}.md`, `---\n${frontmatter}\n---\n\n${body}`];
}

/**
 * A folder from one string. `//- path` starts a file, and ⟦…⟧ marks a range that a test expects.
 */
export function fixture(source) {
  const parts = dedented(source).split(FILE_HEADER).slice(1);
  const files = new Map();
  const marks = [];
  for (let index = 0; index < parts.length; index += 2) {
    const [path, marked] = expanded(parts[index], parts[index + 1]);
    let removed = 0;
    const text = marked.replace(/⟦([^⟧]*)⟧/g, (_, inner, offset) => {
      marks.push({ file: path, start: offset - removed, end: offset - removed + inner.length });
      removed += 2;
      return inner;
    });
    files.set(path, { path, text });
  }
  return { folder: { name: 'novel', files, unread: new Set(), notices: [] }, marks };
}

export const folderOf = (source) => fixture(source).folder;

export const projectOf = (source) => readProject(folderOf(source));

export const textAt = (folder, { file, start, end }) =>
  folder.files.get(file).text.slice(start, end);
