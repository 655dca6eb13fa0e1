import { peopleRules } from './canon/people';
import { styleRules } from './canon/style';
import { worldRules } from './canon/world';
import type { Rule } from './rule';
import { dateRules } from './timeline/dates';
import { proseTimeRules } from './timeline/prose';

export const RULES: readonly Rule[] = [
  ...dateRules,
  ...proseTimeRules,
  ...peopleRules,
  ...worldRules,
  ...styleRules,
];
