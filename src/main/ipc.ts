import { ipcMain } from 'electron';
import type { ZodType } from 'zod';
import { APP_CALLS, NOVEL_CALLS } from '../ipc/calls';
import { CHANNELS } from '../ipc/channels';
import type { NovelCall, Outcome } from '../ipc/contract';
import { appHandlers } from './app-calls';
import { NovelWindow } from './novel-window';
import { outcomeOf, requestNamed, validated } from './outcome';
import { PAGE_URL } from './security';

function answer(
  channel: string,
  respond: (window: NovelWindow, ...args: unknown[]) => Promise<Outcome>,
) {
  ipcMain.on(channel, ({ sender, senderFrame }, id: unknown, ...args: unknown[]) => {
    const window = NovelWindow.showing(sender);
    // A page that is being unloaded has no frame left, and its last words must still be kept.
    if (!window || (senderFrame?.url ?? sender.getURL()) !== PAGE_URL) return;
    void respond(window, ...args).then((outcome) => {
      if (!sender.isDestroyed()) sender.send(CHANNELS.reply, id, outcome);
    });
  });
}

const isNovelCall = (name: unknown): name is NovelCall =>
  typeof name === 'string' && Object.hasOwn(NOVEL_CALLS, name);

export function answerWindows(): void {
  answer(CHANNELS.call, async (window, name, args) => {
    if (isNovelCall(name)) return window.host?.call(name, args) ?? { error: 'No novel is open.' };
    return outcomeOf(() => {
      const handler = requestNamed<(args: never) => unknown>(appHandlers(window), name);
      return handler(validated(requestNamed<ZodType>(APP_CALLS, name), args) as never);
    });
  });
  answer(CHANNELS.drop, (window, path) =>
    outcomeOf(() => {
      if (typeof path !== 'string' || !path) throw new Error('Drop a folder from this computer.');
      NovelWindow.open(path, window);
    }),
  );
}
