import { ask, type Feature, saveAs } from '../app';
import { useApp } from '../app/store';

const EXPORTS = [
  { format: 'html', label: 'Continuity Report (HTML)…' },
  { format: 'ics', label: 'Calendar (ICS)…' },
  { format: 'csv', label: 'Scenes for Aeon Timeline or a Spreadsheet (CSV)…' },
  { format: 'svg', label: 'Timeline Picture (SVG)…' },
] as const;

export const feature: Feature = {
  actions: EXPORTS.map(({ format, label }) => ({
    id: `export-${format}`,
    label,
    menu: 'Export',
    run: () =>
      saveAs(ask('exportStory', { format, isPartial: useApp.getState().book?.isPartial ?? true })),
  })),
};
