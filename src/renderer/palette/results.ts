import { baseName } from '../../core/text/paths';
import type { Severity } from '../../core/checks/finding';
import { sceneName } from '../../core/project/scene';
import type { Excerpt } from '../../core/text/excerpt';
import { groupedBy } from '../../core/text/grouping';
import { counted, folded } from '../../core/text/wording';
import { type Answer, type Book, go, openScene } from '../app';
import type { Action } from '../app/registration';
import { shortcutLabel } from '../app/shortcuts';
import { sceneNumber } from '../ui';

export interface Result {
  id: string;
  title: string;
  /** At the far end of the row. */
  note?: string;
  /** Drawn in place of the title. */
  excerpt?: Excerpt;
  severity?: Severity;
  /** It comes from the worker, and so may be for words that have since been typed over. */
  isFromSearch?: boolean;
  run: () => unknown;
}

export interface Group {
  title: string;
  /** Its titles are the writer's words, and so are set in the serif. */
  isOfTheBook: boolean;
  results: readonly Result[];
}

type Indexed = Result & { words: readonly string[] };
type Shelf = Omit<Group, 'results'> & { results: readonly Indexed[] };

const MOST_IN_A_GROUP = 6;

const wordsOf = (text: string) => folded(text).match(/\d+\.\d+|[\p{L}\p{N}_]+/gu) ?? [];

function indexed(result: Result, ...otherNames: (string | undefined)[]): Indexed {
  return { ...result, words: wordsOf([result.title, ...otherNames].join(' ')) };
}

/** Everything in the book that can be found by name. */
export function shelvesOf(book: Book): Shelf[] {
  const dated = book.scenes.flatMap(({ date }) => (date?.precision === 'day' ? date.first : []));
  const days = [...groupedBy(dated, (day) => day)].toSorted(([a], [b]) => a - b);
  const chapterTitles = new Map(book.chapters.map(({ number, title }) => [number, title]));
  const people = book.cast.map(({ name, aliases }) =>
    indexed(
      {
        id: `person ${name}`,
        title: name,
        note: aliases[0],
        run: () => go('characters', { person: name }),
      },
      ...aliases,
    ),
  );
  const scenes = book.scenes.map((scene) =>
    indexed(
      {
        id: `scene ${scene.id}`,
        title: scene.title ?? sceneName(scene),
        note: scene.title && scene.chapter !== undefined ? sceneName(scene) : undefined,
        run: () => openScene(scene.id),
      },
      ...[
        sceneName(scene),
        sceneNumber(scene),
        scene.id,
        chapterTitles.get(scene.chapter),
        scene.location,
      ],
    ),
  );
  const dates = days.map(([day, { length }]) =>
    indexed({ ...dayResult(book, day), note: counted(length, 'scene') }),
  );
  const notes = book.notes.map(({ file }) =>
    indexed({
      id: `note ${file}`,
      title: file,
      run: () => go('editor', { span: { file, start: 0, end: 0 } }),
    }),
  );
  const problems = book.findings.map(({ id, description, severity }) =>
    indexed({
      id: `finding ${id}`,
      title: description,
      severity,
      run: () => go('problems', { finding: id }),
    }),
  );
  return [
    { title: 'People', isOfTheBook: true, results: people },
    { title: 'Scenes', isOfTheBook: true, results: scenes },
    { title: 'Dates', isOfTheBook: true, results: dates },
    { title: 'Notes', isOfTheBook: false, results: notes },
    { title: 'Problems', isOfTheBook: false, results: problems },
  ];
}

function dayResult({ calendar }: Book, day: number): Result {
  return {
    id: `day ${day}`,
    title: calendar.format(day, 'full'),
    run: () => go('calendar', { day }),
  };
}

function actionShelf(actions: readonly Action[]): Shelf {
  const results = actions
    .filter(({ id, enabled }) => enabled !== false && id !== 'find')
    .toSorted((a, b) => Number(b.menu === 'View') - Number(a.menu === 'View'))
    .map(({ id, label, menu, shortcut, run }) =>
      indexed({
        id: `action ${id}`,
        title: menu === 'Export' ? `Export: ${label}` : label,
        note: shortcut && shortcutLabel(shortcut),
        run,
      }),
    );
  return { title: 'Commands', isOfTheBook: false, results };
}

/** Each typed word must start a word of the name. A number must be the whole of one. */
function matching(results: readonly Indexed[], typed: string): Indexed[] {
  const wanted = wordsOf(typed);
  const starts = (word: string, start: string) =>
    /^\d+$/.test(start)
      ? word === start
      : /\p{sc=Han}|\p{sc=Hangul}/u.test(start)
        ? word.includes(start)
        : word.startsWith(start);
  const leads = ({ title }: Indexed) => Number(folded(title).startsWith(folded(typed)));
  return results
    .filter(({ words }) => wanted.every((start) => words.some((word) => starts(word, start))))
    .toSorted((a, b) => leads(b) - leads(a))
    .slice(0, wanted.length > 0 ? MOST_IN_A_GROUP : 0);
}

export function groupsFor(
  typed: string,
  book: Book,
  shelves: readonly Shelf[],
  actions: readonly Action[],
  found: Answer<'search'> | undefined,
): Group[] {
  const commands = actionShelf(actions);
  if (!typed.trim()) return [commands];
  const named = [...shelves.slice(0, 3), commands, ...shelves.slice(3)].map((shelf): Group => {
    const results = matching(shelf.results, typed);
    const day = shelf.title === 'Dates' && results.length === 0 ? found?.day : undefined;
    return {
      ...shelf,
      results: day === undefined ? results : [{ ...dayResult(book, day), isFromSearch: true }],
    };
  });
  const passages = (found?.passages ?? []).map(({ span, sceneId, excerpt }): Result => {
    const scene = book.scene(sceneId);
    return {
      id: `passage ${span.file} ${span.start}`,
      title: excerpt.before + excerpt.marked + excerpt.after,
      note: scene ? sceneNumber(scene) : baseName(span.file),
      excerpt,
      isFromSearch: true,
      run: () => go('editor', { span }),
    };
  });
  const title = found?.hasMore ? `The first ${passages.length} passages` : 'Passages';
  return [...named, { title, isOfTheBook: true, results: passages }].filter(
    ({ results }) => results.length > 0,
  );
}
