import { app } from 'electron';
import { skippedOf } from '../core/text/source';
import type { RecentNovel } from '../ipc/contract';
import { type Summary, tallyOf } from '../ipc/summary';
import { LastSeen } from './last-seen';
import { prefer, preferences } from './preferences';

/** Set by the build. */
declare const BUILT_AT: string;

const MOST_RECENT = 12;

export const lastSeen = new LastSeen(app.getPath('userData'), BUILT_AT);

const besides = (root: string) => preferences().recent.filter((novel) => novel.root !== root);

export function forgetNovel(root: string): void {
  prefer({ recent: besides(root) });
  lastSeen.forget(root);
}

export function rememberNovel(root: string, summary: Summary): void {
  const { title, chapters, words, findings, notices, isPartial } = summary;
  const novel: RecentNovel = {
    root,
    title,
    chapters: chapters.filter(({ number }) => number !== undefined).length,
    words,
    tally: tallyOf(findings),
    skippedSome: isPartial || skippedOf(notices).length > 0,
    openedAt: Date.now(),
  };
  prefer({ recent: [novel, ...besides(root)] });
  for (const oldest of preferences().recent.slice(MOST_RECENT)) forgetNovel(oldest.root);
}
