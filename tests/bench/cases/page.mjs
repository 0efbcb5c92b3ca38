// Times the built page in Chromium: from an option's input event to the new level's pixels, from
// navigation to the first picture, and the frames of a pan and zoom over a very large level.

import { chromium } from '@playwright/test';
import { requireChromium } from '../../../wasm/toolchain/packages.mjs';
import { runTool } from '../../../wasm/toolchain/shell.mjs';
import { enter, open } from '../../browser/support/page.mjs';
import { servePage } from '../../browser/support/server.mjs';
import { median } from '../measure.mjs';

const frameMs = 1000 / 60;
let built = false;

async function inBrowser(work) {
  if (!built) runTool('vite', ['build', 'web', '--logLevel=warn']);
  built = true;
  requireChromium();
  const server = await servePage();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const viewport = { width: 1280, height: 800 };
  try {
    const { times, remark = '' } = await work(() =>
      browser.newPage({ baseURL: server.address, viewport }),
    );
    const sorted = times.toSorted((a, b) => a - b);
    const [fast, slow] = [0.1, 0.9].map((part) =>
      sorted[Math.floor(times.length * part)].toFixed(1),
    );
    return {
      ms: median(times),
      note: `one in ten within ${fast} ms, nine in ten within ${slow} ms${remark}`,
    };
  } finally {
    await browser.close();
    await server.close();
  }
}

/**
 * Runs in the page, and types a new seed at a quick typist's pace. Each time includes the worker,
 * the controls' update and the pixels: making a bitmap forces the drawing that was only queued.
 * It leaves out the wait for the display's next refresh.
 */
async function timeSeedChanges(count) {
  const [map, seed] = [document.querySelector('.map'), document.querySelector('#seed')];
  let onPainted;
  new MutationObserver(() => onPainted()).observe(map, { attributeFilter: ['data-fingerprint'] });
  const times = [];
  for (let i = 0; i < count; i++) {
    await new Promise((done) => setTimeout(done, 150));
    const before = map.dataset.fingerprint;
    const painted = new Promise((done) => {
      onPainted = done;
    });
    const start = performance.now();
    seed.value = `bench-${i}`;
    seed.dispatchEvent(new Event('input'));
    await painted;
    (await createImageBitmap(map.querySelector('canvas'))).close();
    times.push(performance.now() - start);
    if (map.dataset.fingerprint === before) throw new Error('The level did not change.');
  }
  return times;
}

/** Runs in the page, before its own scripts. */
function watchForFirstPicture() {
  window.firstPicture = new Promise((done) => {
    const watched = { subtree: true, attributeFilter: ['data-fingerprint'] };
    new MutationObserver(() => done(performance.now())).observe(document, watched);
  });
}

/** Runs in the page. */
async function timeZoomFrames(count) {
  const surface = document.querySelector('.surface');
  const times = [];
  let last = await new Promise(requestAnimationFrame);
  for (let i = 0; i < count; i++) {
    const wheel = { deltaY: i < count / 2 ? -30 : 30, clientX: 300 + i, clientY: 300 };
    surface.dispatchEvent(new WheelEvent('wheel', wheel));
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  return times;
}

/** All of the main thread's work, after the picture too. A busy machine hardly changes it. */
async function busyMs(device) {
  const { metrics } = await device.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
}

const optionToCanvas = (tab) => ({
  name: `page, option to canvas, ${tab.toLowerCase()}`,
  budgetMs: frameMs,
  measure: () =>
    inBrowser(async (newPage) => {
      const page = await newPage();
      await open(page, tab);
      const device = await page.context().newCDPSession(page);
      await device.send('Performance.enable', { timeDomain: 'threadTicks' });
      const before = await busyMs(device);
      const times = await page.evaluate(timeSeedChanges, 30);
      const each = ((await busyMs(device)) - before) / times.length;
      return { times, remark: `; ${each.toFixed(1)} ms of main-thread CPU a change` };
    }),
});

export default [
  ...['Path', 'Dungeon', 'Walk', 'Cave', 'Maze'].map(optionToCanvas),
  {
    name: 'page, first picture, empty cache',
    measure: () =>
      inBrowser(async (newPage) => {
        const times = [];
        for (let i = 0; i < 5; i++) {
          const page = await newPage();
          await page.addInitScript(watchForFirstPicture);
          await page.goto('./');
          times.push(await page.evaluate(() => window.firstPicture));
          await page.close();
        }
        return { times };
      }),
  },
  {
    name: 'page, time between frames while zooming, maze 2001×2001',
    measure: () =>
      inBrowser(async (newPage) => {
        const page = await newPage();
        await open(page, 'Maze');
        await enter(page, 'Columns', 1000);
        await enter(page, 'Rows', 1000);
        return { times: await page.evaluate(timeZoomFrames, 120) };
      }),
  },
];
