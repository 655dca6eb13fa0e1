import { expect, it } from 'vitest';
import { contentsOf, openOnDisk } from '../support/disk';
import { textAt } from '../support/fixture';

it('has its deliberate slips found, and nothing else', () => {
  const { findings, project } = openOnDisk(contentsOf('resources/sample-novel')).analysis;
  expect(findings.map(({ sceneId, type, span }) => [sceneId, type, textAt(project.folder, span)])).toEqual([
    ['ch02_s01', 'world_fact', 'steel'],
    ['ch02_s02', 'day_mismatch', 'Wednesday'],
    ['ch03_s02', 'timeline_reversal', '1932-04-29'],
    ['ch03_s02', 'character_fact', 'brown'],
    ['ch03_s02', 'character_knowledge', expect.stringContaining('Archdeacon is alive')],
    ['ch03_s03', 'character_fact', 'grandson'],
    ['ch04_s01', 'anchor_violation', '1932-05-31'],
    ['ch04_s02', 'character_fact', 'Montjoy'],
    ['ch05_s01', 'unrealistic_span', '1932-06-15'],
    ['ch05_s02', 'seasonal_error', expect.stringContaining('Snow')],
  ]);
});
