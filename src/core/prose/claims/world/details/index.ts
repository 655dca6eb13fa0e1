import { memoised } from '../../../../text/memo';
import type { Reading } from '../../../reading';
import { contrastsIn } from './contrasts';
import { descriptionsIn } from './descriptions';
import type { Detail } from './detail';
import { floorsIn } from './floors';
import { initialsIn, injuredSidesIn, makesIn } from './marks';
import { namingsIn, placesIn } from './names';
import { numbersIn } from './numbers';
import { timesIn } from './times';

export type { Detail } from './detail';

const READERS = [
  descriptionsIn,
  floorsIn,
  numbersIn,
  namingsIn,
  placesIn,
  timesIn,
  contrastsIn,
  injuredSidesIn,
  initialsIn,
  makesIn,
];

/** Every detail that a text gives, of anything. */
export const detailsIn = memoised((reading: Reading): readonly Detail[] =>
  READERS.flatMap((read) => read(reading)),
);
