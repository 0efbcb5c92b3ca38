// The page's own jobs. Each joins a few package calls, to save trips to the worker.

import type { Grid, ImportedLevel, Level, Point, Recipe, Tilewright, Trace } from 'tilewright';
import type { Outlines, Scene } from '../state/scene';
import type { Search } from '../timeline/recording';

export type Jobs = ReturnType<typeof withPageJobs>;

type Extras = { solution?: boolean; heat?: boolean };
type Recorded = { trace: Trace; way?: Point[] };

/** Past this, outlining a whole level would make every frame of a pan slow. */
const mostCellsOutlined = 30_000;

function heatOf(distances: Int32Array): Pick<Scene, 'wash' | 'farthest'> {
  let farthest = 0;
  for (let i = 0; i < distances.length; i++) farthest = Math.max(farthest, distances[i]);
  const shades = new Uint8Array(distances.length);
  const shadesAStep = 254 / Math.max(farthest, 1);
  for (let i = 0; i < distances.length; i++) {
    if (distances[i] >= 0) shades[i] = 1 + distances[i] * shadesAStep;
  }
  return { wash: { kind: 'heat', shades, onFloor: true }, farthest };
}

export function withPageJobs(tw: Tilewright) {
  /** The outlines of a part of a level, whose top left is at `origin`. */
  function outlinesAt(part: Grid, style: Scene['style'], origin: Point): Outlines {
    const floor = tw.outlines(part, { rounded: style === 'cave' });
    const masked = tw.outlines(part, { of: 'masked', rounded: style !== 'maze' });
    const walls = style === 'maze' ? tw.mazeWalls(part) : new Float32Array();
    for (const pairs of [floor.points, masked.points, walls]) {
      for (let i = 0; i < pairs.length; i++) pairs[i] += i % 2 === 0 ? origin.x : origin.y;
    }
    return { floor, masked, walls };
  }

  function smallOutlines(grid: Grid, style: Scene['style']): Outlines | undefined {
    if (grid.cells.length <= mostCellsOutlined) return outlinesAt(grid, style, { x: 0, y: 0 });
  }

  function sceneOf(level: ImportedLevel, { solution, heat }: Extras): Scene {
    const style = tw.drawingStyle(level);
    // An opened file has no stats, so its way out is measured here.
    const { solutionLength } = level.stats;
    const wantsWay = solution || solutionLength === undefined;
    const way = wantsWay && level.start && level.exit ? tw.solve(level)?.points : undefined;
    return {
      level,
      fingerprint: tw.fingerprint(level),
      style,
      outlines: smallOutlines(level, style),
      steps: solutionLength ?? (way && way.length - 1),
      solution: solution ? way : undefined,
      ...(heat && level.start && heatOf(tw.heat(level))),
    };
  }

  function searchTrace(level: ImportedLevel, algorithm: Search): Recorded {
    const { start, exit } = level as Level;
    const { trace, path } = tw.recordSearch(level, start, exit, { algorithm });
    return { trace, way: path?.points };
  }

  function compareSearches(level: ImportedLevel, algorithms: Search[]) {
    const { start, exit } = level as Level;
    return algorithms.map((algorithm) => {
      const { explored, path } = tw.recordSearch(level, start, exit, { algorithm });
      return { explored: explored.length, steps: path ? path.points.length - 1 : undefined };
    });
  }

  return {
    ...tw,
    outlinesAt,
    smallOutlines,
    sceneOf,
    searchTrace,
    compareSearches,
    buildTrace: (recipe: Recipe): Recorded => ({ trace: tw.record(recipe).trace }),
    sceneFrom: (recipe: Recipe, extras: Extras) => sceneOf(tw.generate(recipe), extras),
  };
}
