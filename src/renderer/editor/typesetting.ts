import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { markdownLanguage } from '@codemirror/lang-markdown';
import { syntaxHighlighting } from '@codemirror/language';
import { nextDiagnostic } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import type { EditorState, Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import { tagHighlighter, tags } from '@lezer/highlight';
import { IS_MAC } from '../app/bridge';
import './typesetting.css';

const LONGEST_FRONTMATTER = 80;

/** These keys are the window's own: Back, Forward and its menus' shortcuts. */
const LEFT_TO_THE_WINDOW = ['Alt-ArrowLeft', 'Alt-ArrowRight', 'Mod-[', 'Mod-]', 'Mod-/', 'Mod-i'];

const highlighter = tagHighlighter([
  { tag: tags.heading1, class: 'md-title' },
  { tag: tags.heading, class: 'md-heading' },
  { tag: tags.emphasis, class: 'md-emphasis' },
  { tag: tags.strong, class: 'md-strong' },
  { tag: tags.strikethrough, class: 'md-struck' },
  { tag: [tags.processingInstruction, tags.contentSeparator, tags.comment], class: 'md-sign' },
]);

const lineOf = (name: string) => Decoration.line({ class: name });
const LINES = { field: lineOf('md-field'), table: lineOf('md-table'), blank: lineOf('md-blank') };

/** The number of the line that closes the frontmatter, or 0. */
function frontmatterEnd({ doc }: EditorState): number {
  if (doc.line(1).text.trim() !== '---') return 0;
  for (let number = 2; number <= Math.min(doc.lines, LONGEST_FRONTMATTER); number++) {
    if (doc.line(number).text.trim() === '---') return number;
  }
  return 0;
}

function lineStyles({ state, viewport }: EditorView) {
  const fieldsEnd = frontmatterEnd(state);
  const lines = [];
  for (let position = viewport.from; position <= viewport.to;) {
    const { number, text, from, to } = state.doc.lineAt(position);
    if (number <= fieldsEnd) lines.push(LINES.field.range(from));
    else if (text.startsWith('|')) lines.push(LINES.table.range(from));
    else if (!text) lines.push(LINES.blank.range(from));
    position = to + 1;
  }
  return Decoration.set(lines);
}

const styledLines = ViewPlugin.define(
  (view) => ({
    decorations: lineStyles(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged) this.decorations = lineStyles(update.view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

const nonce = document.querySelector<HTMLMetaElement>('meta[property=csp-nonce]')?.nonce ?? '';

/** What makes CodeMirror a page of a book. Its looks are in typesetting.css. */
export function typesetting(file: string): Extension {
  return [
    EditorView.cspNonce.of(nonce),
    EditorView.lineWrapping,
    EditorView.editorAttributes.of({ class: 'typeset' }),
    EditorView.contentAttributes.of({
      'aria-label': `The text of ${file}`,
      spellcheck: String(IS_MAC),
      tabindex: '0',
    }),
    // The line being typed stays clear of the window's edge.
    EditorView.scrollMargins.of(() => ({ bottom: 96 })),
    history(),
    search({ top: true }),
    keymap.of([
      ...defaultKeymap.filter(({ key = '' }) => !LEFT_TO_THE_WINDOW.includes(key)),
      ...historyKeymap,
      ...searchKeymap,
      { key: 'F8', run: nextDiagnostic },
    ]),
    /\.(json|ya?ml)$/i.test(file)
      ? EditorView.editorAttributes.of({ class: 'md-data' })
      : [markdownLanguage, syntaxHighlighting(highlighter), styledLines],
  ];
}
