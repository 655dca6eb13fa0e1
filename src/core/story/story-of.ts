import type { Analysis } from '../analysis';
import { presentByScene } from '../cast';
import { careersOf } from '../cast/presence';
import { type Finding, SEVERITIES } from '../checks/finding';
import { characterNamed, outlineOf } from '../project/lookup';
import { labelled } from '../project/outline';
import type { Project } from '../project/project';
import { type Scene, type SceneDate, sceneName } from '../project/scene';
import { firstWords } from '../text/excerpt';
import { memoised } from '../text/memo';
import { describeDate } from '../time/describe-date';
import { groupedBy } from '../text/grouping';
import { middleOf } from './almanac';
import { seasonBands } from './season-bands';
import type { Story, StoryScene } from './story';
import { birthdaysOf, eventsOf } from './story-events';
import { constraintsOf, processesOf } from './story-rules';
import { viewpointsOf } from './viewpoints';

const LENGTHS = { opening: 170, title: 32, searched: 400 };
const SCENES_TO_RECUR = 3;

/** The scene's first words, after any dateline. */
function openingOf(project: Project, scene: Scene): string {
  const { prose, dateline, body } = scene;
  const text = prose
    .slice(dateline ? dateline.end - body.start : 0)
    .replace(/^[\s.,:;—–)）-]+/, '')
    .slice(0, LENGTHS.searched)
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
  return firstWords(text || (outlineOf(project, scene)?.events[0]?.text ?? ''), LENGTHS.opening);
}

/** Canon's people or, in a book with no notes on them, the names that recur in the prose. */
function castOf(project: Project): string[] {
  const { characters } = project.canon;
  if (characters.length > 0) return characters.map(({ name }) => name);
  return [...careersOf(project)].flatMap(([name, { scenes }]) =>
    scenes.size >= SCENES_TO_RECUR ? name : [],
  );
}

/** By scene id: who the prose has there or, in a planned scene, who the outline lists. */
function peopleByScene(project: Project): (scene: Scene) => string[] {
  const { characters } = project.canon;
  const present = presentByScene(project, castOf(project));
  return (scene) => {
    if (!scene.planned) return present.get(scene.id) ?? [];
    const listed = labelled(outlineOf(project, scene)?.fields ?? [], /^characters?/i)?.text ?? '';
    return listed
      .split(/[,;]| and /)
      .flatMap((name) => characterNamed(characters, name)?.name ?? []);
  };
}

function datingOf({ calendar }: Project, date: SceneDate | undefined) {
  if (!date) return { date, when: '', reasons: undefined };
  const { first, last, precision, minute, source, reasons = [] } = date;
  return {
    date: { first, last, precision, minute },
    when: describeDate(calendar, date),
    reasons: source === 'inferred' ? reasons : undefined,
  };
}

function scenesOf(
  { project, findings }: Analysis,
  peopleIn: (scene: Scene) => string[],
): StoryScene[] {
  const gravity = (finding: Finding) => SEVERITIES.indexOf(finding.severity);
  const findingsIn = groupedBy(
    findings.toSorted((a, b) => gravity(a) - gravity(b)),
    ({ sceneId }) => sceneId,
  );

  return project.storyScenes.map((scene) => {
    const { id, order, chapter, chapterTitle, strand, planned, flashback, date } = scene;
    const viewpoint = viewpointsOf(project).get(scene.pov ?? '');
    const problems = findingsIn.get(id) ?? [];
    const opening = openingOf(project, scene);
    return {
      id,
      order,
      chapter,
      chapterTitle,
      name: sceneName(scene),
      figure: chapter === undefined ? String(order + 1) : `${chapter}.${scene.number}`,
      title:
        scene.title ??
        (firstWords(opening, LENGTHS.title).replace(/[,;:.]? …$/, '…') || sceneName(scene)),
      titled: scene.title !== undefined,
      opening,
      viewpoint,
      place: scene.location,
      people: [...new Set([...(viewpoint ? [viewpoint.name] : []), ...peopleIn(scene)])],
      strand,
      planned,
      flashback,
      ...datingOf(project, date),
      through: date?.through,
      reckoned: scene.reckoned && datingOf(project, scene.reckoned),
      outOfOrder: problems.some(({ type }) => type === 'timeline_reversal'),
      problems: problems.map(({ id, severity, description }) => ({ id, severity, description })),
    };
  });
}

function storyFrom(analysis: Analysis, prose: boolean): Story {
  const { project } = analysis;
  const scenes = scenesOf(analysis, prose ? peopleByScene(project) : () => []);
  const events = eventsOf(project, prose);
  const days = [...scenes, ...events].flatMap(({ date }) => (date ? middleOf(date) : []));
  return {
    title: project.title,
    calendar: project.calendar.spec,
    scenes,
    viewpoints: [...new Set(viewpointsOf(project).values())],
    events,
    birthdays: prose ? birthdaysOf(project) : [],
    constraints: constraintsOf(project),
    processes: processesOf(project),
    seasons: seasonBands(project, days),
  };
}

export const storyOf = memoised((analysis: Analysis) => storyFrom(analysis, true));

/** Without what only reading the prose can tell: who is present, birthdays and deaths. */
export const datedStoryOf = memoised((analysis: Analysis) => storyFrom(analysis, false));
