import { useCallback } from 'react';
import { create } from 'zustand';
import type { Session, Theme } from '../../ipc/contract';
import type { Shown } from '../../ipc/shown';
import type { Book } from './book';
import { type Selection, selectionAfter } from './selection';

export interface Place {
  view: string;
  selection: Selection;
}

export interface AppState {
  /** Undefined until the main process has said. */
  session: Session | undefined;
  theme: Theme;
  book: Book | undefined;
  story: Shown['story'];
  /** When `book` arrived. */
  checkedAt: number;
  /** Set while a check is taking long enough to mention. */
  checking: { fraction?: number } | undefined;
  place: Place;
  past: readonly Place[];
  future: readonly Place[];
  /** What views keep with `useViewState`. */
  viewState: Readonly<Record<string, unknown>>;
}

export const FIRST_PLACE: Place = { view: 'problems', selection: {} };
const LONGEST_HISTORY = 100;

export const useApp = create<AppState>(() => ({
  session: undefined,
  theme: 'system',
  book: undefined,
  story: undefined,
  checkedAt: 0,
  checking: undefined,
  place: FIRST_PLACE,
  past: [],
  future: [],
  viewState: {},
}));

export function useBook(): Book {
  const book = useApp((state) => state.book);
  if (!book) throw new Error('No novel is open.');
  return book;
}

export const useSelection = (): Selection => useApp((state) => state.place.selection);

function placeAfter({ book, place }: AppState, view: string, choice: Selection): Place {
  return { view, selection: book ? selectionAfter(book, place.selection, choice) : choice };
}

/** Changes the selection without leaving the view or adding a step for Back. */
export function select(choice: Selection): void {
  useApp.setState((state) => ({ place: placeAfter(state, state.place.view, choice) }));
}

/** Follows a link: Back returns from it. */
export function go(view: string, choice: Selection = {}): void {
  useApp.setState((state) => {
    const place = placeAfter(state, view, choice);
    if (JSON.stringify(place) === JSON.stringify(state.place)) return { place };
    return { place, past: [...state.past, state.place].slice(-LONGEST_HISTORY), future: [] };
  });
}

/** Opens a scene in the editor, and drops any range that was selected in it. */
export function openScene(scene: string | undefined): void {
  go('editor', { scene, span: undefined });
}

export function goBack(): void {
  useApp.setState(({ place, past, future }) => {
    const previous = past.at(-1);
    return previous ? { place: previous, past: past.slice(0, -1), future: [place, ...future] } : {};
  });
}

export function goForward(): void {
  useApp.setState(({ place, past, future: [next, ...future] }) =>
    next ? { place: next, past: [...past, place], future } : {},
  );
}

export function setViewState(key: string, value: unknown): void {
  useApp.setState(({ viewState }) => ({ viewState: { ...viewState, [key]: value } }));
}

/** Like `useState`, but kept for each novel across changes of view and launches. JSON only. */
export function useViewState<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const stored = useApp((state) => state.viewState[key]) as Value | undefined;
  return [stored ?? initial, useCallback((value) => setViewState(key, value), [key])];
}
