import type { Point } from 'tilewright';
import { contains, wholeOf } from '../state/cells';
import { generatorOf, pitchOf, sizeNames } from '../state/generator';
import { painted, pictureOfMask } from '../state/mask';
import { shown } from '../state/shown';
import { type State, setOptions, state } from '../state/state';
import { view } from '../state/view';
import { camera } from './camera';

/** The brush grows on a large map, where one cell would be too fine to see. */
const leastBrushPixels = 18;

export function canPaint(asked: State): boolean {
  return generatorOf(asked)?.options.some(({ name }) => name === 'mask') ?? false;
}

function cellsAlong(from: Point, to: Point, radius: number): Point[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / Math.max(radius, 0.5));
  const cells = [];
  for (let step = 0; step <= steps; step++) {
    const share = step / Math.max(steps, 1);
    const x = Math.round(from.x + (to.x - from.x) * share);
    const y = Math.round(from.y + (to.y - from.y) * share);
    for (let down = -radius; down <= radius; down++) {
      const reach = Math.floor(Math.sqrt(radius * (radius + 1) - down * down));
      for (let across = -reach; across <= reach; across++)
        cells.push({ x: x + across, y: y + down });
    }
  }
  return cells;
}

/** Blocks or erases, by the tool in hand, from one cell of the level to another. */
export function paintLine(from: Point, to: Point): void {
  const { scene, state: shownState } = shown.get();
  const asked = state.get();
  if (!scene || !canPaint(asked) || shownState.generator !== asked.generator) return;
  const pitch = pitchOf(scene);
  const inMask = ({ x, y }: Point) => ({ x: Math.floor(x / pitch), y: Math.floor(y / pitch) });
  const [across, down] = sizeNames(generatorOf(asked));
  const made = scene.level.recipe?.options ?? {};
  const size = { width: made[across] as number, height: made[down] as number };
  const radius = Math.floor(leastBrushPixels / (2 * pitch * camera.get().scale));
  const cells = cellsAlong(inMask(from), inMask(to), radius).filter((cell) =>
    contains(wholeOf(size), cell),
  );
  const before = pictureOfMask(asked.options.mask, scene);
  const mask = painted(before, cells, view.get().tool === 'block');
  // A picture would set a size that was left out, so the size is chosen along with it.
  if (mask !== before)
    setOptions({ [across]: size.width, [down]: size.height, ...asked.options, mask });
}
