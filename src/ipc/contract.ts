import type { z } from 'zod';
import type { COMMANDS, QUERIES } from '../workspace/requests';
import type { Command, Query } from '../workspace/requests/define';
import type { APP_CALLS, Draft, NOVEL_CALLS } from './calls';
import type { Preview } from './preview';
import type { Update } from './shown';
import type { SeverityTally } from './summary';

type Queries = typeof QUERIES;
type Commands = typeof COMMANDS;

export type QueryName = keyof Queries;
export type QueryArgs<Name extends QueryName> =
  Queries[Name] extends Query<infer Args, unknown> ? Args : never;
export type Answer<Name extends QueryName> = Awaited<ReturnType<Queries[Name]['answer']>>;

export type CommandName = keyof Commands;
export type CommandArgs<Name extends CommandName> =
  Commands[Name] extends Command<infer Args> ? Args : never;

export interface RecentNovel {
  root: string;
  title: string;
  chapters: number;
  words: number;
  tally: SeverityTally;
  /** Whether the last check had to leave something out. */
  skippedSome: boolean;
  openedAt: number;
}

export type Theme = z.infer<typeof APP_CALLS.setTheme>;

/** What a window shows. */
export type Session =
  | { phase: 'welcome' }
  | { phase: 'opening'; root: string; progress?: { label: string; fraction?: number } }
  | { phase: 'open'; root: string; trouble?: Trouble }
  | { phase: 'failed'; root: string; message: string };

/** Why an open novel is not being followed as usual. */
export interface Trouble {
  kind: 'restarted' | 'stopped' | 'vanished' | 'unwatched';
  message: string;
}

/** What each call answers, where it answers anything. */
interface Replies {
  start: { theme: Theme };
  recentNovels: (RecentNovel & { missing: boolean })[];
  /** The file's name, or undefined if the writer cancelled. */
  saveAs: string | undefined;
  unsaved: Record<string, Draft>;
  query: unknown;
  prepare: Preview;
  /** The label of what was undone or redone. */
  undo: string | undefined;
  redo: string | undefined;
  /** The report's folder, relative to the novel's. */
  saveReport: string;
}

type Schemas = typeof APP_CALLS & typeof NOVEL_CALLS;
export type CallName = keyof Schemas;
export type AppCall = keyof typeof APP_CALLS;
export type NovelCall = keyof typeof NOVEL_CALLS;
export type CallArgs<Name extends CallName> = z.infer<Schemas[Name]>;
export type Reply<Name extends CallName> = Name extends keyof Replies ? Replies[Name] : void;

export type Handlers<Names extends CallName> = {
  [Name in Names]: (args: CallArgs<Name>) => Reply<Name> | Promise<Reply<Name>>;
};

/** Errors cross processes as data, since Electron would wrap their messages in its own. */
export type Outcome = { value: unknown } | { error: string };

export type WindowEvent =
  | { type: 'session'; session: Session }
  /** The page has started, or has another novel. `shown` is JSON, and later updates rest on it. */
  | { type: 'begin'; session: Session; shown: string }
  | ({ type: 'update' } & Update)
  | { type: 'checking'; fraction?: number }
  | { type: 'action'; id: string };

export interface Bridge {
  call(name: CallName, args: unknown): Promise<Outcome>;
  /** Gives the function that stops listening. */
  listen(listener: (event: WindowEvent) => void): () => void;
  /** Opens the folder, or the folder of the file, that the writer dropped on the window. */
  openDropped(file: File): Promise<Outcome>;
  platform: string;
}
