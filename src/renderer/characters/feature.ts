import { UsersRound } from 'lucide-react';
import { deferred, type Feature } from '../app';

export const feature: Feature = {
  view: {
    id: 'characters',
    title: 'Characters',
    icon: UsersRound,
    order: 40,
    component: deferred(async () => (await import('./characters')).Characters),
  },
};
