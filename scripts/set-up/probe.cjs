// Run by Electron: it becomes ready only if its libraries, its sandbox and the display all work.
const { app } = require('electron');

app.on('ready', () => app.exit(0));
