import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS } from '../ipc/channels';
import type { Bridge, Outcome, WindowEvent } from '../ipc/contract';

const waiting = new Map<string, (outcome: Outcome) => void>();

ipcRenderer.on(CHANNELS.reply, (_, id: string, outcome: Outcome) => {
  waiting.get(id)?.(outcome);
  waiting.delete(id);
});

/** Not `invoke`, whose replies travel apart from events and can overtake the revision they rest on. */
function ask(channel: string, ...args: unknown[]): Promise<Outcome> {
  const id = crypto.randomUUID();
  ipcRenderer.send(channel, id, ...args);
  return new Promise((resolve) => waiting.set(id, resolve));
}

const bridge: Bridge = {
  call: (name, args) => ask(CHANNELS.call, name, args),
  listen(listener) {
    const hear = (_: unknown, event: WindowEvent) => listener(event);
    ipcRenderer.on(CHANNELS.event, hear);
    return () => void ipcRenderer.off(CHANNELS.event, hear);
  },
  // Only a file that came from the system has a path, so the page cannot make one up.
  openDropped: (file) => ask(CHANNELS.drop, webUtils.getPathForFile(file)),
  platform: process.platform,
};

contextBridge.exposeInMainWorld('throughline', bridge);
