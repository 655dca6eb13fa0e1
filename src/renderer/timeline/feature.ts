import { ChartNoAxesGantt } from 'lucide-react';
import type { Feature } from '../app';
import { TimelineView } from './timeline-view';

export const feature: Feature = {
  view: {
    id: 'timeline',
    title: 'Timeline',
    icon: ChartNoAxesGantt,
    order: 30,
    component: TimelineView,
  },
};
