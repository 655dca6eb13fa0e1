/** A novel has hundreds of names that are used once, which would bury the ones that matter. */
export function isPassing({ count, inCanon }: { count: number; inCanon: boolean }): boolean {
  return count === 1 && !inCanon;
}
