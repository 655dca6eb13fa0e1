import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS } from '../ipc/channels';
import type { Bridge, WindowEvent } from '../ipc/contract';

const bridge: Bridge = {
  call: (name, args) => ipcRenderer.invoke(CHANNELS.call, name, args),
  listen(listener) {
    const hear = (_: unknown, event: WindowEvent) => listener(event);
    ipcRenderer.on(CHANNELS.event, hear);
    return () => void ipcRenderer.off(CHANNELS.event, hear);
  },
  // Only a file that came from the system has a path, so the page cannot make one up.
  openDropped: (file) => ipcRenderer.invoke(CHANNELS.drop, webUtils.getPathForFile(file)),
  platform: process.platform,
};

contextBridge.exposeInMainWorld('throughline', bridge);
