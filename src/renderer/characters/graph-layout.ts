import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { Bond } from '../../core/cast/dossier/dossier';
import { groupedBy } from '../../core/text/grouping';

export interface Point {
  x: number;
  y: number;
}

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
  const height = Math.max(
    300,
    Math.min(90 * nodes.length, 560),
    (30_000 * nodes.length) / Math.max(width, 1),
  );
  const links = bonds.map(({ from, to }) => ({ source: from, target: to }));
  const simulation = forceSimulation(nodes)
    .force(
      'link',
      forceLink<(typeof nodes)[number], (typeof links)[number]>(links)
        .id(({ name }) => name)
        .distance(150),
    )
    .force('charge', forceManyBody().strength(-900))
    .force('x', forceX().strength(0.1 * Math.min(1, height / width)))
    .force('y', forceY().strength(0.1 * Math.min(1.6, width / height)))
    .force('collide', forceCollide(MARGIN.x + 8))
    .stop();
  simulation.tick(300);
  const fit = (axis: keyof Point, size: number) => {
    const values = nodes.map((node) => node[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const scale = Math.min(1.5, (size - 2 * MARGIN[axis]) / (high - low || 1));
    return (value: number) => size / 2 + (value - (low + high) / 2) * scale;
  };
  const [xOf, yOf] = [fit('x', width), fit('y', height)];
  const places = new Map(nodes.map(({ name, x, y }) => [name, { x: xOf(x), y: yOf(y) }]));
  return { height, places, bonds, leftOut: names.slice(MOST_IN_ALL) };
}
