import { Hourglass } from 'lucide-react';
import type { Feature } from '../app';
import { StoryTimeView } from './story-time-view';

export const feature: Feature = {
  view: {
    id: 'story-time',
    title: 'Story time',
    icon: Hourglass,
    order: 105,
    component: StoryTimeView,
  },
};
