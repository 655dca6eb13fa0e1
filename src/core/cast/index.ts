export { birthOf } from './ages';
export { deathOf } from './deaths';
export { presenceOf } from './presence';
export { type PersonState, stateOf } from './state';
