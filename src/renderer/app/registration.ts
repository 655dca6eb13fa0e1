import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { MenuEntry } from '../../ipc/calls';

export interface View {
  id: string;
  title: string;
  icon: LucideIcon;
  /** Its place in the sidebar. From 100 on, it is listed among the lesser views, at the foot. */
  order: number;
  component: ComponentType;
  /** A hook that gives a few characters to show beside the title. */
  useBadge?: () => string | undefined;
}

/** Something to do. It appears in the native menu and in the palette. */
export interface Action extends Omit<MenuEntry, 'enabled' | 'group'> {
  group?: number;
  enabled?: boolean;
  run: () => unknown;
}

/** What a folder of `renderer` adds to the window, by exporting `feature` from its `feature.ts`. */
export interface Feature {
  view?: View;
  actions?: readonly Action[];
  /** A hook, for actions that depend on the moment. */
  useActions?: () => readonly Action[];
  /** A strip above the list of problems. It draws nothing when it has nothing to say. */
  problemsBar?: ComponentType;
  /** Drawn over every view, once something has opened it. */
  dialog?: ComponentType;
  /** A section of the Settings view. */
  settings?: ComponentType;
}
