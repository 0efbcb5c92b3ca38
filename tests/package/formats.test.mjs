import { chromium } from '@playwright/test';
import { load } from 'tilewright';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { errorOf } from './support/errors.mjs';
import { awkwardText, sampleRequests } from './support/samples.mjs';

const tw = await load();
const levels = sampleRequests.map(([name, options]) => [
  name,
  tw.generate(name, { ...options, seed: awkwardText }),
]);

test.each(levels)('a %s survives its JSON and JSON.stringify', (_, level) => {
  expect(tw.parse(tw.format(level, 'json'))).toEqual(level);
  expect(tw.parse(JSON.stringify(level))).toEqual(level);
  expect(tw.parse(`\uFEFF${tw.format(level, 'json').replaceAll('\n', '\r\n')}`)).toEqual(level);
});

test('each format that is both written and read is told by its content', () => {
  const maze = tw.generate('maze', { seed: 1 });
  const both = tw.describe().formats.filter(({ reads, writes }) => reads && writes);
  expect(both.map(({ name }) => name)).toEqual(['text', 'json', 'hex', 'csv']);
  for (const { name } of both) {
    expect(tw.detectFormat(tw.format(maze, name))).toBe(name);
    expect(tw.parse(tw.format(maze, name)).cells).toEqual(maze.cells);
  }
});

test('a bare grid is written in every format but hex', () => {
  const grid = { width: 3, height: 1, cells: Uint8Array.of(0, 1, 3) };
  expect(tw.format(grid, 'text')).toBe('.#+\n');
  expect(tw.format(grid, 'csv')).toBe('0,1,3\n');
  expect(JSON.parse(tw.format(grid, 'json')).cells).toEqual(['013']);
  expect(JSON.parse(tw.format(grid, 'tmj')).layers[0].data).toEqual([1, 2, 4]);
  expect(tw.format(grid, 'tmx')).toContain('\n1,2,4\n</data>');
  expect(tw.format(grid, 'svg')).toMatch(/^<svg .*<\/svg>\n$/s);
  expect(errorOf(() => tw.format(grid, 'hex')).code).toBe('invalid-input');
});

test('autotiling takes your own table as a list or by mask', () => {
  const grid = { width: 3, height: 1, cells: Uint8Array.of(1, 1, 0) };
  const { masks, indices } = tw.autotile(grid, { joinEdges: false });
  expect([...masks]).toEqual([4, 64, 0]);
  expect([...indices]).toEqual([2, 13, -1]);
  const list = Array.from({ length: 47 }, (_, index) => 100 + index);
  const byMask = Object.fromEntries(Array.from({ length: 256 }, (_, mask) => [mask, 2 * mask]));
  const indicesWith = (table) => [...tw.autotile(grid, { joinEdges: false, table }).indices];
  expect(indicesWith(list)).toEqual([102, 113, -1]);
  expect(indicesWith(byMask)).toEqual([8, 128, -1]);
  expect(errorOf(() => indicesWith(list.slice(1))).message).toMatch(/47 entries, not 46/);
  expect(errorOf(() => indicesWith({ 0: 0 })).message).toMatch(/mask 1\b/);
});

test('JSON with too many values is refused before it is read', () => {
  expect(errorOf(() => tw.parse(`{"cells":[${'0,'.repeat(2 ** 23 + 1)}0]}`)).code).toBe('limit');
});

describe('text is not misread', () => {
  test.each([
    ['S....\n.OOO.\n...OE', 'S....\n.###.\n...#E\n'],
    ['XXXX\nSOOE\nXXXX', '####\nS..E\n####\n'],
    ['#####\n#o-.#\n#S.E#\n#####', '#####\n#...#\n#S.E#\n#####\n'],
    ['S*..\n.**E', 'S...\n...E\n'],
    ['S.*.\n..*E\n....', 'S.#.\n..#E\n....\n'],
  ])('%j is %j', (typed, meant) => {
    expect(tw.format(tw.parse(typed), 'text')).toBe(meant);
  });

  test('a road with no straight part is still a road', () => {
    expect(tw.solve(tw.parse('....\n.+o.\no+..')).cost).toBe(3);
  });

  test('a solved road keeps its length through a crossing', () => {
    const road = tw.generate('path', { seed: 1, requiredTile: 'loop' });
    const again = tw.parse(tw.format(road, 'text', { solution: true }));
    expect(tw.solve(again).points).toEqual(road.routes[0].points);
  });

  test.each(['svg', 'tmx'])('%s is refused as what it is', (format) => {
    const text = tw.format(tw.generate('maze', { seed: 1 }), format);
    expect(errorOf(() => tw.parse(text)).message).toContain('written but not read');
  });
});

describe('in a browser', () => {
  let browser;
  let page;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
    page = await browser.newPage();
  });
  afterAll(() => browser.close());

  const select = (xml, selector) =>
    page.evaluate(
      ([xml, selector]) =>
        Array.from(
          new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll(selector),
          (node) => node.getAttribute('value') ?? node.textContent,
        ),
      [xml, selector],
    );

  /** The colour at the middle of each cell, as "r,g,b". */
  const coloursOf = (level, options) =>
    page.evaluate(
      async ([svg, width, height]) => {
        const image = new Image();
        image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
        await image.decode();
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.width, image.height);
        const margin = (image.width - width * 20) / 2 + 10;
        return Array.from({ length: width * height }, (_, index) => {
          const [x, y] = [index % width, Math.floor(index / width)].map((at) => at * 20 + margin);
          return data
            .subarray(4 * (y * image.width + x))
            .subarray(0, 3)
            .join();
        });
      },
      [tw.format(level, 'svg', { ...options, cellSize: 20 }), level.width, level.height],
    );

  test.each(levels)("a %s's seed, title and markers stay text", async (_, made) => {
    const level = { ...made, markers: [{ kind: awkwardText, ...made.start, id: 1 }] };
    const svg = tw.format(level, 'svg', { title: awkwardText, solution: true });
    const tmx = tw.format(level, 'tmx', { title: awkwardText });
    for (const xml of [svg, tmx, tw.format(level, 'svg')]) {
      expect(await select(xml, 'parsererror, script')).toEqual([]);
    }
    expect(await select(svg, 'svg > title, svg > text')).toEqual([awkwardText, awkwardText]);
    expect(await select(tmx, '[name=seed], [name=title]')).toEqual([awkwardText, awkwardText]);
    const { properties } = JSON.parse(tw.format(level, 'tmj'));
    expect(properties).toContainEqual({ name: 'seed', type: 'string', value: awkwardText });
  });

  test.each(levels)(
    "a %s's SVG shows its ends, and its solution only if asked",
    async (_, level) => {
      const [teal, orange] = ['11,110,117', '194,65,12'];
      const indexOf = ({ x, y }) => y * level.width + x;
      const plain = await coloursOf(level, {});
      const solved = await coloursOf(level, { solution: true });
      expect([plain[indexOf(level.start)], plain[indexOf(level.exit)]]).toEqual([teal, orange]);
      const way = tw.solve(level).points.map(indexOf).slice(2, -2);
      expect(way.filter((index) => plain[index] === orange)).toEqual([]);
      // The line cuts inside its bends, and passes under locks.
      expect(way.filter((index) => solved[index] === orange).length).toBeGreaterThan(
        way.length / 3,
      );
      const printed = tw.format(level, 'svg', { print: true, solution: true });
      expect(new Set(printed.match(/(?<=(fill|stroke)=")#\w+/g))).toEqual(
        new Set(['#000', '#fff']),
      );
    },
  );

  test("a maze's SVG has ink on just its walls", async () => {
    const { width, height, cells } = tw.generate('maze', { seed: 5, braid: 0.5 });
    const colours = await coloursOf({ width, height, cells }, { print: true });
    expect(colours).toEqual(Array.from(cells, (cell) => (cell ? '0,0,0' : '255,255,255')));
  });
});
