import { NotebookPen } from 'lucide-react';
import { deferred, type Feature } from '../app';

export const feature: Feature = {
  view: {
    id: 'plan',
    title: 'Plan',
    icon: NotebookPen,
    order: 50,
    component: deferred(async () => (await import('./plan-view')).PlanView),
  },
};
