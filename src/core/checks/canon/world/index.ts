import type { Rule } from '../../rule';

export const worldRules: readonly Rule[] = [];
