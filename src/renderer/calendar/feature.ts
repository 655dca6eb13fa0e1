import { CalendarDays } from 'lucide-react';
import type { Feature } from '../app';
import { CalendarView } from './calendar-view';

export const feature: Feature = {
  view: {
    id: 'calendar',
    title: 'Calendar',
    icon: CalendarDays,
    order: 20,
    component: CalendarView,
  },
};
