// Turns a moving point into a line of cells. The line follows the pen once it is well out of the
// last cell, and needs more to turn than to go on, so a shaky hand makes no stairs.

import type { Point } from 'tilewright';

/** How far from the middle of the last cell the pen must be, in cells. */
const toGoOn = 0.6;
const toTurn = 0.85;
/** Where the pen lifts is where it meant to stop. */
const toTurnAtLift = 0.7;
/** A fast stroke is followed in pieces of this length. */
const piece = 0.2;

export function samePoint(a: Point | undefined, b: Point): boolean {
  return a?.x === b.x && a.y === b.y;
}

/** The line with one more step, or one fewer if the step goes back over the last. */
export function stepped(line: Point[], step: Point): Point[] {
  const head = line[line.length - 1];
  const next = { x: head.x + step.x, y: head.y + step.y };
  return samePoint(line.at(-2), next) ? line.slice(0, -1) : [...line, next];
}

function stepTowards(line: Point[], pen: Point, turn: number): Point | undefined {
  const head = line[line.length - 1];
  const before = line.at(-2);
  const [dx, dy] = [pen.x - head.x - 0.5, pen.y - head.y - 0.5];
  const across = Math.abs(dx) - (before?.y === head.y ? toGoOn : turn);
  const down = Math.abs(dy) - (before?.x === head.x ? toGoOn : turn);
  if (across <= 0 && down <= 0) return undefined;
  return across >= down ? { x: Math.sign(dx), y: 0 } : { x: 0, y: Math.sign(dy) };
}

function reach(line: Point[], pen: Point, turn: number): Point[] {
  let reached = line;
  for (let step = stepTowards(line, pen, turn); step; step = stepTowards(reached, pen, turn)) {
    reached = stepped(reached, step);
  }
  return reached;
}

export function movePen(line: Point[], from: Point, to: Point): Point[] {
  const pieces = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / piece);
  let moved = line;
  for (let i = 1; i <= pieces; i++) {
    const along = i / pieces;
    const pen = { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along };
    moved = reach(moved, pen, toTurn);
  }
  return moved;
}

export function liftPen(line: Point[], at: Point): Point[] {
  return reach(line, at, toTurnAtLift);
}
