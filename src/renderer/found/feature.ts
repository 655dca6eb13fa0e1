import { FolderSearch } from 'lucide-react';
import type { Feature } from '../app';
import { Found } from './found';

export const feature: Feature = {
  view: { id: 'found', title: 'What I found', icon: FolderSearch, order: 130, component: Found },
};
