export const EXPORT_FORMATS = ['ics', 'csv', 'svg', 'html'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
