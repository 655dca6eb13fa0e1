import { existsSync } from 'node:fs';
import { mkdir, realpath, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { app, clipboard, dialog, nativeTheme, type OpenDialogOptions, shell } from 'electron';
import writeFileAtomic from 'write-file-atomic';
import type { AppCall, Handlers } from '../ipc/contract';
import { isInside } from '../workspace/disk/list-folder';
import { Drafts } from './drafts';
import { NovelWindow } from './novel-window';
import { prefer, preferences } from './preferences';
import { forgetNovel } from './recent-novels';
import type { Kit } from './worker/messages';

/** Handing any other kind of file to the system might run it. */
const WRITING = /\.(md|markdown|mdown|txt|text|json|ya?ml|docx|rtf|fountain)$/i;
/** A piece of a Scrivener or novelWriter project, which only that program should open. */
const PROJECT_PART = /\.nwd$|(^|\/)Files\/(Data|Docs)\//;

let lastSaved: string | undefined;

async function chooseFolder({ browser }: NovelWindow, options: OpenDialogOptions) {
  const { filePaths } = await dialog.showOpenDialog(browser, {
    properties: ['openDirectory', 'createDirectory', 'treatPackageAsDirectory'],
    ...options,
  });
  return filePaths[0];
}

function recentAt(root: string) {
  const novel = preferences().recent.find((recent) => recent.root === root);
  if (!novel) throw new Error('That folder is not among the recent novels.');
  return novel;
}

function hostOf({ host }: NovelWindow) {
  if (!host) throw new Error('No novel is open.');
  return host;
}

/** The real path of something in the open novel. Links that lead out of it are refused too. */
async function insideNovel(window: NovelWindow, path: string): Promise<string> {
  const { root } = hostOf(window);
  const real = await realpath(resolve(root, path)).catch(() => undefined);
  if (!real || !isInside(root, real)) throw new Error(`${path} is not in the novel’s folder.`);
  return real;
}

export function appHandlers(window: NovelWindow): Handlers<AppCall> {
  const open = (path: string | undefined, kit?: Kit) => {
    if (path) NovelWindow.open(path, window, kit);
  };
  return {
    start() {
      window.begin();
      return { theme: preferences().theme };
    },
    drawn: () => window.host?.start(),
    chooseNovel: async () => open(await chooseFolder(window, { title: 'Open a novel’s folder' })),
    async newNovel() {
      const title = 'Choose or make a folder for the new novel';
      const folder = await chooseFolder(window, {
        title,
        message: title,
        buttonLabel: 'Start Here',
      });
      open(folder, 'new');
    },
    startNovelHere: () => window.load(hostOf(window).root, 'new'),
    async openSample() {
      const folder = join(app.getPath('userData'), 'Sample novel');
      await mkdir(folder, { recursive: true });
      open(folder, 'sample');
    },
    closeNovel: () => window.load(undefined),
    reopenNovel: () => window.load(hostOf(window).root),

    recentNovels: () =>
      preferences().recent.map((novel) => ({ ...novel, missing: !existsSync(novel.root) })),
    openRecent: (root) => open(recentAt(root).root),
    forgetRecent: forgetNovel,
    async findRecent(root) {
      const folder = await chooseFolder(window, {
        title: `Where is “${recentAt(root).title}” now?`,
      });
      if (!folder) return;
      if (window.host?.root === root) window.load(undefined);
      await NovelWindow.settled();
      await new Drafts(app.getPath('userData'), root).moveTo(await realpath(folder));
      forgetNovel(root);
      open(folder);
    },

    async openInOwnEditor(file) {
      const path = await insideNovel(window, file);
      if (PROJECT_PART.test(file))
        throw new Error('Open this scene in the program that the novel is written in.');
      if (!WRITING.test(path) || !(await stat(path)).isFile())
        throw new Error(`${file} is not a text.`);
      const failure = await shell.openPath(path);
      if (failure) throw new Error(`${file} could not be opened: ${failure}`);
    },
    showInFolder: async (file) => shell.showItemInFolder(await insideNovel(window, file)),
    async saveAs({ fileName, text }) {
      const { canceled, filePath } = await dialog.showSaveDialog(window.browser, {
        defaultPath: join(app.getPath('documents'), basename(fileName)),
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      if (canceled) return undefined;
      await writeFileAtomic(filePath, text);
      lastSaved = filePath;
      return basename(filePath);
    },
    showSaved() {
      if (lastSaved) shell.showItemInFolder(lastSaved);
    },

    copy: (text) => clipboard.writeText(text),

    unsaved: () => Object.fromEntries(hostOf(window).drafts.all),
    keepUnsaved({ root, file, draft }) {
      if (root !== hostOf(window).root) throw new Error('That novel is no longer open.');
      return hostOf(window).keepUnsaved(file, draft);
    },

    setMenu: (entries) => window.setMenu(entries),
    setTheme(theme) {
      nativeTheme.themeSource = theme;
      prefer({ theme });
    },
  };
}
