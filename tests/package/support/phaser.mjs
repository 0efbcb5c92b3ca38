import { expect } from '@playwright/test';

/** Opens the Phaser example from `files`, a map of names to bytes, with no server or network. */
export async function runPhaserFiles(page, files) {
  await page.route('**/*', (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    if (!files[name]) return route.fulfill({ status: 404 });
    const contentType = name.endsWith('.html') ? 'text/html' : 'application/octet-stream';
    return route.fulfill({ contentType, body: Buffer.from(files[name]) });
  });
  await page.goto('http://localhost/index.html');
  await page.waitForFunction(() => window.game?.scene.scenes[0]?.walkers?.length > 0);
}

/** Checks that the first sprite moves by itself, and over just these cells in this order. */
export async function expectWalksRoute(page, points) {
  const { visited, blocked } = await page.evaluate(async (steps) => {
    const [scene] = window.game.scene.scenes;
    const [walker] = scene.walkers;
    const layer = scene.children.list.find((child) => child.type === 'TilemapLayer');
    const { x, y } = walker;
    while (walker.x === x && walker.y === y) await new Promise(requestAnimationFrame);
    const tiles = Array.from({ length: steps + 1 }, (_, step) => {
      const spot = walker.path.getPoint(step / steps) ?? walker.path.getEndPoint();
      return layer.getTileAtWorldXY(spot.x, spot.y);
    });
    tiles.push(layer.getTileAtWorldXY(walker.x, walker.y));
    return {
      visited: tiles.map(({ x, y }) => ({ x, y })),
      blocked: tiles.filter((tile) => tile.collides).length,
    };
  }, points.length - 1);
  expect(points).toContainEqual(visited.pop());
  expect(visited).toEqual(points);
  expect(blocked).toBe(0);
}
