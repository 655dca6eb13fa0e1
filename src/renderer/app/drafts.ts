import { create } from 'zustand';
import type { Draft } from '../../ipc/calls';
import { call } from './bridge';
import { rootOfSession } from './connect';
import { useApp } from './store';
import { attempt } from './toasts';

export interface OpenDraft extends Draft {
  /** What the disk holds, where someone else has saved since the typing began. */
  theirs?: string;
}

interface Drafts {
  root: string | undefined;
  /** By file. Undefined until those that were kept from last time have been fetched. */
  drafts: ReadonlyMap<string, OpenDraft> | undefined;
}

export const useDrafts = create<Drafts>(() => ({ root: undefined, drafts: undefined }));

export const draftOf = (file: string) => useDrafts.getState().drafts?.get(file);

/** The file, if any, whose unsaved words are the reason that a change was refused. */
export function useUnsavedCause(refusal: string | undefined): string | undefined {
  return useDrafts(({ drafts }) =>
    [...(drafts?.keys() ?? [])].find((file) => refusal?.includes(file)),
  );
}

/** Every change goes straight to the main process, so that a crash of this page loses no word. */
export function setDraft(file: string, draft: OpenDraft | undefined): void {
  const { root, drafts } = useDrafts.getState();
  if (!root || !drafts) return;
  const next = new Map(drafts);
  const isUnsaved = draft && draft.text !== (draft.theirs ?? draft.base);
  if (isUnsaved) next.set(file, draft);
  else next.delete(file);
  useDrafts.setState({ drafts: next });
  const kept = isUnsaved ? { text: draft.text, base: draft.base } : undefined;
  void attempt(call('keepUnsaved', { root, file, draft: kept }));
}

/** Sets a draft against what the disk now holds. */
export function reconcile(file: string, saved: string): void {
  const draft = draftOf(file);
  if (!draft) return;
  const theirs = saved === draft.base ? undefined : saved;
  if (theirs !== draft.theirs) setDraft(file, { ...draft, theirs });
}

export async function save(file: string): Promise<boolean> {
  const draft = draftOf(file);
  if (!draft) return true;
  const isSaved = await attempt(call('save', { file, text: draft.text, base: draft.base }));
  const latest = draftOf(file);
  if (isSaved && latest) setDraft(file, { text: latest.text, base: draft.text });
  return isSaved;
}

useApp.subscribe(({ session }) => {
  const root = rootOfSession(session);
  if (root === useDrafts.getState().root) return;
  useDrafts.setState({ root, drafts: undefined });
  const show = (kept: Record<string, Draft>) => {
    if (root === useDrafts.getState().root)
      useDrafts.setState({ drafts: new Map(Object.entries(kept)) });
  };
  if (root) void attempt(call('unsaved').then(show));
});
