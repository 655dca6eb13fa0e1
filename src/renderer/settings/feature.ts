import { SlidersHorizontal } from 'lucide-react';
import type { Feature } from '../app';
import { Settings } from './settings';

export const feature: Feature = {
  view: {
    id: 'settings',
    title: 'Settings',
    icon: SlidersHorizontal,
    order: 200,
    component: Settings,
  },
};
