import { create } from 'zustand';
import type { CommandArgs, CommandName } from '../../ipc/contract';
import type { Preview } from '../../ipc/preview';
import { call } from './bridge';
import { attempt, say } from './toasts';

export function undo(): Promise<boolean> {
  const offerRedo = (label: string | undefined) => {
    if (label)
      say({ message: `Undone: ${label}`, action: { label: 'Redo', run: () => void redo() } });
  };
  return attempt(call('undo').then(offerRedo));
}

function offerUndo(label: string | undefined): void {
  if (label) say({ message: `Done: ${label}`, action: { label: 'Undo', run: () => void undo() } });
}

export const redo = (): Promise<boolean> => attempt(call('redo').then(offerUndo));

async function write({ ticket, label, files }: Preview): Promise<void> {
  if (files.length === 0) return say({ message: 'There was nothing to change.' });
  await call('commit', ticket);
  offerUndo(label);
}

/** Makes a change that the writer has seen, and offers Undo. False if it was refused. */
export const commit = (preview: Preview): Promise<boolean> => attempt(write(preview));

/** Makes a change at once, for when the view has itself shown what will happen. */
export function run<Name extends CommandName>(
  name: Name,
  args: CommandArgs<Name>,
): Promise<boolean> {
  return attempt(call('prepare', { name, args }).then(write));
}

export interface Proposal {
  name: CommandName;
  args: CommandArgs<CommandName>;
  settle: (made: boolean) => void;
}

export const useProposal = create<{ proposal?: Proposal }>(() => ({}));

/** Shows a change in a dialog, and makes it if the writer agrees. True if it was made. */
export function propose<Name extends CommandName>(
  name: Name,
  args: CommandArgs<Name>,
): Promise<boolean> {
  useProposal.getState().proposal?.settle(false);
  return new Promise((resolve) => {
    const settle = (made: boolean) => {
      useProposal.setState({ proposal: undefined });
      resolve(made);
    };
    useProposal.setState({ proposal: { name, args, settle } as Proposal });
  });
}

export async function copy(text: string): Promise<void> {
  if (await attempt(call('copy', text))) say({ message: `Copied “${text}”` });
}

/** Offers a text for saving anywhere, through the system's dialog. */
export function saveAs(file: Promise<{ fileName: string; text: string }>): Promise<boolean> {
  const show = () => void attempt(call('showSaved'));
  const save = async () => {
    const saved = await call('saveAs', await file);
    if (saved) say({ message: `Saved ${saved}`, action: { label: 'Show', run: show } });
  };
  return attempt(save());
}
