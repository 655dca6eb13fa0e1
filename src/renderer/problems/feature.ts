import { Highlighter } from 'lucide-react';
import { type Feature, useBook } from '../app';
import { Problems } from './problems';
import { saveReport } from './save-report';
import { showTab } from './tabs';
import { stepToProblem } from './step';

function useBadge() {
  const { length } = useBook().findings;
  return length > 0 ? length.toLocaleString('en') : undefined;
}

export const feature: Feature = {
  view: {
    id: 'problems',
    title: 'Problems',
    icon: Highlighter,
    order: 10,
    component: Problems,
    useBadge,
  },
  actions: [
    {
      id: 'save-report',
      label: 'Save Report',
      menu: 'File',
      shortcut: 'Mod+Shift+R',
      run: saveReport,
    },
    {
      id: 'next-problem',
      label: 'Next Problem',
      menu: 'Go',
      shortcut: 'Mod+J',
      run: () => stepToProblem(1),
    },
    {
      id: 'previous-problem',
      label: 'Previous Problem',
      menu: 'Go',
      shortcut: 'Mod+Shift+J',
      run: () => stepToProblem(-1),
    },
    { id: 'unchecked', label: 'What Was Not Checked', menu: 'Go', run: () => showTab('unchecked') },
  ],
};
