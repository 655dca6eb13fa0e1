import { folded } from '../../text/wording';
import type { Hue, Story, StoryScene } from '../story';
import type { Ruler } from './frame';

export type Grouping = 'viewpoint' | 'character' | 'place' | 'strand';

export interface Lane {
  name: string;
  /** Undefined where the lane is nobody's viewpoint. */
  hue: Hue | undefined;
  /** From left to right. */
  scenes: readonly StoryScene[];
}

const LANES = { always: 5, few: 8, most: 30 };
/** Beyond the first, a lane must have this share of the scenes, and beyond a few this many, to be worth its room. */
const LEAST = { share: 0.025, scenes: 3 };

const GROUPINGS: Record<
  Grouping,
  { none: string; of(scene: StoryScene): readonly (string | undefined)[] }
> = {
  viewpoint: { none: 'No viewpoint', of: (scene) => [scene.viewpoint?.name] },
  character: { none: 'Nobody named', of: (scene) => scene.people },
  place: { none: 'No place', of: (scene) => [scene.place] },
  strand: { none: 'Main strand', of: (scene) => [scene.strand] },
};

/** By viewpoint, unless the book names none and its people would tell more. */
export function usualGrouping({ viewpoints, scenes }: Story): Grouping {
  return viewpoints.length === 0 && scenes.some(({ people }) => people.length > 0)
    ? 'character'
    : 'viewpoint';
}

/** Viewpoints in the order of their colours, and else the busiest lane first. The quietest share one, except for the lane named `wanted`. */
export function lanesOf({ scenes, almanac }: Ruler, grouping: Grouping, wanted?: string): Lane[] {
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
  const hueRank = (name: string) =>
    (grouping === 'viewpoint' && viewpoints.get(name)?.hue) || LANES.few;
  const ranked = [...groups.values()].sort(
    (a, b) => hueRank(a.name) - hueRank(b.name) || b.scenes.length - a.scenes.length,
  );
  const earnsLane = ({ name, scenes: members }: (typeof ranked)[number], rank: number) =>
    rank < LANES.always ||
    name === wanted ||
    (rank < LANES.most &&
      members.length >= Math.max(scenes.length * LEAST.share, rank < LANES.few ? 1 : LEAST.scenes));
  const rest = ranked.filter((group, rank) => !earnsLane(group, rank));
  const quiet = new Set(rest.length > 1 ? rest : []);
  const lanes: Lane[] = ranked
    .filter((group) => !quiet.has(group))
    .map(({ name, scenes: members }) => {
      const viewpoint = viewpoints.get(name);
      const shown = grouping === 'viewpoint' ? viewpoint?.shortName : undefined;
      return { name: shown ?? name, hue: viewpoint?.hue, scenes: members };
    });
  if (quiet.size > 0) {
    const members = new Set(rest.flatMap((group) => group.scenes));
    const name = `${quiet.size} others`;
    lanes.push({ name, hue: undefined, scenes: scenes.filter((scene) => members.has(scene)) });
  }
  if (unnamed.length > 0) {
    const name = lanes.length > 0 ? GROUPINGS[grouping].none : 'Scenes';
    lanes[grouping === 'strand' ? 'unshift' : 'push']({ name, hue: undefined, scenes: unnamed });
  }
  return lanes;
}
