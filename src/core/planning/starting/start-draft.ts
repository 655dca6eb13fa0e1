import { type ChangeSet, Refusal } from '../../edits/change-set';
import { NATIVE_LAYOUT, SCENES_FOLDER } from '../../formats/native';
import { sceneWithId } from '../../project/lookup';
import type { Project } from '../../project/project';
import { placeInId } from '../../project/scene-ids';
import { valueIn, yamlLine } from '../sheet/blocks';
import { sheetReader, titleIn } from '../views/board';

/** In a manuscript laid out some other way, only its writer knows where a new scene goes. */
export const canStartDrafts = ({ layout, scenes }: Project) =>
  scenes.length === 0 ||
  (layout === NATIVE_LAYOUT && scenes.some(({ chapter }) => chapter !== undefined));

/** A scene's file, with what its sheet is sure of as frontmatter and no prose. */
export function startingDraft(project: Project, id: string): ChangeSet {
  const { blocks, lines } = sheetReader(project)(id);
  const drafted = sceneWithId(project, valueIn(blocks, 'key', 'draft') ?? id);
  if (drafted && !drafted.planned)
    throw new Refusal(`${id} already has a draft, in ${drafted.span.file}.`);
  if (!canStartDrafts(project)) {
    throw new Refusal(
      'This manuscript is not laid out by chapter and scene. Add the scene where you keep the others.',
    );
  }
  const key = (name: string) => valueIn(blocks, 'key', name);
  const [place] = lines.Location.filter(
    ({ source }) => source !== 'open' && source !== 'suggested',
  );
  const day = project.dates.read(key('date') ?? '').date?.first;
  const entry = project.diaryPlan.find(
    ({ date }) => day !== undefined && date?.value.first === day,
  );
  const frontmatter = Object.entries({
    scene_id: id,
    chapter: placeInId(id)?.chapter,
    scene: placeInId(id)?.number,
    title: titleIn(blocks),
    pov: key('pov'),
    status: 'drafted',
    date: key('date'),
    location: place?.text,
    flashback: key('flashback'),
    entry_number: entry?.number,
  }).flatMap(([name, value]) =>
    value === undefined || value === '' ? [] : yamlLine(name, String(value)),
  );
  const header =
    project.format === 'diary' && day !== undefined
      ? `# ${project.calendar.format(day, 'full')}\n\n`
      : '';
  const text = `---\n${frontmatter.join('\n')}\n---\n\n${header}`;
  return {
    label: `Start the draft of ${id}`,
    creates: [{ file: `${SCENES_FOLDER}/${id}.md`, text }],
  };
}
