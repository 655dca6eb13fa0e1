import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { ELECTRON_FLAGS } from '../../../scripts/set-up/electron.mjs';
import { ROOT } from '../../../scripts/set-up/run.mjs';

export const SAMPLE = join(ROOT, 'resources/sample-novel');

export interface Options {
  /** A folder to copy: the sample unless this or `files` is given. `null` starts at Welcome. */
  from?: string | null;
  /** Written into the copy, by path. */
  files?: Record<string, string | Buffer>;
  theme?: 'light' | 'dark';
  size?: [width: number, height: number];
  flags?: string[];
}

/** The real app, on a copy of a novel and with user data of its own. */
export class Desk {
  readonly home = realpathSync(mkdtempSync(join(tmpdir(), 'throughline-')));
  readonly folder = join(this.home, 'novel');
  readonly dataDir = join(this.home, 'data');
  /** Whatever the page threw or logged as an error. */
  readonly errors: string[] = [];
  app!: ElectronApplication;
  page!: Page;

  constructor(private readonly options: Options = {}) {
    const { files, from = files ? undefined : SAMPLE } = options;
    mkdirSync(this.folder);
    if (from) cpSync(from, this.folder, { recursive: true });
    for (const [path, content] of Object.entries(files ?? {})) this.write(path, content);
  }

  /** Starts the app with these arguments, and does not wait for the novel. */
  async start(args = this.options.from === null ? [] : [this.folder]) {
    const { flags = [], theme = 'light', size } = this.options;
    this.app = await _electron.launch({
      executablePath: process.env.ELECTRON_EXEC_PATH,
      args: [...ELECTRON_FLAGS, ...flags, `--user-data-dir=${this.dataDir}`, ROOT, ...args],
      env: { ...process.env, THROUGHLINE_DATA_DIR: this.dataDir },
      colorScheme: theme,
      chromiumSandbox: ELECTRON_FLAGS.length === 0,
    });
    this.page = await this.app.firstWindow();
    this.page.on('pageerror', (error) => this.errors.push(error.message));
    this.page.on('console', (message) => {
      if (message.type() === 'error') this.errors.push(message.text());
    });
    if (size) await this.resize(...size);
    return this;
  }

  async ready() {
    await this.page
      .getByRole('navigation', { name: 'Views and chapters' })
      .waitFor({ timeout: 90_000 });
    await this.page
      .getByRole('banner')
      .getByText(/^Checked/)
      .waitFor({ timeout: 90_000 });
    return this;
  }

  /** Goes to a view by its name in the sidebar. */
  async show(view: string) {
    await this.page.getByRole('navigation').getByRole('button', { name: view }).click();
    await this.page.getByRole('main', { name: view }).waitFor();
  }

  /** Milliseconds from the press in the sidebar until something that matches `content` is painted. */
  timeToShow(view: string, content: string): Promise<number> {
    const button = this.page.getByRole('navigation').getByRole('button', { name: view });
    return button.evaluate(async (element: HTMLElement, selector) => {
      const start = performance.now();
      element.click();
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(selector));
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    }, content);
  }

  resize(width: number, height: number) {
    return this.page.setViewportSize({ width, height });
  }

  setTheme(theme: 'light' | 'dark') {
    return this.page.emulateMedia({ colorScheme: theme });
  }

  /** Chooses an item of the native menu by its action's id. */
  menu(id: string) {
    return this.app.evaluate(
      ({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(),
      id,
    );
  }

  /** Has the system's open and save dialogs answer with this path. */
  answerDialogs(path: string) {
    return this.app.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
    }, path);
  }

  async screenshot(path: string) {
    await this.page.evaluate(() => document.fonts.ready);
    await this.page.screenshot({ path, animations: 'disabled' });
  }

  read(path: string) {
    return readFileSync(join(this.folder, path), 'utf8');
  }

  /** Saves a file as another editor would. */
  write(path: string, content: string | Buffer) {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), content);
  }

  /** Every file of the novel with its text, to show that nothing else was written. */
  contents() {
    const paths = readdirSync(this.folder, { recursive: true, encoding: 'utf8' });
    const files = paths.filter((path) => statSync(join(this.folder, path)).isFile());
    return Object.fromEntries(files.map((path) => [path.replaceAll('\\', '/'), this.read(path)]));
  }

  /** Ends the app with no chance to tidy up. */
  async crash() {
    const closed = this.app.waitForEvent('close');
    process.kill(await this.app.evaluate(() => process.pid), 'SIGKILL');
    await closed;
  }

  async dispose() {
    await this.app?.close().catch(() => undefined);
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
