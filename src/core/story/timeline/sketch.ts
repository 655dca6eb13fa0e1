import type { Severity } from '../../checks/finding';
import { clamped } from '../../text/numbers';
import type { Season } from '../../time/season';
import type { Hue } from '../story';
import { type Font, widthOf } from './lettering';

/** A colour by its job. The window and the exports each have their own values. */
export type Ink =
  | 'ink'
  | 'secondary'
  | 'quiet'
  | 'hairline'
  | 'line'
  | 'paper'
  | 'accent'
  | 'selection'
  | Lowercase<Severity>
  | Season
  | `pov-${Hue}`;

export function severityInk(severity: Severity): Ink {
  return severity.toLowerCase() as Lowercase<Severity>;
}

export interface Pen {
  stroke?: Ink;
  fill?: Ink;
  width?: number;
  dash?: string;
  opacity?: number;
  /** Higher layers are drawn over lower. */
  layer?: number;
}

export interface Stroke extends Pen {
  /** SVG path data. */
  path: string;
}

export interface Lettering {
  text: string;
  x: number;
  y: number;
  font: Font;
  ink: Ink;
  anchor?: 'start' | 'middle' | 'end';
  /** No line can cross it, so it needs no paper behind it. */
  bare?: boolean;
}

/** A part of the drawing that answers the pointer. */
export interface Spot {
  x: number;
  y: number;
  width: number;
  height: number;
  /** What a click selects, in turn. */
  sceneIds: readonly string[];
  /** Shown on hover in place of the scenes. */
  hint?: string;
}

export interface Drawing {
  strokes: Stroke[];
  letterings: Lettering[];
  spots: Spot[];
}

const OVERSCAN = 30;

const rounded = (value: number) => Math.round(value * 10) / 10;

/**
 * Collects what falls in a window on the whole chart. It takes positions in the whole and keeps
 * them relative to the window. All that one pen draws is one path, so a long book costs no more
 * elements than a short one.
 */
export class Sketch {
  private readonly strokes = new Map<string, Stroke>();
  private readonly letterings: Lettering[] = [];
  private readonly spots: Spot[] = [];

  constructor(
    private readonly scroll: number,
    private readonly width: number,
  ) {}

  shows(from: number, to = from): boolean {
    const [left, right] = [this.scroll - OVERSCAN, this.scroll + this.width + OVERSCAN];
    return Math.max(from, to) >= left && Math.min(from, to) <= right;
  }

  private at(x: number, y: number): string {
    return `${rounded(x - this.scroll)} ${rounded(y)}`;
  }

  private clamped(x: number): number {
    return clamped(x, this.scroll - OVERSCAN, this.scroll + this.width + OVERSCAN);
  }

  private add(path: string, pen: Pen): void {
    const key = [pen.stroke, pen.fill, pen.width, pen.dash, pen.opacity, pen.layer].join();
    const stroke = this.strokes.get(key);
    if (stroke) stroke.path += path;
    else this.strokes.set(key, { ...pen, path });
  }

  polyline(points: readonly (readonly [number, number])[], pen: Pen): void {
    const across = points.map(([x]) => x);
    if (!this.shows(Math.min(...across), Math.max(...across))) return;
    this.add(`M${points.map(([x, y]) => this.at(x, y)).join('L')}${pen.fill ? 'Z' : ''}`, pen);
  }

  across(from: number, to: number, y: number, pen: Pen): void {
    if (!this.shows(from, to)) return;
    this.add(`M${this.at(this.clamped(from), y)}L${this.at(this.clamped(to), y)}`, pen);
  }

  down(x: number, from: number, to: number, pen: Pen): void {
    if (this.shows(x)) this.add(`M${this.at(x, from)}V${rounded(to)}`, pen);
  }

  /** A cubic Bézier curve: its start, two control points and end. */
  curve(points: readonly [Point, Point, Point, Point], pen: Pen): void {
    if (!this.shows(points[0].x, points[3].x)) return;
    const [start, ...rest] = points.map(({ x, y }) => this.at(x, y));
    this.add(`M${start}C${rest.join(' ')}`, pen);
  }

  circle(x: number, y: number, radius: number, pen: Pen): void {
    if (!this.shows(x)) return;
    const half = (way: number) => `a${radius} ${radius} 0 1 0 ${2 * radius * way} 0`;
    this.add(`M${this.at(x - radius, y)}${half(1)}${half(-1)}Z`, pen);
  }

  box(from: number, to: number, y: number, height: number, rounding: number, pen: Pen): void {
    if (!this.shows(from, to)) return;
    const [left, right] = [this.clamped(from), this.clamped(to)];
    const r = rounded(Math.min(rounding, (right - left) / 2, height / 2));
    const [wide, tall] = [rounded(right - left - 2 * r), rounded(height - 2 * r)];
    if (r === 0) return this.add(`M${this.at(left, y)}h${wide}v${tall}h${-wide}Z`, pen);
    const corner = (x: number, y: number) => `a${r} ${r} 0 0 1 ${x} ${y}`;
    const upper = `h${wide}${corner(r, r)}v${tall}${corner(-r, r)}`;
    this.add(
      `M${this.at(left + r, y)}${upper}h${-wide}${corner(-r, -r)}v${-tall}${corner(r, -r)}Z`,
      pen,
    );
  }

  /** Path data in relative commands, drawn from a point. */
  glyph(x: number, y: number, path: string, pen: Pen): void {
    if (this.shows(x)) this.add(`M${this.at(x, y)}${path}`, pen);
  }

  /** A diamond, a triangle or a ring, as everywhere in the app. */
  severity(x: number, y: number, severity: Severity): void {
    const ink = severityInk(severity);
    const solid: Pen = { fill: ink, layer: 8 };
    if (severity === 'CRITICAL') this.glyph(x, y, 'm0-5l5 5l-5 5l-5-5z', solid);
    else if (severity === 'MAJOR') this.glyph(x, y, 'm0-4.5l5 8.5h-10z', solid);
    else this.circle(x, y, 3, { stroke: ink, fill: 'paper', width: 1.5, layer: 8 });
  }

  write(lettering: Lettering): void {
    const { x, y, text, font } = lettering;
    if (!this.shows(x - LONGEST_LABEL, x + LONGEST_LABEL)) return;
    const width = widthOf(text, font);
    if (this.shows(x - width, x + width)) {
      this.letterings.push({ ...lettering, x: rounded(x - this.scroll), y: rounded(y) });
    }
  }

  spot(spot: Spot): void {
    if (this.shows(spot.x, spot.x + spot.width)) {
      this.spots.push({ ...spot, x: spot.x - this.scroll });
    }
  }

  done(): Drawing {
    const strokes = [...this.strokes.values()].sort((a, b) => (a.layer ?? 0) - (b.layer ?? 0));
    return { strokes, letterings: this.letterings, spots: this.spots };
  }
}

const LONGEST_LABEL = 500;

export interface Point {
  x: number;
  y: number;
}

/** The left edge of a label of some width. */
export function leftOf({ x, anchor }: Pick<Lettering, 'x' | 'anchor'>, width: number): number {
  return anchor === 'end' ? x - width : anchor === 'middle' ? x - width / 2 : x;
}

/** The spot under a point. Of several, the one drawn last. */
export function spotAt({ spots }: Drawing, { x, y }: Point): Spot | undefined {
  return spots.findLast(
    (spot) => spot.x <= x && x <= spot.x + spot.width && spot.y <= y && y <= spot.y + spot.height,
  );
}
