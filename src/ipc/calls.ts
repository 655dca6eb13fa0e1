import { z } from 'zod';

const nothing = z.undefined();
const name = z.string().max(200);
const path = z.string().min(1).max(4096);
const request = z.object({ name, args: z.unknown() });

const menuEntry = z.object({
  id: name,
  label: z.string().max(400),
  menu: z.enum(['File', 'Export', 'Edit', 'View', 'Go']),
  /** Entries of one group sit together, between separators. */
  group: z.number(),
  shortcut: name.optional(),
  enabled: z.boolean(),
});

export type MenuEntry = z.infer<typeof menuEntry>;

export const draft = z.object({
  text: z.string(),
  /** What the file held when the typing began. */
  base: z.string(),
});

export type Draft = z.infer<typeof draft>;

/** What the main process does for a window, and the arguments that it accepts. */
export const APP_CALLS = {
  start: nothing,
  /** The page has painted what it was given at its start. */
  drawn: nothing,
  chooseNovel: nothing,
  newNovel: nothing,
  openSample: nothing,
  closeNovel: nothing,
  reopenNovel: nothing,
  /** Adds the missing files of a new novel to the window's folder. */
  startNovelHere: nothing,
  recentNovels: nothing,
  /** These three accept only a folder that is on the list of recent novels. */
  openRecent: path,
  findRecent: path,
  forgetRecent: path,
  /** These two accept only a path inside the open novel. */
  openInOwnEditor: path,
  showInFolder: path,
  /** The writer chooses the place, in the system's own dialog. */
  saveAs: z.object({ fileName: name, text: z.string() }),
  /** Shows the file that `saveAs` last wrote. */
  showSaved: nothing,
  copy: z.string(),
  unsaved: nothing,
  /** Keeps typed words safe outside the novel's folder. Without a draft, forgets them. */
  keepUnsaved: z.object({ root: path, file: path, draft: draft.optional() }),
  setMenu: z.array(menuEntry).max(200),
  setTheme: z.enum(['system', 'light', 'dark']),
};

/** What a novel's worker does. A query's or a command's own arguments are checked there. */
export const NOVEL_CALLS = {
  query: request,
  prepare: request,
  commit: name,
  undo: nothing,
  redo: nothing,
  saveReport: nothing,
  save: draft.extend({ file: path }),
  checkAgain: nothing,
};
