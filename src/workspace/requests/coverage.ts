import { z } from 'zod';
import { coverageOf } from '../../core/coverage/coverage';
import { query } from './define';

export const coverageQueries = {
  coverage: query(z.object({}), ({ analysis }) => ({
    ...coverageOf(analysis.project, analysis.rules),
    rules: Object.fromEntries(analysis.rules.map(({ id, description }) => [id, description])),
  })),
};
