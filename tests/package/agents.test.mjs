import { readFileSync } from 'node:fs';
import { load } from 'tilewright';
import { describe, expect, test } from 'vitest';
import { errorOf } from './support/errors.mjs';

const tw = await load();
const viaJson = (value) => JSON.parse(JSON.stringify(value));

describe('boids', () => {
  const world = { width: 640, height: 480 };

  test("a flock has the same bits here as in core's test", () => {
    let boids = tw.newFlock({ ...world, seed: 5, count: 200 });
    for (let tick = 0; tick < 200; tick++) boids = tw.stepFlock(boids, world);
    expect(new Uint32Array(boids.buffer).reduce((sum, bits) => (sum + bits) >>> 0)).toBe(945160345);
  });

  test('a step leaves its input alone, and flocks without a seed differ', () => {
    const boids = tw.newFlock(world);
    const copy = boids.slice();
    expect(tw.stepFlock(boids, world)).not.toEqual(copy);
    expect(boids).toEqual(copy);
    expect(tw.newFlock(world)).not.toEqual(copy);
  });

  test("a level with the caller's own data on it serves as walls", () => {
    const walls = tw.generate('dungeon', { seed: 1 });
    walls.owner = walls;
    const room = { width: walls.width, height: walls.height, walls };
    let boids = tw.newFlock({ ...room, seed: 1 });
    for (let tick = 0; tick < 100; tick++) boids = tw.stepFlock(boids, room);
    for (let i = 0; i < boids.length; i += 4) {
      expect(walls.cells[Math.floor(boids[i + 1]) * walls.width + Math.floor(boids[i])]).not.toBe(
        1,
      );
    }
  });

  test('bad input is refused by name', () => {
    expect(errorOf(() => tw.stepFlock(new Float32Array(4))).option).toBe('width');
    expect(errorOf(() => tw.stepFlock([0, 0, 0, Infinity], world)).message).toContain('boids[3]');
    expect(errorOf(() => tw.stepFlock('boids', world)).message).toContain('boids');
    expect(errorOf(() => tw.newFlock({ ...world, count: 1e7 })).code).toBe('limit');
  });
});

describe('the crawler', () => {
  const actions = ['up', 'right', 'right', 'down', 'down', 'left', 'wait', 'freeze'];
  const play = (game, ticks, between = (same) => same) => {
    for (let i = 0; i < ticks; i++) game = tw.stepGame(between(game), actions[(i >> 2) % 8]);
    return game;
  };

  test('a game survives JSON unchanged, and one seed gives one game', () => {
    const start = tw.newGame({ seed: 'crypt', difficulty: 4, enemyDensity: 6 });
    const before = viaJson(start);
    expect(before).toStrictEqual(start);
    expect(play(start, 80, viaJson)).toStrictEqual(play(tw.newGame(start.rules), 80));
    expect(start).toStrictEqual(before);
  });

  test('a stored game of version 1 still opens and plays on the same', () => {
    const stored = JSON.parse(
      readFileSync(new URL('../data/stored/game-v1.json', import.meta.url)),
    );
    expect(play(tw.newGame(stored.rules), stored.tick)).toStrictEqual(stored);
    expect(tw.stepGame(stored, 'wait').tick).toBe(stored.tick + 1);
  });

  test('a run without a seed is given a readable one', () => {
    const game = tw.newGame();
    expect(game.rules.seed).toMatch(/^[a-z]+-[a-z]+/);
    expect(tw.newGame({ seed: game.rules.seed })).toStrictEqual(game);
  });

  test.each(tw.describe().generators.map(({ name }) => name))('a %s can be won', (generator) => {
    const level = tw.generate(generator, { seed: 3 });
    let game = tw.newGame({ seed: 1, level, enemyDensity: 0 });
    for (const cell of tw.findPath(level, level.start, level.exit).points.slice(1)) {
      game = tw.stepGame(game, tw.actionTowards(game, cell));
    }
    expect(game.status).toBe('won');
  });

  test('a bare grid with no border can be played', () => {
    let game = tw.newGame({ level: { width: 3, height: 1, cells: new Uint8Array(3) } });
    for (const action of ['up', 'right', 'left', 'left']) game = tw.stepGame(game, action);
    expect(game.status).toBe('won');
  });

  test('an unknown action, or something that is no game, is refused', () => {
    const game = tw.newGame({ seed: 1 });
    expect(errorOf(() => tw.stepGame(game, 'jump')).message).toMatch(/action.*freeze.*"jump"/);
    expect(errorOf(() => tw.stepGame(JSON.stringify(game), 'up')).message).toContain(
      'game must be',
    );
    expect(errorOf(() => tw.stepGame({ ...game, player: {} }, 'up')).message).toContain('player.x');
    expect(errorOf(() => tw.newGame({ level: null })).option).toBe('level');
  });

  test('no damage to one field of a stored game does worse than a typed error', () => {
    const game = play(tw.newGame({ seed: 2, difficulty: 4 }), 5);
    const owners = [game, game.rules, game.player, game.player.effects, game.exit, game.items[0]];
    owners.push(game.enemies[0], game.enemies[0].waypoints[0], game.enemies[0].path[0] ?? {});
    let refusals = 0;
    for (const owner of owners) {
      for (const [key, good] of Object.entries(owner)) {
        for (const bad of [undefined, null, -1, 0, 2 ** 31 - 1, -(2 ** 31), 0.5, '', [], {}]) {
          owner[key] = bad;
          try {
            play(game, 2);
          } catch (error) {
            expect(error.name).toBe('TilewrightError');
            refusals++;
          }
        }
        owner[key] = good;
      }
    }
    expect(refusals).toBeGreaterThan(300);
  });
});

test('enemies work without the crawler, from a place alone', () => {
  const grid = { width: 9, height: 1, cells: new Uint8Array(9) };
  const [enemy] = tw.stepEnemies(grid, [{ x: 0, y: 0, id: 7 }], { x: 4, y: 0 });
  expect(enemy).toMatchObject({ id: 7, x: 1, state: 'chase', waypoints: [{ x: 0, y: 0 }] });
  expect(tw.stepEnemies(grid, [enemy], { x: 4, y: 0 }, { freeze: 2 })[0].state).toBe('frozen');
});
