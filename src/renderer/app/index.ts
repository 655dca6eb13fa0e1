export type { Answer } from '../../ipc/contract';
export type { FindingSummary, SceneSummary, Viewpoint } from '../../ipc/summary';
export type { Book } from './book';
export { ask } from './bridge';
export { commit, copy, propose, run, saveAs } from './changes';
export type { Feature } from './registration';
export { go, select, useBook, useSelection, useViewState } from './store';
export { attempt, say } from './toasts';
export { usePreview, useQuery } from './use-query';
