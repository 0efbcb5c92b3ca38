import { useRef, useState } from 'preact/hooks';
import type { Point } from 'tilewright';
import { drawEnd, endSize, endsOf } from '../draw/marks';
import { contains } from '../state/cells';
import { reach } from '../state/reach';
import type { Scene } from '../state/scene';
import { shown } from '../state/shown';
import { setOptions, state } from '../state/state';
import { useStore } from '../state/store';
import { view } from '../state/view';
import { camera, cellAt, clamp, visibleCells } from './camera';
import { standIn } from './canvases';
import { pointIn } from './gestures';
import { type Handle, handlesOf } from './handles';
import { stepFrom } from './keys';
import { useLayer } from './layers';

/** The cells that the goal could be on. */
function ReachableDots() {
  const { goals } = useStore(reach);
  useLayer(
    (context, { palette, scale }) => {
      const area = visibleCells();
      const radius = Math.max(0.1, 1 / scale);
      context.fillStyle = palette.start;
      context.beginPath();
      for (const goal of scale < 3 ? [] : goals) {
        if (!contains(area, goal)) continue;
        context.moveTo(goal.x + 0.5, goal.y + 0.5);
        context.arc(goal.x + 0.5, goal.y + 0.5, radius, 0, 2 * Math.PI);
      }
      context.fill();
    },
    [goals],
  );
  return null;
}

/** An exact length rules out every other cell, so a dragged goal is drawn to a dot beside it. */
function nearbyGoal(cell: Point): Point {
  const within = (steps: number) =>
    reach.get().goals.find(({ x, y }) => Math.abs(x - cell.x) + Math.abs(y - cell.y) <= steps);
  return within(0) ?? within(1) ?? cell;
}

/** An unseen button over a mark, so that it can be dragged, focused and moved by key. */
function Grip({ handle: { label, at, moveTo } }: { handle: Handle }) {
  const { left, top, scale, level } = useStore(camera);
  const [held, setHeld] = useState(false);
  /** From the pointer to the mark's middle, so that taking hold of it does not move it. */
  const offset = useRef<Point>();
  const hasDots = label === 'Goal';
  const middle = { x: left + (at.x + 0.5) * scale, y: top + (at.y + 0.5) * scale };

  function move(cell?: Point): void {
    if (!cell) return;
    const to = moveTo({
      x: clamp(cell.x, 0, level.width - 1),
      y: clamp(cell.y, 0, level.height - 1),
    });
    if (JSON.stringify(to) !== JSON.stringify(moveTo({ x: at.x, y: at.y }))) setOptions(to);
  }

  function pointerOn(event: PointerEvent): Point {
    return pointIn((event.currentTarget as HTMLElement).parentElement as HTMLElement, event);
  }

  return (
    <button
      type="button"
      class="handle"
      style={{ left: middle.x, top: middle.y }}
      aria-label={`${label} at ${at.x}, ${at.y}. Drag it, or use the arrow keys.`}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        const { x, y } = pointerOn(event);
        offset.current = { x: middle.x - x, y: middle.y - y };
        setHeld(true);
      }}
      onPointerMove={(event) => {
        const { x, y } = pointerOn(event);
        if (!offset.current) return;
        const cell = cellAt({ x: x + offset.current.x, y: y + offset.current.y });
        move(hasDots ? nearbyGoal(cell) : cell);
      }}
      onLostPointerCapture={() => {
        offset.current = undefined;
        setHeld(shown.get().problem !== undefined);
      }}
      onKeyDown={(event) => {
        const cell = stepFrom(at, event);
        if (cell) setHeld(true);
        move(cell);
      }}
      onBlur={() => setHeld(false)}
    >
      {held && hasDots && <ReachableDots />}
    </button>
  );
}

/** Draws each start and exit, with a ghost where one was asked for but could not be. */
export function Ends({ scene }: { scene: Scene }) {
  const asked = useStore(state);
  const { state: made, problem } = useStore(shown);
  const { tool } = useStore(view);
  const drawn = useStore(standIn).scene ?? scene;
  const handles = asked.generator === made.generator ? handlesOf(asked, scene) : [];
  useLayer(
    (context, { palette, scale }) => {
      const size = endSize(scene, scale);
      context.globalAlpha = problem ? 0.4 : 1;
      for (const end of endsOf(drawn)) drawEnd(context, palette, end, size);
      context.globalAlpha = 1;
      for (const { at, shape } of problem ? handles : []) {
        drawEnd(context, palette, { ...at, shape }, size);
      }
    },
    [drawn, asked, problem],
  );
  if (tool !== 'move' || drawn !== scene) return null;
  return (
    <div class="handles">
      {handles.map((handle) => (
        <Grip key={handle.label} handle={handle} />
      ))}
    </div>
  );
}
