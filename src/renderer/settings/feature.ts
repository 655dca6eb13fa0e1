import { SlidersHorizontal } from 'lucide-react';
import { deferred, type Feature } from '../app';

export const feature: Feature = {
  view: {
    id: 'settings',
    title: 'Settings',
    icon: SlidersHorizontal,
    order: 200,
    component: deferred(async () => (await import('./settings')).Settings),
  },
};
