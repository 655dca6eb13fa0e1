import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Project } from '../../core/project/project';
import type { Scene } from '../../core/project/scene';
import type { Opinion } from '../../core/second-reader/opinion';
import type { Progress } from '../../core/second-reader/progress';
import { readScene, type SceneReading } from '../../core/second-reader/verify';
import { sumOf } from '../../core/text/grouping';
import type { Notice } from '../../core/text/source';
import { counted, listed } from '../../core/text/wording';
import { ModelFault } from '../../model/address';
import type { Consultation } from './consultation';

export interface Reading {
  opinion: Opinion;
  progress: Progress;
  fault: string | undefined;
}

export interface ReadingOptions {
  /** Ends the reading, but leaves a request that is under way to finish and be kept. */
  signal?: AbortSignal;
  /** Of the other scenes, only the answers that are already known are used. */
  mayAsk?: (scene: Scene) => boolean;
  onProgress?: (reading: Reading) => void;
}

/** After this many useless answers in a row, the next will be no better. */
const MOST_NONSENSE = 3;
const SHOWN = 6;

function unreadNotice(unread: readonly SceneReading[], fault: string): Notice {
  const ids = listed(
    unread.map(({ scene }) => scene.id),
    SHOWN,
  );
  const message = `The local model left ${counted(unread.length, 'scene')} unread (${ids}). ${fault} The rules’ findings are not affected.`;
  return { level: 'WARNING', message };
}

/** Reads every scene with the model, one request at a time. A fault ends in a notice, not an error. */
export async function readBook(
  project: Project,
  model: Consultation,
  { signal, mayAsk = () => true, onProgress }: ReadingOptions = {},
): Promise<Reading> {
  const readings: SceneReading[] = [];
  const timing = { answers: 0, milliseconds: 0 };
  let fault: string | undefined;
  const soFar = (): Reading => {
    const unread = readings.filter(({ questions }) => questions.length > 0);
    const left = sumOf(unread, ({ questions }) => questions.length);
    const secondsLeft = timing.answers
      ? Math.round((left * timing.milliseconds) / timing.answers / 1000)
      : undefined;
    const notices = fault ? [unreadNotice(unread, fault)] : [];
    return {
      fault,
      opinion: { project, notices, problems: readings.flatMap(({ problems }) => problems) },
      progress: {
        scenes: project.scenes.length,
        read: readings.length - unread.length,
        secondsLeft,
      },
    };
  };

  for (const scene of project.scenes) {
    readings.push(readScene(project, scene, model.store.answerTo));
    // The window's questions must get a turn.
    await nextTurn();
    if (signal?.aborted) return soFar();
  }
  onProgress?.(soFar());
  model.distrust();

  let nonsense = 0;
  for (const [index, scene] of project.scenes.entries()) {
    let skipped = 0;
    for (let question; mayAsk(scene) && (question = readings[index]?.questions[skipped]);) {
      const start = performance.now();
      try {
        await model.ask(question);
        if (signal?.aborted) return soFar();
        nonsense = 0;
      } catch (error) {
        if (signal?.aborted) return soFar();
        if (!(error instanceof ModelFault)) throw error;
        fault = error.message;
        if (error.scope === 'server' || ++nonsense >= MOST_NONSENSE) return soFar();
        skipped++;
      }
      timing.answers++;
      timing.milliseconds += performance.now() - start;
      readings[index] = readScene(project, scene, model.store.answerTo);
      onProgress?.(soFar());
    }
  }
  return soFar();
}
