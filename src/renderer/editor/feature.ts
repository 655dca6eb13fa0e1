import { PenLine } from 'lucide-react';
import type { Feature } from '../app';
import { useEditorActions } from './editor-actions';
import { EditorPage } from './editor-page';
import { useDrafts } from '../app/drafts';

function useBadge() {
  return useDrafts(({ drafts }) => Boolean(drafts?.size)) ? 'Unsaved' : undefined;
}

export const feature: Feature = {
  view: { id: 'editor', title: 'Write', icon: PenLine, order: 60, component: EditorPage, useBadge },
  useActions: useEditorActions,
};
