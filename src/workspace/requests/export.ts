import { z } from 'zod';
import { analyse } from '../../core/analysis';
import { EXPORT_FORMATS, exported } from '../../core/report/export';
import { query } from './define';

export const exportQueries = {
  /** An export is never made from the dates-only check that the window starts with. */
  exportStory: query(
    z.object({ format: z.enum(EXPORT_FORMATS), isPartial: z.boolean() }),
    (novel, { format, isPartial }) =>
      exported(isPartial ? analyse(novel.folder) : novel.analysis, format, new Date()),
  ),
};
