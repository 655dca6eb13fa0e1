const CELL = 4;
const CLEARANCE = 4;

/** A line of the chart on which labels claim room, first come first served. */
export class LabelRow {
  private readonly taken = new Set<number>();

  /** Labels stay between 0 and `limit`. */
  constructor(private readonly limit: number) {}

  private cellsOf(left: number, width: number): [number, number] {
    return [Math.floor(left / CELL), Math.floor((left + width + CLEARANCE) / CELL)];
  }

  isFree(left: number, width: number): boolean {
    if (left < 0 || left + width > this.limit + 1) return false;
    const [from, to] = this.cellsOf(left, width);
    for (let cell = from; cell <= to; cell++) if (this.taken.has(cell)) return false;
    return true;
  }

  /** Whether the room was free. If so, it is now taken. */
  claim(left: number, width: number): boolean {
    if (!this.isFree(left, width)) return false;
    const [from, to] = this.cellsOf(left, width);
    for (let cell = from; cell <= to; cell++) this.taken.add(cell);
    return true;
  }

  /** Room for a label that belongs to `x`: centred on it, or else starting or ending there. */
  claimNear(
    x: number,
    width: number,
  ): { x: number; anchor: 'start' | 'middle' | 'end' } | undefined {
    const overhang = Math.min(8, x, this.limit - x);
    if (this.claim(x - width / 2, width)) return { x, anchor: 'middle' };
    if (this.claim(x - overhang, width)) return { x: x - overhang, anchor: 'start' };
    if (this.claim(x + overhang - width, width)) return { x: x + overhang, anchor: 'end' };
    return undefined;
  }
}
