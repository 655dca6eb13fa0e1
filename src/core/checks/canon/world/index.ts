import type { Rule } from '../../rule';
import { detailDrift } from './detail-drift';
import { elapsedByTimeline } from './elapsed-by-timeline';
import { eventYear } from './event-year';
import { fixedDetail } from './fixed-detail';
import { fixedNumber } from './fixed-number';
import { happensTooSoon } from './happens-too-soon';
import { knownTooSoon } from './known-too-soon';
import { longService } from './long-service';
import { numberDrift } from './number-drift';
import { outOfCharacter } from './out-of-character';
import { placeDrift } from './place-drift';
import { placeGeography } from './place-geography';
import { placeOfOrigin } from './place-of-origin';
import { staleReference } from './stale-reference';
import { staleTitle } from './stale-title';
import { thingDescription } from './thing-description';
import { thingDrift } from './thing-drift';
import { thingName } from './thing-name';
import { worldRule } from './world-rule';

export const worldRules: readonly Rule[] = [
  knownTooSoon,
  thingDescription,
  placeGeography,
  placeOfOrigin,
  thingName,
  fixedNumber,
  fixedDetail,
  eventYear,
  outOfCharacter,
  worldRule,
  happensTooSoon,
  thingDrift,
  placeDrift,
  numberDrift,
  detailDrift,
  longService,
  elapsedByTimeline,
  staleReference,
  staleTitle,
];
