import { realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { app, BrowserWindow, nativeTheme, screen, type WebContents } from 'electron';
import icon from '../../resources/window-icon.png?asset';
import { clamped } from '../core/text/numbers';
import type { MenuEntry } from '../ipc/calls';
import { CHANNELS } from '../ipc/channels';
import type { Session, WindowEvent } from '../ipc/contract';
import { addContextMenu, showMenu } from './menu';
import { NovelHost } from './novel-host';
import { prefer, preferences } from './preferences';
import { PAGE_URL, SPELL_CHECKS } from './security';
import type { Kit } from './worker/messages';

const SMALLEST = { width: 1000, height: 640 };
const FIRST_SIZE = { width: 1440, height: 900 };
/** `--paper` of tokens.css, to show before the page does. */
const PAPER = { light: '#faf7f1', dark: '#1b1c20' };

const windows = new Set<NovelWindow>();
const closings = new Set<Promise<void>>();

/** One name for a folder, however it was reached. A file stands for the folder that holds it. */
export function rootOf(path: string): string {
  try {
    const real = realpathSync.native(path);
    return statSync(real).isDirectory() ? real : dirname(real);
  } catch {
    // The worker says what is wrong with it.
    return resolve(path);
  }
}

function startingBounds() {
  const { bounds } = preferences();
  const area = (bounds ? screen.getDisplayMatching(bounds) : screen.getPrimaryDisplay()).workArea;
  const { width, height } = bounds ?? FIRST_SIZE;
  const size = { width: Math.min(width, area.width), height: Math.min(height, area.height) };
  if (!bounds || windows.size > 0) return size;
  return {
    ...size,
    x: clamped(bounds.x, area.x, area.x + area.width - size.width),
    y: clamped(bounds.y, area.y, area.y + area.height - size.height),
  };
}

/** A window, which shows the welcome page or one novel. */
export class NovelWindow {
  readonly browser: BrowserWindow;
  host: NovelHost | undefined;
  private menuEntries: readonly MenuEntry[] = [];

  static all = (): NovelWindow[] => [...windows];

  static showing = (contents: WebContents) =>
    NovelWindow.all().find(({ browser }) => browser.webContents === contents);

  /** Resolves when the workers of closed novels have finished writing. */
  static settled = () => Promise.all(closings);

  /** Shows a novel in the window that has it, else in `from` if that is free, else in a new one. */
  static open(
    path: string,
    from = NovelWindow.all().find((window) => window.isFree),
    kit?: Kit,
  ): void {
    const root = rootOf(path);
    const holder = NovelWindow.all().find(({ host, isFree }) => host?.root === root && !isFree);
    if (holder) holder.comeForward();
    else if (from?.isFree) from.load(root, kit);
    else new NovelWindow(new NovelHost(root, kit));
  }

  constructor(host?: NovelHost) {
    this.browser = new BrowserWindow({
      ...startingBounds(),
      // Decoding the package's large icon would take a tenth of the launch.
      icon,
      minWidth: SMALLEST.width,
      minHeight: SMALLEST.height,
      backgroundColor: nativeTheme.shouldUseDarkColors ? PAPER.dark : PAPER.light,
      ...(process.platform === 'darwin' && {
        titleBarStyle: 'hidden',
        trafficLightPosition: { x: 18, y: 17 },
      }),
      webPreferences: {
        preload: join(import.meta.dirname, '../preload/index.cjs'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: SPELL_CHECKS,
        devTools: !app.isPackaged,
      },
    });
    windows.add(this);
    this.adopt(host);
    if (preferences().maximised) this.browser.maximize();
    addContextMenu(this.browser);
    this.browser
      .on('focus', () => this.setMenu(this.menuEntries))
      .on('close', () =>
        prefer({ bounds: this.browser.getNormalBounds(), maximised: this.browser.isMaximized() }),
      )
      .on('closed', () => {
        windows.delete(this);
        this.release();
      });
    this.browser.webContents.on('render-process-gone', (_, { reason }) => {
      if (['crashed', 'killed', 'oom'].includes(reason)) this.browser.webContents.reload();
    });
    void this.browser.loadURL(PAGE_URL);
  }

  get session(): Session {
    return this.host?.session ?? { phase: 'welcome' };
  }

  get isFree(): boolean {
    return this.session.phase === 'welcome' || this.session.phase === 'failed';
  }

  /** Shows a novel here, or without one the welcome page. */
  load(root: string | undefined, kit?: Kit): void {
    this.release();
    this.adopt(root === undefined ? undefined : new NovelHost(root, kit));
    this.begin();
  }

  /** Tells the page all that there is to show. From then on it hears only of changes. */
  begin(): void {
    const shown = JSON.stringify(this.host?.shown ?? {});
    this.send({ type: 'begin', session: this.session, shown });
  }

  comeForward(): void {
    if (this.browser.isMinimized()) this.browser.restore();
    this.browser.focus();
  }

  setMenu(entries: readonly MenuEntry[]): void {
    this.menuEntries = entries;
    if (entries.length === 0 || (windows.size > 1 && !this.browser.isFocused())) return;
    showMenu({
      entries,
      perform: (id) => (windows.has(this) ? this.send({ type: 'action', id }) : new NovelWindow()),
      open: (root) => NovelWindow.open(root),
    });
  }

  private adopt(host: NovelHost | undefined): void {
    this.host = host;
    if (host) host.emit = (event) => this.send(event);
  }

  private send(event: WindowEvent): void {
    if (!this.browser.isDestroyed()) this.browser.webContents.send(CHANNELS.event, event);
  }

  private release(): void {
    const closing = this.host?.close();
    this.host = undefined;
    if (!closing) return;
    closings.add(closing);
    void closing.finally(() => closings.delete(closing));
  }
}
