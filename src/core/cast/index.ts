export { birthOf } from './ages';
export { deathOf } from './deaths';
export { presenceOf, presentByScene } from './presence';
export { type PersonState, stateOf } from './state';
