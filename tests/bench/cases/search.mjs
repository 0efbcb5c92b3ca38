import assert from 'node:assert/strict';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const createPlanner = require('l1-path-finder');
const ndarray = require('ndarray');
const pathfinding = require('pathfinding');

/** A fraction from 0 to 1 that depends only on the whole number `n`. */
function noise(n) {
  let bits = Math.imul(n ^ (n >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

const maps = {
  cave: (tw, seed, width, height) => tw.generate('cave', { seed, width, height }),
  maze: (tw, seed, width, height) =>
    tw.generate('maze', { seed, columns: width >> 1, rows: height >> 1 }),
  scattered(_tw, seed, width, height) {
    const count = width * height;
    const cells = new Uint8Array(count).map((_, i) => noise(seed * count + i) < 0.2);
    return { width, height, cells };
  },
};

/** A map with the cells of its main area, between which there is always a way. */
function worldOf(tw, grid) {
  const pointAt = (index) => ({ x: index % grid.width, y: Math.floor(index / grid.width) });
  const floor = grid.cells.reduce((count, cell) => count + (cell === 0), 0);
  const inside = grid.cells.findIndex(
    (cell, index) => cell === 0 && tw.farthest(grid, pointAt(index)).reached > floor / 2,
  );
  const steps = tw.distances(grid, pointAt(inside));
  const area = Int32Array.from(steps.keys()).filter((index) => steps[index] >= 0);
  return { grid, pick: (n) => pointAt(area[Math.floor(noise(n) * area.length)]) };
}

/**
 * Gives `side(prepare)`, the timed call of one side. `prepare(grid)` is not timed, and returns the
 * search. Call number `i` is the same map and pair of random cells for every side.
 */
function queries(tw, map, [width, height]) {
  const seeds = width * height < 10_000 ? [1, 2, 3, 4] : [1];
  const worlds = seeds.map((seed) => worldOf(tw, maps[map](tw, seed, width, height)));
  return (prepare) => {
    const searches = worlds.map(({ grid }) => prepare(grid));
    return (i) => {
      const { pick } = worlds[i % worlds.length];
      return searches[i % worlds.length](pick(2 * i), pick(2 * i + 1));
    };
  };
}

function l1Search({ width, height, cells }) {
  const planner = createPlanner(ndarray(cells, [width, height], [1, width]));
  return (from, to) => planner.search(from.x, from.y, to.x, to.y, []);
}

/** The peer's grid, with a function that resets its nodes in place: far quicker than its `clone`. */
function nodeGrid({ width, height, cells }) {
  const grid = new pathfinding.Grid(width, height);
  const nodes = grid.nodes.flat();
  for (const [index, node] of nodes.entries()) node.walkable = cells[index] === 0;
  const reset = () => {
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      node.opened = node.closed = false;
      node.g = node.h = node.f = 0;
      node.parent = null;
    }
  };
  return { grid, nodes, reset };
}

const noCuttingSearch = (Finder) => (cells) => {
  const { grid, reset } = nodeGrid(cells);
  const finder = new Finder({
    diagonalMovement: pathfinding.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: pathfinding.Heuristic.octile,
  });
  return (from, to) => {
    reset();
    return finder.findPath(from.x, from.y, to.x, to.y, grid);
  };
};

/** The peer floods the whole area when its goal is a wall. */
function peerFlood(cells) {
  const { grid, nodes, reset } = nodeGrid(cells);
  const wall = nodes.find((node) => !node.walkable);
  const finder = new pathfinding.BreadthFirstFinder();
  return (from) => {
    reset();
    finder.findPath(from.x, from.y, wall.x, wall.y, grid);
    return nodes;
  };
}

function plainDistances({ width, height, cells }, from) {
  const steps = new Int32Array(width * height).fill(-1);
  const queue = new Int32Array(width * height);
  let end = 0;
  const offer = (index, count) => {
    if (steps[index] >= 0 || cells[index] !== 0) return;
    steps[index] = count;
    queue[end++] = index;
  };
  offer(from.y * width + from.x, 0);
  for (let next = 0; next < end; next++) {
    const index = queue[next];
    const x = index % width;
    const count = steps[index] + 1;
    if (x > 0) offer(index - 1, count);
    if (x < width - 1) offer(index + 1, count);
    if (index >= width) offer(index - width, count);
    if (index + width < steps.length) offer(index + width, count);
  }
  return steps;
}

const row = (work, map, size, target, sides) => ({
  name: `${work}, ${map}, ${size.join('×')}`,
  target,
  setUp: (tw) => sides(tw, queries(tw, map, size)),
});

function distances(tw, side) {
  const ours = side((grid) => (from) => tw.distances(grid, from));
  const peer = side(peerFlood);
  const baseline = side((grid) => (from) => plainDistances(grid, from));
  const check = (i) => {
    const steps = ours(i);
    assert.deepEqual(steps, baseline(i));
    assert.ok(peer(i).every((node, index) => node.closed === steps[index] >= 0));
  };
  return { ours, peers: { pathfinding: peer }, baseline, check };
}

function fourWays(tw, side) {
  const ours = side((grid) => (from, to) => tw.findPath(grid, from, to));
  const peer = side(l1Search);
  const check = (i) => assert.equal(ours(i).cost, peer(i));
  return { ours, peers: { 'l1-path-finder': peer }, check };
}

function eightWays(tw, side) {
  const ours = side(
    (grid) => (from, to) => tw.findPath(grid, from, to, { diagonals: 'noCutting' }),
  );
  const peers = {
    'pathfinding, jump points': side(noCuttingSearch(pathfinding.JumpPointFinder)),
    'pathfinding, A*': side(noCuttingSearch(pathfinding.AStarFinder)),
  };
  const check = (i) => {
    for (const peer of Object.values(peers)) {
      assert.ok(Math.abs(ours(i).cost - pathfinding.Util.pathLength(peer(i))) < 1e-6);
    }
  };
  return { ours, peers, check };
}

const alone = (prepare) => (tw, side) => ({ ours: side((grid) => prepare(tw, grid)) });

const withOptions = (optionsFor) =>
  alone((tw, grid) => {
    const options = optionsFor(grid);
    return (from, to) => tw.findPath(grid, from, to, options);
  });

const terrain = (grid) => grid.cells.map((_, index) => 1 + 9 * noise(index));

const untargeted = {
  'findPath with costs': withOptions((grid) => ({ costs: terrain(grid) })),
  'findPath always': withOptions(() => ({ diagonals: 'always' })),
  'findPath bfs': withOptions(() => ({ algorithm: 'bfs' })),
  'findPath dfs': withOptions(() => ({ algorithm: 'dfs' })),
  solve: alone((tw, { width, height, cells }) => {
    return (start, exit) => tw.solve({ width, height, cells, start, exit });
  }),
};

const small = [80, 40];
const large = [1001, 1001];

const bothSizes = (work, map, [smallTarget, largeTarget], sides) => [
  row(work, map, map === 'maze' ? [41, 41] : small, smallTarget, sides),
  row(work, map, large, largeTarget, sides),
];

export default [
  ...bothSizes('distances', 'cave', [10, 20], distances),
  ...bothSizes('findPath 4-way', 'cave', [2, 3], fourWays),
  ...bothSizes('findPath 4-way', 'scattered', [4, 3], fourWays),
  ...bothSizes('findPath 4-way', 'maze', [1, 2.5], fourWays),
  ...bothSizes('findPath noCutting', 'cave', [10, 20], eightWays),
  ...bothSizes('findPath noCutting', 'scattered', [4, 12], eightWays),
  ...bothSizes('findPath noCutting', 'maze', [3, 5], eightWays),
  ...Object.entries(untargeted).flatMap(([work, sides]) =>
    [small, [317, 317], large].map((size) => row(work, 'cave', size, undefined, sides)),
  ),
];
