import type { Desk } from '../../test/e2e/support/launch';

/** Saves a file as another editor would. Gives the milliseconds until the new word count is painted. */
export async function timedSave(desk: Desk, path: string, text: string): Promise<number> {
  const watch = await desk.page.evaluateHandle(() => ({
    painted: new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
      });
      const count = [...document.querySelectorAll('nav p')].at(-1);
      observer.observe(count, { subtree: true, childList: true, characterData: true });
    }),
  }));
  const start = Date.now();
  desk.write(path, text);
  const end = await watch.evaluate(({ painted }) => painted);
  await watch.dispose();
  return end - start;
}
