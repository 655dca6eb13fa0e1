import { stringify } from 'yaml';
import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { type SceneMark, storedMarks } from '../project/scene-marks';
import { referenceTo, sceneReferredTo } from '../project/scene-reference';
import { linesAround } from '../text/location';
import type { Folder } from '../text/source';
import { type ChangeSet, combined, type Edit, fileAt, Refusal, replacing } from './change-set';

/** Whether the scene has frontmatter that may be written, or a file of its own to add some to. */
export function takesFields(folder: Folder, scene: Scene): boolean {
  const { readOnly, text } = fileAt(folder, scene.span.file);
  const ownsFile = scene.span.start === 0 && scene.span.end === text.length;
  return !readOnly && (scene.frontmatter !== undefined || (ownsFile && !/^\s*---/.test(text)));
}

/** Sets fields of a scene's frontmatter, or removes those given as undefined. */
export function settingFields(
  folder: Folder,
  scene: Scene,
  values: Record<string, string | boolean | undefined>,
): Edit[] {
  const file = fileAt(folder, scene.span.file);
  if (!takesFields(folder, scene)) {
    const cause = file.readOnly ?? 'the scene has no frontmatter of its own to write in.';
    throw new Refusal(`${file.path} was not changed: ${cause}`);
  }
  const edits: Edit[] = [];
  let added = '';
  for (const [key, value] of Object.entries(values)) {
    const span = scene.fields.get(key)?.span;
    const typed = stringify(value ?? '', { schema: 'core', lineWidth: 0 }).trimEnd();
    if (!span) added += value === undefined ? '' : `${key}: ${typed}\n`;
    else if (value === undefined) {
      const { start, end } = linesAround(file.text, span);
      edits.push(replacing(file, { start, end: end + 1 }, ''));
    } else {
      const before = file.text.charAt(span.start - 1);
      const quote = Number(before === '"' || before === "'");
      const keepsQuotes = quote && typed === value && !/["'\\]/.test(typed);
      const range = keepsQuotes ? span : { start: span.start - quote, end: span.end + quote };
      edits.push(replacing(file, range, before === ':' ? ` ${typed}` : typed));
    }
  }
  if (!added) return edits;
  const end = scene.frontmatter?.end ?? 0;
  return [
    ...edits,
    replacing(file, { start: end, end }, scene.frontmatter ? added : `---\n${added}---\n\n`),
  ];
}

/** Marks go in the scene's frontmatter where it can take them, and else in `throughline.json`. */
export function settingMarks(
  project: Project,
  scene: Scene,
  marks: Partial<Record<SceneMark, boolean>>,
  label: string,
): ChangeSet {
  const stored = storedMarks.read(project.settings);
  const kept = stored.filter(
    (entry) =>
      !(entry.mark in marks) || sceneReferredTo(project.storyScenes, entry.scene)?.id !== scene.id,
  );
  const wanted = Object.entries(marks) as [SceneMark, boolean][];
  if (!takesFields(project.folder, scene)) {
    const added = wanted
      .filter(([, isOn]) => isOn)
      .map(([mark]) => ({ scene: referenceTo(scene), mark }));
    return combined(label, storedMarks.write(project, [...kept, ...added]));
  }
  const fields: Record<string, boolean | undefined> = {};
  for (const [mark, isOn] of wanted) {
    fields[mark] = isOn || undefined;
    const isTyped =
      scene.fields.get('type')?.text.toLowerCase() === (mark === 'flashback' ? 'memory' : mark);
    if (!isOn && isTyped) fields.type = undefined;
    // Only "false" overrules a sign in the prose.
    if (!isOn && mark === 'flashback' && scene.flashback && !scene.fields.has(mark))
      fields[mark] = false;
  }
  const edits = settingFields(project.folder, scene, fields);
  return combined(
    label,
    { edits },
    kept.length < stored.length ? storedMarks.write(project, kept) : {},
  );
}
