import { groupedBy } from '../../text/grouping';

export interface ViewpointShare {
  name: string;
  scenes: number;
  percent: number;
}

/** From a viewpoint for each scene; the largest share first. */
export function sharesOf(names: readonly string[]): ViewpointShare[] {
  return [...groupedBy(names, (name) => name)]
    .map(([name, { length }]) => ({
      name,
      scenes: length,
      percent: Math.round((100 * length) / names.length),
    }))
    .sort((a, b) => b.scenes - a.scenes);
}
