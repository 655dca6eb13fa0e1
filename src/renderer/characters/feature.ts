import { UsersRound } from 'lucide-react';
import type { Feature } from '../app';
import { Characters } from './characters';

export const feature: Feature = {
  view: {
    id: 'characters',
    title: 'Characters',
    icon: UsersRound,
    order: 40,
    component: Characters,
  },
};
