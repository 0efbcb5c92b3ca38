import { load } from 'tilewright';
import { expect, test } from 'vitest';
import { errorOf } from './support/errors.mjs';

const tw = await load();

test.each([3, 40, 700])('typed and plain cells give one view on a grid %i wide', (width) => {
  const height = 120;
  const padded = new Uint8Array(width * height + 3).map((_, i) => (i * i) % 61 === 1);
  const cells = padded.subarray(3);
  const from = { x: width >> 1, y: 60 };
  cells[from.y * width + from.x] = 0;
  for (const options of [undefined, { radius: 0 }, { radius: 9 }, { radius: 200 }]) {
    expect(tw.fieldOfView({ width, height, cells }, from, options)).toStrictEqual(
      tw.fieldOfView({ width, height, cells: [...cells] }, from, options),
    );
  }
});

/** Scattered walls, with the middle cell open. */
function pillars(width, height) {
  const cells = Uint8Array.from({ length: width * height }, (_, i) => (i * 7919) % 53 === 0);
  const from = { x: width >> 1, y: height >> 1 };
  cells[from.y * width + from.x] = 0;
  return { grid: { width, height, cells }, from };
}

test.each([
  [40, 30, 10],
  [700, 60, 5],
  [1500, 120, 50],
  [1500, 9, undefined],
])('a lent %i × %i grid is seen as one that is copied whole', (width, height, radius) => {
  const { grid, from } = pillars(width, height);
  const view = tw.fieldOfView(grid, from, { radius });
  expect(view).toEqual(tw.fieldOfView({ ...grid, cells: [...grid.cells] }, from, { radius }));
  const byCanSee = view.visible.map((_, i) => {
    const to = { x: view.x + (i % view.width), y: view.y + Math.floor(i / view.width) };
    return tw.canSee(grid, from, to, { radius });
  });
  expect(byCanSee).toEqual(view.visible);
  expect(new Set(view.visible)).toEqual(new Set([0, 1]));
});

test('sight follows edits to cells, in a view of a larger buffer too', () => {
  const cells = new Uint8Array(9).fill(1).subarray(3, 6).fill(0);
  const look = () => tw.fieldOfView({ width: 3, height: 1, cells }, { x: 0, y: 0 });
  expect(look()).toEqual({ x: 0, y: 0, width: 3, height: 1, visible: Uint8Array.of(1, 1, 1) });
  cells[1] = 1;
  expect(look().visible).toEqual(Uint8Array.of(1, 1, 0));
});

test('bad input is refused by name', () => {
  const grid = { width: 2, height: 1, cells: Uint8Array.of(0, 1) };
  const at = { x: 0, y: 0 };
  const cases = [
    [() => tw.fieldOfView(undefined, at), 'grid'],
    [() => tw.fieldOfView({ ...grid, cells: 2 }, at), 'grid.cells'],
    [() => tw.fieldOfView({ ...grid, width: 3 }, at), 'cells has 2 entries'],
    [() => tw.fieldOfView(grid, null), 'from'],
    [() => tw.fieldOfView(grid, { x: 0.5, y: 0 }), 'from.x'],
    [() => tw.fieldOfView(grid, { x: 1, y: 0 }), 'in a wall'],
    [() => tw.fieldOfView(grid, at, { radius: 2.7 }), 'radius'],
    [() => tw.fieldOfView(grid, at, { raduis: 2 }), 'Did you mean radius'],
    [() => tw.canSee(grid, at, { x: 2 ** 32, y: 0 }), 'to.x'],
    [() => tw.canSee(grid, at, { x: 2, y: 0 }), 'outside'],
  ];
  for (const [call, words] of cases) expect(errorOf(call).message).toContain(words);
  expect(tw.canSee(grid, at, { x: 1, y: 0 })).toBe(true);
});
