import type { NovelCall, Outcome, RecentNovel } from '../../ipc/contract';

export interface WorkerSetUp {
  root: string;
  dataDir: string;
}

export type ToWorker =
  | { type: 'call'; id: number; name: NovelCall; args: unknown }
  | { type: 'refresh'; paths: string[] | undefined };

export type FromWorker =
  | { type: 'reply'; id: number; outcome: Outcome }
  | { type: 'progress'; label: string; fraction?: number }
  | { type: 'checking' }
  | { type: 'revision'; summary: string; cover: Omit<RecentNovel, 'root' | 'openedAt'> }
  | { type: 'failed'; message: string };
