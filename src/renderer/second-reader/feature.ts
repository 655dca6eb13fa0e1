import type { Feature } from '../app';
import { SecondReaderBar } from './bar';
import { ModelSettings } from './model-settings';

export const feature: Feature = { settings: ModelSettings, problemsBar: SecondReaderBar };
