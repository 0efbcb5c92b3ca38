import type { Point, Trace } from 'tilewright';

type Stack = { stretch: Point[]; below?: Stack };

/** A trace after some of its steps. */
export type Moment = { cells: Uint8Array; marks: Uint8Array; lines: Point[][] };

export const markScale = 16;

/** Stretches that share a joint become one line. */
function linesOf(top?: Stack): Point[][] {
  const stretches = [];
  for (let each = top; each; each = each.below) stretches.push(each.stretch);
  const lines: Point[][] = [];
  for (const stretch of stretches.reverse()) {
    const line = lines.at(-1);
    const end = line?.at(-1);
    if (line && end?.x === stretch[0]?.x && end?.y === stretch[0]?.y)
      line.push(...stretch.slice(1));
    else if (stretch.length > 0) lines.push([...stretch]);
  }
  return lines;
}

/** Gives the moment after any number of steps, going forward or back from the last one asked for. */
export function replayOf(trace: Trace): (position: number) => Moment {
  const { steps, changed, before, after } = trace;
  const states = trace.cells.slice();
  let applied = 0;

  // Each step shares the stack below its own stretch, so going back needs no undoing.
  const stacks: (Stack | undefined)[] = [undefined];
  for (const { place, takeBack = 0 } of steps) {
    let below = stacks.at(-1);
    for (let i = 0; i < takeBack; i++) below = below?.below;
    stacks.push(place ? { stretch: place, below } : below);
  }

  return (position) => {
    const wanted = steps[position - 1]?.changesEnd ?? 0;
    for (; applied < wanted; applied++) states[changed[applied]] = after[applied];
    for (; applied > wanted; applied--) states[changed[applied - 1]] = before[applied - 1];
    const cells = new Uint8Array(states.length);
    const marks = new Uint8Array(states.length);
    for (let i = 0; i < states.length; i++) {
      cells[i] = states[i] % markScale;
      marks[i] = states[i] / markScale;
    }
    return { cells, marks, lines: linesOf(stacks[position]) };
  };
}
