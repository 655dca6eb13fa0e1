import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { app, Menu, nativeTheme } from 'electron';
import { answerWindows } from './ipc';
import { NovelHost } from './novel-host';
import { NovelWindow, rootOf } from './novel-window';
import { prefer, preferences, savePreferences } from './preferences';
import { secureApp, secureSession } from './security';

/** In `electron . DIR` the first path is the app's own. */
function foldersAskedFor(): string[] {
  const paths = process.argv.slice(1).filter((arg) => !arg.startsWith('-'));
  return paths.slice(process.defaultApp ? 1 : 0).map((path) => resolve(path));
}

function show(folders: readonly string[]): void {
  for (const folder of folders) NovelWindow.open(folder);
  if (folders.length === 0) (NovelWindow.all()[0] ?? new NovelWindow()).comeForward();
}

function openRoots(): string[] {
  return NovelWindow.all().flatMap(({ session }) => (session.phase === 'open' ? session.root : []));
}

function quitWhenSettled(): void {
  let isQuitting = false;
  const noteOpenNovels = () => {
    if (!isQuitting) prefer({ open: openRoots() });
  };
  app.on('browser-window-created', (_, window) => window.on('close', noteOpenNovels));
  app.on('before-quit', () => {
    if (NovelWindow.all().length > 0) noteOpenNovels();
    isQuitting = true;
  });
  app.on('window-all-closed', () => process.platform !== 'darwin' && app.quit());
  app.on('will-quit', (event) => {
    event.preventDefault();
    savePreferences();
    void NovelWindow.settled().finally(() => app.exit());
  });
}

async function start(folders: string[]): Promise<void> {
  secureApp();
  // The page's own menu comes soon, and building Electron's first would delay the window.
  Menu.setApplicationMenu(null);
  quitWhenSettled();
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void app.whenReady().then(() => show([path]));
  });
  // The workers load and read while Chromium is still starting.
  const wanted =
    folders.length > 0 ? folders : preferences().open.filter((root) => existsSync(root));
  const hosts = [...new Set(wanted.map(rootOf))].map((root) => new NovelHost(root));
  await app.whenReady();
  secureSession();
  answerWindows();
  nativeTheme.themeSource = preferences().theme;
  for (const host of hosts.length > 0 ? hosts : [undefined]) new NovelWindow(host);
  app.on('activate', () => show([]));
  app.on('second-instance', (_, __, ___, asked) => show((asked as { folders: string[] }).folders));
}

const folders = foldersAskedFor();
if (app.requestSingleInstanceLock({ folders })) void start(folders);
else app.quit();
