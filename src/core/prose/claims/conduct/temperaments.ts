import type { Reading, TokenRange } from '../../reading';
import { once } from '../world/vocabulary';
import type { Act } from './acts';
import { signsOf, Words } from './signs';
import TABLE from './words/temperaments.json';

type Temperament = (typeof TABLE.opposites)[number][number];

const either = (...choices: string[]) => choices.filter(Boolean).join('|');

/** What somebody of one temperament is never said to be. */
function goingAgainst(own: Temperament, { name, epithets, ways, sayings }: Temperament): Act {
  const patterns = [`ever ${either(epithets, ways)}`, `told ${sayings}`];
  return {
    label: `be ${name}`,
    instead: `is ${own.name}`,
    signs: signsOf(own.epithets ? [...patterns, `never ${own.epithets}`] : patterns),
    familiar: true,
  };
}

const table = once(() =>
  TABLE.opposites.flatMap((pair) =>
    pair.map((own, side) => ({
      pair,
      words: new Words(either(own.epithets, own.sayings)),
      act: once(() => goingAgainst(own, pair[1 - side] ?? own)),
    })),
  ),
);

const anyTemperament = once(
  () => new Words(either(...TABLE.opposites.flat().flatMap((own) => [own.epithets, own.sayings]))),
);

/** The temperaments that a line names. Somebody who is "timid, but brave at need" has neither. */
export function temperamentsIn(reading: Reading): { act: Act; words: TokenRange }[] {
  const named = anyTemperament()
    .allIn(reading)
    .flatMap(({ from }) =>
      table().flatMap((row) => {
        const words = row.words.at(reading, from);
        return words ? { row, words } : [];
      }),
    );
  return named
    .filter(({ row }) => named.every((other) => other.row === row || other.row.pair !== row.pair))
    .map(({ row, words }) => ({ act: row.act(), words }));
}
