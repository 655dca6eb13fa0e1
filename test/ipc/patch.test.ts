import fc from 'fast-check';
import { expect, it } from 'vitest';
import { patched, Patcher } from '../../src/ipc/patch';

const item = fc.oneof(
  fc.nat(2),
  fc.record({ id: fc.nat(2) }),
  fc.array(fc.nat(1), { maxLength: 2 }),
);
const value = fc.oneof(fc.array(item), fc.array(item), item, fc.constant(undefined), fc.string());
const version = fc.record({ scenes: value, 'odd "name"': value });

it('rebuilds every version from the one before, even when the sender starts afresh', () => {
  const steps = fc.array(fc.tuple(version, fc.nat(5)), { maxLength: 12 });
  fc.assert(
    fc.property(steps, (versions) => {
      let [patcher, held] = [new Patcher(), undefined];
      for (const [next, luck] of versions) {
        if (luck === 0) patcher = new Patcher();
        held = patched(held, patcher.patchTo(next) ?? '[]');
        expect(held).toEqual(next);
      }
    }),
    { seed: 7, numRuns: 500 },
  );
});

it('sends only the items that changed, and leaves the others the objects that they were', () => {
  const patcher = new Patcher();
  const bookWith = (words) => ({
    cast: ['Ida'],
    scenes: [{ id: 'dawn' }, { id: 'noon', words }, { id: 'dusk' }],
  });
  const first = patched(undefined, patcher.patchTo(bookWith(5)));
  const patch = patcher.patchTo(bookWith(6));
  expect(patch).not.toMatch(/Ida|dawn|dusk/);
  const second = patched(first, patch);
  expect(second).toEqual(bookWith(6));
  expect(second.cast).toBe(first.cast);
  expect(second.scenes[2]).toBe(first.scenes[2]);
  expect(patcher.patchTo(bookWith(6))).toBeUndefined();
});
