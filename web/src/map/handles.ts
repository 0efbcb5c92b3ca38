// Which ends of a level can be moved, and the options that move them.

import type { Point } from 'tilewright';
import type { EndShape } from '../draw/marks';
import { generatorOf, pitchOf } from '../state/generator';
import type { Scene } from '../state/scene';
import type { Options, State } from '../state/state';

export type Handle = {
  label: string;
  shape: EndShape;
  /** Where it was asked to be, which differs from the level on screen after a refusal. */
  at: Point;
  /** The options that put it on a cell. */
  moveTo(cell: Point): Options;
};

function routeList(routes: unknown): Options[] {
  return Array.isArray(routes) ? routes : Array.from({ length: Number(routes ?? 1) }, () => ({}));
}

function routeHandles({ options }: State, points: Point[], route: number): Handle[] {
  const isListed = route > 0 || Array.isArray(options.routes);
  const list = isListed ? routeList(options.routes) : [];
  const own: Options = { ...(route === 0 && options), ...list[route] };
  const patch = (change: Options): Options =>
    isListed
      ? { routes: list.map((each, i) => (i === route ? { ...each, ...change } : each)) }
      : change;
  const direction = own.direction ?? options.direction;
  const [name, axis] =
    direction === 'ttb' || direction === 'btt'
      ? (['startX', 'x'] as const)
      : (['startY', 'y'] as const);
  const suffix = route > 0 ? ` of route ${route + 1}` : '';
  return [
    {
      label: `Start${suffix}`,
      shape: 'start',
      at: { ...points[0], [axis]: own[name] ?? points[0][axis] },
      moveTo: (cell) => patch({ [name]: cell[axis] }),
    },
    {
      label: `Goal${suffix}`,
      shape: own.goal ? 'castle' : 'exit',
      at: (own.goal ?? points.at(-1)) as Point,
      moveTo: (goal) => patch({ goal }),
    },
  ];
}

const mostRoutesWithHandles = 16;

/** `scene` is of the generator that `asked` names. */
export function handlesOf(asked: State, scene: Scene): Handle[] {
  const { level } = scene;
  const names = generatorOf(asked)?.options.map(({ name }) => name) ?? [];
  if (asked.generator === 'path') {
    const { routes = 1 } = asked.options;
    const count = Array.isArray(routes) ? routes.length : Number(routes);
    if (!(count <= mostRoutesWithHandles)) return [];
    return level.routes.slice(0, count).flatMap(({ points }, i) => routeHandles(asked, points, i));
  }
  // A maze's ends lie between its walls, on odd coordinates.
  const snap = (value: number, size: number) =>
    pitchOf(scene) === 2 ? Math.min(value | 1, size - 2) : value;
  return (['start', 'exit'] as const).flatMap((name) => {
    const given = asked.options[name];
    const at = typeof given === 'object' ? (given as Point) : level[name];
    if (!at || !names.includes(name)) return [];
    const moveTo = ({ x, y }: Point) => ({
      [name]: { x: snap(x, level.width), y: snap(y, level.height) },
    });
    return [{ label: name === 'start' ? 'Start' : 'Exit', shape: name, at, moveTo }];
  });
}
