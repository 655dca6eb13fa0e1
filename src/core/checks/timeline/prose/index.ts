import type { Rule } from '../../rule';
import { elapsedTime } from './elapsed-time';
import { healingTime } from './healing-time';
import { infantGrowth } from './infant-growth';
import { namedSeason } from './named-season';
import { narratedDay } from './narrated-day';
import { openingInterval } from './opening-interval';
import { outOfSeason } from './out-of-season';
import { pregnancyTime } from './pregnancy-time';
import { statedDuration } from './stated-duration';
import { trainingTime } from './training-time';

export const proseTimeRules: readonly Rule[] = [
  outOfSeason,
  namedSeason,
  narratedDay,
  elapsedTime,
  openingInterval,
  statedDuration,
  healingTime,
  pregnancyTime,
  infantGrowth,
  trainingTime,
];
