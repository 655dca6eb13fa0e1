import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { Desk, type Options } from './launch';

export { SAMPLE } from './launch';
export * from './problems';
export { expect };

/** `open(options)` starts the app and waits for the novel. An error in the page fails the test. */
export const test = base.extend<{ open: (options?: Options) => Promise<Desk> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  open: async ({}, use) => {
    const desks: Desk[] = [];
    await use(async (options = {}) => {
      const desk = new Desk(options);
      desks.push(desk);
      await desk.start();
      return options.from === null ? desk : desk.ready();
    });
    for (const desk of desks) await desk.dispose();
    expect(desks.flatMap((desk) => desk.errors)).toEqual([]);
  },
});

/** Fails on any serious or critical fault that axe finds in what is showing, in either theme. */
export async function expectAccessible(desk: Desk) {
  for (const theme of ['dark', 'light'] as const) {
    await desk.setTheme(theme);
    await desk.page.evaluate(() =>
      document.getAnimations().forEach((animation) => animation.cancel()),
    );
    // Electron cannot open the blank page in which axe would otherwise finish its run.
    const { violations } = await new AxeBuilder({ page: desk.page })
      .setLegacyMode()
      .options({ preload: false })
      .analyze();
    const faults = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    expect(faults, `in the ${theme} theme`).toEqual([]);
  }
}
