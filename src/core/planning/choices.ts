import { z } from 'zod';

const key = z.string().min(1);
const chapter = z.number().int().nonnegative();

/** One change to the scenes that the outline gives. `scene` is a key, which outlives renumbering. */
export const reshapingSchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal('add'), scene: key, chapter }),
  z.object({ do: z.literal('remove'), scene: key }),
  /** Before another scene or, without one, to the end of the chapter. */
  z.object({ do: z.literal('move'), scene: key, chapter, before: key.optional() }),
  /** The events from index `at` on become the scene `into`. */
  z.object({ do: z.literal('split'), scene: key, at: z.number().int().positive(), into: key }),
  z.object({ do: z.literal('merge'), scene: key, absorbs: key }),
]);

export const sceneChoiceSchema = z.object({
  title: z.string().optional(),
  /** What happens, in place of the outline's words. */
  summary: z.string().optional(),
  pov: z.string().optional(),
  /** The viewpoint that the story's state gave before the scene had a sheet. */
  statePov: z.string().optional(),
});

export const lineEditSchema = z.object({
  field: z.string().regex(/^[\w -]+$/),
  /** In a list, the bullet to replace; without it one is added. */
  was: z.string().optional(),
  /** An empty text removes a bullet. */
  text: z.string(),
});

/** What the writer has asked for in the wizard since the last run. */
export const choicesSchema = z.object({
  reshapings: z.array(reshapingSchema),
  scenes: z.record(key, sceneChoiceSchema),
  lines: z.record(key, z.array(lineEditSchema)),
  /** Sheets whose scene is gone, and which may be deleted. */
  discard: z.array(z.string()),
});

export type Reshaping = z.infer<typeof reshapingSchema>;
export type SceneChoice = z.infer<typeof sceneChoiceSchema>;
export type LineEdit = z.infer<typeof lineEditSchema>;
export type Choices = z.infer<typeof choicesSchema>;

export const NO_CHOICES: Choices = { reshapings: [], scenes: {}, lines: {}, discard: [] };
