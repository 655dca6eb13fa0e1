import { z } from 'zod';
import { settingsSection } from '../settings';

export const storyTimeSettings = settingsSection(
  'storyTime',
  z.object({
    /** The date of Day 1, as `date:` would have it. */
    dayOne: z.string().optional(),
    /** How scenes with no frontmatter to say so fall into strands; `none` turns the offer down. */
    strands: z.enum(['viewpoint', 'era', 'none']).optional(),
  }),
  {},
);
