import { Hourglass } from 'lucide-react';
import { deferred, type Feature } from '../app';
import { StoryTimeBar } from './strand-offer';

export const feature: Feature = {
  problemsBar: StoryTimeBar,
  view: {
    id: 'story-time',
    title: 'Story time',
    icon: Hourglass,
    order: 105,
    component: deferred(async () => (await import('./story-time-view')).StoryTimeView),
  },
};
