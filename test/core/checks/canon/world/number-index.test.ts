import { expect, it } from 'vitest';
import { recurringNumbers } from '../../../../../src/core/checks/canon/world/number-index';
import { projectOf } from '../../../../support/fixture';
import { scenes } from './cases';

it('lists years, and the counts that recur, in words or figures', () => {
  const project = projectOf(
    scenes(
      'She climbed the forty steps. Nine gulls rose. It was all lost in the flood of 1953.',
      'There were 40 steps, and two doors.',
      'He shut the two doors.',
    ),
  );
  const listed = recurringNumbers(project).map(({ kind, value, of, uses }) => [
    kind,
    value,
    of,
    uses.length,
  ]);
  expect(listed).toEqual([
    ['year', 1953, 'flood', 1],
    ['count', 40, 'steps', 2],
  ]);
});
