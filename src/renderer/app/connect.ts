import type { Session, WindowEvent } from '../../ipc/contract';
import { type Shown, updated } from '../../ipc/shown';
import { bookOf } from './book';
import { bridge, call } from './bridge';
import { type AppState, FIRST_PLACE, useApp } from './store';
import { forgetAnswers } from './use-query';

const REMEMBER_DELAY = 300;
const LONGEST_DRAWING = 500;
const WORTH_MENTIONING = 400;

type Remembered = Pick<AppState, 'place' | 'viewState'>;

export const rootOfSession = (session: Session | undefined) =>
  session?.phase === 'welcome' ? undefined : session?.root;

function recall(root: string | undefined): Remembered {
  const stored = localStorage.getItem(`place ${root}`);
  return stored ? (JSON.parse(stored) as Remembered) : { place: FIRST_PLACE, viewState: {} };
}

function remember(): void {
  const { session, book, place, viewState } = useApp.getState();
  if (book)
    localStorage.setItem(`place ${rootOfSession(session)}`, JSON.stringify({ place, viewState }));
}

function showSession(session: Session): void {
  const root = rootOfSession(session);
  const isAnother = root !== rootOfSession(useApp.getState().session);
  if (isAnother) {
    remember();
    forgetAnswers();
  }
  useApp.setState({
    session,
    ...(isAnother && { ...recall(root), book: undefined, past: [], future: [] }),
    ...(session.phase === 'failed' && { book: undefined }),
  });
}

let slowCheck: number | undefined;

function showChecking(fraction: number | undefined): void {
  const mention = () => useApp.setState({ checking: { fraction } });
  if (fraction === undefined) slowCheck ??= window.setTimeout(mention, WORTH_MENTIONING);
  else mention();
}

/** Undefined until the main process has said what the updates rest on. */
let shown: Shown | undefined;

function show(next: Shown): void {
  const { summary, story } = next;
  const isChecked = summary !== shown?.summary;
  shown = next;
  if (!isChecked) return useApp.setState({ story });
  clearTimeout(slowCheck);
  slowCheck = undefined;
  const book = summary && bookOf(summary);
  useApp.setState({ book, story, checkedAt: Date.now(), checking: undefined });
}

function hear(event: WindowEvent): void {
  if (event.type === 'begin') {
    showSession(event.session);
    show(JSON.parse(event.shown) as Shown);
    requestIdleCallback(() => void call('drawn'), { timeout: LONGEST_DRAWING });
  }
  if (!shown) return;
  if (event.type === 'session') showSession(event.session);
  else if (event.type === 'update') show(updated(shown, event));
  else if (event.type === 'checking') showChecking(event.fraction);
}

/** Makes the store follow the main process, and the window return to where it was. */
export async function connect(): Promise<void> {
  bridge.listen(hear);

  let pending: number | undefined;
  useApp.subscribe((state, before) => {
    if (state.place === before.place && state.viewState === before.viewState) return;
    clearTimeout(pending);
    pending = window.setTimeout(remember, REMEMBER_DELAY);
  });
  window.addEventListener('beforeunload', remember);

  useApp.setState(await call('start'));
}
