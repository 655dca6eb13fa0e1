import type { Rule } from '../../rule';

export const proseTimeRules: readonly Rule[] = [];
