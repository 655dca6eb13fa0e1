import { layoutOf } from '../formats/layouts';
import { wholeFileScene } from '../formats/native';
import { steadied } from '../text/same';
import type { Folder, Notice, Notify } from '../text/source';
import type { Canon } from './canon';
import { withState } from './canon/merge-state';
import { readCanon } from './canon/read-canon';
import { withCalendarSeasons } from './canon/yearly-seasons';
import { calendarOfBook } from './dating/book-calendar';
import { dateScenes } from './dating/date-scenes';
import { withDatesWorkedOut } from './dating/worked-out';
import { idKey } from './lookup';
import { type DiaryEntry, labelled, type Outline } from './outline';
import { filesWithRole, type Project, type ProjectFormat, type Role } from './project';
import { readDiaryPlan } from './read-diary-plan';
import { outlineIn } from './merge-outlines';
import { readScenes, withPlannedScenes } from './read-scenes';
import { parseStateFiles, readState, readStateCanon } from './read-state';
import type { Scene } from './scene';
import { withStoredMarks } from './scene-marks';
import { readSettings, type Settings } from './settings';
import type { State } from './state';

/** What a save leaves as it was stays the same object. */
const steady = {
  settings: steadied<Settings>(),
  canon: steadied<Canon>(),
  outline: steadied<Outline | undefined>(),
  diaryPlan: steadied<DiaryEntry[]>(),
  state: steadied<State>(),
};

const FORMATS: [ProjectFormat, RegExp][] = [
  ['diary', /^diary/i],
  ['short_story', /^short[ _-]story/i],
  ['serial', /^serial/i],
];

function formatOf(state: State, canon: Canon, hasDiaryPlan: boolean): ProjectFormat {
  const stated = state.format ?? labelled(canon.premise, /^format$/i)?.text;
  if (stated === undefined) return hasDiaryPlan ? 'diary' : 'chapter';
  return FORMATS.find(([, pattern]) => pattern.test(stated))?.[0] ?? 'chapter';
}

/** Gives each scene its place, and what the outline and the index say where it says nothing. */
function completed(scenes: readonly Scene[], outline: Outline | undefined, state: State): Scene[] {
  const chapters = new Map(outline?.chapters.map((chapter) => [chapter.number, chapter]));
  const index = new Map(state.sceneIndex.map((entry) => [idKey(entry.id), entry]));
  return scenes.map((scene, order) => {
    const chapter = chapters.get(scene.chapter ?? NaN);
    const indexed = index.get(idKey(scene.id));
    return {
      ...scene,
      order,
      chapterTitle: scene.chapterTitle ?? (chapter?.title || undefined),
      title: scene.title ?? (chapter?.scenes[scene.number - 1]?.title || undefined),
      pov: scene.pov ?? indexed?.pov,
      status: scene.status ?? indexed?.status,
    };
  });
}

/**
 * Understands a folder. It never throws on the writer's files: what it cannot read is a notice.
 * Without `prose` it is quicker, and takes no dates from what the sentences say.
 */
export function readProject(folder: Folder, { prose = true } = {}): Project {
  const notices: Notice[] = [];
  const notify: Notify = (notice) => void notices.push(notice);
  const settings = steady.settings(readSettings(folder, notify));
  const layout = layoutOf(folder, settings);
  const { documents } = layout;
  const filesOf = (role: Role) => filesWithRole(documents, role);
  notices.push(...layout.notices);

  const drafted = readScenes(layout.scenes, notify);
  const undated = withPlannedScenes(drafted.scenes, filesOf('sheet').map(wholeFileScene));
  const book = calendarOfBook({ folder, settings, scenes: undated, documents }, notify);
  const { dates, year } = book;
  const { calendar } = dates;
  const stateJson = parseStateFiles(filesOf('state'), notify);
  const state = steady.state(readState(stateJson, dates, notify));
  const canon = steady.canon(
    withCalendarSeasons(
      withState(
        readCanon(documents, dates, year, notify),
        readStateCanon(stateJson, dates, notify),
        calendar,
        notify,
      ),
      book.described,
    ),
  );
  const outline = steady.outline(outlineIn(documents));
  const diaryPlan = steady.diaryPlan(
    filesOf('diary-plan').flatMap((file) => readDiaryPlan(file, dates, year, notify)),
  );
  const placed = withStoredMarks(completed(undated, outline, state), settings, notify);
  const storyScenes = dateScenes(folder, placed, state.sceneIndex, book, notify);
  const project: Project = {
    folder,
    layout: layout.name,
    noNovel: layout.noNovel,
    documents,
    alternatives: layout.alternatives,
    title: state.title ?? layout.title ?? outline?.title ?? folder.name,
    format: formatOf(state, canon, diaryPlan.length > 0),
    settings,
    calendar,
    dates,
    scenes: storyScenes.filter((scene) => !scene.planned),
    storyScenes,
    canon,
    outline,
    diaryPlan,
    state,
    notices,
  };
  return withDatesWorkedOut(project, { cued: drafted.cued, prose }, notify);
}
