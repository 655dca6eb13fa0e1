import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { Bond } from '../../core/cast/dossier/dossier';
import type { Point } from '../../core/story/timeline/sketch';
import { groupedBy } from '../../core/text/grouping';
import { clamped } from '../../core/text/numbers';

export interface GraphLayout {
  height: number;
  places: ReadonlyMap<string, Point>;
  /** The bonds that are drawn. */
  bonds: readonly Bond[];
  /** The people that there was no room for. */
  leftOut: readonly string[];
}

/** Half the size of the largest name. */
const MARGIN = { x: 52, y: 20 };
const ROOM_FOR_A_BOND = 170;
const ROW_HEIGHT = 132;
const ROOM_FOR_FOUR_ABREAST = 480;
const TICKS = 300;
const MOST_IN_ALL = 40;

/** Puts those who are tied to each other side by side, so that their bonds do not cross the middle. */
function inRingOrder(names: readonly string[], bonds: readonly Bond[]): string[] {
  const [ring, rest] = [names.slice(0, 1), names.slice(1)];
  while (rest.length > 0) {
    const isTied = (name: string) =>
      bonds.some(
        ({ from, to }) => [from, to].includes(name) && [from, to].includes(ring.at(-1) ?? ''),
      );
    ring.push(...rest.splice(Math.max(0, rest.findIndex(isTied)), 1));
  }
  return ring;
}

/** One person, with the others in a ring. */
export function ringLayout(bonds: readonly Bond[], centre: string, width: number): GraphLayout {
  const own = bonds.filter(({ from, to }) => from === centre || to === centre);
  const others = own
    .toSorted((a, b) => Number(a.isDerived) - Number(b.isDerived))
    .map(({ from, to }) => (from === centre ? to : from));
  const room = width >= ROOM_FOR_FOUR_ABREAST ? 8 : 6;
  const ring = inRingOrder(others.slice(0, room), bonds);
  // Nobody stands level with the centre, where there would be no room for the bond's name.
  const above = ring.length <= 2 ? ring.length : Math.ceil(ring.length / 2);
  const height = above === ring.length ? ROW_HEIGHT + 2 * MARGIN.y : 2 * (ROW_HEIGHT + MARGIN.y);
  const middle = { x: width / 2, y: ROW_HEIGHT + MARGIN.y };
  const reach = Math.min(middle.x - MARGIN.x, 260);
  const places = new Map([[centre, middle]]);
  ring.forEach((name, index) => {
    const [place, count, way] =
      index < above ? [index, above, 1] : [index - above, ring.length - above, -1];
    const across = count === 1 ? 0 : ((2 * place) / (count - 1) - 1) * (count === 2 ? 0.7 : 1);
    places.set(name, {
      x: middle.x + way * reach * across,
      y: middle.y - way * ROW_HEIGHT * (1 - 0.3 * across ** 2),
    });
  });
  const areNeighbours = ({ from, to }: Bond) => {
    const [a, b] = [places.get(from), places.get(to)];
    const apart = Math.abs(ring.indexOf(from) - ring.indexOf(to));
    const isRoomy = !!a && !!b && Math.hypot(a.x - b.x, a.y - b.y) >= ROOM_FOR_A_BOND;
    return isRoomy && (apart === 1 || apart === ring.length - 1);
  };
  const drawn = bonds.filter(
    (bond) =>
      places.has(bond.from) && places.has(bond.to) && (own.includes(bond) || areNeighbours(bond)),
  );
  return { height, places, bonds: drawn, leftOut: others.slice(room) };
}

/** The whole cast, those with most ties first. The simulation is seeded, so it always settles alike. */
export function webLayout(all: readonly Bond[], width: number): GraphLayout {
  const ties = groupedBy(
    all.flatMap(({ from, to }) => [from, to]),
    (name) => name,
  );
  const names = [...ties].sort(([, a], [, b]) => b.length - a.length).map(([name]) => name);
  const nodes = names.slice(0, MOST_IN_ALL).map((name) => ({ name, x: NaN, y: NaN }));
  const kept = new Set(names.slice(0, MOST_IN_ALL));
  const bonds = all.filter(({ from, to }) => kept.has(from) && kept.has(to));
  const links = bonds.map(({ from, to }) => ({ source: from, target: to }));
  const simulation = forceSimulation(nodes)
    .force(
      'link',
      forceLink<(typeof nodes)[number], (typeof links)[number]>(links)
        .id(({ name }) => name)
        .distance(150),
    )
    .force('charge', forceManyBody().strength(-900))
    .force('x', forceX().strength(0.06))
    .force('y', forceY().strength(0.1))
    .force('collide', forceCollide(ROOM_FOR_A_BOND / 2 - 8).iterations(3))
    .stop();
  // The web is kept within the page's width as it settles, and takes the height that it needs.
  const reach = width / 2 - MARGIN.x;
  for (let tick = 0; tick < TICKS; tick++) {
    simulation.tick();
    for (const node of nodes) node.x = clamped(node.x, -reach, reach);
  }
  const top = Math.min(...nodes.map(({ y }) => y)) - MARGIN.y;
  const height = Math.max(...nodes.map(({ y }) => y)) + MARGIN.y - top;
  const places = new Map(nodes.map(({ name, x, y }) => [name, { x: x + width / 2, y: y - top }]));
  return { height, places, bonds, leftOut: names.slice(MOST_IN_ALL) };
}

/** A point on the way from one person to another. */
export function along(from: Point, to: Point, part: number): Point {
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/** Where a bond's name may go along its line, the best first. */
const LABEL_PARTS = [0.46, 0.32, 0.58, 0.22, 0.78];

/** Each bond's line, with its name put where no other name is. */
export function linesOf({ bonds, places }: GraphLayout) {
  const taken = [...places.values()];
  const isClear = ({ x, y }: Point) =>
    taken.every((other) => Math.abs(other.x - x) > 80 || Math.abs(other.y - y) > 26);
  return bonds.flatMap((bond) => {
    const [from, to] = [places.get(bond.from), places.get(bond.to)];
    if (!from || !to) return [];
    const label =
      LABEL_PARTS.map((part) => along(from, to, part)).find(isClear) ?? along(from, to, 0.5);
    taken.push(label);
    return { bond, from, to, label };
  });
}
