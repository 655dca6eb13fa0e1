import { z } from 'zod';
import { RULES } from '../../core/checks/rules';
import { coverageOf } from '../../core/coverage/coverage';
import { query } from './define';

export const coverageQueries = {
  coverage: query(z.object({}), ({ analysis }) => ({
    ...coverageOf(analysis.project),
    rules: Object.fromEntries(RULES.map(({ id, description }) => [id, description])),
  })),
};
