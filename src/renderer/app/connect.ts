import type { Session } from '../../ipc/contract';
import type { Summary } from '../../ipc/summary';
import { bookOf } from './book';
import { bridge, call } from './bridge';
import { type AppState, FIRST_PLACE, useApp } from './store';
import { forgetAnswers } from './use-query';

const REMEMBER_DELAY = 300;
const WORTH_MENTIONING = 400;

type Remembered = Pick<AppState, 'place' | 'viewState'>;

export const rootOf = (session: Session | undefined) =>
  session?.phase === 'welcome' ? undefined : session?.root;

function recall(root: string | undefined): Remembered {
  const stored = localStorage.getItem(`place ${root}`);
  return stored ? (JSON.parse(stored) as Remembered) : { place: FIRST_PLACE, viewState: {} };
}

function remember(): void {
  const { session, book, place, viewState } = useApp.getState();
  if (book) localStorage.setItem(`place ${rootOf(session)}`, JSON.stringify({ place, viewState }));
}

function showSession(session: Session): void {
  const root = rootOf(session);
  const isAnother = root !== rootOf(useApp.getState().session);
  if (isAnother) {
    remember();
    forgetAnswers();
  }
  useApp.setState({
    session,
    ...(isAnother && { ...recall(root), book: undefined, past: [], future: [] }),
  });
}

let slowCheck: number | undefined;

function showChecking(fraction: number | undefined): void {
  const show = () => useApp.setState({ checking: { fraction } });
  if (fraction === undefined) slowCheck ??= window.setTimeout(show, WORTH_MENTIONING);
  else show();
}

function showSummary(summary: string): void {
  clearTimeout(slowCheck);
  slowCheck = undefined;
  const book = bookOf(JSON.parse(summary) as Summary);
  useApp.setState({ book, checkedAt: Date.now(), checking: undefined });
}

/** Makes the store follow the main process, and the window return to where it was. */
export async function connect(): Promise<void> {
  bridge.listen((event) => {
    if (event.type === 'session') showSession(event.session);
    else if (event.type === 'summary') showSummary(event.summary);
    else if (event.type === 'checking') showChecking(event.fraction);
  });

  let pending: number | undefined;
  useApp.subscribe((state, before) => {
    if (state.place === before.place && state.viewState === before.viewState) return;
    clearTimeout(pending);
    pending = window.setTimeout(remember, REMEMBER_DELAY);
  });
  window.addEventListener('beforeunload', remember);

  const { session, summary, theme } = await call('start');
  showSession(session);
  useApp.setState({ theme });
  if (summary) showSummary(summary);
}
