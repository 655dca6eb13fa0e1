export { type Birth, birthOf } from './ages';
export { type Death, deathOf } from './deaths';
export { type Presence, presenceOf } from './presence';
export { type PersonState, stateOf } from './state';
