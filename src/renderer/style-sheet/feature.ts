import { SpellCheck } from 'lucide-react';
import { deferred, type Feature } from '../app';

export const feature: Feature = {
  view: {
    id: 'style-sheet',
    title: 'Style sheet',
    icon: SpellCheck,
    order: 120,
    component: deferred(async () => (await import('./style-sheet-view')).StyleSheetView),
  },
  actions: [
    {
      id: 'export-style-sheet',
      label: 'Style Sheet as Markdown…',
      menu: 'Export',
      run: async () => (await import('./style-sheet-view')).exportStyleSheet(),
    },
  ],
};
