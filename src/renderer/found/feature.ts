import { FolderSearch } from 'lucide-react';
import { deferred, type Feature } from '../app';

export const feature: Feature = {
  view: {
    id: 'found',
    title: 'What I found',
    icon: FolderSearch,
    order: 130,
    component: deferred(async () => (await import('./found')).Found),
  },
};
