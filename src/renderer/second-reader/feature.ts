import { deferred, type Feature } from '../app';
import { SecondReaderBar } from './bar';

export const feature: Feature = {
  settings: deferred(async () => (await import('./model-settings')).ModelSettings),
  problemsBar: SecondReaderBar,
};
