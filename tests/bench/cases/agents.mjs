import assert from 'node:assert/strict';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** One density at every size: eight neighbours each at first, and about 25 once flocks form. */
function worldFor(count) {
  const side = 25 * Math.sqrt(count);
  return { width: side, height: side, radius: 40, separationRadius: 15, maxSpeed: 2 };
}

function boidsPeer(start, world) {
  const flock = require('boids')({
    boids: start.length / 4,
    speedLimit: world.maxSpeed,
    separationDistance: world.separationRadius,
    alignmentDistance: world.radius,
    cohesionDistance: world.radius,
  });
  flock.boids.forEach((boid, i) => {
    boid.splice(0, 4, ...start.subarray(4 * i, 4 * i + 4));
  });
  return () => {
    flock.tick();
    for (const boid of flock.boids) {
      boid[0] = (boid[0] + world.width) % world.width;
      boid[1] = (boid[1] + world.height) % world.height;
    }
    return flock.boids.length;
  };
}

/** Yuka tests every cell for each boid, so its time depends much on how large the cells are. */
function yukaPeer(start, { width, height, radius, maxSpeed }, radiiPerCell) {
  const yuka = require('yuka');
  const manager = new yuka.EntityManager();
  const cells = Math.round(width / (radius * radiiPerCell));
  manager.spatialIndex = new yuka.CellSpacePartitioning(width, 1, height, cells, 1, cells);
  const rules = [yuka.AlignmentBehavior, yuka.CohesionBehavior, yuka.SeparationBehavior];
  for (let i = 0; i < start.length; i += 4) {
    const vehicle = Object.assign(new yuka.Vehicle(), {
      maxSpeed,
      neighborhoodRadius: radius,
      updateNeighborhood: true,
      updateOrientation: false,
    });
    vehicle.position.set(start[i] - width / 2, 0, start[i + 1] - height / 2);
    vehicle.velocity.set(start[i + 2], 0, start[i + 3]);
    for (const Rule of rules) vehicle.steering.add(new Rule());
    manager.add(vehicle);
  }
  return () => manager.update(1).entities.length;
}

const flockOf = (count, target, peerName, makePeer) => ({
  name: `stepFlock, ${count.toLocaleString('en')} boids`,
  target,
  setUp(tw) {
    const world = worldFor(count);
    let boids = tw.newFlock({ ...world, seed: 1, count });
    const peer = makePeer(boids, world);
    const ours = () => {
      boids = tw.stepFlock(boids, world);
      return boids.length / 4;
    };
    const check = () => assert.deepEqual([ours(), peer()], [count, count]);
    return { ours, peers: { [peerName]: peer }, check };
  },
});

const crawl = (width, height) => ({
  name: `stepGame, dungeon, ${width}×${height}`,
  setUp(tw) {
    const level = tw.generate('dungeon', { seed: 1, width, height });
    const start = tw.newGame({ seed: 1, level });
    const actions = ['up', 'right', 'right', 'down', 'down', 'left', 'wait'];
    let game = start;
    const ours = (i) => {
      game = tw.stepGame(game.status === 'playing' ? game : start, actions[i % actions.length]);
    };
    return { ours };
  },
});

export default [
  flockOf(100, 4, 'boids', boidsPeer),
  flockOf(1000, 40, 'boids', boidsPeer),
  flockOf(10_000, 200, 'yuka, cells of one radius', (boids, world) => yukaPeer(boids, world, 1)),
  flockOf(10_000, 200, 'yuka, cells of four radii', (boids, world) => yukaPeer(boids, world, 4)),
  crawl(80, 40),
  crawl(317, 317),
  crawl(1001, 1001),
];
