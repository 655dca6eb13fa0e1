import { folded } from '../../text/wording';
import type { Hue, StoryScene } from '../story';
import type { Ruler } from './frame';

export type Grouping = 'viewpoint' | 'character' | 'place' | 'strand';

export interface Lane {
  name: string;
  /** Undefined where the lane is nobody's viewpoint. */
  hue: Hue | undefined;
  /** From left to right. */
  scenes: readonly StoryScene[];
}

const MOST_LANES = 30;

const GROUPINGS: Record<
  Grouping,
  { none: string; of(scene: StoryScene): readonly (string | undefined)[] }
> = {
  viewpoint: { none: 'No viewpoint', of: (scene) => [scene.viewpoint?.name] },
  character: { none: 'Nobody named', of: (scene) => scene.people },
  place: { none: 'No place', of: (scene) => [scene.place] },
  strand: { none: 'Main strand', of: (scene) => [scene.strand] },
};

/** The busiest lane first. Past thirty, the quietest share one. */
export function lanesOf({ scenes, almanac }: Ruler, grouping: Grouping): Lane[] {
  const groups = new Map<string, { name: string; scenes: StoryScene[] }>();
  const unnamed: StoryScene[] = [];
  for (const scene of scenes) {
    const names = GROUPINGS[grouping].of(scene).flatMap((name) => (name ? [name] : []));
    if (names.length === 0) unnamed.push(scene);
    for (const name of names) {
      const group = groups.get(folded(name)) ?? { name, scenes: [] };
      group.scenes.push(scene);
      groups.set(folded(name), group);
    }
  }

  const people =
    grouping === 'viewpoint' || grouping === 'character' ? almanac.story.viewpoints : [];
  const viewpoints = new Map(people.map((viewpoint) => [viewpoint.name, viewpoint]));
  const ranked = [...groups.values()].sort((a, b) => b.scenes.length - a.scenes.length);
  const quiet = ranked.length > MOST_LANES ? ranked.splice(MOST_LANES - 1) : [];
  const lanes: Lane[] = ranked.map(({ name, scenes: members }) => {
    const viewpoint = viewpoints.get(name);
    const shown = grouping === 'viewpoint' ? viewpoint?.shortName : undefined;
    return { name: shown ?? name, hue: viewpoint?.hue, scenes: members };
  });
  if (quiet.length > 0) {
    const members = new Set(quiet.flatMap((group) => group.scenes));
    const name = `${quiet.length} others`;
    lanes.push({ name, hue: undefined, scenes: scenes.filter((scene) => members.has(scene)) });
  }
  if (unnamed.length > 0) {
    const name = lanes.length > 0 ? GROUPINGS[grouping].none : 'Scenes';
    lanes[grouping === 'strand' ? 'unshift' : 'push']({ name, hue: undefined, scenes: unnamed });
  }
  return lanes;
}
