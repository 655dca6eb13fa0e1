import { z } from 'zod';
import { settingsSection } from '../project/settings';
import { reshapingSchema, sceneChoiceSchema } from './choices';

const recordSchema = z.object({
  /** The scenes as the outline last gave them, by which they are known again after it changes. */
  outlined: z.array(
    z.object({ key: z.string(), chapter: z.number(), title: z.string(), text: z.string() }),
  ),
  reshapings: z.array(reshapingSchema),
  scenes: z.record(z.string(), sceneChoiceSchema),
  /** By scene id. `marks` has a digest of each line that Throughline wrote. */
  sheets: z.record(z.string(), z.object({ key: z.string(), marks: z.string() })),
  /** A digest of each development note that Throughline wrote into the characters' state. */
  notes: z.string(),
});

/** The plan as last accepted. */
export type PlanRecord = z.infer<typeof recordSchema>;

export const planRecord = settingsSection<PlanRecord>('plan', recordSchema, {
  outlined: [],
  reshapings: [],
  scenes: {},
  sheets: {},
  notes: '',
});

export function marksOf(record: PlanRecord, id: string): Set<string> {
  return new Set(record.sheets[id]?.marks.split(' ').filter(Boolean));
}
