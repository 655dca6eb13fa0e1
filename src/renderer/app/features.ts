import type { Feature, View } from './registration';

export const FEATURES: readonly Feature[] = Object.values(
  import.meta.glob<Feature>('../*/feature.ts', { eager: true, import: 'feature' }),
);

export const VIEWS: readonly View[] = FEATURES.flatMap(({ view }) => view ?? []).toSorted(
  (a, b) => a.order - b.order,
);

export const MAIN_VIEWS = VIEWS.filter(({ order }) => order < 100);
export const LESSER_VIEWS = VIEWS.filter(({ order }) => order >= 100);
