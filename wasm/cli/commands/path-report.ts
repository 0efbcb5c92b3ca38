// The report is that of the Go program that many tile files were written for.

import type { Level, Route, Tile } from 'tilewright';
import type { Flags } from '../flags.js';

export const directions: Record<string, string> = {
  ltr: 'left-to-right',
  rtl: 'right-to-left',
  ttb: 'top-to-bottom',
  btt: 'bottom-to-top',
};

function configuration(level: Level, tiles: Tile[], folder: string): string[] {
  const options = level.recipe.options as { seed: string; direction: string; routes: unknown };
  const listed: Flags[] = Array.isArray(options.routes) ? options.routes : [];
  const ways = level.routes.map((_, i) => String(listed[i]?.direction ?? options.direction));
  const startsOn = (axis: 'x' | 'y', along: string[]) =>
    level.routes.filter((_, i) => along.includes(ways[i])).map((route) => route.points[0][axis]);
  const least = (side: 'width' | 'height') => Math.min(...tiles.map((tile) => tile[side]));
  const rows = {
    'Tiles path': folder,
    'Tiles loaded': tiles.length,
    'Min tile size': `${least('width')} x ${least('height')}`,
    'Grid size': `${level.width} x ${level.height}`,
    'Start Y': startsOn('y', ['ltr', 'rtl']).join(', '),
    'Start X': startsOn('x', ['ttb', 'btt']).join(', '),
    Direction: [...new Set(ways)].map((way) => directions[way]).join(', '),
    Seed: options.seed,
  };
  return Object.entries(rows)
    .filter(([, value]) => value !== '')
    .map(([name, value]) => `  ${`${name}:`.padEnd(13)} ${value}`);
}

function routeSections(route: Route, suffix: string, files: Map<string, unknown>): string[][] {
  return [
    [
      `Tiles used${suffix}:`,
      ...route.tiles.map(({ name, x, y }, i) => `  ${i + 1}. ${files.get(name)} at (${x},${y})`),
    ],
    [
      `Path waypoints${suffix}:`,
      ...route.waypoints.map(
        ({ x, y, type, tile }) => `  (${x},${y}) ${type} [${files.get(tile)}]`,
      ),
    ],
  ];
}

export function report(level: Level, tiles: Tile[], folder: string): string {
  const files = new Map(tiles.map((tile) => [tile.title, tile.file ?? tile.title]));
  const sections = [
    ['Configuration:', ...configuration(level, tiles, folder)],
    ['Solution found!'],
    level.art ?? [],
    ...level.routes.flatMap((route, i) =>
      routeSections(route, level.routes.length > 1 ? ` by route ${i + 1}` : '', files),
    ),
  ];
  return `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
