import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS } from '../ipc/channels';
import type { Bridge, WindowEvent } from '../ipc/contract';

const bridge: Bridge = {
  call: (name, args) => ipcRenderer.invoke(CHANNELS.call, name, args),
  listen(listener) {
    ipcRenderer.on(CHANNELS.event, (_, event: WindowEvent) => listener(event));
  },
  // Only a file that came from the system has a path, so the page cannot make one up.
  openDropped: (file) => ipcRenderer.invoke(CHANNELS.drop, webUtils.getPathForFile(file)),
  platform: process.platform,
};

contextBridge.exposeInMainWorld('throughline', bridge);
