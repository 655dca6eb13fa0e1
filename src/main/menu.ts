import { app, BrowserWindow, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuEntry } from '../ipc/calls';
import { preferences } from './preferences';

const IS_MAC = process.platform === 'darwin';
const SEPARATOR: Item = { type: 'separator' };

/** An ampersand would otherwise be taken for a mnemonic. */
const literal = (label: string) => label.replaceAll('&', '&&');

export interface MenuTarget {
  entries: readonly MenuEntry[];
  perform(id: string): void;
  open(root: string): void;
}

function itemsIn(menu: MenuEntry['menu'], target: MenuTarget): Item[] {
  const entries = target.entries
    .filter((entry) => entry.menu === menu)
    .toSorted((a, b) => a.group - b.group);
  return entries.flatMap(({ id, label, shortcut, enabled, group }, index) => [
    ...(index > 0 && entries[index - 1]?.group !== group ? [SEPARATOR] : []),
    {
      id,
      label: literal(label),
      enabled,
      accelerator: shortcut?.replace('Mod', 'CmdOrCtrl'),
      // The page hears the keys itself, so that a text field can have them first.
      registerAccelerator: false,
      click: () => target.perform(id),
    },
  ]);
}

function submenu(label: string, items: Item[]): Item {
  return { label, submenu: items, enabled: items.length > 0 };
}

/** The page lists what it can do; the system's own items go around that. */
export function showMenu(target: MenuTarget): void {
  const recent = preferences().recent.map(({ root, title }) => ({
    label: literal(title),
    click: () => target.open(root),
  }));
  const roles = (...names: Item['role'][]): Item[] => names.map((role) => ({ role }));
  const template: Item[] = [
    ...(IS_MAC ? roles('appMenu') : []),
    submenu('&File', [
      ...itemsIn('File', target).toSpliced(2, 0, submenu('Open Recent', recent)),
      submenu('Export', itemsIn('Export', target)),
      SEPARATOR,
      ...(IS_MAC ? roles('close') : roles('close', 'quit')),
    ]),
    submenu('&Edit', [
      ...itemsIn('Edit', target),
      SEPARATOR,
      ...roles('cut', 'copy', 'paste', 'selectAll'),
    ]),
    submenu('&View', [
      ...itemsIn('View', target),
      SEPARATOR,
      ...roles('resetZoom', 'zoomIn', 'zoomOut', 'togglefullscreen'),
      ...(app.isPackaged ? [] : roles('toggleDevTools')),
    ]),
    submenu('&Go', itemsIn('Go', target)),
    IS_MAC ? { role: 'windowMenu' } : submenu('&Help', roles('about')),
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

export function addContextMenu(window: BrowserWindow): void {
  const contents = window.webContents;
  contents.on('context-menu', (_, { isEditable, selectionText, dictionarySuggestions }) => {
    if (!isEditable && !selectionText) return;
    const spellings = dictionarySuggestions.map((word) => ({
      label: literal(word),
      click: () => contents.replaceMisspelling(word),
    }));
    const roles = isEditable ? (['cut', 'copy', 'paste'] as const) : (['copy'] as const);
    const items = [...spellings, SEPARATOR, ...roles.map((role) => ({ role }))];
    Menu.buildFromTemplate(items).popup({ window });
  });
}
