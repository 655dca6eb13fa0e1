import { z } from 'zod';
import { EXPORT_FORMATS, exported } from '../../core/report/export';
import { query } from './define';

export const exportQueries = {
  exportStory: query(z.object({ format: z.enum(EXPORT_FORMATS) }), ({ analysis }, { format }) =>
    exported(analysis, format, new Date()),
  ),
};
