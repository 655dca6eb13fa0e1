import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol, session } from 'electron';
import { NONCE_PLACEHOLDER } from '../ipc/channels';

const SCHEME = 'app';
const PAGE_FOLDER = join(import.meta.dirname, '../renderer');
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const PAGE_URL = `${DEV_SERVER ?? `${SCHEME}://throughline`}/index.html`;

/** Elsewhere Chromium's spell checker would download its dictionaries. */
export const SPELL_CHECKS = process.platform === 'darwin';

const ASSET = /^\/assets\/[\w-][\w.-]*$/;
const MEDIA_TYPES: Record<string, string> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

function contentPolicy(nonce: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "font-src 'self'",
    "img-src 'self' data:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Serves the built page and its assets, and nothing else on the disk. */
async function serve({ url }: Request): Promise<Response> {
  const { pathname } = new URL(url);
  if (url === PAGE_URL) {
    const nonce = randomBytes(16).toString('base64');
    const page = await readFile(join(PAGE_FOLDER, 'index.html'), 'utf8');
    return new Response(page.replaceAll(NONCE_PLACEHOLDER, nonce), {
      headers: { 'content-type': 'text/html', 'content-security-policy': contentPolicy(nonce) },
    });
  }
  const type = MEDIA_TYPES[extname(pathname)];
  if (!type || !ASSET.test(pathname)) return new Response(null, { status: 404 });
  const bytes = await readFile(join(PAGE_FOLDER, pathname));
  return new Response(bytes, { headers: { 'content-type': type } });
}

/** The part that must be done before the app is ready. */
export function secureApp(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  if (!DEV_SERVER) {
    // These bind Chromium's own services too, whose requests no session sees.
    app.commandLine.appendSwitch('no-proxy-server');
    app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  }
  app.on('session-created', (created) => {
    if (SPELL_CHECKS) return;
    created.setSpellCheckerEnabled(false);
    created.setSpellCheckerLanguages([]);
  });
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      if (event.url !== PAGE_URL) event.preventDefault();
    });
  });
}

export function secureSession(): void {
  const { defaultSession } = session;
  protocol.handle(SCHEME, serve);
  defaultSession.setPermissionRequestHandler((_, __, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  const { host } = new URL(PAGE_URL);
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) => {
    const target = new URL(url);
    const isOurs =
      target.host === host && (Boolean(DEV_SERVER) || target.protocol === `${SCHEME}:`);
    answer({ cancel: !isOurs && target.protocol !== 'devtools:' });
  });
}
