/** A field's new value or, with `keeps`, the items that go between the kept ends of its list. */
interface Change {
  field: string;
  value?: unknown;
  keeps?: [head: number, tail: number];
}

/** How one plain object differs from the last, as JSON: a string crosses processes far faster. */
export type Patch = string;

/** How many items two lists share at their starts, and besides those at their ends. */
function sharedEnds(old: readonly string[], now: readonly string[]): [number, number] {
  const most = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === now[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return [head, tail];
}

/** Describes each version of an object by what has changed. The first patch sets every field. */
export class Patcher {
  private readonly sent = new Map<string, string | string[]>();

  /** Undefined if nothing has changed. A field that `version` leaves out stays as it was. */
  patchTo(version: object): Patch | undefined {
    const changes = Object.entries(version).flatMap(([field, value]) => {
      const change = Array.isArray(value) ? this.ofList(field, value) : this.ofValue(field, value);
      return change ?? [];
    });
    return changes.length > 0 ? `[${changes.join()}]` : undefined;
  }

  private ofValue(field: string, value: unknown): string | undefined {
    const change = JSON.stringify({ field, value } satisfies Change);
    const isNew = change !== this.sent.get(field);
    this.sent.set(field, change);
    return isNew ? change : undefined;
  }

  private ofList(field: string, list: readonly unknown[]): string | undefined {
    const [old, items] = [this.sent.get(field), list.map((item) => JSON.stringify(item))];
    const [head, tail] = Array.isArray(old) ? sharedEnds(old, items) : [0, 0];
    this.sent.set(field, items);
    if (Array.isArray(old) && head === old.length && head === items.length) return undefined;
    const between = items.slice(head, items.length - tail).join();
    return `{"field":${JSON.stringify(field)},"value":[${between}],"keeps":[${head},${tail}]}`;
  }
}

/** The next version. Every field and item that the patch leaves alone keeps its identity. */
export function patched<Version extends object>(last: Version | undefined, patch: Patch): Version {
  const next: Record<string, unknown> = { ...last };
  for (const { field, value, keeps: [head, tail] = [0, 0] } of JSON.parse(patch) as Change[]) {
    const old = next[field] as unknown[];
    next[field] =
      head + tail > 0 ? old.slice(0, head).concat(value, old.slice(old.length - tail)) : value;
  }
  return next as Version;
}
