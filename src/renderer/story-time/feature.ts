import { Hourglass } from 'lucide-react';
import type { Feature } from '../app';
import { StoryTimeView } from './story-time-view';
import { StoryTimeBar } from './strand-offer';

export const feature: Feature = {
  problemsBar: StoryTimeBar,
  view: {
    id: 'story-time',
    title: 'Story time',
    icon: Hourglass,
    order: 105,
    component: StoryTimeView,
  },
};
