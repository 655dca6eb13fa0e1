import { NotebookPen } from 'lucide-react';
import type { Feature } from '../app';
import { PlanView } from './plan-view';

export const feature: Feature = {
  view: { id: 'plan', title: 'Plan', icon: NotebookPen, order: 50, component: PlanView },
};
