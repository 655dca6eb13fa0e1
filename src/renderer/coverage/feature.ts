import { ListChecks } from 'lucide-react';
import { deferred, type Feature } from '../app';

export const feature: Feature = {
  view: {
    id: 'coverage',
    title: 'Coverage',
    icon: ListChecks,
    order: 110,
    component: deferred(async () => (await import('./coverage-view')).CoverageView),
  },
};
