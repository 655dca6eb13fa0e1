import type { Rule } from '../../rule';
import { anchorDate } from './anchor-date';
import { dateOrder } from './date-order';
import { diaryPlan } from './diary-plan';
import { durationRule } from './duration-rule';
import { eventOrder } from './event-order';
import { headerDate } from './header-date';
import { notUntil } from './not-until';
import { seasonField } from './season-field';
import { weekday } from './weekday';

export const dateRules: readonly Rule[] = [
  dateOrder,
  anchorDate,
  eventOrder,
  notUntil,
  durationRule,
  weekday,
  headerDate,
  seasonField,
  diaryPlan,
];
