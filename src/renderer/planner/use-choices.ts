import { useState } from 'react';
import {
  type Choices,
  choicesSchema,
  type LineEdit,
  NO_CHOICES,
  type Reshaping,
  type SceneChoice,
} from '../../core/planning/choices';
import { run, useViewState } from '../app';

const LONGEST_HISTORY = 30;

/** The writer's work in the wizard, which is written nowhere in the novel until Generate. */
export interface Work {
  choices: Choices;
  isUnchanged: boolean;
  isGenerating: boolean;
  reshape: (change: Reshaping, choice?: SceneChoice) => void;
  choose: (key: string, choice: SceneChoice) => void;
  edit: (key: string, ...edits: LineEdit[]) => void;
  /** Adds suggested answers, by scene, to the questions that the writer has not answered meanwhile. */
  suggest: (edits: Choices['lines']) => void;
  discard: (id: string, isDiscarded: boolean) => void;
  takeBack: () => void;
  startOver: () => void;
  generate: () => Promise<boolean>;
}

export const newSceneKey = () => `added-${crypto.randomUUID().slice(0, 8)}`;

export function useChoices(): Work {
  const [history, setHistory] = useViewState<Choices[]>('plan.choices', []);
  const [isGenerating, setIsGenerating] = useState(false);
  const choices = choicesSchema.safeParse(history.at(-1)).data ?? NO_CHOICES;
  const change = (part: Partial<Choices>) =>
    setHistory([...history.slice(-LONGEST_HISTORY), { ...choices, ...part }]);
  const scenesWith = (key: string, choice: SceneChoice) => ({
    ...choices.scenes,
    [key]: { ...choices.scenes[key], ...choice },
  });
  return {
    choices,
    isUnchanged: history.length === 0,
    isGenerating,
    reshape: (reshaping, choice) =>
      change({
        reshapings: [...choices.reshapings, reshaping],
        scenes: choice ? scenesWith(reshaping.scene, choice) : choices.scenes,
      }),
    choose: (key, choice) => change({ scenes: scenesWith(key, choice) }),
    edit: (key, ...edits) =>
      change({ lines: { ...choices.lines, [key]: [...(choices.lines[key] ?? []), ...edits] } }),
    suggest(edits) {
      const lines = { ...choices.lines };
      for (const [key, own] of Object.entries(edits)) lines[key] = [...own, ...(lines[key] ?? [])];
      change({ lines });
    },
    discard: (id, isDiscarded) =>
      change({
        discard: [...choices.discard.filter((other) => other !== id), ...(isDiscarded ? [id] : [])],
      }),
    takeBack: () => setHistory(history.slice(0, -1)),
    startOver: () => setHistory([]),
    async generate() {
      setIsGenerating(true);
      const isDone = await run('generateSheets', { choices });
      setIsGenerating(false);
      if (isDone) setHistory([]);
      return isDone;
    },
  };
}
