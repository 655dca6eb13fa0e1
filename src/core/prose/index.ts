export { claimAt } from './claim-at';
export { clauseAround } from './grammar/clauses';
export { moodAt, stanceAt, stancesAt } from './grammar/mood';
export { kinWord, personNoun, type Kin, type KinWord } from './lexicon/lexicon';
export * from './lookup';
export * from './participants';
export * from './patterns';
export * from './read';
export * from './reading';
