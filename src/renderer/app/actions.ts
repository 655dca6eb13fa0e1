import { openPalette } from '../palette/palette-state';
import { call, IS_MAC } from './bridge';
import { redo, undo } from './changes';
import type { Action } from './registration';
import { FEATURES, MAIN_VIEWS, VIEWS } from './features';
import { go, goBack, goForward, useApp } from './store';
import { attempt } from './toasts';

const isTyping = () => document.activeElement?.matches('input, textarea, [contenteditable=true]');

/** In a field, Undo and Redo belong to the typing; elsewhere, to the novel's files. */
function undoOrRedo(direction: 'undo' | 'redo') {
  if (!isTyping()) return direction === 'undo' ? undo() : redo();
  const inputType = direction === 'undo' ? 'historyUndo' : 'historyRedo';
  const event = new InputEvent('beforeinput', { inputType, bubbles: true, cancelable: true });
  return document.activeElement?.dispatchEvent(event) && document.execCommand(direction);
}

const FILE_ACTIONS: readonly Action[] = [
  {
    id: 'new',
    label: 'New Novel…',
    menu: 'File',
    group: 0,
    shortcut: 'Mod+N',
    run: () => attempt(call('newNovel')),
  },
  {
    id: 'open',
    label: 'Open a Novel…',
    menu: 'File',
    group: 0,
    shortcut: 'Mod+O',
    run: () => attempt(call('chooseNovel')),
  },
  {
    id: 'sample',
    label: 'Open the Sample Novel',
    menu: 'File',
    group: 0,
    run: () => attempt(call('openSample')),
  },
];

const FOLDER_ACTIONS: readonly Action[] = [
  {
    id: 'check',
    label: 'Check Again',
    menu: 'File',
    group: 8,
    shortcut: 'Mod+R',
    run: () => attempt(call('checkAgain')),
  },
  {
    id: 'reveal',
    label: 'Show the Novel’s Folder',
    menu: 'File',
    group: 8,
    run: () => attempt(call('showInFolder', '.')),
  },
  {
    id: 'close',
    label: 'Close the Novel',
    menu: 'File',
    group: 9,
    shortcut: 'Mod+Shift+W',
    run: () => attempt(call('closeNovel')),
  },
];

const VIEW_ACTIONS = VIEWS.map((view): Action => {
  const place = MAIN_VIEWS.indexOf(view) + 1;
  return {
    id: `view-${view.id}`,
    label: view.title,
    menu: 'View',
    group: place ? 0 : 1,
    shortcut: view.id === 'settings' ? 'Mod+,' : place ? `Mod+${place}` : undefined,
    run: () => go(view.id),
  };
});

const FEATURE_HOOKS = FEATURES.flatMap(({ useActions }) => useActions ?? []);

/** Everything that can be done just now: one list for the menu, the keys and the palette. */
export function useActions(): Action[] {
  const isOpen = useApp(({ book }) => Boolean(book));
  const undoLabel = useApp(({ book }) => book?.undoLabel);
  const redoLabel = useApp(({ book }) => book?.redoLabel);
  const canGoBack = useApp(({ past }) => past.length > 0);
  const canGoForward = useApp(({ future }) => future.length > 0);
  const named = (verb: string, label: string | undefined) => (label ? `${verb}: ${label}` : verb);

  const forNovel: Action[] = [
    ...VIEW_ACTIONS,
    {
      id: 'find',
      label: 'Find Anything…',
      menu: 'Go',
      group: 0,
      shortcut: 'Mod+K',
      run: openPalette,
    },
    {
      id: 'back',
      label: 'Back',
      menu: 'Go',
      group: 1,
      shortcut: IS_MAC ? 'Mod+[' : 'Alt+Left',
      enabled: canGoBack,
      run: goBack,
    },
    {
      id: 'forward',
      label: 'Forward',
      menu: 'Go',
      group: 1,
      shortcut: IS_MAC ? 'Mod+]' : 'Alt+Right',
      enabled: canGoForward,
      run: goForward,
    },
    ...FEATURES.flatMap(({ actions = [] }) => actions),
    ...FEATURE_HOOKS.flatMap((hook) => hook()),
    ...FOLDER_ACTIONS,
  ];
  return [
    ...FILE_ACTIONS,
    {
      id: 'undo',
      label: named('Undo', undoLabel),
      menu: 'Edit',
      group: 0,
      shortcut: 'Mod+Z',
      enabled: isOpen,
      run: () => undoOrRedo('undo'),
    },
    {
      id: 'redo',
      label: named('Redo', redoLabel),
      menu: 'Edit',
      group: 0,
      shortcut: 'Mod+Shift+Z',
      enabled: isOpen,
      run: () => undoOrRedo('redo'),
    },
    ...forNovel.map((action) => (isOpen ? action : { ...action, enabled: false })),
  ];
}
