import { SpellCheck } from 'lucide-react';
import type { Feature } from '../app';
import { exportStyleSheet, StyleSheetView } from './style-sheet-view';

export const feature: Feature = {
  view: {
    id: 'style-sheet',
    title: 'Style sheet',
    icon: SpellCheck,
    order: 120,
    component: StyleSheetView,
  },
  actions: [
    {
      id: 'export-style-sheet',
      label: 'Style Sheet as Markdown…',
      menu: 'Export',
      run: exportStyleSheet,
    },
  ],
};
