import type { Rule } from '../../rule';
import { afterDeath } from './after-death';
import { age } from './age';
import { kinship } from './kinship';
import { looks } from './looks';
import { marks } from './marks';
import { personDrift } from './person-drift';
import { secondDeath } from './second-death';

export const peopleRules: readonly Rule[] = [
  looks,
  marks,
  age,
  kinship,
  afterDeath,
  secondDeath,
  personDrift,
];
