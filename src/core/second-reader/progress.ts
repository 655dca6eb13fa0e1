import { counted } from '../text/wording';

export interface Progress {
  scenes: number;
  read: number;
  /** Undefined until an answer has been timed. */
  secondsLeft: number | undefined;
}

/** "12 of 76 scenes, about 40 minutes left". */
export function describeProgress({ scenes, read, secondsLeft }: Progress): string {
  const done = `${read} of ${counted(scenes, 'scene')}`;
  if (!secondsLeft) return done;
  const minutes = Math.ceil(secondsLeft / 60);
  return `${done}, about ${minutes > 90 ? counted(Math.round(minutes / 60), 'hour') : counted(minutes, 'minute')} left`;
}
