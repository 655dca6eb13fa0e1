import { type Severity, worstOf } from '../../core/checks/finding';
import { stemOf } from '../../core/text/paths';
import { capitalised } from '../../core/text/wording';
import type { ChapterSummary, SceneSummary } from '../../ipc/summary';
import type { Row } from '../ui/virtual-list';
import type { Book } from './book';
import type { Selection } from './selection';

export interface ContentsRow extends Row {
  kind: 'heading' | 'act' | 'chapter' | 'scene' | 'note';
  title: string;
  number?: string;
  isOpen?: boolean;
  isPlanned?: boolean;
  worst?: Severity;
  choice: Selection;
}

/** With more chapters than this, only the act in hand is unfolded. */
const MOST_UNFOLDED = 14;

function heading(title: string): ContentsRow {
  return { key: `heading ${title}`, kind: 'heading', isHeading: true, title, choice: {} };
}

/** Runs of chapters, so that those outside any act keep their place in reading order. */
function actsOf(chapters: readonly ChapterSummary[]) {
  const acts: [title: string | undefined, chapters: ChapterSummary[]][] = [];
  for (const chapter of chapters) {
    const last = acts.at(-1);
    if (last && last[0] === chapter.act) last[1].push(chapter);
    else acts.push([chapter.act, [chapter]]);
  }
  return acts;
}

/** The table of contents, unfolded as far as the selected scene. */
export function contentsRows(
  book: Book,
  selected: string | undefined,
  withNotes: boolean,
): ContentsRow[] {
  const about = (ids: readonly string[]) => ({
    worst: worstOf(ids.flatMap(book.findingsIn)),
    choice: { scene: ids[0], span: undefined },
    isOpen: selected !== undefined && ids.includes(selected),
  });

  const sceneRow = (scene: SceneSummary): ContentsRow => {
    const date = scene.date && book.calendar.format(scene.date.first, 'long');
    const isLoose = scene.chapter === undefined;
    return {
      ...about([scene.id]),
      key: `scene ${scene.id}`,
      kind: isLoose ? 'chapter' : 'scene',
      number: isLoose ? String(scene.order + 1) : undefined,
      title: scene.title ?? (isLoose ? (date ?? scene.id) : `Scene ${scene.number}`),
      isPlanned: scene.planned,
    };
  };

  const chapterRows = ({ number, title, sceneIds }: ChapterSummary): ContentsRow[] => {
    const sceneRows = () => sceneIds.flatMap((id) => book.scene(id) ?? []).map(sceneRow);
    if (number === undefined) return sceneRows();
    const row: ContentsRow = {
      ...about(sceneIds),
      key: `${sceneIds.length > 1 ? 'chapter' : 'scene'} ${sceneIds[0]}`,
      kind: 'chapter',
      number: String(number),
      title: title ?? `Chapter ${number}`,
      isPlanned: sceneIds.every((id) => book.scene(id)?.planned),
    };
    return row.isOpen && sceneIds.length > 1 ? [row, ...sceneRows()] : [row];
  };

  const acts = actsOf(book.chapters);
  const foldsActs = acts.length > 1 && book.chapters.length > MOST_UNFOLDED;
  const story = !foldsActs
    ? book.chapters.flatMap(chapterRows)
    : acts.flatMap(([title, chapters], index) => {
        if (title === undefined) return chapters.flatMap(chapterRows);
        const act = about(chapters.flatMap(({ sceneIds }) => sceneIds));
        const isOpen = act.isOpen || (!book.scene(selected) && index === 0);
        const row: ContentsRow = { ...act, key: `act ${index}`, kind: 'act', title, isOpen };
        return isOpen ? [{ ...row, worst: undefined }, ...chapters.flatMap(chapterRows)] : [row];
      });

  const notes = (withNotes ? book.notes : []).map(({ file }): ContentsRow => ({
    key: `note ${file}`,
    kind: 'note',
    title: capitalised(stemOf(file).replaceAll('_', ' ')),
    choice: { span: { file, start: 0, end: 0 } },
  }));
  const hasChapters = book.chapters.some(({ number }) => number !== undefined);
  return [
    ...(story.length > 0 ? [heading(hasChapters ? 'Chapters' : 'Scenes'), ...story] : []),
    ...(notes.length > 0 ? [heading('Notes'), ...notes] : []),
  ];
}
