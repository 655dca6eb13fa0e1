import { z } from 'zod';
import { CANON_TYPES, SEVERITIES, TIMELINE_TYPES } from '../checks/finding';

const words = z.string().min(1);
const position = z.int().min(1);
const count = z.int().min(0);

const location = z.strictObject({
  file: words,
  line: position,
  column: position,
  endLine: position,
  endColumn: position,
});

const issue = z.strictObject({
  severity: z.enum(SEVERITIES),
  scene_id: words,
  type: z.enum([...TIMELINE_TYPES, ...CANON_TYPES]),
  description: words,
  evidence: z.strictObject({ expected: words, found: words, source: words }),
  suggestion: words,
  id: words,
  rule: words,
  location,
  related: z.array(location),
});

/** The published form of a report. Programs rely on it, so nothing leaves without passing it. */
export const reportSchema = z.strictObject({
  checker: z.enum(['timeline-keeper', 'canon-checker']),
  timestamp: z.iso.datetime(),
  scenes_checked: count,
  issues: z.array(issue),
  summary: z.strictObject({ critical: count, major: count, minor: count, passed: z.boolean() }),
});

export type Report = z.infer<typeof reportSchema>;
export type Issue = z.infer<typeof issue>;
