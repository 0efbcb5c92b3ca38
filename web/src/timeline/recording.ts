import { Cell, type Point, type Recipe, type Trace } from 'tilewright';
import type { Scene } from '../state/scene';
import { background, call } from '../worker/client';
import { type Moment, markScale, replayOf } from './replay';

export const searchNames = { bfs: 'BFS', dfs: 'DFS', astar: 'A*' };

export type Search = keyof typeof searchNames;
export type Subject = 'build' | Search;

export type Recording = {
  subject: Subject;
  trace: Trace;
  /** The marks that the trace uses, for the legend. */
  marks: number[];
  /** What the map shows after so many steps. */
  sceneAt(position: number): Promise<Scene>;
};

function marksIn({ after }: Trace): number[] {
  const used = new Uint8Array(markScale);
  for (const state of after) used[Math.floor(state / markScale)] = 1;
  return [...used.keys()].filter((mark) => mark > 0 && used[mark]);
}

/** Shows a maze's uncarved cells as closed boxes, and marks whole cells but not the gaps between. */
function tidyMaze({ cells, marks }: Moment, width: number): void {
  for (let i = 0; i < cells.length; i++) {
    const isMazeCell = (i % width) & Math.floor(i / width) & 1;
    if (!isMazeCell) marks[i] = 0;
    else if (cells[i] === Cell.wall) cells[i] = Cell.ground;
  }
}

async function halfBuilt({ level, style }: Scene, trace: Trace, moment: Moment): Promise<Scene> {
  if (style === 'maze') tidyMaze(moment, trace.width);
  const grid = { width: trace.width, height: trace.height, cells: moment.cells };
  const routes = moment.lines.map((points) => ({ points, waypoints: [], tiles: [] }));
  // A road is built towards its ends; other levels get theirs last.
  const ends = style === 'road' && { start: level.start, exit: level.exit };
  return {
    level: { ...grid, ...ends, routes, rooms: [], markers: [], stats: {}, recipe: level.recipe },
    fingerprint: '',
    style,
    outlines: await call('smallOutlines', grid, style),
    wash: { kind: 'marks', shades: moment.marks, onFloor: false },
  };
}

function recordingOf(scene: Scene, subject: Subject, trace: Trace, way?: Point[]): Recording {
  const momentAt = replayOf(trace);
  async function sceneAt(position: number): Promise<Scene> {
    const isOver = position === trace.steps.length;
    if (subject === 'build') return isOver ? scene : halfBuilt(scene, trace, momentAt(position));
    const wash = { kind: 'marks', shades: momentAt(position).marks, onFloor: true } as const;
    return { ...scene, wash, solution: isOver ? way : undefined };
  }
  return { subject, trace, marks: marksIn(trace), sceneAt };
}

/** Starts a recording in the worker. `job` is what the lane can cancel. */
export function record(scene: Scene, subject: Subject) {
  const { level } = scene;
  const job =
    subject === 'build'
      ? background.call('buildTrace', level.recipe as Recipe)
      : background.call('searchTrace', level, subject);
  return { job, done: job.then(({ trace, way }) => recordingOf(scene, subject, trace, way)) };
}
