import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { editorText, expect, scene, test } from './support';
import { addressesTried, listen } from './support/listener';

const FILES = { 'draft/scenes/ch01_s01.md': scene('pov: Ida'), 'run.sh': 'true' };

test('the page is sandboxed, and can neither run, load nor go to anything else', async ({
  open,
}) => {
  const server = await listen();
  const desk = await open({ files: FILES });
  const { page } = desk;
  const preferences = await desk.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
  });

  const address = page.url();
  const seen = await page.evaluate(async (url) => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
    document.head.append(script);
    const image = Object.assign(new Image(), { src: url });
    const result = {
      node: typeof require + typeof process,
      ran: window.ran,
      fetched: await fetch(url).then(
        () => true,
        () => false,
      ),
      drawn: await image.decode().then(
        () => true,
        () => false,
      ),
      opened: window.open(url),
      notifications: await Notification.requestPermission(),
    };
    location.href = url;
    return result;
  }, server.url);
  expect(seen).toEqual({
    node: 'undefinedundefined',
    ran: undefined,
    fetched: false,
    drawn: false,
    opened: null,
    notifications: 'denied',
  });
  expect(await page.evaluate(() => location.href)).toBe(address);

  const statusOf = (path) =>
    desk.app.evaluate(
      async ({ net }, url) => (await net.fetch(url)).status,
      new URL(address).protocol + `//throughline/${path}`,
    );
  expect(await statusOf('index.html')).toBe(200);
  expect(await statusOf('assets/..%2F..%2Fmain%2Findex.js')).toBe(404);
  expect(server.connections).toBe(0);
  expect(desk.errors.splice(0).join()).toContain('Content Security Policy');
  server.close();
});

test('the page cannot read, write or open anything outside the novel’s folder', async ({
  open,
}) => {
  const desk = await open({ files: FILES });
  const outside = join(desk.home, 'diary.md');
  writeFileSync(outside, 'Private words');
  symlinkSync(outside, join(desk.folder, 'draft/scenes/link.md'));
  const handed = await desk.app.evaluateHandle(({ shell }) => {
    const paths = [];
    shell.openPath = shell.showItemInFolder = async (path) => (paths.push(path), '');
    return paths;
  });
  const call = (name, args?) =>
    desk.page.evaluate(([name, args]) => window.throughline.call(name, args), [name, args]);
  await call('checkAgain');

  for (const file of ['../diary.md', outside, 'draft/scenes/link.md', 'draft/../../diary.md']) {
    expect(await call('query', { name: 'document', args: { file } })).toMatchObject({
      value: { saved: undefined, checked: undefined },
    });
    expect(await call('save', { file, text: 'Gone', base: 'Private words' })).toHaveProperty(
      'error',
    );
    expect(await call('openInOwnEditor', file)).toHaveProperty('error');
    expect(await call('showInFolder', file)).toHaveProperty('error');
  }
  expect(await call('query', { name: 'search', args: { text: 'Private' } })).toMatchObject({
    value: { passages: [] },
  });
  expect(await call('openInOwnEditor', 'run.sh')).toHaveProperty('error');
  expect(await call('openRecent', desk.home)).toHaveProperty('error');
  expect(await call('constructor')).toHaveProperty('error');
  expect(await call('query', { name: '__proto__', args: {} })).toHaveProperty('error');
  expect(await call('query', { name: 'document', args: { file: 7 } })).toHaveProperty('error');
  expect(await call('commit', 'a ticket never issued')).toHaveProperty('error');
  expect(
    await desk.page.evaluate(() => window.throughline.openDropped(new File([], '/'))),
  ).toHaveProperty('error');

  expect(readFileSync(outside, 'utf8')).toBe('Private words');
  expect(await handed.jsonValue()).toEqual([]);
});

test('the app asks nothing of the network, even for spelling', async ({ open }) => {
  const server = await listen();
  const netLog = test.info().outputPath('net-log.json');
  const desk = await open({ flags: [`--log-net-log=${netLog}`] });
  for (const view of await desk.page.getByRole('navigation').getByRole('button').all())
    await view.click();
  await desk.show('Write');
  await editorText(desk).pressSequentially('Thiss iss mispelt. ');

  // A request from a session that the app does not police shows that the log would catch one.
  const isReached = await desk.app.evaluate(
    ({ session }, url) =>
      session
        .fromPartition('unpoliced')
        .fetch(url)
        .then(
          () => true,
          () => false,
        ),
    server.url,
  );
  await desk.app.close();
  expect(addressesTried(netLog)).toEqual([server.url]);
  expect({ isReached, connections: server.connections }).toEqual({
    isReached: false,
    connections: 0,
  });
  server.close();
});
