import { PenLine } from 'lucide-react';
import { deferred, type Feature } from '../app';
import { useEditorActions } from './editor-actions';
import { useDrafts } from '../app/drafts';

function useBadge() {
  return useDrafts(({ drafts }) => Boolean(drafts?.size)) ? 'Unsaved' : undefined;
}

export const feature: Feature = {
  view: {
    id: 'editor',
    title: 'Write',
    icon: PenLine,
    order: 60,
    component: deferred(async () => (await import('./editor-page')).EditorPage),
    useBadge,
  },
  useActions: useEditorActions,
};
