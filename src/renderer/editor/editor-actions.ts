import { attempt, type Book, go, run } from '../app';
import { call } from '../app/bridge';
import type { Action } from '../app/registration';
import type { Selection } from '../app/selection';
import { useApp } from '../app/store';
import { save, useDrafts } from '../app/drafts';

/** The file that the editor shows. With nothing selected, unsaved words come first. */
export function fileFor(book: Book, { span, scene }: Selection): string | undefined {
  const [unsaved] = useDrafts.getState().drafts?.keys() ?? [];
  const chosen = span?.file ?? book.scene(scene)?.span.file;
  return chosen ?? unsaved ?? book.scenes[0]?.span.file ?? book.notes[0]?.file;
}

export const openInOwnEditor = (file: string) => attempt(call('openInOwnEditor', file));

export async function addScene(unit: 'scene' | 'chapter'): Promise<void> {
  const drafted = () => useApp.getState().book?.scenes.filter(({ planned }) => !planned) ?? [];
  const known = new Set(drafted().map(({ id }) => id));
  if (!(await run('addScene', { opensChapter: unit === 'chapter' }))) return;
  const span = drafted().find(({ id }) => !known.has(id))?.span;
  if (span) go('editor', { span: { ...span, start: span.end } });
}

async function saveAll() {
  for (const file of useDrafts.getState().drafts?.keys() ?? []) await save(file);
}

export function useEditorActions(): Action[] {
  const file = useApp(({ book, place }) => book && fileFor(book, place.selection));
  const isUnsaved = useDrafts(({ drafts }) => Boolean(file && drafts?.has(file)));
  const hasUnsaved = useDrafts(({ drafts }) => Boolean(drafts?.size));
  const inFileMenu = { menu: 'File', group: 2 } as const;
  return [
    {
      id: 'new-scene',
      label: 'New Scene',
      menu: 'File',
      group: 1,
      shortcut: 'Mod+Shift+N',
      run: () => addScene('scene'),
    },
    {
      id: 'new-chapter',
      label: 'New Chapter',
      menu: 'File',
      group: 1,
      run: () => addScene('chapter'),
    },
    {
      ...inFileMenu,
      id: 'save',
      label: 'Save',
      shortcut: 'Mod+S',
      enabled: isUnsaved,
      run: () => file && save(file),
    },
    {
      ...inFileMenu,
      id: 'save-all',
      label: 'Save All',
      shortcut: 'Mod+Shift+S',
      enabled: hasUnsaved,
      run: saveAll,
    },
    {
      ...inFileMenu,
      id: 'own-editor',
      label: 'Open in My Editor',
      shortcut: 'Mod+E',
      enabled: Boolean(file),
      run: () => file && openInOwnEditor(file),
    },
  ];
}
