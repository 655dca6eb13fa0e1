import { expect, it } from 'vitest';
import { projectOf } from '../../support/fixture';

function datesOf(source) {
  const { scenes, calendar } = projectOf(source);
  return scenes.map(({ date }) =>
    date && date.source !== 'inferred' ? calendar.format(date.first, 'iso') : null,
  );
}
const dated = (...dates) =>
  dates.map((date, index) => `//- ch01_s0${index + 1} | date: ${date}\nRain.`).join('\n');
const messagesOf = (source) =>
  projectOf(source)
    .notices.map(({ message }) => message)
    .join('\n');

it.each([
  ['2024-03-10', '2024-03-10'],
  ['"2024-03-10"', '2024-03-10'],
  ['2024/3/10', '2024-03-10'],
  ['2024.03.10', '2024-03-10'],
  ['2024-03-10T21:30:00Z', '2024-03-10'],
  ['March 10, 2024', '2024-03-10'],
  ['Sunday, Mar. 10th, 2024', '2024-03-10'],
  ['10th Mar 2024', '2024-03-10'],
  ['the 10th of March, 2024', '2024-03-10'],
  ['10-Mar-2024', '2024-03-10'],
  ['25/03/2024', '2024-03-25'],
  ['03/25/2024', '2024-03-25'],
  ['0042-03-10', '0042-03-10'],
  ['10 March 42', '0042-03-10'],
  ['3021-12-31', '3021-12-31'],
  ['2024년 3월 10일', '2024-03-10'],
  ['2024年3月10日', '2024-03-10'],
])('reads date: %s', (typed, iso) => {
  expect(datesOf(dated(typed))).toEqual([iso]);
});

it.each([
  ['21:30', 1290],
  ['9:30 pm', 1290],
  ['9.30 p.m.', 1290],
  ['12 am', 0],
  ['noon', 720],
  ['오후 9시 30분', 1290],
  ['25:00', undefined],
])('reads time: %s', (typed, minute) => {
  expect(projectOf(dated(`2024-03-10 | time: ${typed}`)).scenes[0].date.minute).toBe(minute);
});

it.each([
  '# March 15, 2024 - Friday',
  '## Friday, March 15, 2024',
  '*Friday 15th March 2024*',
  '15 March 2024.—Up early, and wrote for an hour before anyone could stop me.',
  '# 2024년 3월 15일 금요일',
])('dates a scene by its header %s', (header) => {
  expect(datesOf(`//- ch01_s01\n${header}\n\nRain.`)).toEqual(['2024-03-15']);
});

it('does not date a scene by a date in its first sentence', () => {
  expect(
    datesOf('//- ch01_s01\nMarch 15, 1990 was the day that her mother had always called unlucky.'),
  ).toEqual([null]);
});

it('settles 03/04/2024 by the book’s other dates', () => {
  expect(datesOf(dated('03/04/2024', '25/04/2024'))).toEqual(['2024-04-03', '2024-04-25']);
  expect(datesOf(dated('03/04/2024', '04/25/2024'))).toEqual(['2024-03-04', '2024-04-25']);
  expect(datesOf(dated('2024-04-01', '03/04/2024'))).toEqual(['2024-04-01', '2024-04-03']);
});

it('asks about 03/04/2024 where nothing settles it', () => {
  expect(datesOf(dated('03/04/2024'))).toEqual([null]);
  expect(messagesOf(dated('03/04/2024'))).toMatch(
    /“03\/04\/2024” in draft\/scenes\/ch01_s01.md could have the day or the month first/,
  );
});

it('never bends 30 February into March', () => {
  expect(datesOf(dated('2024-02-30'))).toEqual([null]);
  expect(messagesOf(dated('2024-02-30'))).toMatch(
    /“2024-02-30” in draft\/scenes\/ch01_s01.md .*does not exist/,
  );
});
