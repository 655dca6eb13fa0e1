import type { NovelCall, Outcome } from '../../ipc/contract';
import type { Update } from '../../ipc/shown';

export type Kit = 'new' | 'sample';

export interface WorkerSetUp {
  root: string;
  /** The files to add first, where the folder lacks them. */
  kit?: Kit;
  /** Each file's unsaved text. */
  unsaved: [file: string, text: string][];
}

export type ToWorker =
  | { type: 'call'; id: number; name: NovelCall; args: unknown }
  | { type: 'unsaved'; file: string; text: string | undefined }
  | { type: 'refresh'; paths: string[] | undefined };

export type FromWorker =
  | { type: 'reply'; id: number; outcome: Outcome }
  | { type: 'progress'; label: string; fraction?: number }
  | { type: 'checking'; fraction?: number }
  | ({ type: 'update' } & Update)
  | { type: 'failed'; message: string };
