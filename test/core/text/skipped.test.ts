import { createColors } from 'picocolors';
import { expect, it } from 'vitest';
import { analyse } from '../../../src/core/analysis';
import { published } from '../../../src/core/report/reports';
import { terminalReport } from '../../../src/core/report/terminal';
import { skippedOf } from '../../../src/core/text/source';
import { folderOf } from '../../support/fixture';

const DATED = '//- ch01_s01 | date: 2024-03-15\nIda rowed home.\n';

const countsOf = (source) =>
  skippedOf(analyse(folderOf(source)).notices).filter(({ message }) => /undated/.test(message));

it('counts a note as work left undone only if it is flagged, whatever it says', () => {
  const remark = { level: 'INFO', message: 'Spelling is not checked by anyone.' };
  const gaps = [
    { level: 'INFO', message: 'Left out.', skipped: true },
    { level: 'INFO', message: 'Untied.', event: 'the flood' },
    { level: 'WARNING', message: 'Unread.' },
  ];
  expect(skippedOf([remark, ...gaps])).toEqual(gaps);
});

it('flags the count of dates only if a scene has none', () => {
  expect(countsOf(DATED)).toEqual([]);
  expect(countsOf('//- ch01_s01\nIda rowed home.\n')).toHaveLength(1);
});

it('flags a season that this world gives no way to check', () => {
  const { notices } = analyse(
    folderOf(
      `//- canon/world.md\n**Climate:** Tropical\n${DATED.replace('\n', ' | season: winter\n')}`,
    ),
  );
  expect(skippedOf(notices).map(({ message }) => message)).toContainEqual(
    expect.stringContaining('“season:” was checked only'),
  );
});

it('gives a green verdict in the terminal only if nothing was left undone', () => {
  const colours = createColors(true);
  const verdictWith = (notice) =>
    terminalReport({ ...analyse(folderOf(DATED)), notices: [notice] }, colours)
      .split('\n')
      .at(-1);
  expect(verdictWith({ level: 'INFO', message: 'A remark.' })).toContain(colours.green('Passed'));
  const qualified = verdictWith({ level: 'INFO', message: 'Left out.', skipped: true });
  expect(qualified).toContain(colours.yellow('Passed'));
  expect(qualified).toContain('1 notice of what could not be checked');
});

it('keeps the flag out of the published JSON', () => {
  expect(published({ level: 'INFO', message: 'Left out.', skipped: true })).toStrictEqual({
    level: 'INFO',
    message: 'Left out.',
  });
});
