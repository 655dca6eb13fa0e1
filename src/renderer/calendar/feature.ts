import { CalendarDays } from 'lucide-react';
import type { Feature } from '../app';
import type { Action } from '../app/registration';
import { useApp } from '../app/store';
import { CalendarView } from './calendar-view';
import { askForDate, DateSceneDialog } from './date-scene-dialog';

function useActions(): Action[] {
  const scene = useApp(({ book, place }) => book?.scene(place.selection.scene)?.id);
  return [
    {
      id: 'change-date',
      label: 'Change the Date of the Scene or Chapter…',
      menu: 'Edit',
      shortcut: 'Mod+Shift+D',
      enabled: scene !== undefined,
      run: () => askForDate(scene),
    },
  ];
}

export const feature: Feature = {
  view: {
    id: 'calendar',
    title: 'Calendar',
    icon: CalendarDays,
    order: 20,
    component: CalendarView,
  },
  useActions,
  dialog: DateSceneDialog,
};
