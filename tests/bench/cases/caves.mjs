import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import labyrinthos from 'labyrinthos';

const { Generation } = createRequire(import.meta.url)('malwoden');

const small = { width: 80, height: 40 };
const large = { width: 1001, height: 1001 };
const label = ({ width, height }) => `${width}×${height}`;
const floorShare = (cells, floor = 0) =>
  cells.reduce((sum, cell) => sum + (cell === floor), 0) / cells.length;

function assertNear(a, b, tolerance) {
  assert.ok(Math.abs(a - b) <= tolerance, `${a} is not within ${tolerance} of ${b}`);
}

function xorshift(state) {
  state ^= state << 13;
  state ^= state >>> 17;
  return state ^ (state << 5);
}

/** The bare walk: no regions, start, exit or result object. */
function plainWalk({ width, height }, steps, seed) {
  const cells = new Uint8Array(width * height).fill(1);
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  let [x, y] = [width >> 1, height >> 1];
  for (let step = 0; step < steps; step++) {
    cells[y * width + x] = 0;
    state = xorshift(state);
    const heading = state >>> 30;
    x = Math.min(width - 1, Math.max(0, x + (heading === 1) - (heading === 3)));
    y = Math.min(height - 1, Math.max(0, y + (heading === 2) - (heading === 0)));
  }
  return cells;
}

/** The same rule as the `smooth` pass, for a grid with a closed border. */
function plainSmooth({ width, height, cells }, times) {
  let from = cells.slice();
  let to = cells.slice();
  for (let time = 0; time < times; time++) {
    for (let y = 1; y < height - 1; y++) {
      for (let i = y * width + 1; i < (y + 1) * width - 1; i++) {
        const above = from[i - width - 1] + from[i - width] + from[i - width + 1];
        const below = from[i + width - 1] + from[i + width] + from[i + width + 1];
        to[i] = (above + from[i - 1] + from[i] + from[i + 1] + below + 3) >> 3;
      }
    }
    [from, to] = [to, from];
  }
  return from;
}

function malwodenCave(size) {
  const builder = new Generation.CellularAutomataBuilder({ ...size, wallValue: 1, floorValue: 0 });
  builder.randomize(0.64);
  builder.doSimulationStep(4);
  return builder;
}

function labyrinthosCave(size) {
  const map = new labyrinthos.TileMap(size);
  labyrinthos.mazes.CellularAutomata(map, { wallChance: 0.36, iterations: 4 });
  return map.data;
}

/** A few inputs for each row, so that no side learns one by heart. */
function gridsOf(tw, options) {
  const count = options.width * options.height > 1e5 ? 2 : 64;
  const levels = Array.from({ length: count }, (_, seed) =>
    tw.generate('cave', { seed, ...options }),
  );
  return (i) => {
    const { width, height, cells } = levels[i % count];
    return { width, height, cells };
  };
}

const walk = (size, target) => ({
  name: `walk, one walker, 2·w·h steps, ${label(size)}`,
  target,
  setUp(tw) {
    const steps = 2 * size.width * size.height;
    const raw = { ...size, walkers: 1, steps, forwardBias: 0, smooth: 0 };
    const ours = (seed) => tw.generate('walk', { seed, ...raw });
    const peer = () => {
      const builder = new Generation.DrunkardsWalkBuilder({ ...size, wallTile: 1, floorTile: 0 });
      return builder.walk({ stepsMin: steps, stepsMax: steps });
    };
    const baseline = (seed) => plainWalk(size, steps, seed);
    const check = (seed) => {
      assert.equal(ours(seed).stats.steps, steps);
      assert.equal(peer()[0].length, steps + 1);
      assertNear(ours(seed).stats.fill, floorShare(baseline(seed)), 0.25);
    };
    return { ours, peers: { malwoden: peer }, baseline, check };
  },
});

const cave = (size, target) => ({
  name: `cave, 4 passes, connected, ${label(size)}`,
  target,
  setUp(tw) {
    const ours = (seed) => tw.generate('cave', { seed, ...size, smooth: 4 });
    const peers = { malwoden: () => malwodenCave(size), labyrinthos: () => labyrinthosCave(size) };
    const check = (seed) => {
      const { regions, fill } = ours(seed).stats;
      assert.equal(regions, 1);
      assertNear(fill, floorShare(peers.malwoden().getMap().items), 0.3);
      assertNear(fill, floorShare(peers.labyrinthos(), 1), 0.3);
    };
    return { ours, peers, check };
  },
});

/** A bare grid straight from the smoothing, specks and all. */
const connect = (size, fill, target) => ({
  name: `connect, a cellular cave of fill ${fill}, ${label(size)}`,
  target,
  setUp(tw) {
    const gridAt = gridsOf(tw, { ...size, fill, minSize: 1, connect: false });
    const ours = (i) => tw.apply(gridAt(i), 'connect');
    const builder = new Generation.CellularAutomataBuilder({
      ...size,
      wallValue: 1,
      floorValue: 0,
    });
    const peer = (i) => {
      const { cells } = gridAt(i);
      const { items } = builder.getMap();
      for (let cell = 0; cell < cells.length; cell++) items[cell] = cells[cell];
      return builder.connect();
    };
    const regionsOf = (cells) =>
      tw.apply({ ...size, cells }, 'removeSpecks', { minSize: 1 }).stats.regions;
    const check = (i) => {
      assert.equal(peer(i).groups.length, regionsOf(gridAt(i).cells));
      assert.equal(regionsOf(Uint8Array.from(builder.getMap().items)), 1);
      assert.equal(regionsOf(ours(i).cells), 1);
    };
    return { ours, peers: { malwoden: peer }, check };
  },
});

const smooth = (size) => ({
  name: `smooth, 4 times, on noise, ${label(size)}`,
  setUp(tw) {
    const gridAt = gridsOf(tw, { ...size, smooth: 0, connect: false });
    const ours = (i) => tw.apply(gridAt(i), 'smooth', { times: 4 });
    const baseline = (i) => plainSmooth(gridAt(i), 4);
    return { ours, baseline, check: (i) => assert.deepEqual(ours(i).cells, baseline(i)) };
  },
});

const passAlone = (pass, size) => ({
  name: `pass ${pass}, on a cave in pieces, ${label(size)}`,
  setUp(tw) {
    const levels = [1, 2].map((seed) => tw.generate('cave', { seed, ...size, connect: false }));
    return { ours: (i) => tw.apply(levels[i % 2], pass) };
  },
});

const defaultsAlone = (generator, size) => ({
  name: `${generator}, defaults, ${label(size)}`,
  setUp: (tw) => ({ ours: (seed) => tw.generate(generator, { seed, ...size }) }),
});

const sizes = [small, { width: 317, height: 317 }, large, { width: 9, height: 11_111 }];
const passes = ['smooth', 'erode', 'expand', 'connect', 'keepLargest', 'removeSpecks'];

export default [
  walk(small, 20),
  walk(large, 40),
  cave(small, 20),
  cave(large, 15),
  connect(small, 0.55, 80),
  connect(large, 0.55, 500),
  connect(small, 0.5),
  smooth(small),
  smooth(large),
  ...['walk', 'cave'].flatMap((generator) => sizes.map((size) => defaultsAlone(generator, size))),
  ...passes.flatMap((pass) => sizes.map((size) => passAlone(pass, size))),
];
