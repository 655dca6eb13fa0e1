import type { Rule } from '../../rule';
import { nameSpelling } from './name-spelling';
import { rankDrift } from './rank-drift';
import { retiredName } from './retired-name';
import { strayName } from './stray-name';
import { termForm } from './term-form';

export const styleRules: readonly Rule[] = [
  nameSpelling,
  termForm,
  strayName,
  rankDrift,
  retiredName,
];
