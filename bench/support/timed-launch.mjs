// Run by Electron. It opens the app, or with EMPTY=1 a bare window, and prints the time at which
// the page has painted something that matches SELECTOR.
import { app, BrowserWindow, Menu } from 'electron';

const painted = `(async () => {
  while (!document.querySelector(${JSON.stringify(process.env.SELECTOR)})) await new Promise((go) => setTimeout(go, 5));
  await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
  return Date.now();
})()`;

app.on('browser-window-created', (_, { webContents }) =>
  webContents.once('dom-ready', async () => {
    console.log(await webContents.executeJavaScript(painted));
    app.exit();
  }),
);

if (process.env.EMPTY) {
  Menu.setApplicationMenu(null);
  app.on('ready', () =>
    new BrowserWindow({ width: 1440, height: 900 }).loadURL('data:text/html,<p>Empty'),
  );
} else await import('../../out/main/index.js');
