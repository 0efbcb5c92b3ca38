import assert from 'node:assert/strict';
import { createRequire } from 'node:module';

const ROT = createRequire(import.meta.url)('rot-js');

function rotEller(side, seed) {
  const cells = new Uint8Array(side * side);
  ROT.RNG.setSeed(seed);
  new ROT.Map.EllerMaze(side, side).create((x, y, wall) => {
    cells[y * side + x] = wall;
  });
  return cells;
}

/** Depth-first backtracking on the bare grid, with no exit, stats or recipe. */
function plainDepthFirst(side, seed) {
  const cells = new Uint8Array(side * side).fill(1);
  const stack = new Int32Array((side >> 1) ** 2);
  const ways = new Int32Array(4);
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  let depth = 1;
  stack[0] = side + 1;
  cells[side + 1] = 0;
  while (depth > 0) {
    const at = stack[depth - 1];
    const x = at % side;
    let count = 0;
    if (at > 2 * side && cells[at - 2 * side]) ways[count++] = -side;
    if (x < side - 2 && cells[at + 2]) ways[count++] = 1;
    if (at < side * (side - 2) && cells[at + 2 * side]) ways[count++] = side;
    if (x > 1 && cells[at - 2]) ways[count++] = -1;
    if (count === 0) {
      depth--;
      continue;
    }
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    const step = ways[((state >>> 16) * count) >>> 16];
    cells[at + step] = 0;
    cells[at + 2 * step] = 0;
    stack[depth++] = at + 2 * step;
  }
  return cells;
}

const sized = (side) => ({ columns: side >> 1, rows: side >> 1 });

const againstPeer = (side, target) => ({
  name: `maze, dfs, ${side}×${side}`,
  target,
  setUp(tw) {
    const { columns, rows } = sized(side);
    const ours = (seed) => tw.generate('maze', { seed, columns, rows });
    const peer = (seed) => rotEller(side, seed);
    const baseline = (seed) => plainDepthFirst(side, seed);
    const check = (seed) => {
      for (const cells of [ours(seed).cells, peer(seed), baseline(seed)]) {
        assert.equal(cells.filter((cell) => cell === 0).length, 2 * columns * rows - 1);
      }
    };
    return { ours, peers: { 'rot-js': peer }, baseline, check };
  },
});

const alone = (label, options) =>
  [41, 317, 1001].map((side) => ({
    name: `maze, ${label}, ${side}×${side}`,
    setUp: (tw) => ({ ours: (seed) => tw.generate('maze', { seed, ...sized(side), ...options }) }),
  }));

const hexCheck = (side) => ({
  name: `checkHex, ${side}×${side}`,
  setUp(tw) {
    const text = tw.format(tw.generate('maze', { seed: 1, ...sized(side) }), 'hex');
    return { ours: () => tw.checkHex(text) };
  },
});

export default [
  againstPeer(41, 2),
  againstPeer(1001, 5),
  ...['prim', 'kruskal', 'wilson', 'growingTree', 'huntAndKill'].flatMap((algorithm) =>
    alone(algorithm, { algorithm }),
  ),
  ...alone('braided, with a logo and openings', { braid: 1, logo: '42', openings: true }),
  hexCheck(317),
  hexCheck(1001),
];
