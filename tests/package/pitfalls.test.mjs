// Faults that users of other level generators have reported, each with its smallest input.

import { Cell, load } from 'tilewright';
import { expect, test } from 'vitest';

const tw = await load();

test.each([1, 2])(
  'a dungeon asked for %i rooms of 4 floor cells a side has just those',
  (rooms) => {
    for (let seed = 1; seed <= 50; seed++) {
      for (const maxRoomSize of [4, undefined]) {
        const level = tw.generate('dungeon', { seed, rooms, minRoomSize: 4, maxRoomSize });
        expect(level.rooms).toHaveLength(rooms);
        for (const { x, y, width, height } of level.rooms) {
          expect(Math.min(width, height)).toBeGreaterThanOrEqual(4);
          if (maxRoomSize) expect([width, height]).toEqual([4, 4]);
          for (let row = y; row < y + height; row++) {
            const first = row * level.width + x;
            expect([...level.cells.slice(first, first + width)]).toEqual(
              Array(width).fill(Cell.floor),
            );
          }
        }
      }
    }
  },
);

test('two boids on one point stay finite, part, and do so the same way each time', () => {
  function fly() {
    let boids = Float32Array.of(50, 50, 0, 0, 50, 50, 0, 0);
    for (let tick = 0; tick < 40; tick++) boids = tw.stepFlock(boids, { width: 100, height: 100 });
    return [...boids];
  }
  const boids = fly();
  expect(boids.filter(Number.isFinite)).toHaveLength(8);
  expect(Math.hypot(boids[0] - boids[4], boids[1] - boids[5])).toBeGreaterThan(0.5);
  expect(fly()).toEqual(boids);
});
