import { ListChecks } from 'lucide-react';
import type { Feature } from '../app';
import { CoverageView } from './coverage-view';

export const feature: Feature = {
  view: {
    id: 'coverage',
    title: 'Coverage',
    icon: ListChecks,
    order: 110,
    component: CoverageView,
  },
};
