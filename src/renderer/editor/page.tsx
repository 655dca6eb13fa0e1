import { isolateHistory } from '@codemirror/commands';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import {
  Annotation,
  Compartment,
  EditorSelection,
  EditorState,
  type StateEffect,
  Transaction,
} from '@codemirror/state';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import { LRUCache } from 'lru-cache';
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { rewriting } from '../../core/edits/rewrite';
import type { Range, Span } from '../../core/text/source';
import { type Answer, select } from '../app';
import { severityWord } from '../ui';
import { draftOf, setDraft, useDrafts } from '../app/drafts';
import styles from './editor.module.css';
import { typesetting } from './typesetting';

const CARET_REST = 300;
const LINT_LEVELS = { CRITICAL: 'error', MAJOR: 'warning', MINOR: 'info' } as const;

/** Marks a change that follows the disk or the draft, as against one that is typed. */
const following = Annotation.define<true>();
const perFile = new Compartment();

/** Pages lately left, with their history of typing, their caret and how far they were scrolled. */
const pagesLeft = new LRUCache<
  string,
  { state: EditorState; scroll: StateEffect<unknown>; occasion?: unknown }
>({ max: 20 });

function diagnosticsOf({ marks }: Answer<'document'>): Diagnostic[] {
  return marks.map(({ start, end, severity, description, isOwn }) => ({
    from: start,
    to: end,
    severity: isOwn ? LINT_LEVELS[severity] : 'hint',
    message: description,
    source: isOwn ? severityWord(severity) : 'Another passage is at odds with this',
  }));
}

interface PageProps {
  document: Answer<'document'>;
  /** False while `document` may be behind the disk. */
  isCurrent: boolean;
  /** Where to put the caret, once for each `occasion`: typing may move a target, but not the caret. */
  target: Range | undefined;
  occasion: unknown;
  onCaret: (position: number) => void;
}

/** One file in CodeMirror. It shows the file's draft if it has one, and else follows the disk. */
export function Page({ document, isCurrent, target, occasion, onCaret }: PageProps) {
  const { file, saved, checked = saved, readOnly } = document;
  const draft = useDrafts(({ drafts }) => drafts?.get(file));
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const lastSaved = useRef(saved);
  const reached = useRef<unknown>(undefined);

  const resting = useRef<number>(undefined);

  /** Where the caret rests becomes the window's selection, so that Back and a relaunch return to it. */
  function share(span: Span) {
    reached.current = span;
    select({ span });
  }

  const onUpdate = useEffectEvent(
    ({ transactions, startState, state, docChanged, selectionSet }: ViewUpdate) => {
      if (selectionSet || docChanged) onCaret(state.selection.main.head);
      if (transactions.some((step) => step.annotation(Transaction.userEvent))) {
        const { from, to } = state.selection.main;
        clearTimeout(resting.current);
        resting.current = window.setTimeout(
          () => share({ file, start: from, end: to }),
          CARET_REST,
        );
      }
      if (!docChanged || transactions.every((step) => step.annotation(following))) return;
      const earlier = draftOf(file) ?? { base: startState.doc.toString() };
      setDraft(file, { ...earlier, text: state.doc.toString() });
    },
  );
  const firstText = useEffectEvent(() => draft?.text ?? saved ?? '');

  useLayoutEffect(() => {
    const key = `${useDrafts.getState().root} ${file}`;
    const before = pagesLeft.get(key);
    const editor = new EditorView({
      parent: holder.current ?? undefined,
      state:
        before?.state ??
        EditorState.create({ doc: firstText(), extensions: [typesetting(file), perFile.of([])] }),
      scrollTo: before?.scroll,
    });
    view.current = editor;
    reached.current = before?.occasion;
    return () => {
      pagesLeft.set(key, {
        state: editor.state,
        scroll: editor.scrollSnapshot(),
        occasion: reached.current,
      });
      clearTimeout(resting.current);
      editor.destroy();
    };
  }, [file]);

  useLayoutEffect(() => {
    const effects = perFile.reconfigure([
      EditorState.readOnly.of(Boolean(readOnly)),
      EditorView.updateListener.of((update) => onUpdate(update)),
    ]);
    view.current?.dispatch({ effects });
  }, [file, readOnly]);

  useLayoutEffect(() => {
    const editor = view.current;
    // The store's draft, not this render's, which the typing may have outrun.
    const wanted = draftOf(file)?.text ?? (isCurrent ? saved : undefined);
    const text = editor?.state.doc.toString();
    if (!editor || text === undefined || wanted === undefined || wanted === text) return;
    editor.dispatch({
      changes: rewriting({ path: file, text }, wanted).map((edit) => ({
        from: edit.start,
        to: edit.end,
        insert: edit.text,
      })),
      // Undo can bring back words that the writer chose to give up, but not undo another's save.
      annotations: [
        following.of(true),
        isolateHistory.of('full'),
        Transaction.addToHistory.of(text !== lastSaved.current),
      ],
    });
  }, [file, draft, saved, isCurrent]);

  useEffect(() => {
    lastSaved.current = saved;
  }, [saved]);

  useEffect(() => {
    const editor = view.current;
    // Until the check catches up with the typing, CodeMirror moves the old marks along.
    if (editor && editor.state.doc.toString() === checked) {
      editor.dispatch(setDiagnostics(editor.state, diagnosticsOf(document)));
    }
  }, [document, checked]);

  useEffect(() => {
    const editor = view.current;
    if (!editor || !target || occasion === reached.current) return;
    reached.current = occasion;
    clearTimeout(resting.current);
    const within = (offset: number) => Math.min(offset, editor.state.doc.length);
    const range = EditorSelection.range(within(target.start), within(target.end));
    editor.dispatch({
      selection: range,
      effects: EditorView.scrollIntoView(
        range,
        range.empty && range.from < editor.state.doc.length
          ? { y: 'start', yMargin: 48 }
          : { y: 'center' },
      ),
    });
    // A choice in the sidebar leaves the focus there, so that the arrow keys can go on.
    if (!editor.root.activeElement?.closest('[role=listbox]')) editor.focus();
  }, [target, occasion]);

  return <div ref={holder} className={styles.page} />;
}
