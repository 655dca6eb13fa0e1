import { ChartNoAxesGantt } from 'lucide-react';
import { deferred, type Feature } from '../app';

export const feature: Feature = {
  view: {
    id: 'timeline',
    title: 'Timeline',
    icon: ChartNoAxesGantt,
    order: 30,
    component: deferred(async () => (await import('./timeline-view')).TimelineView),
  },
};
