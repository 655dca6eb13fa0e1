import { create } from 'zustand';
import { messageOf } from '../../core/text/wording';

export interface Toast {
  message: string;
  /** A failure stays until it is closed. */
  failed?: boolean;
  action?: { label: string; run: () => void };
}

export const useToast = create<{ toast?: Toast }>(() => ({}));

/** Says something at the foot of the window, in place of whatever was said before. */
export const say = (toast: Toast | undefined): void => useToast.setState({ toast });

/** Waits for work, and tells the writer if it fails. True if it did not. */
export async function attempt(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    say({ message: messageOf(error), failed: true });
    return false;
  }
}
